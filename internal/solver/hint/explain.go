package hint

import (
	"github.com/spinneret/spinneret/game"
)

// A GoalKind is what the last move of a line does. It stays the same while the line is followed.
type GoalKind uint8

// The goals.
const (
	NoGoal    GoalKind = iota // the line makes no progress
	TurnsCard                 // the face-down card at Column and Row turns up
	ClearsRun                 // a run of Suit is finished in Column
	Wins                      // as ClearsRun, and it is the last
	Deals                     // a row is dealt
)

// An Explanation is what a line achieves. Columns and rows count from 0, and row 0 is the buried end.
type Explanation struct {
	Steps []Step

	Goal   GoalKind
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

// Explain accounts for moves, up to the first that turns a card, clears a run or
// deals, or for as long as they are legal.
func Explain(v game.View, moves []game.Move) Explanation {
	e := Explanation{Column: -1, Row: -1}
	b := v.Board()
	tables := []layout{layoutOf(b)}
	var used [game.Columns]bool
	for _, m := range moves {
		after, outcome, err := b.Play(m)
		if err != nil {
			break
		}
		if m == game.DealRow {
			e.Goal = Deals
			break
		}
		b, used[m.To], tables = after, true, append(tables, tables[len(tables)-1].play(m))
		e.noteGoal(b, outcome)
		if e.Goal != NoGoal {
			break
		}
	}
	e.Steps = stepsOf(tables, moves)
	if e.Goal == Deals {
		e.Steps = append(e.Steps, Step{Moves: []game.Move{game.DealRow}, Net: game.DealRow})
	}
	for column := range b.Width() {
		switch was, is := v.Board().Height(column) == 0, b.Height(column) == 0; {
		case is && !was:
			e.Emptied = append(e.Emptied, column)
		case was && !is:
			e.Filled = append(e.Filled, column)
		case is && used[column]:
			e.Borrowed = append(e.Borrowed, column)
		}
	}
	first, last := &tables[0], &tables[len(tables)-1]
	e.Joins = last.joinsSince(first)
	e.Ideas = e.ideas(last.links() > first.links(), b.Rules().GapBlocksDeal(last.cards()))
	return e
}

func (e *Explanation) noteGoal(after game.Board, outcome game.Outcome) {
	switch {
	case len(outcome.Cleared) > 0:
		e.Goal, e.Column, e.Suit = ClearsRun, outcome.Cleared[0].Column, outcome.Cleared[0].Suit
		if after.Won() {
			e.Goal = Wins
		}
	case len(outcome.Turned) > 0:
		e.Goal, e.Column = TurnsCard, outcome.Turned[0].Column
		e.Row = after.FaceDown(e.Column)
	}
}

func (e *Explanation) ideas(fewerRuns, gapBlocksDeal bool) (ideas []Idea) {
	if e.Goal == Wins {
		return nil
	}
	joins, fills := JoinsSuit, SpendsGap
	if e.Goal == Deals {
		joins = JoinsBeforeDeal
	}
	if e.Goal == Deals && gapBlocksDeal {
		fills = FillsGapToDeal
	}
	if len(e.Emptied) > len(e.Filled) {
		ideas = append(ideas, Idea{Kind: EmptiesColumn, Column: e.Emptied[0]})
	}
	if len(e.Borrowed) > 0 {
		ideas = append(ideas, Idea{Kind: BorrowsGap, Column: e.Borrowed[0]})
	}
	for _, join := range e.Joins {
		if fewerRuns && join.Length < game.RunLength { // a whole run is the goal itself
			ideas = append(ideas, Idea{joins, join.Column, join.Card.Suit()})
			break
		}
	}
	if len(e.Filled) > len(e.Emptied) {
		ideas = append(ideas, Idea{Kind: fills, Column: e.Filled[0]})
	}
	return ideas
}
