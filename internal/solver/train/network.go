package train

import (
	"iter"
	"math"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/value"
)

// FirstDeal is the lowest deal number that tuning plays. Figures are reported
// on deals below it.
const FirstDeal = 1_000_000

const (
	roundGames = 250       // played between two fittings
	memorySize = 1_200_000 // the latest samples, which a fitting draws from
	replays    = 4         // samples studied for each new one
	// The rate of learning falls to a quarter over a run. At ten times these
	// rates, noise feeds itself through the targets and play gets worse.
	firstRate, resumedRate = 0.04, 0.015
)

// levelMix is the mix of games. The hardest level has the most to teach.
var levelMix = [...]int{4, 2, 4, 1, 4, 2, 4, 4, 2, 4}

// A Config says how to train the network.
type Config struct {
	Start       []byte      // the weights to go on from; nil to start from the prior
	Checkpoint  *Checkpoint // if set, training goes on from where this was taken
	FirstDeal   int
	Generations int
	Games       int // in each generation
	Effort      int // of each search; far below the hint's, to play more games
	Workers     int // does not change the result
}

// A Generation is the network after some more games, and how those games went.
type Generation struct {
	Weights     []byte
	Played, Won map[int]int // by level
	Checkpoint  *Checkpoint
}

// Network trains the value network by self-play, in rounds: it plays some games,
// and is then fitted to those and the earlier ones. Generations count from 1.
func Network(c Config) iter.Seq2[int, Generation] {
	return func(yield func(int, Generation) bool) {
		t := trainer{Config: c, learner: newLearner(c.Start), players: make([]player, c.Workers)}
		t.rate = firstRate
		if c.Start != nil {
			t.rate = resumedRate
		}
		if c.Checkpoint != nil {
			t.restore(c.Checkpoint)
		}
		for n := 1 + t.played/c.Games; n <= c.Generations; n++ {
			g := Generation{Played: map[int]int{}, Won: map[int]int{}}
			for t.played < n*c.Games {
				t.round(min(roundGames, n*c.Games-t.played), &g)
			}
			g.Weights, g.Checkpoint = t.learner.result(), t.checkpoint()
			if !yield(n, g) {
				return
			}
		}
	}
}

// A trainer is a run of training in progress.
type trainer struct {
	Config
	learner *learner
	players []player // by worker
	memory  []sample
	played  int
	rate    float64 // of learning, at the start
}

func (t *trainer) round(games int, tally *Generation) {
	network, before := value.New(t.learner.result()), len(t.memory)
	deal := func(i int) game.Deal {
		return game.Deal{Suits: levelMix[(t.played+i)%len(levelMix)], Number: t.FirstDeal + t.played + i}
	}
	for i, e := range Batch(games, t.Workers, func(worker, i int) episode {
		return t.players[worker].play(network, t.Effort, deal(i))
	}) {
		t.memory = append(t.memory, e.samples...)
		tally.Played[deal(i).Suits]++
		if e.won {
			tally.Won[deal(i).Suits]++
		}
	}
	steps, progress := 1+replays*(len(t.memory)-before)/batchSize, float64(t.played)/float64(t.Generations*t.Games)
	t.memory = t.memory[max(len(t.memory)-memorySize, 0):]
	t.learner.fit(t.memory, steps, t.rate*math.Pow(0.25, progress))
	t.played += games
}
