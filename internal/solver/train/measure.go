package train

import (
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// surveyBudget is about a minute a deal at 4 suits, and less at the easier levels.
func surveyBudget(suits int) solver.Budget {
	return solver.Budget{Work: int64(suits) * 15 * solver.WorkPerSecond}
}

// A Report is the content of measurements.json.
type Report struct {
	Levels []Level            `json:"levels"` // of Spider
	Habits []Habit            `json:"habits"`
	Games  map[string][]Level `json:"games,omitempty"` // the levels of the others, by name
}

// LevelsOf returns the levels of a game, to be filled in. It adds them if they are not there.
func (r *Report) LevelsOf(rules game.Rules) []Level {
	var blank []Level
	for _, suits := range game.Levels() {
		blank = append(blank, Level{Suits: suits})
	}
	if rules == (game.Rules{}) {
		if len(r.Levels) == 0 {
			r.Levels = blank
		}
		return r.Levels
	}
	if r.Games == nil {
		r.Games = map[string][]Level{}
	}
	if len(r.Games[rules.Name()]) == 0 {
		r.Games[rules.Name()] = blank
	}
	return r.Games[rules.Name()]
}

// A Level holds the results at one count of suits.
type Level struct {
	Suits  int    `json:"suits"`
	Solver Survey `json:"solver,omitzero"`
	Fair   Fair   `json:"fair,omitzero"`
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

// Fair is how the hint did at one level.
type Fair struct {
	Tally
	MedianMoves int     `json:"medianMoves"` // in a win
	Chances     []Tenth `json:"chances"`
}

// A Bench plays deals.
type Bench struct {
	Rules    game.Rules
	Workers  int
	First    int                // the number of the first deal; 0 means 1
	Work     int64              // the full search's budget for a deal; 0 means [surveyBudget]
	Progress func(done, of int) // may be nil

	played map[series][]record
}

type series struct {
	suits int
	style hint.Style
	study bool // it is played by [newStudyJudge]
}

// A record is one game of the hint.
type record struct {
	won    bool
	moves  int
	claims []claim // one for each plan made with cards still hidden
}

// Survey runs the full search on the first deals of a level.
func (b *Bench) Survey(suits, deals int) Survey {
	budget := surveyBudget(suits)
	if b.Work > 0 {
		budget.Work = b.Work
	}
	wins := extend(b, nil, suits, deals, func(_ int, deal game.Deal) bool {
		return solver.Solve(deal.Board(), budget).Verdict == solver.Won
	})
	s := Survey{Tally: Tally{deals, count(wins)}}
	for i, won := range wins {
		if !won {
			s.NotWon = append(s.NotWon, b.first()+i)
		}
	}
	return s
}

// Fair lets the hint play the first deals of a level.
func (b *Bench) Fair(suits, deals int) Fair {
	games := b.play(series{suits: suits}, deals)
	var lengths []int
	for _, g := range games {
		if g.won {
			lengths = append(lengths, g.moves)
		}
	}
	f := Fair{Tally: Tally{deals, len(lengths)}, Chances: tenths(games)}
	slices.Sort(lengths)
	if len(lengths) > 0 {
		f.MedianMoves = lengths[(len(lengths)-1)/2]
	}
	return f
}

// play returns the games of a series. It plays none twice.
func (b *Bench) play(s series, deals int) []record {
	if b.played == nil {
		b.played = map[series][]record{}
	}
	judges := NewJudges(b.Rules, b.Workers)
	if s.study {
		for i := range judges {
			judges[i] = newStudyJudge()
		}
	}
	b.played[s] = extend(b, b.played[s], s.suits, deals, func(worker int, deal game.Deal) record {
		judges[worker].Style = s.style
		plans, won := judges[worker].Play(deal.Board())
		return record{won, len(hint.Line(plans)), claims(deal, plans)}
	})
	return b.played[s][:deals]
}

func (b *Bench) first() int { return max(b.First, 1) }

// extend plays the deals that results does not cover yet.
func extend[T any](b *Bench, results []T, suits, deals int, play func(worker int, deal game.Deal) T) []T {
	done := len(results)
	for _, result := range Batch(deals-done, b.Workers, func(worker, i int) T {
		return play(worker, game.Deal{Rules: b.Rules, Suits: suits, Number: b.first() + done + i})
	}) {
		results = append(results, result)
		if b.Progress != nil {
			b.Progress(len(results), deals)
		}
	}
	return results
}

func wins(games []record) (won []bool) {
	for _, g := range games {
		won = append(won, g.won)
	}
	return won
}

func count(wins []bool) (n int) {
	for _, won := range wins {
		if won {
			n++
		}
	}
	return n
}
