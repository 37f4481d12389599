package view

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/current"
)

// Pieces follows the cards of whatever game is shown.
type Pieces struct {
	places  Places
	opening game.Board
}

// Places say where every piece is.
type Places struct {
	At   [game.Cards]Place
	Runs []game.Suit // the cleared ones, in order
	Snap bool        // they are to get there without animation
}

// A Zone is a part of the table.
type Zone uint8

// The zones.
const (
	Unused Zone = iota // the game, or a practice table, has fewer cards
	InStock
	InColumn
	Cleared
)

// A Place is where a piece is, and how it got there.
type Place struct {
	Zone        Zone
	Column, Row int       // for a cleared card, where it left from
	Face        game.Card // Unknown unless face up
	FaceDown    int       // for a cleared card, how its column lay
	Height      int

	Raised, Dealt, Turned bool
}

// Read returns a copy of the places.
func (s *Pieces) Read() Places { return s.places }

// Snap has the next frame drawn without animation.
func (s *Pieces) Snap() { s.places.Snap = true }

// Arrange follows every piece through a game's moves, and notes what changed since last time.
func (s *Pieces) Arrange(g current.Reader) {
	now, runs := tracePieces(g)
	otherTable := g.Opening() != s.opening
	for id := range now {
		at, was := &now[id], s.places.At[id]
		if at.Zone == Cleared && was.Zone == Cleared {
			continue
		}
		moved := at.Zone != was.Zone || at.Column != was.Column || at.Row != was.Row
		at.Raised = moved && !otherTable
		at.Dealt = at.Zone == InColumn && (otherTable || was.Zone == InStock)
		at.Turned = at.Face != game.Unknown && at.Zone == InColumn && (otherTable || was.Zone == InColumn && was.Face == game.Unknown)
	}
	raiseAbove(&now)
	*s = Pieces{Places{At: now, Runs: runs}, g.Opening()}
}

// raiseAbove raises the pieces that lie on a raised one. After several moves at once, one of them may be back where it was.
func raiseAbove(places *[game.Cards]Place) {
	var lowest [game.Columns]int // the row of a column's lowest raised piece
	for column := range lowest {
		lowest[column] = game.Cards
	}
	for id := range places {
		if at := &places[id]; at.Zone == InColumn && at.Raised {
			lowest[at.Column] = min(lowest[at.Column], at.Row)
		}
	}
	for id := range places {
		if at := &places[id]; at.Zone == InColumn {
			at.Raised = at.Row >= lowest[at.Column]
		}
	}
}

// Settle has every piece lie where it is, as though it always had.
func (s *Pieces) Settle() {
	for id := range s.places.At {
		at := &s.places.At[id]
		at.Raised, at.Dealt, at.Turned = false, false, false
	}
}

// Raise keeps released cards above the rest on their way home.
func (s *Pieces) Raise(column, fromRow int) {
	for id := range s.places.At {
		at := &s.places.At[id]
		if at.Zone == InColumn {
			at.Raised, at.Dealt = at.Column == column && at.Row >= fromRow, false
		}
	}
	s.places.Snap = false
}

func tracePieces(g current.Reader) (at [game.Cards]Place, runs []game.Suit) {
	var room [game.Columns][game.Cards]uint8
	columns := make([][]uint8, g.Opening().Width())
	next := uint8(0) // the next piece of the opening, and then of the stock
	for column := range columns {
		columns[column] = room[column][:0]
		for range g.Opening().Height(column) {
			columns[column], next = append(columns[column], next), next+1
		}
	}
	end := next + uint8(g.Opening().StockSize())

	for n := 1; n <= g.Played(); n++ {
		step := g.Step(n)
		if m := step.Move; m == game.DealRow {
			for column := range g.Step(n - 1).Board.NextRowSize() {
				columns[column], next = append(columns[column], next), next+1
			}
		} else {
			rest := len(columns[m.From]) - m.Count
			columns[m.To] = append(columns[m.To], columns[m.From][rest:]...)
			columns[m.From] = columns[m.From][:rest]
		}
		for _, run := range step.Outcome.Cleared {
			pile := columns[run.Column]
			rest := len(pile) - game.RunLength
			for i, id := range pile[rest:] {
				at[id] = Place{
					Zone: Cleared, Column: run.Column, Row: rest + i, Face: game.NewCard(game.King-game.Rank(i), run.Suit),
					FaceDown: g.Step(n - 1).Board.FaceDown(run.Column), Height: len(pile),
				}
			}
			columns[run.Column], runs = pile[:rest], append(runs, run.Suit)
		}
	}

	visible := g.Board().View().Board()
	for column, pile := range columns {
		for row, face := range visible.Column(column) {
			at[pile[row]] = Place{Zone: InColumn, Column: column, Row: row, Face: face}
		}
	}
	for ; next < end; next++ {
		at[next].Zone = InStock
	}
	return at, runs
}
