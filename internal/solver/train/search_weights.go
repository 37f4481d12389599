package train

import (
	"iter"
	"math"
	"math/rand/v2"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/search"
)

const (
	dealsPerStep = 40
	narrowWidth  = 8 // loses about half of the deals, so a change shows most clearly
)

// SearchWeights tunes the costs of the beam search by SPSA. Each step nudges all of
// them at random, plays the same 4-suit deals with the nudge and against it, and
// moves towards the side that won more. It yields the weights after each step,
// and the share of deals that the step won.
func SearchWeights(start search.Weights, steps, workers int) iter.Seq2[search.Weights, float64] {
	return func(yield func(search.Weights, float64) bool) {
		random := rand.New(rand.NewPCG(FirstDeal, 0))
		searches := make([]search.Beam, workers)
		weights := start
		for step := range steps {
			var nudge [search.Terms]float64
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

func shifted(weights search.Weights, nudge [search.Terms]float64, times float64) search.Weights {
	for term := range weights {
		weights[term] = max(weights[term]+int32(math.Round(times*nudge[term])), 1)
	}
	return weights
}

func winRate(searches []search.Beam, weights search.Weights, firstDeal int) float64 {
	wins := 0
	for _, won := range Batch(dealsPerStep, len(searches), func(worker, i int) bool {
		b := game.Deal{Suits: 4, Number: firstDeal + i}.Board()
		_, won := searches[worker].Attempt(b, narrowWidth, weights, &search.Meter{Limit: math.MaxInt64})
		return won
	}) {
		if won {
			wins++
		}
	}
	return float64(wins) / dealsPerStep
}
