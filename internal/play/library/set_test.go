package library

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/library/librarytest"
)

func all(*Try) bool { return true }

func reread(t *testing.T, text string) *recordSet {
	set := newSet(99)
	require.True(t, set.addLines(text, stored))
	return set
}

func TestATryIsReadBackAsItWasWritten(t *testing.T) {
	set := newSet(1)
	try := dealt(set, 2, 617)
	try.Kind, try.Day, try.Promise, try.Replaced, try.Groups = Daily, 20812, "d.d", "try 1-5 7@9", "0+2"
	try.Undos, try.Hints, try.Millis, try.Assisted, try.ChanceLost = 1, 2, 3, true, 4
	try.Review = "any \"text\" #12345678\r\n\tгэх\xff a=b"
	try = ended(set, played(set, try, "d.d"), Won, Marks{Score: 5, Millis: 6, Moves: 7})
	assert.Regexp(t, "^[ -~]+\n$", textOf(set))
	assert.Equal(t, try, *reread(t, textOf(set)).find(try.Ref()))
}

func TestWhatALaterReleaseAddsIsCarriedThroughChanges(t *testing.T) {
	set := reread(t, librarytest.Signed(`try id=7 kind=duel deal=1-5 attempt=7 version=1:1 rival="a b" played=1 moves=d`)+
		librarytest.Signed("setting name=theme at=5 value=dark scope=night")+
		librarytest.Signed("trophy name=first at=9 metal=gold")+librarytest.Signed("trophy name=first at=8 metal=tin")+librarytest.Signed("odd thing"))
	played(set, *set.tries(all)[0], "d.d")
	set.put(settingType, "theme", "light", set.stamp())
	text := textOf(reread(t, textOf(set)))
	for _, carried := range []string{"kind=duel", `moves=d.d rival="a b" #`, "value=light scope=night #", "metal=gold", "odd thing"} {
		assert.Contains(t, text, carried)
	}
	assert.NotContains(t, text, "metal=tin")
}

func TestAChangeFollowsWhatWasSeenThoughTheClockIsBehind(t *testing.T) {
	ahead, behind := newSet(1), newSet(2)
	ahead.put(settingType, "theme", "dark", 2*librarytest.Start)
	behind.merge(ahead, unsaved)
	behind.put(settingType, "theme", "light", behind.stamp())
	theme := merged(behind, ahead).value(settingType, "theme")
	assert.Equal(t, "light", theme)
}

func TestTwoWaysFromOnePositionAreBothKept(t *testing.T) {
	a, b := newSet(1), newSet(2)
	start := played(a, dealt(a, 1, 5), "1-4")
	b.merge(a, unsaved)
	mine, theirs := played(a, start, "1-4.d"), played(b, start, "1-4.10-9")
	a.merge(b, unsaved)
	assert.ElementsMatch(t, []string{"1-4.d", "1-4.10-9"}, linesOf(a))
	assert.Equal(t, []string{"1-4.d", "1-4.10-9"}, []string{a.find(mine.Ref()).Line, a.find(theirs.Ref()).Line})

	played(a, theirs, "1-4.10-9.d")
	played(a, mine, "1-4.d.d")
	assert.Equal(t, []string{"1-4.d.d", "1-4.10-9.d"}, linesOf(merged(a, b)))
	assert.Equal(t, "1-4.10-9.d", a.follow(&theirs).Line)
}

func TestOneWayTakenTwiceIsOneTry(t *testing.T) {
	a, b := newSet(1), newSet(2)
	start := played(a, dealt(a, 1, 5), "1-4")
	short := played(a, start, "1-4.d")
	start.Hints = 1
	played(b, start, "1-4.d.d")
	a.merge(b, unsaved)
	assert.Equal(t, []string{"1-4.d.d"}, linesOf(a))

	// Played over after an undo, the shorter version does not come back.
	assert.Equal(t, 1, played(a, *a.follow(&short), "1-4.d.d.d").Hints)
	played(a, *a.follow(&short), "2-6")
	assert.Equal(t, []string{"2-6"}, linesOf(merged(a, b)))
}

func TestSavingTheClockNeverComesBetweenMoves(t *testing.T) {
	a, b := newSet(1), newSet(2)
	try := played(a, dealt(a, 1, 5), "1-4")
	ticked := try
	ticked.Millis = 5000
	b.saveClock(ticked)
	assert.Equal(t, 5000, merged(b, a).follow(&try).Millis)
	played(a, try, "d")
	assert.Equal(t, []string{"d"}, linesOf(merged(b, a)))
}

func TestADeletionHoldsAgainstOldCopiesButNotAgainstNewMoves(t *testing.T) {
	a := newSet(1)
	try := played(a, dealt(a, 1, 5), "1-4")
	old := merged(a)
	a.delete(try)
	assert.Empty(t, linesOf(merged(old, a)))
	assert.NotContains(t, textOf(a), "1-4")
	played(old, try, "1-4.d")
	assert.Equal(t, []string{"1-4.d"}, linesOf(merged(old, a)))
}

// devices returns three sets that have been played on, reset, deleted from and merged at random, with wrong clocks.
func devices(seed uint64) (sets []*recordSet, past []*recordSet) {
	random := rand.New(rand.NewPCG(seed, 1))
	for i := range uint64(3) {
		sets = append(sets, withWrongClock(newSet(3*seed+i+1), random))
	}
	for range 80 {
		set := sets[random.IntN(3)]
		try := dealt(set, 1, 1+random.IntN(3))
		if tries := set.tries(all); len(tries) > 0 && random.IntN(8) > 0 {
			try = *tries[random.IntN(len(tries))]
		}
		switch random.IntN(12) {
		case 0:
			set.delete(try)
		case 1:
			set.resetAll()
		case 2:
			set.put(settingType, "theme", strconv.Itoa(random.IntN(3)), set.stamp())
		case 3:
			ended(set, try, []Ending{Won, GivenUp}[random.IntN(2)], Marks{Moves: 1})
		case 4:
			try.Millis += random.IntN(2)
			set.saveClock(try)
		case 5:
			played(set, try, "d")
		case 6, 7, 8:
			set.merge(sets[random.IntN(3)], unsaved)
			past = append(past, merged(set))
		default:
			played(set, try, strings.TrimPrefix(try.Line+"."+strconv.Itoa(random.IntN(2)), "."))
		}
	}
	return sets, past
}

func TestMergingIsTheSameInAnyOrderAndTwiceIsOnce(t *testing.T) {
	forks := 0
	for seed := range uint64(150) {
		sets, past := devices(seed)
		a, b, c := sets[0], sets[1], sets[2]
		whole := merged(a, b, c)
		want := textOf(whole)
		for _, got := range []*recordSet{
			merged(c, b, a),
			merged(merged(b, c), a),
			merged(b, merged(a, c), b, a),
			merged(slices.Concat(past, sets, past)...),
			reread(t, textOf(c)+textOf(a)+textOf(b)),
		} {
			require.Equal(t, want, textOf(got), "seed %d", seed)
			require.Equal(t, linesOf(whole), linesOf(got), "seed %d", seed)
		}
		forks += len(whole.versions(all)) - len(whole.withPrefix("try"))
	}
	assert.Greater(t, forks, 150, "the devices should often go different ways")
}

func FuzzNoLineCrashesOrChangesOnTheWayBack(f *testing.F) {
	f.Add(`try id=7 kind=number deal=1-5 attempt=7 version=1:1 review="a b" played=1 moves=d`)
	f.Add(`balance suits=1 recent=1w2,3g0 days=1,2 name=x`)
	f.Add(`reset events=7,5 balances=x at=3`)
	f.Add(`variant-try id=7 kind=number game=wisp deal=wisp-1-5 attempt=7 version=1:1`)
	f.Add(`note name=" value="\`)
	f.Fuzz(func(t *testing.T, body string) {
		set := &recordSet{}
		if set.addLines(librarytest.Signed(body), stored) {
			assert.Equal(t, textOf(set), textOf(reread(t, textOf(set))))
			statisticsOf(set, spider, 1)
		}
	})
}

func TestOtherGamesHaveATypeOfTheirOwnAndStatisticsApart(t *testing.T) {
	set := newSet(1)
	for _, rules := range game.AllRules() {
		deal := dealt(set, 2, 617)
		deal.Deal.Rules = rules
		practice := Try{ID: set.random(), Attempt: 1, Kind: Practice, Deal: game.Deal{Rules: rules}, Position: deal.Deal.Board().String()}
		for _, try := range []Try{played(set, deal, deal.Deal.Board().Moves()[0].String()), set.save(practice)} {
			back, fault := readBackup(fileOf(textOf(set)))
			require.Nil(t, fault)
			assert.Equal(t, try, *back.find(try.Ref()))
			opening, err := try.Opening()
			require.NoError(t, err)
			assert.Equal(t, deal.Deal.Board(), opening)
			assert.Equal(t, rules == spider, strings.HasPrefix(try.text, "try "), "a release that knows only Spider checks every try")
		}
	}
	for _, rules := range game.AllRules() {
		assert.Equal(t, []int{0, 1}, []int{statisticsOf(set, rules, 1).Played, statisticsOf(set, rules, 2).Played}, rules)
	}
}

func TestAGameOfALaterReleaseIsCarried(t *testing.T) {
	line := librarytest.Signed("variant-try id=7 kind=number game=tarantula deal=tarantula-1-5 attempt=7 version=1:1 at=9 moves=1-2")
	set, fault := readBackup(fileOf(line))
	require.Nil(t, fault)
	assert.Equal(t, line, textOf(set))
}
