package store_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/library/record"
	"github.com/spinneret/spinneret/internal/play/library/record/recordtest"
	"github.com/spinneret/spinneret/internal/play/library/statistics"
	"github.com/spinneret/spinneret/internal/play/library/store"
	"github.com/spinneret/spinneret/internal/play/library/store/storetest"
)

const fixtures = "../testdata/"

type browser struct {
	storetest.Database
	tabs          uint64
	full, blocked bool
}

type tab struct {
	*store.Store
	browser *browser
	set     *record.Set
	news    store.News
}

func (b *browser) start() *tab {
	b.tabs++
	set := recordtest.NewSet(b.tabs)
	return &tab{Store: store.New(set, b.Rescues), browser: b, set: set}
}

func (b *browser) open() *tab {
	t := b.start()
	t.ReadAll()
	return t.settle()
}

func (t *tab) settle() *tab {
	for request := t.Begin(); request != nil; request = t.Begin() {
		outcome := store.Failed
		if !t.browser.blocked {
			write, news := t.Read(t.browser.Find(request))
			if news != (store.News{}) {
				t.news = news
			}
			if !t.browser.full || len(write.Items) == 0 {
				t.browser.Apply(write)
				outcome = store.Committed
			}
		}
		t.End(outcome)
		t.browser.Rescue(t.Rescue(false))
	}
	return t
}

func (t *tab) look() *tab {
	t.Refresh()
	return t.settle()
}

func (t *tab) play(number int, line string) *tab {
	recordtest.Play(t.set, recordtest.Deal(t.set, 1, number), line)
	return t.settle()
}

func (t *tab) lines() []string { return recordtest.Lines(t.set) }

func filled(games int) *browser {
	b := &browser{}
	t := b.open()
	for number := range games {
		recordtest.Play(t.set, recordtest.Deal(t.set, 1, 100+number), "d")
	}
	t.settle()
	return b
}

func TestOpeningAndMovingTouchNoOtherGame(t *testing.T) {
	b := filled(1000)
	b.Read, b.Written = 0, 0
	tab := b.start()
	assert.False(t, tab.Knows(record.DealPrefix(game.Deal{Suits: 1, Number: 100})))
	tab.settle()
	require.True(t, tab.Opened() && tab.Knows(record.DealPrefix(game.Deal{Suits: 1, Number: 100})))
	require.Equal(t, []string{"d"}, tab.lines())
	tab.play(5, "1-4")
	assert.Less(t, b.Read+b.Written, 5000, "a thousand games take over 100,000 bytes")

	tab.ReadAll()
	assert.Len(t, tab.settle().lines(), 1001)
}

func TestATabCatchesUpHoweverFarBehindItIs(t *testing.T) {
	for _, games := range []int{1, 32, 33, 450} {
		b := filled(1)
		idle, busy := b.open(), b.open()
		for number := range games {
			busy.play(1+number, "d")
		}
		assert.Equal(t, recordtest.Text(busy.set), recordtest.Text(idle.look().set))
	}
}

func TestAChangeDuringATransactionGoesWithTheNext(t *testing.T) {
	b := &browser{}
	tab := b.open()
	try := recordtest.Play(tab.set, recordtest.Deal(tab.set, 1, 5), "d")
	write, _ := tab.Read(b.Find(tab.Begin()))
	recordtest.Play(tab.set, try, "d.d")
	b.Apply(write)
	tab.End(store.Committed)
	assert.False(t, tab.Saved())
	tab.settle()
	assert.Equal(t, []string{"d.d"}, b.open().lines())
}

func TestWhileWritesFailNothingIsLostHoweverOftenThePageReloads(t *testing.T) {
	for _, fault := range []func(*browser, bool){func(b *browser, on bool) { b.full = on }, func(b *browser, on bool) { b.blocked = on }} {
		b := filled(450)
		fault(b, true)
		for number := range 3 {
			assert.True(t, b.open().play(1+number, "1-4").Failing())
			assert.Len(t, b.Rescues, 1)
		}
		if b.full {
			assert.Len(t, b.open().lines(), 453, "what can be read is read")
		}
		fault(b, false)
		b.open()
		assert.Empty(t, b.Rescues)
		assert.Len(t, b.open().lines(), 453)
	}
}

func TestOneFailureIsRetriedAtOnceAndInSilenceButAStallIsNot(t *testing.T) {
	for outcome, failing := range map[store.Outcome]bool{store.Failed: false, store.Stalled: true} {
		tab := filled(1).start()
		tab.Begin()
		tab.End(outcome)
		assert.Equal(t, []bool{failing, failing, failing}, []bool{tab.Failing(), tab.Opened(), tab.Begin() == nil})
	}
}

func TestADeletedDatabaseIsWrittenBack(t *testing.T) {
	b := filled(3)
	a := b.open()
	b.Delete()
	other := b.open().play(5, "1-4")
	a.look()
	assert.Len(t, a.lines(), 4)
	assert.Len(t, other.look().lines(), 4)
	assert.Len(t, b.open().lines(), 4)
}

func TestReplacingReachesOtherTabsUnlessItCannotBeStored(t *testing.T) {
	backup := filled(0).open().play(5, "1-4").set
	b := filled(3)
	a, other := b.open(), b.open()
	b.full = true
	a.Replace(backup)
	a.settle()
	b.full = false
	assert.Len(t, a.look().lines(), 4)

	a.Replace(backup)
	a.settle()
	assert.Equal(t, []string{"1-4"}, other.look().lines())
	assert.True(t, other.news.Replaced)
	assert.Equal(t, []string{"1-4"}, b.open().lines())
}

func TestADamagedRecordIsSetAsideOnceAndCostsNoOther(t *testing.T) {
	b := filled(3)
	item := b.Under(store.RecordPrefix + "try")[0]
	b.Put(item.Key, item.Text[:20])
	tab := b.open()
	assert.True(t, tab.news.Damaged)
	assert.Len(t, tab.lines(), 2)
	again := b.open()
	assert.False(t, again.news.Damaged)
	assert.Equal(t, item.Text[:20], again.Aside())
}

func fixture(t *testing.T, name string) string {
	text, err := os.ReadFile(fixtures + name)
	require.NoError(t, err)
	return string(text)
}

func TestVersionOneIsLeftInPlaceAndFollowed(t *testing.T) {
	first, later := fixture(t, "v1-first-game.txt"), fixture(t, "v1-win-screen.txt")
	b := &browser{}
	b.Put("save", first)
	a, other := b.open(), b.open()
	assert.Equal(t, first, b.Get("save"))
	b.Put("save", later)
	for _, tab := range []*tab{a.look(), other.look(), b.open()} {
		level := statistics.Of(tab.set, 1)
		assert.Equal(t, []int{2, 2, 2}, []int{level.Played, level.Won, len(tab.lines())})
	}

	a.Replace(&record.Set{})
	a.settle()
	assert.Empty(t, b.open().lines(), "what was replaced does not come back from the old save")
}

func TestVersionOnesRescueCopyCountsIfItFollowsOnFromItsSave(t *testing.T) {
	first, later := fixture(t, "v1-first-game.txt"), fixture(t, "v1-win-screen.txt")
	for follows, games := range map[string]int{first: 2, "another": 1} {
		b := &browser{}
		b.Put("save", first)
		b.Put(store.OldRescueKey, record.Checksum(follows)+"\n"+later)
		assert.Len(t, b.open().lines(), games)
	}
}

func TestADamagedSaveOfVersionOneGivesUpWhatIsWhole(t *testing.T) {
	b := &browser{}
	damaged := strings.Replace(fixture(t, "v1-win-screen.txt"), "day=20812", "day=2", 1)
	b.Put("save", damaged)
	tab := b.open()
	assert.True(t, tab.news.Damaged)
	assert.Len(t, tab.lines(), 1)
	assert.Equal(t, damaged, b.open().Aside())
}
