package library

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/library/librarytest"
)

var spider game.Rules

// newSet returns an empty set with seeded chance, and a clock that goes a second at each look.
func newSet(seed uint64) *recordSet {
	random, now := rand.New(rand.NewPCG(seed, 2)), librarytest.Start
	return &recordSet{
		now:    func() int { now += 1000; return now },
		random: func() int { return 1 + random.IntN(1<<31-1) },
	}
}

// withWrongClock puts a set's clock out by up to a year, either way.
func withWrongClock(set *recordSet, random *rand.Rand) *recordSet {
	const day = 86_400_000
	now, out := set.now, []int{0, 0, day, -day, 365 * day, -365 * day}[random.IntN(6)]
	set.now = func() int { return now() + out }
	return set
}

// dealt returns a try that is not yet saved.
func dealt(set *recordSet, suits, number int) Try {
	id := set.random()
	return Try{ID: id, Attempt: id, Kind: ByNumber, Deal: game.Deal{Suits: suits, Number: number}}
}

// played saves a try with a line of moves, which need not be legal.
func played(set *recordSet, t Try, line string) Try {
	t.Line, t.Played, t.Moved, t.Date = line, strings.Count(line, ".")+1, set.stamp(), set.now()
	return set.save(t)
}

// ended saves a try with a result.
func ended(set *recordSet, t Try, ending Ending, marks Marks) Try {
	t.Result = Result{Ending: ending, At: set.stamp(), Help: t.ownHelp(), Marks: marks}
	return set.save(t)
}

// textOf returns every record of a set, in order.
func textOf(set *recordSet) string {
	var text strings.Builder
	for _, r := range set.withPrefix("") {
		text.WriteString(r.text())
	}
	return text.String()
}

// merged returns the merge of some sets, in the order given.
func merged(sets ...*recordSet) *recordSet {
	all := newSet(0)
	for _, set := range sets {
		all.merge(set, unsaved)
	}
	return all
}

// linesOf returns the moves of each try that is listed, the latest first.
func linesOf(set *recordSet) (lines []string) {
	for _, t := range set.tries(func(t *Try) bool { return t.Line != "" }) {
		lines = append(lines, t.Line)
	}
	return lines
}

func readBackup(text string) (*recordSet, *Fault) {
	b := New(nil, Start{}).ReadBackup(text)
	for !b.Checked() {
		b.Step()
	}
	if b.Fault != nil {
		return nil, b.Fault
	}
	return b.records, nil
}

func fixture(t *testing.T, name string) string {
	text, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	return string(text)
}
