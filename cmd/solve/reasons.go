package main

import (
	"fmt"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/train"
)

const reasonsUsage = `Usage: solve reasons [flags] DEALS

It has six weaker players take the deals in turn, and reviews each game. It prints a
line for each mistake and blunder, with tabs between: the deal, the number of its first
move, the weightiest reason, the steps of the better plan, the table, the player's
moves and the better ones. The shares go to standard error.
`

// weakStyles take turns, so that the mistakes are not all of one kind.
var weakStyles = []hint.Style{hint.Usual, hint.BlindToSuits, hint.BlindToGaps, hint.Parks, hint.DeepestFirst, hint.DealsEarly}

func reasonsCommand(args []string, c console) error {
	o := newOptions(reasonsUsage)
	defaults := o.defaults()
	effort := o.count("effort", 60, "`tables` that a weaker player scores for a plan")
	rest, err := o.parse(args, c)
	if err != nil {
		return err
	}
	if err := checkSuits(defaults.Suits); err != nil {
		return err
	}
	if len(rest) == 0 {
		return usagef("reasons takes deals, as in: solve reasons 2-1..20")
	}
	deals, err := parseDeals(rest, *defaults)
	if err != nil {
		return err
	}
	var mistakes, explained, findable int
	for i := range deals.len() {
		deal := deals.at(i)
		g, decisions := reviewWeakPlay(deal, *effort, weakStyles[i%len(weakStyles)])
		for _, d := range decisions {
			if d.Grade < hint.Mistake {
				continue
			}
			v, played := g.Step(d.First-1).Board.View(), g.Moves()[d.First-1:d.Last]
			fault, steps := hint.NoFault, hint.Steps(v, d.Coach)
			mistakes++
			if reasons := hint.Reasons(v, played, d.Coach); len(reasons) > 0 {
				fault = reasons[0].Fault
				explained++
			}
			if steps <= hint.FindableSteps {
				findable++
			}
			_, err := fmt.Fprintf(c.out, "%s\t%d\t%s\t%d\t%s\t%s\t%s\n", deal, d.First, fault, steps, v.Board(), game.FormatMoves(played), game.FormatMoves(d.Coach))
			if err != nil {
				return err
			}
		}
	}
	fmt.Fprintf(c.log, "%d mistakes and blunders: %d with a reason, %d with a plan of at most %d steps\n", mistakes, explained, findable, hint.FindableSteps)
	return nil
}

func reviewWeakPlay(deal game.Deal, effort int, style hint.Style) (g *game.Game, decisions []hint.Decision) {
	judge := train.NewJudgeFor(deal.Rules)
	judge.Effort, judge.Style = effort, style
	plans, _ := judge.Play(deal.Board())
	g, _ = game.Replay(deal.Board(), hint.Line(plans))
	judge.Effort, judge.Style = hint.FullEffort, hint.Usual
	for d := range judge.Review(g, 1) {
		decisions = append(decisions, d)
	}
	return g, decisions
}
