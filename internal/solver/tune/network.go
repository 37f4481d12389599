// Package tune makes the weights of both searches. The player does not link it.
package tune

import (
	"errors"
	"iter"
	"math"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/batch"
)

// FirstDeal is the lowest deal number that tuning plays. Figures are reported
// on deals below it.
const FirstDeal = 1_000_000

const (
	// GamesPerRound is how many games are played with one set of weights.
	GamesPerRound = 200
	stepsPerRound = 32
)

// levels is the mix of games: the hardest level has the most to teach.
var levels = [...]int{4, 2, 4, 1, 4, 2, 4, 4, 2, 4}

// A Course says how to train the network.
type Course struct {
	Start           []byte // the weights to go on from; nil to start afresh
	Rounds          int
	Effort          int     // of each search
	Rate, FinalRate float64 // of learning, which falls geometrically
	Seed            int     // chooses the deals; from 1 up
	Workers         int     // does not change the result
}

// Check returns what is wrong with a course, if anything.
func (c Course) Check() error {
	switch {
	case !(c.Rate > 0 && c.FinalRate > 0 && c.Rate+c.FinalRate < 100):
		return errors.New("the learning rates must be above 0, and add up to less than 100")
	case c.Seed > game.MaxDealNumber/FirstDeal || c.Rounds > (game.MaxDealNumber-c.Seed*FirstDeal)/GamesPerRound:
		return errors.New("the seed and the rounds run past the last deal")
	}
	return nil
}

// A Round is the outcome of [GamesPerRound] games.
type Round struct {
	Weights     []byte
	Played, Won map[int]int // by level
}

// Network trains the value network by self-play, and yields each round.
func Network(c Course) iter.Seq[Round] {
	return func(yield func(Round) bool) {
		l := newLearner(c.Start, uint64(c.Seed))
		players := make([]player, c.Workers)
		for round := range c.Rounds {
			for i := range players {
				p := &players[i].planner
				p.Network, p.Effort = l.network, c.Effort
			}
			rate := c.Rate * math.Pow(c.FinalRate/c.Rate, float64(round)/float64(c.Rounds))
			first := FirstDeal*c.Seed + round*GamesPerRound
			if !yield(playRound(l, players, first, rate)) {
				return
			}
		}
	}
}

// playRound plays new games, and meanwhile learns from the earlier ones.
func playRound(l *learner, players []player, firstDeal int, rate float64) Round {
	r := Round{Played: map[int]int{}, Won: map[int]int{}}
	var samples []sample
	level := func(job int) int { return levels[job%len(levels)] }
	for job, e := range batch.Run(1+GamesPerRound, len(players), func(worker, job int) episode {
		if job > 0 {
			return players[worker].play(game.Deal{Suits: level(job), Number: firstDeal + job})
		}
		for range min(int(K.Steps), len(l.memory)/batchSize) {
			l.step(rate)
		}
		return episode{}
	}) {
		samples = append(samples, e.samples...)
		if job > 0 {
			r.Played[level(job)]++
		}
		if e.won {
			r.Won[level(job)]++
		}
	}
	l.remember(samples)
	r.Weights = l.rounded
	return r
}
