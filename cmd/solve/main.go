// Solve solves Spider deals, and makes the solver's weights, figures and tables.
// docs/solver.md is its manual.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
)

const usage = `Usage:
  solve [-game spider] [-suits 4] [-budget 5s] [-workers N] [-fair] 1..1000 2-617 wisp-4-24 …
  solve [-game spider] [-budget 5s] [-fair] -position POSITION
  solve review DEAL MOVES

It prints a line for each deal: the deal, won, lost or unknown, the milliseconds
spent, and the moves, with tabs between them. "solve review" grades a game.

For maintainers, from the root of the repository (each takes -h):
  solve measure       write the figures that the guide shows
  solve daily         write the list of deals that the daily deal skips
  solve first-deals   pick the deals that newcomers are given
  solve tune          train the hint's network
  solve tune-judge    train a game's judge, the hint's second opinion
  solve calibrate     fit the chances that the hint states
  solve puzzles       pick the puzzles from the hint's games
  solve reasons       count the mistakes that a review gives a reason for
  solve tune-search   tune the costs of the full search
  solve compare       play two hints on the same deals
  solve network-error measure the error that a review forgives
`

// A console is where a command writes: results to out, everything else to log.
type console struct{ out, log io.Writer }

// A usageError is a wrong call, as opposed to a fault in the input.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func main() { os.Exit(run(os.Args[1:], console{os.Stdout, os.Stderr})) }

// run returns the exit status: 0 done, 1 a fault in the input, 2 a wrong call.
func run(args []string, c console) int {
	err := dispatch(args, c)
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return 0
	}
	fmt.Fprintln(c.log, "solve:", err)
	if errors.As(err, new(usageError)) {
		fmt.Fprintln(c.log, `Run "solve -h" for help.`)
		return 2
	}
	return 1
}

func dispatch(args []string, c console) error {
	commands := map[string]func([]string, console) error{
		"measure":       measureCommand,
		"compare":       compareCommand,
		"network-error": networkErrorCommand,
		"review":        reviewCommand,
		"calibrate":     calibrateCommand,
		"puzzles":       puzzlesCommand,
		"reasons":       reasonsCommand,
		"daily":         dailyCommand,
		"first-deals":   firstDealsCommand,
		"tune":          tuneCommand,
		"tune-judge":    tuneJudgeCommand,
		"tune-search":   tuneSearchCommand,
	}
	if len(args) > 0 && commands[args[0]] != nil {
		return commands[args[0]](args[1:], c)
	}
	return solveCommand(args, c)
}
