// Package recordtest makes records for tests.
package recordtest

import (
	"math/rand/v2"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/library/record"
)

// Start is when a new set's clock starts: 26 December 2026.
const Start = 1_798_300_000_000

// NewSet returns an empty set with seeded chance, and a clock that goes a second at each look.
func NewSet(seed uint64) *record.Set {
	random, now := rand.New(rand.NewPCG(seed, 2)), Start
	return &record.Set{
		Now:    func() int { now += 1000; return now },
		Random: func() int { return 1 + random.IntN(1<<31-1) },
	}
}

// Deal returns a try that is not yet kept.
func Deal(set *record.Set, suits, number int) record.Try {
	id := set.Random()
	return record.Try{ID: id, Attempt: id, Kind: record.ByNumber, Deal: game.Deal{Suits: suits, Number: number}}
}

// Play saves a try with a line of moves, which need not be legal.
func Play(set *record.Set, t record.Try, line string) record.Try {
	t.Line, t.Played, t.Moved, t.Date = line, strings.Count(line, ".")+1, set.Stamp(), set.Now()
	return set.Save(t)
}

// End saves a try with a result.
func End(set *record.Set, t record.Try, ending record.Ending, marks record.Marks) record.Try {
	t.Result = record.Result{Ending: ending, At: set.Stamp(), Help: t.Help(), Marks: marks}
	return set.Save(t)
}

// Text returns every record of a set, in order.
func Text(set *record.Set) string {
	var text strings.Builder
	for _, r := range set.Records("") {
		text.WriteString(r.Text())
	}
	return text.String()
}

// Merged returns the merge of some sets, in the order given.
func Merged(sets ...*record.Set) *record.Set {
	merged := NewSet(0)
	for _, set := range sets {
		merged.Merge(set)
	}
	return merged
}

// Lines returns the moves of each try that is listed, the latest first.
func Lines(set *record.Set) (lines []string) {
	for _, t := range set.Tries(func(t *record.Try) bool { return t.Line != "" }) {
		lines = append(lines, t.Line)
	}
	return lines
}

// Signed returns a line with its checksum.
func Signed(body string) string { return body + " #" + record.Checksum(body) + "\n" }
