package view

import (
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// fillStatus says how the game stands.
func fillStatus(s *State, panel *Panel) {
	g := s.Game
	panel.Flag(protocol.Ready, true)
	panel.Set(protocol.Status, status(s))
	panel.Flag(protocol.Snap, s.Pieces.Snap)
	panel.Flag(protocol.Playback, s.Mode.ShowsCopy())

	panel.Say(protocol.GameName, s.Name)
	panel.Flag(protocol.Assisted, s.Assisted)
	panel.Flag(protocol.Unsaved, s.Unsaved)
	// A figure's box does not follow its text, so a long one has to ask for room.
	figure := func(name, width protocol.Field, text string) {
		digits := len(text) - strings.Count(text, ":")/2 // two colons are as wide as one
		panel.Set(name, text)
		panel.Set(width, strconv.Itoa(max(digits, 4))+"ch")
	}
	figure(protocol.Score, protocol.ScoreWidth, strconv.Itoa(g.Score()))
	figure(protocol.Moves, protocol.MovesWidth, strconv.Itoa(g.Played()))
	figure(protocol.Clock, protocol.ClockWidth, message.Clock(s.Millis))

	rows := g.Board().RowsLeft()
	panel.Flag(protocol.Stockless, !g.Board().Rules().HasStock())
	panel.Flag(protocol.HidesCards, g.Board().Rules().HidesCards())
	panel.Count(protocol.Stock, rows)
	panel.Say(protocol.RowsLeft, message.New("table.rows-left", "rows", rows))
	stockMark := markFor(s, func(m game.Move) bool { return m == game.DealRow })
	if stockMark == "" && s.Plan.Deals {
		stockMark = "goal"
	}
	panel.Set(protocol.StockMark, stockMark)
	panel.Set(protocol.NoUndo, ARIA(g.Played() == 0 && !s.CanGoBack))
	panel.Set(protocol.NoRedo, ARIA(g.Undone() == 0))
}

func status(s *State) string {
	switch {
	case s.Mode.PlaysBack():
	case s.Game.Board().Won():
		return "won"
	case s.Stuck && !s.Mode.ShowsCopy():
		return "stuck"
	}
	return "playing"
}

// markFor says whether the hinted move, or the move that a review blames, ends somewhere.
func markFor(s *State, endsHere func(game.Move) bool) string {
	switch {
	case endsHere(s.Hint):
		return "hint"
	case endsHere(s.Blamed):
		return "played"
	}
	return ""
}

// fillRuns has a row for every run, so that clearing one adds no element to the page.
// A cleared run shows its King, unless a practice table started without it.
func fillRuns(s *State, panel *Panel) {
	absent, cleared := s.Game.Opening().Cleared(), s.Game.Board().Cleared()
	runs := s.Game.Board().Rules().Runs()
	panel.Count(protocol.RunCount, runs)
	for run := range runs {
		king := ""
		if run >= absent && run < cleared {
			king = game.NewCard(game.King, s.Pieces.Runs[run-absent]).String()
		}
		panel.Add(protocol.Runs, Row(strconv.Itoa(run)).With(protocol.RunKing, king).With(protocol.RunThere, Flag(run < cleared)))
	}
	panel.Say(protocol.RunsCleared, message.New("table.cleared", "runs", cleared, "all", runs))
}
