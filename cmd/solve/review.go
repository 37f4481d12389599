package main

import (
	"fmt"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/train"
)

const reviewUsage = `Usage: solve review [flags] DEAL MOVES

It prints a line for each decision, which is the moves up to a turned card, a
cleared run or a deal, with tabs between: the number of its first move; the
chance of winning after the coach's choice; the chance after the player's; the
change that the next cards then made; good, inaccuracy, mistake or blunder; and
the coach's moves. Chances are percentages. DEAL may also be a position.
`

func reviewCommand(args []string, c console) error {
	o := newOptions(reviewUsage)
	defaults := o.defaults()
	rest, err := o.parse(args, c)
	if err != nil {
		return err
	}
	if err := checkSuits(defaults.Suits); err != nil {
		return err
	}
	if len(rest) < 2 {
		return usagef("review takes a deal and its moves, as in: solve review 2-617 3-10.d")
	}
	g, err := readGame(rest[0], strings.Join(rest[1:], " "), *defaults)
	if err != nil {
		return err
	}
	var decisions []hint.Decision
	for d := range train.NewJudgeFor(g.Board().Rules()).Review(g, 1) {
		decisions = append(decisions, d)
		if _, err := fmt.Fprintf(c.out, "%d\t%.1f\t%.1f\t%.1f\t%s\t%s\n",
			d.First, percent(d.Best), percent(d.Played), percent(d.Luck), d.Grade, game.FormatMoves(d.Coach)); err != nil {
			return err
		}
	}
	s := hint.Summarize(decisions)
	fmt.Fprintf(c.log, "good %d, inaccuracy %d, mistake %d, blunder %d; choices %+.1f points, cards %+.1f\n",
		s.Grades[hint.Good], s.Grades[hint.Inaccuracy], s.Grades[hint.Mistake], s.Grades[hint.Blunder], percent(-s.Loss), percent(s.Luck))
	return nil
}

func percent(c hint.Chance) float64 { return 100 * float64(c) / float64(hint.Sure) }

func readGame(start, line string, defaults game.Deal) (*game.Game, error) {
	opening, err := readOpening(start, defaults)
	if err != nil {
		return nil, err
	}
	moves, err := game.ParseMoves(line)
	if err != nil {
		return nil, fmt.Errorf("the moves: %w", err)
	}
	return game.Replay(opening, moves)
}

func readOpening(text string, defaults game.Deal) (game.Board, error) {
	if strings.Contains(text, "/") {
		return defaults.Rules.ParsePosition(text)
	}
	deal, err := parseDeal(text, defaults)
	if err != nil {
		return game.Board{}, fmt.Errorf("%q is not a deal (617, 2-617 or wisp-2-617): %w", text, err)
	}
	return deal.Board(), nil
}
