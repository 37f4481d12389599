// Package measure makes the figures that the guide shows. They count work, not
// time, so they come out the same on any machine. The player does not link it.
package measure

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/batch"
	"github.com/spinneret/spinneret/internal/solver/plan"
)

// surveyBudget is about a minute a deal at 4 suits, and less at the easier levels.
func surveyBudget(suits int) solver.Budget {
	return solver.Budget{Work: int64(suits) * 15 * solver.WorkPerSecond}
}

// A Report is the content of measurements.json.
type Report struct {
	Levels []Level `json:"levels"`
	Habits []Habit `json:"habits"`
}

// A Level holds the results at one count of suits.
type Level struct {
	Suits  int    `json:"suits"`
	Solver Survey `json:"solver"`
	Fair   Tally  `json:"fair"`
}

// A Tally counts the wins among the deals from 1 up.
type Tally struct {
	Deals int `json:"deals"`
	Won   int `json:"won"`
}

// A Survey is the tally of the full search, and the deals that it did not win.
type Survey struct {
	Tally
	NotWon []int `json:"notWon,omitempty"`
}

// A Bench plays deals, always those from 1 up.
type Bench struct {
	Workers  int
	Progress func(done, of int) // may be nil

	played map[series][]bool
}

type series struct {
	suits int
	style plan.Style
}

// Survey runs the full search on the first deals of a level.
func (b *Bench) Survey(suits, deals int) Survey {
	wins := b.extend(nil, suits, deals, func(opening game.Board) bool {
		return solver.Solve(opening, surveyBudget(suits)).Verdict == solver.Won
	})
	s := Survey{Tally: Tally{deals, count(wins)}}
	for i, won := range wins {
		if !won {
			s.NotWon = append(s.NotWon, i+1)
		}
	}
	return s
}

// Fair lets the hint play the first deals of a level.
func (b *Bench) Fair(suits, deals int) Tally {
	return Tally{deals, count(b.play(series{suits, plan.Usual}, deals))}
}

// play returns which deals a series wins. It plays no game twice.
func (b *Bench) play(s series, deals int) []bool {
	if b.played == nil {
		b.played = map[series][]bool{}
	}
	b.played[s] = b.extend(b.played[s], s.suits, deals, func(opening game.Board) bool {
		_, won := solver.PlayInStyle(opening, s.style, nil)
		return won
	})
	return b.played[s][:deals]
}

// extend plays the deals that wins does not cover yet.
func (b *Bench) extend(wins []bool, suits, deals int, play func(game.Board) bool) []bool {
	first := len(wins) + 1
	for i, won := range batch.Run(deals-len(wins), b.Workers, func(_, i int) bool {
		return play(game.Deal{Suits: suits, Number: first + i}.Board())
	}) {
		wins = append(wins, won)
		if b.Progress != nil {
			b.Progress(first+i, deals)
		}
	}
	return wins
}

func count(wins []bool) (n int) {
	for _, won := range wins {
		if won {
			n++
		}
	}
	return n
}
