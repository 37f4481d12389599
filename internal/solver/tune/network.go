// Package tune makes the weights of both searches. The player does not link it.
package tune

import (
	"iter"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/batch"
)

// FirstDeal is the lowest deal number that tuning plays. Figures are reported
// on deals below it.
const FirstDeal = 1_000_000

// memorySize is how many of the latest samples are kept: about 8 GB.
const memorySize = 4_500_000

// levels is the mix of games. The hardest level has the most to teach.
var levels = [...]int{4, 2, 4, 1, 4, 2, 4, 4, 2, 4}

// A Course says how to train the network.
type Course struct {
	Start       []byte // the weights to go on from; nil to start from the prior
	FirstDeal   int
	Generations int
	Games       int // in each generation
	Workers     int // does not change the result
}

// A Generation is a finished network, and the games that it was last fitted to,
// which the one before it played.
type Generation struct {
	Weights     []byte
	Played, Won map[int]int // by level
}

// Network trains the value network by self-play. Each generation, counting from
// 1, plays new games and is then fitted to those and the earlier ones.
func Network(c Course) iter.Seq2[int, Generation] {
	return func(yield func(int, Generation) bool) {
		l, players := newLearner(c.Start), make([]player, c.Workers)
		var memory []sample
		for n := 1; n <= c.Generations; n++ {
			g := Generation{Played: map[int]int{}, Won: map[int]int{}}
			first := c.FirstDeal + (n-1)*c.Games
			deal := func(i int) game.Deal { return game.Deal{Suits: levels[i%len(levels)], Number: first + i} }
			for i, e := range batch.Run(c.Games, c.Workers, func(worker, i int) episode {
				return players[worker].play(l.network, deal(i))
			}) {
				memory = append(memory, e.samples...)
				if g.Played[deal(i).Suits]++; e.won {
					g.Won[deal(i).Suits]++
				}
			}
			memory = memory[max(len(memory)-memorySize, 0):]
			l.fit(memory)
			if g.Weights = l.rounded; !yield(n, g) {
				return
			}
		}
	}
}
