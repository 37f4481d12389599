package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"slices"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/daily"
	"github.com/spinneret/spinneret/internal/solver/train"
	"github.com/spinneret/spinneret/internal/solver/value"
)

const measurementsFile = "content/measurements.json"

var allParts = []string{"solver", "fair", "habits"}

func measureCommand(args []string, c console) error {
	o := newOptions("Usage: solve measure [flags]\n\nIt surveys each level, lets the hint play, and measures each habit.\n")
	var rules game.Rules
	o.game(&rules, "to measure; the file keeps the others, and only Spider has habits")
	file := o.String("out", measurementsFile, "the `file` to write")
	only := o.String("only", strings.Join(allParts, ","), "the `parts` to measure; the file keeps the others")
	surveyed := o.count("solver-deals", daily.SurveyedDeals, "`deals` at each level for the full search")
	var work int
	o.Var((*positive)(&work), "work", "`millions` of moves for the full search to try on a deal (default about 15 seconds' worth for each suit)")
	fair := o.count("fair-deals", 2000, "`deals` at each level for the hint")
	studied := o.count("habit-deals", 1000, "`deals` for each habit")
	suits := o.Int("suits", 4, "`count` of suits for the habits")
	workers := o.workers()
	if err := o.parseFlagsOnly(args, c); err != nil {
		return err
	}
	if err := checkSuits(*suits); err != nil {
		return err
	}
	parts := strings.Split(*only, ",")
	report, err := startReport(*file, parts, rules)
	if err != nil {
		return err
	}

	bench := train.Bench{Rules: rules, Workers: *workers, Work: int64(work) * 1_000_000, Progress: newProgress(c.log).report}
	levels := report.LevelsOf(rules)
	for i := range levels {
		level := &levels[i]
		if slices.Contains(parts, "solver") {
			level.Solver = bench.Survey(level.Suits, *surveyed)
			fmt.Fprintf(c.log, "%d-suit full search: %s\n", level.Suits, describeTally(level.Solver.Tally))
		}
		if slices.Contains(parts, "fair") {
			level.Fair = bench.Fair(level.Suits, *fair)
			fmt.Fprintf(c.log, "%d-suit hint: %s\n", level.Suits, describeFair(level.Fair))
		}
	}
	if slices.Contains(parts, "habits") && rules == (game.Rules{}) {
		report.Habits = nil
		for _, study := range train.Studies {
			h := bench.Study(study, *suits, *studied)
			report.Habits = append(report.Habits, h)
			fmt.Fprintf(c.log, "%s: %+.1f points (%+.1f to %+.1f)\n", h.Habit, h.Gain, h.Low, h.High)
		}
	}
	return writeReport(*file, report)
}

// describeFair gives the wins, and the table of stated chances against true ones.
func describeFair(f train.Fair) string {
	text := fmt.Sprintf("%s, in a median of %d moves\n  tenth\tgames\tstated\twon", describeTally(f.Tally), f.MedianMoves)
	for _, t := range f.Chances {
		text += fmt.Sprintf("\n  %d-%d%%\t%d\t%.1f%%\t%.1f%%", t.From, t.From+10, t.Games, t.Stated, t.Won)
	}
	return text
}

func calibrateCommand(args []string, c console) error {
	o := newOptions("Usage: solve calibrate [flags]\n\nIt lets the hint play, and fits the curves that turn the network's scores into chances.\n")
	var rules game.Rules
	o.game(&rules, "to calibrate")
	file := o.String("out", "", "the `file` to write (default internal/solver/hint/curves_GAME.go)")
	deals := o.count("deals", 600, "`deals` at 2 suits and at 4; one suit gets four times as many")
	workers := o.workers()
	if err := o.parseFlagsOnly(args, c); err != nil {
		return err
	}
	if !rules.HidesCards() {
		return usagef("-game must be a game that hides cards, not %s", rules)
	}
	*file = cmp.Or(*file, "internal/solver/hint/curves_"+rules.Name()+".go")
	if err := checkFolder(*file); err != nil {
		return err
	}
	bench := train.Bench{Rules: rules, Workers: *workers, First: train.FirstCalibrationDeal, Progress: newProgress(c.log).report}
	var source strings.Builder
	fmt.Fprintf(&source, "package hint\n\nimport %q\n\n", reflect.TypeFor[value.Score]().PkgPath())
	fmt.Fprintf(&source, "// %[1]sCurves holds a curve for each [value.Level], from -deals %[2]d.\nvar %[1]sCurves = [...]Curve{\n", rules, *deals)
	for _, curve := range bench.Calibrate(*deals) {
		fmt.Fprintf(&source, "{\nKnots: %#v,\nByRows: %#v,\n},\n", curve.Knots, curve.ByRows)
	}
	return writeGo(*file, "calibrate", source.String()+"}\n")
}

// startReport returns the report that the parts will be written into.
func startReport(file string, parts []string, rules game.Rules) (report train.Report, err error) {
	for _, part := range parts {
		if !slices.Contains(allParts, part) {
			return report, usagef("-only takes some of %s, not %q", strings.Join(allParts, ","), part)
		}
	}
	report, err = readReport(file)
	partial := slices.ContainsFunc(allParts, func(part string) bool { return !slices.Contains(parts, part) })
	if partial || rules != (game.Rules{}) || !errors.Is(err, fs.ErrNotExist) {
		return report, err
	}
	return report, checkFolder(file)
}

func readReport(file string) (report train.Report, err error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return report, err
	}
	if err := json.Unmarshal(data, &report); err != nil {
		return report, fmt.Errorf("%s: %w", file, err)
	}
	levels := game.Levels()
	if !slices.EqualFunc(report.Levels, levels[:], func(l train.Level, suits int) bool { return l.Suits == suits }) {
		return report, fmt.Errorf("%s: the levels must be those of 1, 2 and 4 suits, in that order", file)
	}
	return report, nil
}

func writeReport(file string, report train.Report) error {
	data, err := json.MarshalIndent(report, "", "  ")
	if err != nil {
		return err
	}
	return writeFile(file, append(data, '\n'))
}
