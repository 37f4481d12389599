package main

import (
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/train"
)

// A summary adds up answers.
type summary struct {
	verdicts [solver.Lost + 1]int
	times    []time.Duration
	lengths  []int // of the wins
	quick    int   // wins within a second
}

func (s *summary) add(a answer) {
	s.verdicts[a.verdict]++
	s.times = append(s.times, a.spent)
	if a.verdict == solver.Won {
		s.lengths = append(s.lengths, len(a.moves))
		if a.spent <= time.Second {
			s.quick++
		}
	}
}

func (s *summary) write(w io.Writer) {
	fmt.Fprintf(w, "%s, lost %d, unknown %d\n",
		describeTally(train.Tally{Deals: len(s.times), Won: len(s.lengths)}), s.verdicts[solver.Lost], s.verdicts[solver.Unknown])
	slices.Sort(s.times)
	ms := func(percent int) float64 { return 1000 * percentile(s.times, percent).Seconds() }
	fmt.Fprintf(w, "time: median %.1f ms, 95th percentile %.1f ms, longest %.1f ms\n", ms(50), ms(95), ms(100))
	if len(s.lengths) > 0 {
		slices.Sort(s.lengths)
		fmt.Fprintf(w, "wins: median %d moves, %d within a second\n", percentile(s.lengths, 50), s.quick)
	}
}

func describeTally(t train.Tally) string {
	low, high := t.Interval()
	return fmt.Sprintf("won %d of %d (%.2f%%; 95%% interval %.1f to %.1f)", t.Won, t.Deals, 100*float64(t.Won)/float64(t.Deals), low, high)
}

func percentile[T any](sorted []T, percent int) T { return sorted[(len(sorted)*percent+99)/100-1] }

// progress says now and then how far a long job has come.
type progress struct {
	log  io.Writer
	last time.Time
}

func newProgress(log io.Writer) *progress { return &progress{log, time.Now()} }

func (p *progress) report(done, of int) {
	if time.Since(p.last) >= 10*time.Second && done < of {
		p.last = time.Now()
		fmt.Fprintf(p.log, "%d of %d done\n", done, of)
	}
}
