package record_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/play/library/record"
	"github.com/spinneret/spinneret/internal/play/library/record/recordtest"
)

func all(*record.Try) bool { return true }

func reread(t *testing.T, text string) *record.Set {
	set := recordtest.NewSet(99)
	require.Nil(t, record.Scan(record.File(text), func(_ int, l *record.Line) { set.Add(l, record.Stored) }))
	return set
}

func TestATryIsReadBackAsItWasWritten(t *testing.T) {
	set := recordtest.NewSet(1)
	try := recordtest.Deal(set, 2, 617)
	try.Kind, try.Day, try.Promise, try.Replaced, try.Groups = record.Daily, 20812, "d.d", "try 1-5 7@9", "0+2"
	try.Undos, try.Hints, try.Millis, try.Assisted, try.ChanceLost = 1, 2, 3, true, 4
	try.Review = "any \"text\" #12345678\r\n\tгэх\xff a=b"
	try = recordtest.End(set, recordtest.Play(set, try, "d.d"), record.Won, record.Marks{Score: 5, Millis: 6, Moves: 7})
	assert.Regexp(t, "^[ -~]+\n$", recordtest.Text(set))
	assert.Equal(t, try, *reread(t, recordtest.Text(set)).Find(try.Ref()))
}

func TestWhatALaterReleaseAddsIsCarriedThroughChanges(t *testing.T) {
	set := reread(t, recordtest.Signed(`try id=7 kind=duel deal=1-5 attempt=7 version=1:1 rival="a b" played=1 moves=d`)+
		recordtest.Signed("setting name=theme at=5 value=dark scope=night")+
		recordtest.Signed("trophy name=first at=9 metal=gold")+recordtest.Signed("trophy name=first at=8 metal=tin")+recordtest.Signed("odd thing"))
	recordtest.Play(set, *set.Tries(all)[0], "d.d")
	set.Put(record.Setting, "theme", "light", set.Stamp())
	text := recordtest.Text(reread(t, recordtest.Text(set)))
	for _, carried := range []string{"kind=duel", `moves=d.d rival="a b" #`, "value=light scope=night #", "metal=gold", "odd thing"} {
		assert.Contains(t, text, carried)
	}
	assert.NotContains(t, text, "metal=tin")
}

func TestAChangeFollowsWhatWasSeenThoughTheClockIsBehind(t *testing.T) {
	ahead, behind := recordtest.NewSet(1), recordtest.NewSet(2)
	ahead.Put(record.Setting, "theme", "dark", 2*recordtest.Start)
	behind.Merge(ahead)
	behind.Put(record.Setting, "theme", "light", behind.Stamp())
	theme, _ := recordtest.Merged(behind, ahead).Value(record.Setting, "theme")
	assert.Equal(t, "light", theme)
}

func TestTwoWaysFromOnePositionAreBothKept(t *testing.T) {
	a, b := recordtest.NewSet(1), recordtest.NewSet(2)
	start := recordtest.Play(a, recordtest.Deal(a, 1, 5), "1-4")
	b.Merge(a)
	mine, theirs := recordtest.Play(a, start, "1-4.d"), recordtest.Play(b, start, "1-4.10-9")
	a.Merge(b)
	assert.ElementsMatch(t, []string{"1-4.d", "1-4.10-9"}, recordtest.Lines(a))
	assert.Equal(t, []string{"1-4.d", "1-4.10-9"}, []string{a.Find(mine.Ref()).Line, a.Find(theirs.Ref()).Line})

	recordtest.Play(a, theirs, "1-4.10-9.d")
	recordtest.Play(a, mine, "1-4.d.d")
	assert.Equal(t, []string{"1-4.d.d", "1-4.10-9.d"}, recordtest.Lines(recordtest.Merged(a, b)))
	assert.Equal(t, "1-4.10-9.d", a.Follow(&theirs).Line)
}

func TestOneWayTakenTwiceIsOneTry(t *testing.T) {
	a, b := recordtest.NewSet(1), recordtest.NewSet(2)
	start := recordtest.Play(a, recordtest.Deal(a, 1, 5), "1-4")
	short := recordtest.Play(a, start, "1-4.d")
	start.Hints = 1
	recordtest.Play(b, start, "1-4.d.d")
	a.Merge(b)
	assert.Equal(t, []string{"1-4.d.d"}, recordtest.Lines(a))

	// Played over after an undo, the shorter version does not come back.
	assert.Equal(t, 1, recordtest.Play(a, *a.Follow(&short), "1-4.d.d.d").Hints)
	recordtest.Play(a, *a.Follow(&short), "2-6")
	assert.Equal(t, []string{"2-6"}, recordtest.Lines(recordtest.Merged(a, b)))
}

func TestSavingTheClockNeverComesBetweenMoves(t *testing.T) {
	a, b := recordtest.NewSet(1), recordtest.NewSet(2)
	try := recordtest.Play(a, recordtest.Deal(a, 1, 5), "1-4")
	ticked := try
	ticked.Millis = 5000
	b.SaveClock(ticked)
	assert.Equal(t, 5000, recordtest.Merged(b, a).Follow(&try).Millis)
	recordtest.Play(a, try, "d")
	assert.Equal(t, []string{"d"}, recordtest.Lines(recordtest.Merged(b, a)))
}

func TestADeletionHoldsAgainstOldCopiesButNotAgainstNewMoves(t *testing.T) {
	a := recordtest.NewSet(1)
	try := recordtest.Play(a, recordtest.Deal(a, 1, 5), "1-4")
	old := recordtest.Merged(a)
	a.Delete(try)
	assert.Empty(t, recordtest.Lines(recordtest.Merged(old, a)))
	assert.NotContains(t, recordtest.Text(a), "1-4")
	recordtest.Play(old, try, "1-4.d")
	assert.Equal(t, []string{"1-4.d"}, recordtest.Lines(recordtest.Merged(old, a)))
}

// devices returns three sets that have been played on, reset, deleted from and merged at random.
func devices(seed uint64) (sets []*record.Set, past []*record.Set) {
	random := rand.New(rand.NewPCG(seed, 1))
	for i := range uint64(3) {
		sets = append(sets, recordtest.NewSet(3*seed+i+1))
	}
	for range 80 {
		set := sets[random.IntN(3)]
		try := recordtest.Deal(set, 1, 1+random.IntN(3))
		if tries := set.Tries(all); len(tries) > 0 && random.IntN(8) > 0 {
			try = *tries[random.IntN(len(tries))]
		}
		switch random.IntN(12) {
		case 0:
			set.Delete(try)
		case 1:
			set.Put(record.Note, record.ResetNote, "", set.Stamp())
		case 2:
			set.Put(record.Setting, "theme", strconv.Itoa(random.IntN(3)), set.Stamp())
		case 3:
			recordtest.End(set, try, []record.Ending{record.Won, record.GivenUp}[random.IntN(2)], record.Marks{Moves: 1})
		case 4:
			try.Millis += random.IntN(2)
			set.SaveClock(try)
		case 5:
			recordtest.Play(set, try, "d")
		case 6, 7, 8:
			set.Merge(sets[random.IntN(3)])
			past = append(past, recordtest.Merged(set))
		default:
			recordtest.Play(set, try, strings.TrimPrefix(try.Line+"."+strconv.Itoa(random.IntN(2)), "."))
		}
	}
	return sets, past
}

func TestMergingIsTheSameInAnyOrderAndTwiceIsOnce(t *testing.T) {
	forks := 0
	for seed := range uint64(150) {
		sets, past := devices(seed)
		a, b, c := sets[0], sets[1], sets[2]
		whole := recordtest.Merged(a, b, c)
		want := recordtest.Text(whole)
		for _, got := range []*record.Set{
			recordtest.Merged(c, b, a),
			recordtest.Merged(recordtest.Merged(b, c), a),
			recordtest.Merged(b, recordtest.Merged(a, c), b, a),
			recordtest.Merged(slices.Concat(past, sets, past)...),
			reread(t, recordtest.Text(c)+recordtest.Text(a)+recordtest.Text(b)),
		} {
			require.Equal(t, want, recordtest.Text(got), "seed %d", seed)
			require.Equal(t, recordtest.Lines(whole), recordtest.Lines(got), "seed %d", seed)
		}
		forks += len(whole.Versions(all)) - len(whole.Records("try"))
	}
	assert.Greater(t, forks, 150, "the devices should often go different ways")
}

func FuzzNoLineCrashesOrChangesOnTheWayBack(f *testing.F) {
	f.Add(`try id=7 kind=number deal=1-5 attempt=7 version=1:1 review="a b" played=1 moves=d`)
	f.Add(`balance suits=1 recent=1w2,3g0 days=1,2 name=x`)
	f.Add(`note name=" value="\`)
	f.Fuzz(func(t *testing.T, body string) {
		set := &record.Set{}
		if record.Scan(record.File(recordtest.Signed(body)), func(_ int, l *record.Line) { set.Add(l, record.Stored) }) == nil {
			assert.Equal(t, recordtest.Text(set), recordtest.Text(reread(t, recordtest.Text(set))))
			set.Balances()
		}
	})
}
