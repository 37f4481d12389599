package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/train"
)

// puzzleDeals is where the search for puzzles gives up.
const puzzleDeals = 10_000

func puzzlesCommand(args []string, c console) error {
	o := newOptions("Usage: solve puzzles [flags]\n\nIt picks puzzles from the hint's games, at most one from each.\n")
	file := o.String("out", "internal/solver/train/data/puzzles.txt", "the `file` to write")
	each := o.count("each", 21, "`puzzles` of each difficulty")
	workers := o.workers()
	if err := o.parseFlagsOnly(args, c); err != nil {
		return err
	}
	if err := checkFolder(*file); err != nil {
		return err
	}
	var byDifficulty [hint.Difficulties][]hint.Puzzle
	judges, levels, progress := train.NewJudges(game.Rules{}, *workers), game.Levels(), newProgress(c.log)
	picked, wanted := 0, *each*len(byDifficulty)
	var easiest atomic.Int32 // of the difficulties that are not full: it saves work, and changes no pick
	for _, found := range train.Batch(puzzleDeals, *workers, func(worker, i int) []hint.Puzzle {
		return judges[worker].FindPuzzles(game.Deal{Suits: levels[i%len(levels)], Number: 1 + i}, hint.Difficulty(easiest.Load()))
	}) {
		// Four suits are not easy for a newcomer, however short the answer.
		found = slices.DeleteFunc(found, func(p hint.Puzzle) bool {
			return len(byDifficulty[p.Difficulty]) == *each || p.Difficulty == hint.Easy && p.Deal.Suits == 4
		})
		if len(found) > 0 {
			p := slices.MinFunc(found, func(a, b hint.Puzzle) int { return len(byDifficulty[a.Difficulty]) - len(byDifficulty[b.Difficulty]) })
			byDifficulty[p.Difficulty], picked = append(byDifficulty[p.Difficulty], p), picked+1
		}
		progress.report(picked, wanted)
		if picked == wanted {
			return writeFile(*file, puzzleList(byDifficulty[:]))
		}
		easiest.Store(int32(slices.IndexFunc(byDifficulty[:], func(picks []hint.Puzzle) bool { return len(picks) < *each })))
	}
	return fmt.Errorf("%d deals hold only %d of the %d puzzles", puzzleDeals, picked, wanted)
}

// puzzleList puts the fewest suits first within each difficulty, and then the shortest answers.
func puzzleList(byDifficulty [][]hint.Puzzle) []byte {
	var list strings.Builder
	for _, puzzles := range byDifficulty {
		slices.SortStableFunc(puzzles, func(a, b hint.Puzzle) int {
			return cmp.Or(a.Deal.Suits-b.Deal.Suits, len(a.Answer)-len(b.Answer))
		})
		for _, p := range puzzles {
			fmt.Fprintln(&list, p)
		}
	}
	return []byte(list.String())
}
