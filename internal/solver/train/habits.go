package train

import (
	"math"

	"github.com/spinneret/spinneret/internal/solver/hint"
)

// A Study names a tip of the guide, and the styles that follow and ignore it.
type Study struct {
	Habit         string
	With, Without hint.Style
}

// Studies lists the habits that are measured. One side of each is the usual
// style, so that their charts share a baseline.
var Studies = []Study{
	{"turn-cards", hint.Usual, hint.TidiesFirst},
	{"deep-columns", hint.DeepestFirst, hint.Usual},
	{"in-suit", hint.Usual, hint.BlindToSuits},
	{"empty-columns", hint.Usual, hint.BlindToGaps},
	{"no-parking", hint.Usual, hint.Parks},
	{"deal-last", hint.Usual, hint.DealsEarly},
}

// A Habit is the result of a [Study].
type Habit struct {
	Habit   string `json:"habit"`
	Suits   int    `json:"suits"`
	Deals   int    `json:"deals"`
	With    int    `json:"with"` // games won
	Without int    `json:"without"`
	Difference
}

// A Difference is a gain in percentage points, with its 95% interval.
type Difference struct {
	Gain float64 `json:"gain"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// studyEffort is below the hint's, as the studies play each deal seven times.
const studyEffort = 12_000

// newStudyJudge returns a judge without a second opinion, which would see the
// suits and gaps that a style hides.
func newStudyJudge() *hint.Judge {
	j, err := hint.New(Weights)
	if err != nil {
		panic(err) // the features have changed since the network was trained
	}
	j.Effort = studyEffort
	return j
}

// Study plays the first deals of a level with a habit and without it.
func (b *Bench) Study(s Study, suits, deals int) Habit {
	with, without := wins(b.play(series{suits, s.With, true}, deals)), wins(b.play(series{suits, s.Without, true}, deals))
	return Habit{s.Habit, suits, deals, count(with), count(without), paired(with, without)}
}

// paired compares two results on the same deals. Only the deals on which they
// differ add to the uncertainty.
func paired(with, without []bool) Difference {
	differing := 0.0
	for i := range with {
		if with[i] != without[i] {
			differing++
		}
	}
	n := float64(len(with))
	gain := float64(count(with)-count(without)) / n
	margin := z95 * math.Sqrt((differing/n-gain*gain)/n)
	return Difference{points(gain), points(gain - margin), points(gain + margin)}
}

// z95 is the number of standard errors on each side of a 95% interval.
const z95 = 1.96

// Interval returns the 95% Wilson interval of the win rate, in per cent.
func (t Tally) Interval() (low, high float64) {
	n, won := float64(t.Deals), float64(t.Won)
	centre := (won + z95*z95/2) / (n + z95*z95)
	margin := z95 * math.Sqrt(won*(n-won)/n+z95*z95/4) / (n + z95*z95)
	return points(centre - margin), points(centre + margin)
}

// points turns a share into percentage points, to one decimal place.
func points(share float64) float64 { return float64(int(math.Round(1000*share))) / 10 }
