package solver

import "github.com/spinneret/spinneret/game"

// A Reason is what the moves of a [Plan] achieve.
type Reason uint8

// The reasons.
const (
	TurnsCard     Reason = iota // the last move turns a card up in Column
	EmptiesColumn               // the last move empties Column, which then stays empty until a card is turned
	JoinsSuit                   // the one move makes a longer run in Column, on the way to a deal
	ClearsRun                   // the last move clears a run from Column
	PreparesDeal                // the moves fill gaps or tidy the table; the last is the deal
	Deals                       // the one move is the deal
	Wins                        // the last move clears the last run, from Column
)

// A Plan is a suggestion, and the reason for it.
type Plan struct {
	Moves  []game.Move // still to play; never empty
	Reason Reason
	Column int // the one that the reason names, or -1
}

// explain names the first achievement of a line that ends in progress, and cuts it there.
func explain(b game.Board, line []game.Move) Plan {
	first, last := line[0], line[len(line)-1]
	switch {
	case first == game.DealRow:
		return Plan{line, Deals, -1}
	case last == game.DealRow && lengthensRun(b, first):
		return Plan{line[:1], JoinsSuit, first.To}
	case last == game.DealRow:
		return Plan{line, PreparesDeal, -1}
	}

	end := b
	var outcome game.Outcome
	var lastLeft [game.Columns]int // the number of the last move out of each column
	for i, m := range line {
		end, outcome, _ = end.Play(m)
		lastLeft[m.From] = i + 1
	}
	switch {
	case end.Won():
		return Plan{line, Wins, outcome.Cleared[0].Column}
	case len(outcome.Cleared) > 0:
		return Plan{line, ClearsRun, outcome.Cleared[0].Column}
	}
	p := Plan{line, TurnsCard, last.From}
	for column, moves := range lastLeft {
		if b.Height(column) > 0 && end.Height(column) == 0 && moves < len(p.Moves) {
			p = Plan{line[:moves], EmptiesColumn, column}
		}
	}
	return p
}

func lengthensRun(b game.Board, m game.Move) bool {
	after, _, _ := b.Play(m)
	return after.Run(m.To) > b.Run(m.From)
}
