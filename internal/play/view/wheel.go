package view

import (
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// fillWheel lays out a won game's runs, from King to Ace. If they are fewer than its arms, they go round again.
func fillWheel(s *State, panel *Panel) {
	const arms = 8 // as in wheel.css
	suits := s.Pieces.Runs
	if status(s) != "won" || s.Mode.ShowsCopy() || len(suits) == 0 {
		return
	}
	for card := range arms * game.RunLength {
		run, place := card/game.RunLength, card%game.RunLength
		face := game.NewCard(game.King-game.Rank(place), suits[run%len(suits)])
		panel.Add(protocol.Wheel, Row(strconv.Itoa(card)).With(protocol.CardFace, face.String()).
			With(protocol.WheelRun, strconv.Itoa(run)).With(protocol.WheelPlace, strconv.Itoa(place)))
	}
}
