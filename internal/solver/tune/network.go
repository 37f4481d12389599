// Package tune makes the weights of both searches. The player does not link it.
package tune

import (
	"iter"
	"math"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/batch"
	"github.com/spinneret/spinneret/internal/solver/value"
)

// FirstDeal is the lowest deal number that tuning plays. Figures are reported
// on deals below it.
const FirstDeal = 1_000_000

const (
	roundGames = 250       // played between two fittings
	memorySize = 1_200_000 // the latest samples, which a fitting draws from
	replays    = 4         // samples studied for each new one
	// The rate of learning falls to a quarter over a course. At ten times these
	// rates, noise feeds itself through the targets and play gets worse.
	firstRate, resumedRate = 0.04, 0.015
)

// levels is the mix of games. The hardest level has the most to teach.
var levels = [...]int{4, 2, 4, 1, 4, 2, 4, 4, 2, 4}

// A Course says how to train the network.
type Course struct {
	Start       []byte      // the weights to go on from; nil to start from the prior
	Checkpoint  *Checkpoint // if set, the course goes on from where this was taken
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
func Network(c Course) iter.Seq2[int, Generation] {
	return func(yield func(int, Generation) bool) {
		s := school{Course: c, learner: newLearner(c.Start), players: make([]player, c.Workers)}
		if s.rate = firstRate; c.Start != nil {
			s.rate = resumedRate
		}
		if c.Checkpoint != nil {
			s.restore(c.Checkpoint)
		}
		for n := 1 + s.played/c.Games; n <= c.Generations; n++ {
			g := Generation{Played: map[int]int{}, Won: map[int]int{}}
			for s.played < n*c.Games {
				s.round(min(roundGames, n*c.Games-s.played), &g)
			}
			if g.Weights, g.Checkpoint = s.learner.result(), s.checkpoint(); !yield(n, g) {
				return
			}
		}
	}
}

// A school is a course in progress.
type school struct {
	Course
	learner *learner
	players []player // by worker
	memory  []sample
	played  int
	rate    float64 // of learning, at the start
}

func (s *school) round(games int, tally *Generation) {
	network, before := value.New(s.learner.result()), len(s.memory)
	deal := func(i int) game.Deal {
		return game.Deal{Suits: levels[(s.played+i)%len(levels)], Number: s.FirstDeal + s.played + i}
	}
	for i, e := range batch.Run(games, s.Workers, func(worker, i int) episode {
		return s.players[worker].play(network, s.Effort, deal(i))
	}) {
		s.memory = append(s.memory, e.samples...)
		if tally.Played[deal(i).Suits]++; e.won {
			tally.Won[deal(i).Suits]++
		}
	}
	steps, progress := 1+replays*(len(s.memory)-before)/batchSize, float64(s.played)/float64(s.Generations*s.Games)
	s.memory = s.memory[max(len(s.memory)-memorySize, 0):]
	s.learner.fit(s.memory, steps, s.rate*math.Pow(0.25, progress))
	s.played += games
}
