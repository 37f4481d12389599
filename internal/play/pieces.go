package play

import "github.com/spinneret/spinneret/game"

// pieces tells the 104 cards apart, so that each can glide from one frame to the
// next. A piece is numbered by its place in the opening, which says nothing about its face.
type pieces struct {
	at      [game.Cards]place
	runs    []game.Suit // the cleared ones, in order
	opening game.Board
	snap    bool // draw this frame without animation
}

type zone uint8

const (
	unused zone = iota // a practice table has fewer cards
	inStock
	inColumn
	cleared
)

type place struct {
	zone        zone
	column, row int       // for a cleared card, where it left from
	face        game.Card // Unknown unless face up
	faceDown    int       // for a cleared card, how its column lay
	height      int

	// How it got here.
	raised, dealt, turned bool
}

// arrange follows every piece through a game's moves, and notes what changed since last time.
func (s *pieces) arrange(g *game.Game) {
	now, runs := trace(g)
	otherTable := g.Opening() != s.opening
	for id := range now {
		at, was := &now[id], s.at[id]
		if at.zone == cleared && was.zone == cleared {
			continue
		}
		moved := at.zone != was.zone || at.column != was.column || at.row != was.row
		at.raised = moved && !otherTable
		at.dealt = at.zone == inColumn && (otherTable || was.zone == inStock)
		at.turned = at.face != game.Unknown && at.zone == inColumn && (otherTable || was.zone == inColumn && was.face == game.Unknown)
	}
	*s = pieces{at: now, runs: runs, opening: g.Opening()}
}

// settle has every piece lie where it is, as though it always had.
func (s *pieces) settle() {
	for id := range s.at {
		at := &s.at[id]
		at.raised, at.dealt, at.turned = false, false, false
	}
}

// raise keeps released cards above the rest on their way home.
func (s *pieces) raise(column, fromRow int) {
	for id := range s.at {
		at := &s.at[id]
		if at.zone == inColumn {
			at.raised, at.dealt = at.column == column && at.row >= fromRow, false
		}
	}
	s.snap = false
}

func trace(g *game.Game) (at [game.Cards]place, runs []game.Suit) {
	var room [game.Columns][game.Cards]uint8
	var columns [game.Columns][]uint8
	next := uint8(0) // the next piece of the opening, and then of the stock
	for column := range columns {
		columns[column] = room[column][:0]
		for range g.Opening().Height(column) {
			columns[column], next = append(columns[column], next), next+1
		}
	}
	end := next + uint8(g.Opening().RowsLeft()*game.Columns)

	for n := 1; n <= g.Played(); n++ {
		step := g.Step(n)
		if m := step.Move; m == game.DealRow {
			for column := range columns {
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
				at[id] = place{
					zone: cleared, column: run.Column, row: rest + i, face: game.NewCard(game.King-game.Rank(i), run.Suit),
					faceDown: g.Step(n - 1).Board.FaceDown(run.Column), height: len(pile),
				}
			}
			columns[run.Column], runs = pile[:rest], append(runs, run.Suit)
		}
	}

	visible := g.Board().View().Board()
	for column, pile := range columns {
		for row, face := range visible.Column(column) {
			at[pile[row]] = place{zone: inColumn, column: column, row: row, face: face}
		}
	}
	for ; next < end; next++ {
		at[next].zone = inStock
	}
	return at, runs
}
