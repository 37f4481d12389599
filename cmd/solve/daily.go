package main

import (
	"fmt"
	"strings"

	"github.com/spinneret/spinneret/internal/play/daily"
)

func dailyCommand(args []string, c console) error {
	o := newOptions("Usage: solve daily [flags]\n\nIt writes the deals that the survey did not win as the daily deal's skip list.\n" +
		"That list is frozen: a different one gives every day a different deal.\n")
	from := o.String("from", measurementsFile, "the `file` that solve measure wrote")
	file := o.String("out", "internal/play/daily/skips.go", "the `file` to write")
	if err := o.parseFlagsOnly(args, c); err != nil {
		return err
	}
	report, err := readReport(*from)
	if err != nil {
		return err
	}
	var cases strings.Builder
	for _, level := range report.Levels {
		if level.Solver.Deals != daily.SurveyedDeals {
			return fmt.Errorf("%s: the %d-suit survey covers %d deals, and the daily deal needs %d",
				*from, level.Suits, level.Solver.Deals, daily.SurveyedDeals)
		}
		if len(level.Solver.NotWon) > 0 {
			fmt.Fprintf(&cases, "case %d:\nreturn %#v\n", level.Suits, level.Solver.NotWon)
		}
	}
	return writeGo(*file, "daily", `package daily

// skipsAt returns the surveyed deals that were not won, in rising order. The
// list is frozen: to change it would change every day's deal.
func skipsAt(suits int) []int {
switch suits {
`+cases.String()+`}
return nil
}
`)
}
