package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/beam"
	"github.com/spinneret/spinneret/internal/solver/tune"
	"github.com/spinneret/spinneret/internal/solver/value"
)

// reportEvery is the number of rounds or steps that one line of progress covers.
const reportEvery = 25

func tuneCommand(args []string, c console) error {
	var course tune.Course
	o := newOptions("Usage: solve tune [flags]\n\nIt trains the hint's network by self-play, and saves it as it goes.\n")
	resume := o.Bool("resume", false, "go on from the present weights, in place of starting afresh")
	file := o.String("out", "internal/solver/value/weights.go", "the `file` to write")
	rounds := o.count("rounds", 1000, fmt.Sprintf("`rounds` of %d games", tune.GamesPerRound))
	effort := o.count("effort", 1000, "`tables` to score for each decision")
	seed := o.count("seed", 1, "a `number` that chooses the deals")
	o.Float64Var(&course.Rate, "rate", 0.1, "learning `rate` at the start")
	o.Float64Var(&course.FinalRate, "final-rate", 0.01, "learning `rate` at the end")
	workers := o.workers()
	if err := o.parseFlagsOnly(args, c); err != nil {
		return err
	}
	course.Rounds, course.Effort, course.Seed, course.Workers = *rounds, *effort, *seed, *workers
	if err := course.Check(); err != nil {
		return usageError{err}
	}
	if *resume {
		course.Start = value.Weights()
	}
	if err := checkFolder(*file); err != nil {
		return err
	}
	return train(course, *file, c)
}

// weightsSource writes weights as a constant: package embed would add 44 KB to the player.
func weightsSource(weights []byte) string {
	var rows []string
	for row := range slices.Chunk(weights, value.Width) {
		rows = append(rows, `"\x`+strings.ReplaceAll(fmt.Sprintf("% x", row), " ", `\x`)+`"`)
	}
	return "package value\n\n// weights holds a row for each [Feature].\nconst weights = \"\" +\n" + strings.Join(rows, " +\n") + "\n"
}

func train(course tune.Course, file string, c console) error {
	done, played, won := 0, map[int]int{}, map[int]int{}
	for round := range tune.Network(course) {
		for _, suits := range game.Levels() {
			played[suits] += round.Played[suits]
			won[suits] += round.Won[suits]
		}
		if done++; done%reportEvery != 0 && done < course.Rounds {
			continue
		}
		rate := func(suits int) float64 { return 100 * float64(won[suits]) / float64(played[suits]) }
		fmt.Fprintf(c.log, "round %d: won %.1f%%, %.1f%% and %.1f%% at 1, 2 and 4 suits\n", done, rate(1), rate(2), rate(4))
		clear(played)
		clear(won)
		if err := writeGo(file, "tune", weightsSource(round.Weights)); err != nil {
			return err
		}
	}
	return nil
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
