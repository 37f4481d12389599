package tune

import (
	"iter"
	"math"
	"math/rand/v2"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/batch"
	"github.com/spinneret/spinneret/internal/solver/value"
)

// probe is how far each nudge is tried, either way.
const probe = 0.75

// Polish tunes a fitted network for wins, by SPSA. Fitting undervalues what pays
// off only much later, such as building in suit, because a little of it is lost
// at each step that an estimate is handed back.
//
// Each 4-suit deal is played twice, with a random mix of [value.Nudges] and with
// its opposite. Each generation moves towards the mixes that won, by ever smaller
// steps. Its weights are what to add to those of the start.
func Polish(c Course) iter.Seq2[int, Generation] {
	return func(yield func(int, Generation) bool) {
		nudges, players := value.Nudges(c.Start), make([]player, c.Workers)
		amounts := make([]float32, len(nudges))
		for n := 1; n <= c.Generations; n++ {
			first, deals := c.FirstDeal+(n-1)*c.Games, (c.Games+1)/2
			g := Generation{Played: map[int]int{4: 2 * deals}, Won: map[int]int{}}
			slope := make([]float32, len(nudges))
			for _, won := range batch.Run(deals, c.Workers, func(worker, i int) (won [][]float32) {
				for _, offsets := range opposites(first+i, len(nudges)) {
					network := value.New(nudged(c.Start, nudges, amounts, offsets))
					if players[worker].wins(network, game.Deal{Suits: 4, Number: first + i}) {
						won = append(won, offsets)
					}
				}
				return won
			}) {
				for _, offsets := range won {
					g.Won[4]++
					for k, offset := range offsets {
						slope[k] += offset / (probe * probe * float32(g.Played[4]))
					}
				}
			}
			for k := range amounts {
				amounts[k] += slope[k] * pace(n, c.Games)
			}
			g.Weights = nudged(c.Start, nudges, amounts, make([]float32, len(nudges)))
			for i, w := range c.Start {
				g.Weights[i] -= w
			}
			if !yield(n, g) {
				return
			}
		}
	}
}

// pace turns a slope into a step. A nudge costs about a point of win rate, and
// that curvature sets the scale; the step then shrinks as the evidence grows.
func pace(generation, games int) float32 {
	const newton, headStart = 80, 5000
	return newton * float32(games) / float32(headStart+generation*games)
}

func opposites(seed, nudges int) (offsets [2][]float32) {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	for range nudges {
		offset := probe * float32(2*random.IntN(2)-1)
		offsets[0], offsets[1] = append(offsets[0], offset), append(offsets[1], -offset)
	}
	return offsets
}

func nudged(start []byte, nudges [][]float32, amounts, offsets []float32) []byte {
	exact := make([]float32, len(start))
	for k, nudge := range nudges {
		amount := amounts[k] + offsets[k]
		for i, w := range nudge {
			exact[i] += amount * w
		}
	}
	weights := make([]byte, len(start))
	for i, w := range start {
		// Each pair of units rounds up at its own point, so that small changes are not lost.
		pairs := value.Width / 2
		dither := (float32(i/2*7%pairs)+0.5)/float32(pairs) - 0.5
		weights[i] = rounded(min(max(float32(int8(w))+exact[i]+dither*float32(1-2*(i%2)), -math.MaxInt8), math.MaxInt8))
	}
	return weights
}

// wins plays a game and records nothing.
func (p *player) wins(network *value.Network, deal game.Deal) bool {
	p.planner.Network, p.planner.Effort, p.planner.Observe = network, effort, nil
	b := deal.Board()
	now := p.consider(b)
	for len(now.goals) > 0 {
		b, _ = follow(b, p.planner.Line(&now.goals[0]))
		now = p.consider(b)
	}
	return now.won
}
