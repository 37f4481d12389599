package train

import (
	"math"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/value"
)

// FirstCalibrationDeal keeps calibration apart from the deals that are reported, and from those of training.
const FirstCalibrationDeal = 100_001

// A claim is a chance that the hint stated.
type claim struct {
	chance      hint.Chance
	score       value.Score
	level, rows int
	luck        float64 // of the rest of the game, in wins
}

func claims(deal game.Deal, plans []hint.Plan) (claims []claim) {
	b, meter := deal.Board(), newLuckMeter(deal)
	for _, p := range plans {
		if b.Hidden() > 0 {
			claims = append(claims, claim{p.Chance, p.Score(), value.Level(b.View()), b.RowsLeft(), 0})
		}
		luck := meter.ofLine(b, p.Moves)
		for i := range claims {
			claims[i].luck += luck
		}
		for _, m := range p.Moves {
			b, _, _ = b.Play(m)
		}
	}
	return claims
}

// A Tenth is the games in which the hint stated a chance from From to From+10
// per cent. A game counts once, with the first such chance, so games are independent.
type Tenth struct {
	From   int     `json:"from"`
	Games  int     `json:"games"`
	Stated float64 `json:"stated"` // the mean, in per cent
	Won    float64 `json:"won"`    // in per cent
}

func tenths(games []record) (table []Tenth) {
	for tenth := range 10 {
		var n, stated, won float64
		for _, g := range games {
			for _, c := range g.claims {
				if int(c.chance)/100 == tenth {
					n, stated, won = n+1, stated+float64(c.chance)/float64(hint.Sure), won+outcome(g)
					break
				}
			}
		}
		if n > 0 {
			table = append(table, Tenth{10 * tenth, int(n), points(stated / n), points(won / n)})
		}
	}
	return table
}

func outcome(g record) float64 {
	if g.won {
		return 1
	}
	return 0
}

// Calibrate lets the hint play some deals at each level, and fits its curves to how they ended.
// It plays four times as many at one suit, where few games are ever in doubt.
func (b *Bench) Calibrate(deals int) (curves [3]hint.Curve) {
	var games []record
	for suits, count := range []int{1: 4 * deals, 2: deals, 4: deals} {
		if count > 0 {
			games = append(games, b.play(series{suits: suits}, count)...)
		}
	}
	for level := range curves {
		curves[level] = fit(games, level)
	}
	return curves
}

// The claims of one game share one outcome, so they count for far less than
// their number, and the penalties that keep a curve smooth are large.
const (
	bendPenalty  = 300 // on each change in the slope of a curve
	rowsPenalty  = 100 // on each stage's offset
	priorPenalty = 0.1 // on leaving the network's own score, which settles a curve that has no claims
	sweeps       = 3000
)

// A bin holds the claims that have one score, roughly, and one count of rows.
type bin struct{ claims, won float64 }

// fit is a logistic regression, by Newton's method on one number at a time. It takes
// the later luck off each result, which leaves their mean and needs a third of the games.
func fit(games []record, level int) (curve hint.Curve) {
	const perKnot, stages = 8, game.StockRows + 1
	var bins [(hint.Knots - 1) * perKnot][stages]bin
	for _, g := range games {
		for _, c := range g.claims {
			if c.level == level {
				knot, past := hint.Knot(c.score)
				b := &bins[knot*perKnot+int(past*perKnot/value.Unit)][c.rows]
				b.claims, b.won = b.claims+1, b.won+outcome(g)-c.luck
			}
		}
	}
	prior := func(knot int) float64 { return float64(hint.FirstKnot/value.Unit) + float64(knot) }
	var knots [hint.Knots]float64
	var byRows [stages]float64
	for i := range knots {
		knots[i] = prior(i)
	}
	// descend moves x against the slope of the loss. share gives its part in the log-odds of a bin.
	descend := func(x *float64, slope, bend float64, share func(knot int, past float64, rows int) float64) {
		for i := range bins {
			knot, past := i/perKnot, (float64(i%perKnot)+0.5)/perKnot
			for rows, b := range bins[i] {
				if part := share(knot, past, rows); part > 0 && b.claims > 0 {
					p := 1 / (1 + math.Exp(-(knots[knot]*(1-past) + knots[knot+1]*past + byRows[rows])))
					slope, bend = slope+part*(p*b.claims-b.won), bend+part*part*b.claims*p*(1-p)
				}
			}
		}
		*x -= min(max(slope/bend, -0.5), 0.5)
	}
	for range sweeps {
		for k := range knots {
			slope, bend := priorPenalty*(knots[k]-prior(k)), priorPenalty
			for mid := max(k-1, 1); mid <= min(k+1, len(knots)-2); mid++ {
				part := 1.0
				if mid == k {
					part = -2
				}
				slope += bendPenalty * part * (knots[mid-1] - 2*knots[mid] + knots[mid+1])
				bend += bendPenalty * part * part
			}
			descend(&knots[k], slope, bend, func(knot int, past float64, _ int) float64 {
				return 1 - math.Abs(float64(knot-k)+past)
			})
		}
		for r := range byRows {
			descend(&byRows[r], rowsPenalty*byRows[r], rowsPenalty, func(_ int, _ float64, rows int) float64 {
				return 1 - math.Abs(float64(rows-r))
			})
		}
	}
	score := func(odds float64) value.Score { return value.Score(math.Round(odds * float64(value.Unit))) }
	for k := range knots {
		curve.Knots[k] = score(knots[k])
		if k > 0 { // a better table never has a lower chance
			curve.Knots[k] = max(curve.Knots[k], curve.Knots[k-1])
		}
	}
	for r := range byRows {
		curve.ByRows[r] = score(byRows[r])
	}
	return curve
}
