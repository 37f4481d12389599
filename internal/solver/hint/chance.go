package hint

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/value"
)

// A Chance of winning is in thousandths. Only a win that has been found is
// [Sure], and only a table with no way on, or one proved lost, has 0.
type Chance int

// Sure is the chance of a game that is won, or whose win is known.
const Sure Chance = 1000

// Percent rounds a chance to whole percent, and keeps 0 and 100 for what is certain.
func (c Chance) Percent() int {
	if c <= 0 || c >= Sure {
		return int(c) / 10
	}
	return min(max(int(c+5)/10, 1), 99)
}

// The network's scores are those of the weak, quick player that trained it. A
// [Curve] turns them into the hint's at every whole unit from FirstKnot up.
const (
	FirstKnot = -4 * value.Unit
	Knots     = 11
)

// A Curve holds the true log-odds of the network's scores at one [value.Level].
type Curve struct {
	Knots  [Knots]value.Score
	ByRows [game.StockRows + 1]value.Score // added, by the rows of stock
}

// Knot returns the knot at or below a score, and how far past it the score lies.
// Beyond the ends a curve is flat.
func Knot(s value.Score) (knot int, past value.Score) {
	s = min(max(s-FirstKnot, 0), (Knots-1)*value.Unit-1)
	return int(s / value.Unit), s % value.Unit
}

// A Scale turns the scores of one position's goals into chances.
type Scale struct {
	curve *Curve
	rows  int
}

// ScaleFor returns the scale of a position.
func ScaleFor(v game.View) Scale {
	return Scale{&curvesOf(v.Rules())[value.Level(v)], min(v.Board().RowsLeft(), game.StockRows)}
}

// Chance returns the chance of winning that a score stands for, which is never certain.
func (s Scale) Chance(score value.Score) Chance {
	knot, past := Knot(score)
	low, high := s.curve.Knots[knot], s.curve.Knots[knot+1]
	odds := low + (high-low)*past/value.Unit + s.curve.ByRows[s.rows]
	return min(max(Chance(odds.Permille()), 1), Sure-1)
}
