package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/batch"
	"github.com/spinneret/spinneret/internal/solver/data"
	"github.com/spinneret/spinneret/internal/solver/puzzle"
)

// puzzleDeals is where the search for puzzles gives up.
const puzzleDeals = 10_000

func puzzlesCommand(args []string, c console) error {
	o := newOptions("Usage: solve puzzles [flags]\n\nIt picks puzzles from the hint's games, at most one from each.\n")
	file := o.String("out", "internal/solver/data/puzzles.txt", "the `file` to write")
	each := o.count("each", 21, "`puzzles` of each grade")
	workers := o.workers()
	if err := o.parseFlagsOnly(args, c); err != nil {
		return err
	}
	if err := checkFolder(*file); err != nil {
		return err
	}
	var byGrade [puzzle.Grades][]puzzle.Puzzle
	judges, levels, progress := data.Judges(*workers), game.Levels(), newProgress(c.log)
	picked, wanted := 0, *each*len(byGrade)
	var easiest atomic.Int32 // of the grades that are not full: it saves work, and changes no pick
	for _, found := range batch.Run(puzzleDeals, *workers, func(worker, i int) []puzzle.Puzzle {
		return puzzle.Find(judges[worker], game.Deal{Suits: levels[i%len(levels)], Number: 1 + i}, puzzle.Grade(easiest.Load()))
	}) {
		// Four suits are not easy for a newcomer, however short the answer.
		found = slices.DeleteFunc(found, func(p puzzle.Puzzle) bool {
			return len(byGrade[p.Grade]) == *each || p.Grade == puzzle.Easy && p.Deal.Suits == 4
		})
		if len(found) > 0 {
			p := slices.MinFunc(found, func(a, b puzzle.Puzzle) int { return len(byGrade[a.Grade]) - len(byGrade[b.Grade]) })
			byGrade[p.Grade], picked = append(byGrade[p.Grade], p), picked+1
		}
		if progress.report(picked, wanted); picked == wanted {
			return writeFile(*file, puzzleList(byGrade[:]))
		}
		easiest.Store(int32(slices.IndexFunc(byGrade[:], func(picks []puzzle.Puzzle) bool { return len(picks) < *each })))
	}
	return fmt.Errorf("%d deals hold only %d of the %d puzzles", puzzleDeals, picked, wanted)
}

// puzzleList puts the fewest suits first within each grade, and then the shortest answers.
func puzzleList(byGrade [][]puzzle.Puzzle) []byte {
	var list strings.Builder
	for _, puzzles := range byGrade {
		slices.SortStableFunc(puzzles, func(a, b puzzle.Puzzle) int {
			return cmp.Or(a.Deal.Suits-b.Deal.Suits, len(a.Answer)-len(b.Answer))
		})
		for _, p := range puzzles {
			fmt.Fprintln(&list, p)
		}
	}
	return []byte(list.String())
}
