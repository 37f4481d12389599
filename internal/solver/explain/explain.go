// Package explain says what a series of moves achieves, as data. It compares the
// tables before and after, sees no hidden card, and needs no weights.
package explain

import (
	"github.com/spinneret/spinneret/game"
)

// A Goal is what the last move of a line does. It stays the same while the line is followed.
type Goal uint8

// The goals.
const (
	NoGoal    Goal = iota // the line makes no progress
	TurnsCard             // the face-down card at Column and Row turns up
	ClearsRun             // a run of Suit is finished in Column
	Wins                  // as ClearsRun, and it is the last
	Deals                 // a row is dealt
)

// An Account is what a line achieves. Columns and rows count from 0, and row 0 is the buried end.
type Account struct {
	Steps []Step

	Goal   Goal
	Column int       // of the goal, or -1
	Row    int       // of the card that turns, or -1
	Suit   game.Suit // of the run that is cleared

	// These compare the first table with the last, or with the one that is dealt on.
	Emptied  []int  // columns that held cards, and are gaps
	Filled   []int  // gaps that hold cards
	Borrowed []int  // gaps that took cards on the way, and are gaps again
	Joins    []Join // the longest run first

	Ideas []Idea // what is worth saying besides the goal, the weightiest first; may be empty
}

// A Join is a card that has come to lie on the next card of its suit, and did not lie on one before.
type Join struct {
	Card   game.Card // it lies on Card+1
	Column int       // where they end up
	Length int       // of the run that they are part of then
}

// An Idea is a true remark on a line.
type Idea struct {
	Kind   IdeaKind
	Column int       // or -1
	Suit   game.Suit // for the kinds that join
}

// An IdeaKind says which remark an [Idea] is.
type IdeaKind uint8

// The kinds of idea.
const (
	EmptiesColumn   IdeaKind = iota // there are more gaps than before, Column among them
	BorrowsGap                      // uses the gap at Column and gives it back
	JoinsSuit                       // joins cards of Suit in Column, and leaves fewer runs on the table
	JoinsBeforeDeal                 // the same, in a line that ends with a deal
	SpendsGap                       // fills the gap at Column, and leaves fewer gaps
	FillsGapToDeal                  // fills the gap at Column, as the deal demands
)

// Line accounts for moves, up to the first that turns a card, clears a run or
// deals, or for as long as they are legal.
func Line(v game.View, moves []game.Move) Account {
	a := Account{Column: -1, Row: -1}
	b := v.Board()
	tables := []layout{layoutOf(b)}
	var used [game.Columns]bool
	for _, m := range moves {
		after, outcome, err := b.Play(m)
		if err != nil {
			break
		}
		if m == game.DealRow {
			a.Goal = Deals
			break
		}
		b, used[m.To], tables = after, true, append(tables, tables[len(tables)-1].play(m))
		if a.noteGoal(b, outcome); a.Goal != NoGoal {
			break
		}
	}
	if a.Steps = steps(tables, moves); a.Goal == Deals {
		a.Steps = append(a.Steps, Step{Moves: []game.Move{game.DealRow}, Net: game.DealRow})
	}
	for column := range b.Width() {
		switch was, is := v.Board().Height(column) == 0, b.Height(column) == 0; {
		case is && !was:
			a.Emptied = append(a.Emptied, column)
		case was && !is:
			a.Filled = append(a.Filled, column)
		case is && used[column]:
			a.Borrowed = append(a.Borrowed, column)
		}
	}
	first, last := &tables[0], &tables[len(tables)-1]
	a.Joins = last.joinsSince(first)
	a.Ideas = a.ideas(last.links() > first.links())
	return a
}

func (a *Account) noteGoal(after game.Board, outcome game.Outcome) {
	switch {
	case len(outcome.Cleared) > 0:
		a.Goal, a.Column, a.Suit = ClearsRun, outcome.Cleared[0].Column, outcome.Cleared[0].Suit
		if after.Won() {
			a.Goal = Wins
		}
	case len(outcome.Turned) > 0:
		a.Goal, a.Column = TurnsCard, outcome.Turned[0].Column
		a.Row = after.FaceDown(a.Column)
	}
}

func (a *Account) ideas(fewerRuns bool) (ideas []Idea) {
	if a.Goal == Wins {
		return nil
	}
	joins, fills := JoinsSuit, SpendsGap
	if a.Goal == Deals {
		joins, fills = JoinsBeforeDeal, FillsGapToDeal
	}
	if len(a.Emptied) > len(a.Filled) {
		ideas = append(ideas, Idea{Kind: EmptiesColumn, Column: a.Emptied[0]})
	}
	if len(a.Borrowed) > 0 {
		ideas = append(ideas, Idea{Kind: BorrowsGap, Column: a.Borrowed[0]})
	}
	for _, join := range a.Joins {
		if fewerRuns && join.Length < game.RunLength { // a whole run is the goal itself
			ideas = append(ideas, Idea{joins, join.Column, join.Card.Suit()})
			break
		}
	}
	if len(a.Filled) > len(a.Emptied) {
		ideas = append(ideas, Idea{Kind: fills, Column: a.Filled[0]})
	}
	return ideas
}
