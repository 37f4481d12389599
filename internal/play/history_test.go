package play_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/library/librarytest"
)

// history opens the list, and returns each row's deal, result and count of moves.
func (t *tab) history() []string { return t.act("history").rows() }

func (t *tab) rows() (rows []string) {
	results, played := t.list("tries", "result"), t.list("tries", "played")
	for i, deal := range t.list("tries", "deal") {
		rows = append(rows, deal+" "+results[i]+" "+played[i])
	}
	return rows
}

func (t *tab) onRow(row int, actions ...string) *tab {
	ref := t.list("tries", "ref")[row]
	for _, action := range actions {
		t.act(action + "=" + ref)
	}
	return t
}

// opening returns the first moves of a win of deal 1-5.
func opening(t testing.TB, moves int) []game.Move { return solution(t, "1-5")[:moves] }

// filled returns a browser that has kept so many won games.
func filled(t testing.TB, games int) *browser {
	b, line := newBrowser(t), game.FormatMoves(solution(t, "1-5"))
	for i := range games {
		// Only a game that is opened has its moves played, so one line does for all.
		deal := game.Deal{Suits: game.Levels()[i%3], Number: 1000 + i}.String()
		b.database.Put(librarytest.RecordPrefix+"try "+deal+" "+strconv.Itoa(i+1), librarytest.Won(i+1, deal, line, 1200))
	}
	return b
}

func TestEachTabKeepsItsGameWonOrUntouched(t *testing.T) {
	won := open(t, "").win("1-5")
	untouched, busy := won.open("#deal=1-8"), won.open("#deal=1-17")
	busy.act("deal", "new", "start", "deal")
	for range 2 {
		assert.Equal(t, []string{"Deal 1-5", "won", "Deal 1-8"}, []string{won.field("deal"), won.field("status"), untouched.field("deal")})
		won, untouched = won.reload(), untouched.reload()
	}
}

func TestEveryRestartCanBeTakenBackAndTheOfferSaysWhich(t *testing.T) {
	tab := open(t, "#deal=1-5").play(opening(t, 60)...).wait(432_000).act("restart").moves("1-4").act("restart").reload()
	assert.Contains(t, tab.list("offers", "label")[0], "(1 move, 0:00)")
	assert.Contains(t, tab.act("back").list("offers", "label")[0], "(60 moves, 7:12)")
	assert.Equal(t, "60", tab.act("back").field("moves"))
	assert.Equal(t, []string{"1-5 playing 1", "1-5 playing 60"}, tab.history())
	assert.Equal(t, "1", tab.figures("played"))
}

func TestLinksThatWereOnlyLookedAtAreNotKeptAndPushNothingOut(t *testing.T) {
	tab := open(t, "#deal=1-5").moves("1-4.10-9")
	for number := 101; number <= 111; number++ {
		tab.kill()
		tab = tab.open("#deal=1-" + strconv.Itoa(number) + "&moves=d")
	}
	assert.Equal(t, []string{"1-5 playing 2"}, tab.history())
	assert.Equal(t, "Deal 1-5", tab.act("close", "back").field("deal"))
}

func TestNoMoveIsLostWhileWritesFailHoweverOftenThePageReloads(t *testing.T) {
	tab := open(t, "#deal=1-5").moves("1-4")
	tab.database.Full = true
	for range 3 {
		tab = tab.act("deal").reload()
	}
	tab.database.Full = false
	assert.Equal(t, "4", tab.reload().field("moves"))
	assert.Empty(t, tab.database.Rescues)
}

func TestATabWritesBackWhatItHoldsAfterTheDatabaseIsDeleted(t *testing.T) {
	a := open(t, "").win("1-4").follow("#deal=1-5").moves("1-4")
	a.database.Delete()
	a.open("").kill()
	assert.Equal(t, "Deal 1-5", a.field("deal"))
	assert.Equal(t, []string{"1-5 playing 1", "1-4 won " + strconv.Itoa(len(solution(t, "1-4")))}, a.reload().history())
}

func TestADealsLinkNeverResumesWhatAnotherSent(t *testing.T) {
	tab := open(t, "#deal=1-5&moves=1-4").act("deal").follow("#deal=1-5")
	assert.Equal(t, "0", tab.field("moves"))
	assert.Equal(t, "1", tab.moves("1-4").figures("played"))
}

func TestAGuidesLinkToANewGameOffersTheWayBack(t *testing.T) {
	for _, link := range []string{"#new=2", "#new"} {
		first := open(t, "#deal=1-5").moves("1-4")
		first.kill()
		tab := first.open(link)
		require.NotEqual(t, "Deal 1-5", tab.field("deal"))
		assert.Equal(t, first.table(), tab.act("back").table())
	}
}

func TestAPositionAlwaysOpensAfreshAsPractice(t *testing.T) {
	first := open(t, oneMoveLeft).moves("2-3")
	for _, again := range []*tab{first.open(oneMoveLeft), first.follow(oneMoveLeft)} {
		assert.Equal(t, "0", again.field("moves"))
	}
	assert.Equal(t, "0", first.moves("2-1").figures("played"))
	assert.Empty(t, first.history())
}

func TestAReturnFromTheGuideLeadsToALessonButNotToAPracticeTable(t *testing.T) {
	tab := open(t, "#deal=1-5").moves("1-4").follow(oneMoveLeft).moves("2-3")
	assert.Equal(t, "Deal 1-5", tab.start("", tab.lastingMark).field("deal"))
	assert.Equal(t, tab.follow("#lesson=turn").table(), tab.start("", tab.lastingMark).table())
}

func TestTheHistoryListsFiltersAndResumes(t *testing.T) {
	tab := open(t, "").win("1-5").follow("#deal=2-7").act("deal", "new", "start").follow("#deal=4-3").act("deal", "deal")
	assert.Equal(t, []string{"4-3 playing 2", "2-7 given-up 1", "1-5 won 100"}, tab.history())
	assert.Equal(t, "25 December 2026: 100 moves, 0:00", tab.list("tries", "details")[2])
	assert.Equal(t, []string{"1-5 won 100"}, tab.change("history-result", "won").rows())
	assert.Empty(t, tab.change("history-level", "2").rows())
	assert.Equal(t, []string{"2-7 given-up 1"}, tab.change("history-result", "all").rows())

	tab.onRow(0, "resume")
	assert.Equal(t, []string{"Deal 2-7", ""}, []string{tab.field("deal"), tab.dialog()})
	assert.Equal(t, "2-7 playing 1", tab.history()[1])
}

func TestAKeptGameIsReplayedOrDealtAgainWithoutLosingTheOneInHand(t *testing.T) {
	tab := open(t, "").win("1-5").follow("#deal=2-7").act("deal", "history").onRow(1, "replay-game")
	assert.NotEmpty(t, tab.field("playback"))
	assert.Equal(t, "Deal 2-7", tab.act("stop", "back").field("deal"))

	tab.act("history").onRow(1, "deal-again").moves("1-4")
	assert.Equal(t, []string{"1-5 playing 1", "2-7 playing 1", "1-5 won 100"}, tab.history())
	attempt := tab.player.Try().Attempt
	assert.Equal(t, attempt, tab.onRow(0, "deal-again").moves("d").player.Try().Attempt, "an unfinished game's deal is the same attempt")
}

func TestOnlyThePlayerDeletesAGameAndItStaysDeleted(t *testing.T) {
	tab := open(t, "").win("1-5").follow("#deal=2-7").act("deal")
	other, before := tab.open(""), backupOf(tab)
	tab.act("history").onRow(1, "confirm-delete")
	require.Len(t, tab.rows(), 2, "it has to be asked for first")
	tab.onRow(1, "delete-game", "confirm-delete").onRow(0, "delete-game", "confirm-delete")
	assert.Equal(t, "history", tab.dialog())
	assert.NotEqual(t, "Deal 2-7", other.field("deal"))
	assert.Empty(t, tab.do(before).act("merge-import").reload().history())
	assert.Equal(t, "1 1", other.figures("played", "won"))
}

func TestALongHistoryComesAPageAtATime(t *testing.T) {
	tab := filled(t, 420).open("")
	assert.Len(t, tab.history(), 50)
	assert.Equal(t, "4-1419 won 100", tab.rows()[0])
	for range 12 {
		tab.act("turn-page=1")
	}
	assert.Equal(t, "401 to 420 of 420 games", tab.field("history-range"))
	assert.Equal(t, "351 to 400 of 420 games", tab.act("turn-page=-1").field("history-range"))
	assert.Equal(t, []string{"2-1001 won 100"}, tab.change("history-deal", "1001").rows())
}

func TestAStoredGameThatBreaksTheRulesDoesNotStopThePlayer(t *testing.T) {
	tab := filled(t, 1).open("").act("history").onRow(0, "resume")
	assert.Contains(t, tab.message(), "break the rules")
	assert.Equal(t, "1", tab.act("deal").reload().field("moves"))
}

// openOnly returns a tab as soon as its table shows.
func (b *browser) openOnly() *tab {
	t := b.launch("", "")
	for t.frame == nil {
		t.transact()
	}
	return t
}

func withAGameInHand(t testing.TB, kept int) *browser {
	b := filled(t, kept)
	b.open("#deal=1-5").play(opening(t, 50)...).kill()
	return b
}

func TestOpeningAndMovingReadAndWriteNoMoreInALargeLibrary(t *testing.T) {
	cost := func(kept int) (toOpen, toMove int) {
		b := withAGameInHand(t, kept)
		b.database.Read = 0
		tab := b.openOnly()
		toOpen = b.database.Read
		b.settle()
		b.database.Read, b.database.Written = 0, 0
		require.Equal(t, "49", tab.act("undo").field("moves"))
		return toOpen, b.database.Read + b.database.Written
	}
	smallOpen, smallMove := cost(5)
	largeOpen, largeMove := cost(500)
	assert.Equal(t, []int{smallOpen, smallMove}, []int{largeOpen, largeMove})
}

func BenchmarkLibrary(b *testing.B) {
	for _, kept := range []int{5, 5000} {
		browser, size := withAGameInHand(b, kept), "/games="+strconv.Itoa(kept)
		b.Run("open"+size, func(b *testing.B) {
			for b.Loop() {
				browser.openOnly().kill()
			}
		})
		tab := browser.open("")
		// The move before each screen leaves it no cache.
		for _, actions := range []string{"undo redo", "undo history close redo", "undo stats close redo"} {
			b.Run(strings.ReplaceAll(actions, " ", ",")+size, func(b *testing.B) {
				for b.Loop() {
					for action := range strings.FieldsSeq(actions) {
						tab.act(action)
					}
				}
			})
		}
	}
}
