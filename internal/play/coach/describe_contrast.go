package coach

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// Contrast names the plainest thing that the coach's line has over the player's, if the tables show one.
func Contrast(b game.Board, played, better *hint.Explanation) message.Message {
	yours, coachs := BoardAfter(b, played, len(played.Steps)), BoardAfter(b, better, len(better.Steps))
	gaps, joined := gapsIn(coachs)-gapsIn(yours), joinedIn(coachs)-joinedIn(yours)
	switch {
	case played.Goal == hint.Deals && better.Goal == hint.TurnsCard:
		return message.New("contrast.dealt-early")
	case gaps > 0:
		return message.New("contrast.gaps", "gaps", gaps)
	case joined > 0 && yours.Cleared() == coachs.Cleared():
		return message.New("contrast.joined", "cards", joined)
	}
	return message.Message{}
}

// BoardAfter returns the table after a line's first steps, short of any deal, and with no card that it turns shown.
func BoardAfter(b game.Board, a *hint.Explanation, steps int) game.Board {
	b = b.View().Board()
	for _, step := range a.Steps[:steps] {
		for _, m := range step.Moves {
			if m != game.DealRow {
				b, _, _ = b.Play(m)
			}
		}
	}
	return b
}

func gapsIn(b game.Board) (gaps int) {
	for column := range b.Width() {
		if b.Height(column) == 0 {
			gaps++
		}
	}
	return gaps
}

// joinedIn counts the cards that lie on the next card of their suit.
func joinedIn(b game.Board) (joined int) {
	for column := range b.Width() {
		cards := b.Column(column)
		for row := 1; row < len(cards); row++ {
			if cards[row].Continues(cards[row-1]) {
				joined++
			}
		}
	}
	return joined
}
