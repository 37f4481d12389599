// Package geometry places cards on the table and finds what lies under a
// pointer, by arithmetic alone. Lengths are CSS pixels from the table's top left.
package geometry

import "github.com/spinneret/spinneret/game"

// A Point is a place on the table.
type Point struct{ X, Y float64 }

// Plus returns p moved by q.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Minus returns the way from q to p.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Within reports whether p is no further than distance from q.
func (p Point) Within(distance float64, q Point) bool {
	way := p.Minus(q)
	return way.X*way.X+way.Y*way.Y <= distance*distance
}

// A Layout is what the style sheet decided, as measured in the page, for a game's count of columns.
type Layout struct {
	Columns               int
	Width, Height         float64
	CardWidth, CardHeight float64
	PixelRatio            float64 // device pixels to a CSS pixel
	Stock, Runs           Point   // the centres of the stock and of the cleared runs
	LargePrint            bool
	Covered               float64 // how much of the table's foot lies under a message that stays
}

const (
	fullFaceWidth = 60 // cards this wide have room for pips
	countableEdge = 7  // face-down cards that show less are counted for the player
	thinnestEdge  = 2
	readablePart  = 0.8 // of a front card, which no message that stays may cover
)

// FullFaces reports whether cards are wide enough for pips.
func (l Layout) FullFaces() bool { return l.CardWidth >= fullFaceWidth }

// IndexHeight returns the strip that shows of a covered card while its column has room.
// The style sheet fills it with the rank and suit. It is a share of the table's height,
// as far as the card's width allows; narrow cards may have a taller one, for the finger.
func (l Layout) IndexHeight() float64 {
	rows, least, most := 16.0, 0.38, 0.56
	if !l.FullFaces() {
		least, most = 0.5, min(0.76, 0.56*fullFaceWidth/max(l.CardWidth, 1))
	}
	if l.LargePrint {
		rows, least, most = 12, least+0.1, most+0.12
	}
	return min(max(l.Height/rows, least*l.CardWidth), most*l.CardWidth, 0.54*l.CardHeight)
}

// TightIndex returns the height of the indices in a column that has too little room for them, or else 0.
// It goes in steps, as restyling a whole column's faces is the slowest part of a move.
func (l Layout) TightIndex(fan Fan) float64 {
	const steps = 14
	full := l.IndexHeight()
	if fan.Up >= full {
		return 0
	}
	return max(float64(int(fan.Up/full*steps+0.3)), 1) * full / steps
}

// CountHeight returns the room that a column's face-down cards always keep between them,
// which is enough to write their number in.
func (l Layout) CountHeight() float64 { return min(max(0.2*l.CardWidth, 12), 18) }

// Left returns the left edge of a column's cards.
func (l Layout) Left(column int) float64 {
	return (float64(column)+0.5)*l.Width/float64(l.Columns) - l.CardWidth/2
}

// Place returns where a card rests: on a whole device pixel, where it is drawn sharp.
func (l Layout) Place(column int, fan Fan, row int) Point {
	ratio := max(l.PixelRatio, 1)
	snap := func(length float64) float64 { return float64(int(length*ratio+0.5)) / ratio }
	return Point{snap(l.Left(column)), snap(fan.Top(row))}
}

// CentredOn returns where a card lies when its centre is at a point.
func (l Layout) CentredOn(centre Point) Point {
	return centre.Minus(Point{l.CardWidth / 2, l.CardHeight / 2})
}

// A Fan is the spacing of one column.
type Fan struct {
	faceDown int
	Down, Up float64 // how much shows of a covered face-down and face-up card
}

// Top returns the top edge of the card in a row.
func (f Fan) Top(row int) float64 {
	return float64(min(row, f.faceDown))*f.Down + float64(max(row-f.faceDown, 0))*f.Up
}

// Countable reports whether the face-down cards show enough to be counted by eye.
func (f Fan) Countable() bool { return f.faceDown == 0 || f.Down >= countableEdge }

// Fan spaces a column: wide while there is room, and tighter as it grows. The
// face-down cards give up what room they can before any index has to shrink.
func (l Layout) Fan(faceDown, height int) Fan {
	fan := Fan{faceDown: faceDown, Down: max(min(l.Height/36, 0.4*l.CardWidth), countableEdge), Up: l.IndexHeight()}
	room := max(l.Height-max(l.CardHeight, l.Covered+readablePart*l.CardHeight), 0)
	if fan.Top(height-1) <= room {
		return fan
	}
	downs, ups := float64(faceDown), float64(height-1-faceDown)
	if downs > 0 {
		least := max(l.CountHeight()/downs, thinnestEdge)
		fan.Down = min(max((room-ups*fan.Up)/downs, least), room/downs)
	}
	if ups > 0 {
		fan.Up = min(fan.Up, (room-downs*fan.Down)/ups)
	}
	return fan
}

// FanOf returns the spacing of a board's column.
func (l Layout) FanOf(b game.Board, column int) Fan {
	return l.Fan(b.FaceDown(column), b.Height(column))
}

// Hit returns the column under a point, and the row of the card there. The row
// is the column's height if the point is on the felt below its cards.
func (l Layout) Hit(b game.Board, at Point) (column, row int) {
	column = min(max(int(at.X*float64(l.Columns)/max(l.Width, 1)), 0), l.Columns-1)
	fan, height := l.FanOf(b, column), b.Height(column)
	if height == 0 || at.Y > fan.Top(height-1)+l.CardHeight {
		return column, height
	}
	for row = height - 1; row > 0 && at.Y < fan.Top(row); row-- {
	}
	return column, row
}

// Overlap returns the share of a card's width, from 0 to 1, that lies over a
// column when the card's left edge is at x. Height plays no part, so a drop far
// below a short column still counts.
func (l Layout) Overlap(x float64, column int) float64 {
	offset := x - l.Left(column)
	return max(1-max(offset, -offset)/max(l.CardWidth, 1), 0)
}
