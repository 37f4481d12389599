package library

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/library/librarytest"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

type browser struct {
	librarytest.Database
	tabs uint64
}

type tab struct {
	*Store
	connection librarytest.Connection
	news       News
}

func (b *browser) start() *tab {
	b.tabs++
	store := newStore(protocol.NewOutbox(nil), newSet(b.tabs), librarytest.Pairs(b.Rescues))
	return &tab{Store: store, connection: librarytest.Connection{Database: &b.Database}}
}

func (b *browser) open() *tab {
	t := b.start()
	t.ReadAll()
	return t.settle()
}

func (t *tab) perform() {
	for _, effect := range t.out.Take(false) {
		t.connection.Perform(effect)
	}
}

// step takes a transaction one step on, and reports whether there was one.
func (t *tab) step() bool {
	t.Flush()
	t.perform()
	if !t.connection.Busy() {
		return false
	}
	switch e := t.connection.Step().(type) {
	case protocol.StoreRead:
		if news := t.Read(e); news.Damaged || news.Replaced {
			t.news = news
		}
	case protocol.StoreDone:
		t.Done(e)
	}
	t.perform()
	return true
}

func (t *tab) settle() *tab {
	for t.step() {
	}
	return t
}

func (t *tab) startImport(from *recordSet, replace bool) *Import {
	return t.Import(&Backup{records: merged(from)}, replace)
}

func (t *tab) look() *tab {
	t.Refresh()
	return t.settle()
}

func (t *tab) play(number int, line string) *tab {
	played(t.set, dealt(t.set, 1, number), line)
	return t.settle()
}

func (t *tab) lines() []string { return linesOf(t.set) }

func filled(games int) *browser {
	b := &browser{}
	t := b.open()
	for number := range games {
		played(t.set, dealt(t.set, 1, 100+number), "d")
	}
	t.settle()
	return b
}

func TestOpeningAndMovingTouchNoOtherGame(t *testing.T) {
	b := filled(1000)
	b.Read, b.Written = 0, 0
	tab := b.start()
	tab.want(dealPrefix(game.Deal{Suits: 1, Number: 100}))
	tab.settle()
	require.True(t, tab.Opened() && tab.knows(dealPrefix(game.Deal{Suits: 1, Number: 100})))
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
		assert.Equal(t, textOf(busy.set), textOf(idle.look().set))
	}
}

func TestAChangeDuringATransactionGoesWithTheNext(t *testing.T) {
	b := &browser{}
	tab := b.open()
	try := played(tab.set, dealt(tab.set, 1, 5), "d")
	tab.step()
	played(tab.set, try, "d.d")
	tab.step()
	assert.False(t, tab.Saved())
	tab.settle()
	assert.Equal(t, []string{"d.d"}, b.open().lines())
}

func TestWhileWritesFailNothingIsLostHoweverOftenThePageReloads(t *testing.T) {
	for _, fault := range []func(*browser, bool){func(b *browser, on bool) { b.Full = on }, func(b *browser, on bool) { b.Blocked = on }} {
		b := filled(450)
		fault(b, true)
		for number := range 3 {
			assert.True(t, b.open().play(1+number, "1-4").Failing())
			assert.Len(t, b.Rescues, 1)
		}
		if b.Full {
			assert.Len(t, b.open().lines(), 453, "what can be read is read")
		}
		fault(b, false)
		b.open()
		assert.Empty(t, b.Rescues)
		assert.Len(t, b.open().lines(), 453)
	}
}

func TestOneFailureIsRetriedAtOnceAndInSilenceButAStallIsNot(t *testing.T) {
	for _, stalled := range []bool{false, true} {
		b := filled(1)
		b.Blocked, b.Stalled = true, stalled
		tab := b.start()
		tab.step()
		assert.Equal(t, []bool{stalled, stalled, stalled}, []bool{tab.Failing(), tab.Opened(), tab.Idle()})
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
	b.Full = true
	a.startImport(backup, true)
	a.settle()
	b.Full = false
	assert.Len(t, a.look().lines(), 3)

	a.startImport(backup, true)
	a.settle()
	assert.Equal(t, []string{"1-4"}, other.look().lines())
	assert.True(t, other.news.Replaced)
	assert.Equal(t, []string{"1-4"}, b.open().lines())
}

func TestADamagedRecordIsSetAsideOnceAndCostsNoOther(t *testing.T) {
	b := filled(3)
	item := b.Under(recordPrefix + "try")[0]
	b.Put(item.Key, item.Text[:20])
	tab := b.open()
	assert.True(t, tab.news.Damaged)
	assert.Len(t, tab.lines(), 2)
	again := b.open()
	assert.False(t, again.news.Damaged)
	assert.Equal(t, item.Text[:20], again.Aside())
}

func TestAnImportIsStoredWholeOrNotAtAllWhereverItStops(t *testing.T) {
	backup := filled(2*pageSize + 50).open().set
	stops := map[ImportState]func(*browser, *tab){
		ImportCancelled: func(_ *browser, tab *tab) { tab.CancelImport() },
		ImportTooLarge:  func(b *browser, _ *tab) { b.Quota = 10_000 },
		ImportFailed:    func(b *browser, _ *tab) { b.Stalled = true },
	}
	for want, stop := range stops {
		for steps := range 4 {
			for _, replace := range []bool{false, true} {
				b := &browser{tabs: 10}
				tab := b.open().play(5, "1-4")
				before, running := b.Records(), tab.startImport(backup, replace)
				for range steps {
					tab.step()
				}
				stop(b, tab)
				tab.settle()
				assert.Equal(t, want, running.State)
				assert.Equal(t, []string{before, before}, []string{b.Records(), textOf(tab.set)})

				b.Stalled = false
				assert.True(t, tab.play(6, "d").Saved(), "moves are still saved")
			}
		}
	}
}

func TestAMergeKeepsWhatAnotherTabWroteMeanwhile(t *testing.T) {
	b := filled(1)
	a, other := b.open(), b.open()
	backup, try := merged(a.set), *a.set.tries(all)[0]
	played(backup, try, "d.1-4")
	played(other.set, try, "d.d")
	other.play(5, "10-9")
	a.startImport(backup, false)
	for _, tab := range []*tab{a.settle(), other.look(), b.open()} {
		assert.ElementsMatch(t, []string{"d.1-4", "d.d", "10-9"}, tab.lines())
	}
}

func TestVersionOneIsImportedOnceAndLeftInPlace(t *testing.T) {
	save := fixture(t, "v1-win-screen.txt")
	b := &browser{}
	b.Put("save", save)
	a, other := b.start(), b.start()
	a.step()
	a.step() // both read it before either has stored it
	for _, tab := range []*tab{other.settle(), a.settle(), b.open()} {
		level := statisticsOf(tab.set, spider, 1)
		assert.Equal(t, []int{2, 2, 2}, []int{level.Played, level.Won, len(tab.lines())})
	}

	a.startImport(&recordSet{}, true)
	a.settle()
	assert.Empty(t, b.open().lines(), "what was replaced does not come back from the old save")
	assert.Equal(t, save, b.Get("save"))
}

func TestVersionOnesRescueCopyCountsIfItFollowsOnFromItsSave(t *testing.T) {
	first, later := fixture(t, "v1-first-game.txt"), fixture(t, "v1-win-screen.txt")
	for follows, games := range map[string]int{first: 2, "another": 1} {
		b := &browser{}
		b.Put("save", first)
		b.Put(oldRescueKey, checksum(follows)+"\n"+later)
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
