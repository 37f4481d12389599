package main

import (
	"flag"
	"fmt"
	"math"
	"time"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/train"
)

// endingPositions is what a proof may hold once the stock is empty, when it has a
// hope of finishing. That is more than a browser can spare: up to 350 MB for each worker.
const endingPositions = 2_000_000

// An answer is one line of output.
type answer struct {
	name    string
	verdict solver.Verdict
	spent   time.Duration
	moves   []game.Move
}

func (a answer) String() string {
	return fmt.Sprintf("%s\t%s\t%d\t%s", a.name, a.verdict, a.spent.Round(time.Millisecond).Milliseconds(), game.FormatMoves(a.moves))
}

// A method is a way to play a board.
type method struct {
	fair   bool
	budget time.Duration
	work   int // in millions of moves; if set, it takes the place of the budget
}

func (m method) play(name string, b game.Board) answer {
	a, start := answer{name: name}, time.Now()
	if m.fair {
		plans, won := train.NewJudgeFor(b.Rules()).Play(b)
		a.moves = hint.Line(plans)
		if won {
			a.verdict = solver.Won
		}
	} else {
		result := solver.Solve(b, m.budgetFor(b, start))
		a.verdict, a.moves = result.Verdict, result.Line
	}
	a.spent = time.Since(start)
	return a
}

func (m method) budgetFor(b game.Board, start time.Time) solver.Budget {
	const million = 1_000_000
	budget := solver.Budget{Work: min(int64(m.work), math.MaxInt64/million) * million}
	if m.work == 0 {
		budget.Work = math.MaxInt64
		budget.Cancel = func() bool { return time.Since(start) >= m.budget }
	}
	if b.RowsLeft() == 0 {
		budget.Positions = endingPositions
	}
	return budget
}

func solveCommand(args []string, c console) error {
	var m method
	o := newOptions(usage)
	defaults := o.defaults()
	o.DurationVar(&m.budget, "budget", 5*time.Second, "`time` for each deal")
	o.Var((*positive)(&m.work), "work", "`millions` of moves to try for each deal, in place of -budget; the verdicts are then the same on any machine")
	o.BoolVar(&m.fair, "fair", false, "let the hint play, from face-up cards alone and without undo")
	position := o.String("position", "", "solve this `POSITION` in place of deals")
	workers := o.workers()
	rest, err := o.parse(args, c)
	if err != nil {
		return err
	}
	hasPosition := false
	o.Visit(func(f *flag.Flag) { hasPosition = hasPosition || f.Name == "position" })
	switch err := checkSuits(defaults.Suits); {
	case err != nil:
		return err
	case m.budget <= 0 && !m.fair:
		return usagef("-budget must be above zero, not %s", m.budget)
	case hasPosition && len(rest) > 0:
		return usagef("give deals or -position, not both (put a position with spaces in quotes)")
	case hasPosition:
		return solvePosition(defaults.Rules, *position, m, c)
	case len(rest) == 0:
		return usagef("name some deals, such as 617, 2-617 or 1..1000, or a -position")
	}
	deals, err := parseDeals(rest, *defaults)
	if err != nil {
		return err
	}
	return solveDeals(deals, m, *workers, c)
}

func solvePosition(rules game.Rules, text string, m method, c console) error {
	b, err := rules.ParsePosition(text)
	if err != nil {
		return fmt.Errorf("-position: %w", err)
	}
	_, err = fmt.Fprintln(c.out, m.play("-", b))
	return err
}

func solveDeals(deals dealList, m method, workers int, c console) error {
	var s summary
	progress := newProgress(c.log)
	for i, a := range train.Batch(deals.len(), min(workers, deals.len()), func(_, i int) answer {
		deal := deals.at(i)
		return m.play(deal.String(), deal.Board())
	}) {
		if _, err := fmt.Fprintln(c.out, a); err != nil {
			return err
		}
		s.add(a)
		progress.report(i+1, deals.len())
	}
	s.write(c.log)
	return nil
}
