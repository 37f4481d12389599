package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/search"
	"github.com/spinneret/spinneret/internal/solver/train"
)

func tuneCommand(args []string, c console) error {
	o := newOptions("Usage: solve tune [flags]\n\nIt trains the hint's network by self-play, and saves each generation.\n")
	file := o.String("out", "internal/solver/train/data/weights.bin", "the `file` to write")
	generations := o.count("generations", 16, "`generations` to train")
	games := o.count("games", 10_000, "`games` in a generation")
	effort := o.count("effort", 400, "`tables` that each search scores")
	first := o.count("first-deal", train.FirstDeal, "the `number` of the first deal to play")
	resume := o.Bool("resume", false, "go on from the present weights, in place of the rough guess")
	checkpoint := o.String("checkpoint", "", "save the state of training in this `file` after each generation, and go on from it if it is there")
	workers := o.workers()
	if err := o.parseFlagsOnly(args, c); err != nil {
		return err
	}
	if *games > (game.MaxDealNumber-*first) / *generations {
		return usagef("-generations times -games runs past the last deal")
	}
	config := train.Config{FirstDeal: *first, Generations: *generations, Games: *games, Effort: *effort, Workers: *workers}
	if *resume {
		config.Start = train.Weights
	}
	if err := checkFolder(*file); err != nil {
		return err
	}
	if *checkpoint != "" {
		var err error
		if config.Checkpoint, err = readCheckpoint(*checkpoint); err != nil {
			return err
		}
		if saved := config.Checkpoint; saved != nil {
			fmt.Fprintf(c.log, "going on from %s, after %d of %d games\n", *checkpoint, saved.Played, *generations**games)
		}
	}
	for n, g := range train.Network(config) {
		for _, suits := range slices.Sorted(maps.Keys(g.Played)) {
			fmt.Fprintf(c.log, "generation %d, %d-suit games: %s\n", n, suits, describeTally(train.Tally{Deals: g.Played[suits], Won: g.Won[suits]}))
		}
		if err := writeFile(*file, g.Weights); err != nil {
			return err
		}
		if *checkpoint != "" {
			if err := writeFile(*checkpoint, g.Checkpoint.Bytes()); err != nil {
				return err
			}
		}
	}
	return nil
}

// readCheckpoint returns nil if there is no such file yet.
func readCheckpoint(file string) (*train.Checkpoint, error) {
	saved, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, checkFolder(file)
	} else if err != nil {
		return nil, err
	}
	checkpoint, err := train.ParseCheckpoint(saved)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return checkpoint, nil
}

func tuneSearchCommand(args []string, c console) error {
	o := newOptions("Usage: solve tune-search [flags]\n\nIt tunes the costs of the full search, going on from the present ones.\n")
	file := o.String("out", "internal/solver/search/tuned.go", "the `file` to write")
	steps := o.count("steps", 500, "`steps` to take")
	workers := o.workers()
	if err := o.parseFlagsOnly(args, c); err != nil {
		return err
	}
	if err := checkFolder(*file); err != nil {
		return err
	}
	const reportEvery = 25
	tuned, done, share := search.Tuned, 0, 0.0
	for weights, won := range train.SearchWeights(tuned, *steps, *workers) {
		tuned, share = weights, share+won/reportEvery
		done++
		if done%reportEvery == 0 {
			fmt.Fprintf(c.log, "step %d: won %.1f%% with about %v\n", done, 100*share, tuned)
			share = 0
		}
	}
	const source = "package search\n\n// Tuned holds the cost of each [Term], in order.\nvar Tuned = "
	return writeGo(*file, "tune-search", source+strings.TrimPrefix(fmt.Sprintf("%#v\n", tuned), "search."))
}
