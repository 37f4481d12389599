package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/beam"
	"github.com/spinneret/spinneret/internal/solver/measure"
	"github.com/spinneret/spinneret/internal/solver/tune"
	"github.com/spinneret/spinneret/internal/solver/value"
)

func tuneCommand(args []string, c console) error {
	o := newOptions("Usage: solve tune [flags]\n\nIt trains the hint's network by self-play, and saves each generation.\n")
	file := o.String("out", "", "the `file` to write (default weights.go, or polish.go, in internal/solver/value)")
	generations := o.count("generations", 6, "`generations` to train")
	games := o.count("games", 10_000, "`games` in a generation")
	first := o.count("first-deal", tune.FirstDeal, "the `number` of the first deal to play")
	resume := o.Bool("resume", false, "go on from the present weights, in place of the rough guess")
	polish := o.Bool("polish", false, "make the polish for the present weights, in place of fitting them")
	workers := o.workers()
	if err := o.parseFlagsOnly(args, c); err != nil {
		return err
	}
	if *games > (game.MaxDealNumber-*first) / *generations {
		return usagef("-generations times -games runs past the last deal")
	}
	name, course, train := "weights", tune.Course{FirstDeal: *first, Generations: *generations, Games: *games, Workers: *workers}, tune.Network
	if *resume || *polish {
		course.Start = value.Weights()
	}
	if *polish {
		name, train = "polish", tune.Polish
	}
	*file = cmp.Or(*file, "internal/solver/value/"+name+".go")
	if err := checkFolder(*file); err != nil {
		return err
	}
	for n, g := range train(course) {
		for _, suits := range slices.Sorted(maps.Keys(g.Played)) {
			fmt.Fprintf(c.log, "generation %d, %d-suit games: %s\n", n, suits, describeTally(measure.Tally{Deals: g.Played[suits], Won: g.Won[suits]}))
		}
		if err := writeGo(*file, "tune", weightsSource(name, g.Weights)); err != nil {
			return err
		}
	}
	return nil
}

// weightsSource writes weights as a constant: package embed would add 44 KB to the player.
func weightsSource(name string, weights []byte) string {
	var rows []string
	for row := range slices.Chunk(weights, value.Width) {
		rows = append(rows, `"\x`+strings.ReplaceAll(fmt.Sprintf("% x", row), " ", `\x`)+`"`)
	}
	return fmt.Sprintf("package value\n\n// %s holds a row for each [Feature].\nconst %[1]s = \"\" +\n%s\n", name, strings.Join(rows, " +\n"))
}

func tuneSearchCommand(args []string, c console) error {
	o := newOptions("Usage: solve tune-search [flags]\n\nIt tunes the costs of the full search, going on from the present ones.\n")
	file := o.String("out", "internal/solver/beam/weights.go", "the `file` to write")
	steps := o.count("steps", 500, "`steps` to take")
	workers := o.workers()
	if err := o.parseFlagsOnly(args, c); err != nil {
		return err
	}
	if err := checkFolder(*file); err != nil {
		return err
	}
	const reportEvery = 25
	tuned, done, share := beam.Tuned, 0, 0.0
	for weights, won := range tune.Search(tuned, *steps, *workers) {
		tuned, share = weights, share+won/reportEvery
		if done++; done%reportEvery == 0 {
			fmt.Fprintf(c.log, "step %d: won %.1f%% with about %v\n", done, 100*share, tuned)
			share = 0
		}
	}
	literal := fmt.Sprintf("%#v", tuned)[len("beam."):]
	return writeGo(*file, "tune-search", "package beam\n\n// Tuned holds the cost of each [Term], in order.\nvar Tuned = "+literal+"\n")
}
