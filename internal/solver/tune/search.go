package tune

import (
	"iter"
	"math"
	"math/rand/v2"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/batch"
	"github.com/spinneret/spinneret/internal/solver/beam"
	"github.com/spinneret/spinneret/internal/solver/disorder"
	"github.com/spinneret/spinneret/internal/solver/frontier"
)

const (
	dealsPerStep = 40
	narrowWidth  = 8 // loses about half of the deals, so a change shows most clearly
)

// Search tunes the costs of the beam search by SPSA. Each step nudges all of
// them at random, plays the same 4-suit deals with the nudge and against it, and
// moves towards the side that won more. It yields the weights after each step,
// and the share of deals that the step won.
func Search(start disorder.Weights, steps, workers int) iter.Seq2[disorder.Weights, float64] {
	return func(yield func(disorder.Weights, float64) bool) {
		random := rand.New(rand.NewPCG(FirstDeal, 0))
		searches := make([]beam.Search, workers)
		weights := start
		for step := range steps {
			var nudge [disorder.Terms]float64
			for term, w := range weights {
				nudge[term] = (20 + float64(w)/5) * float64(2*random.IntN(2)-1)
			}
			first := FirstDeal + step*dealsPerStep
			with := winRate(searches, shifted(weights, nudge, 1), first)
			against := winRate(searches, shifted(weights, nudge, -1), first)
			pace := 1.2 - float64(step)/float64(steps)
			weights = shifted(weights, nudge, pace*(with-against))
			if !yield(weights, (with+against)/2) {
				return
			}
		}
	}
}

func shifted(weights disorder.Weights, nudge [disorder.Terms]float64, times float64) disorder.Weights {
	for term := range weights {
		weights[term] = max(weights[term]+int32(math.Round(times*nudge[term])), 1)
	}
	return weights
}

func winRate(searches []beam.Search, weights disorder.Weights, firstDeal int) float64 {
	wins := 0
	for _, won := range batch.Run(dealsPerStep, len(searches), func(worker, i int) bool {
		b := game.Deal{Suits: 4, Number: firstDeal + i}.Board()
		_, won := searches[worker].Attempt(b, narrowWidth, weights, &frontier.Meter{Limit: math.MaxInt64})
		return won
	}) {
		if won {
			wins++
		}
	}
	return float64(wins) / dealsPerStep
}
