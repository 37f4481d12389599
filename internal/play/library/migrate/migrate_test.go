package migrate_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/library/migrate"
	"github.com/spinneret/spinneret/internal/play/library/migrate/releasedtest"
	"github.com/spinneret/spinneret/internal/play/library/record"
	"github.com/spinneret/spinneret/internal/play/library/record/recordtest"
	"github.com/spinneret/spinneret/internal/play/library/statistics"
)

const fixtures = "../testdata/"

func parse(t *testing.T, text string) *migrate.Save {
	s, fault := migrate.Parse(text)
	require.Nil(t, fault)
	return s
}

func fixture(t *testing.T, path string) (string, *releasedtest.Profile) {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	profile, err := releasedtest.Decode(string(text))
	require.NoError(t, err)
	return string(text), profile
}

// requireWhole compares the records with what the released player makes of its save.
func requireWhole(t *testing.T, want *releasedtest.Profile, set *record.Set) {
	t.Helper()
	for _, suits := range game.Levels() {
		was, l := want.Level(suits), statistics.Of(set, suits)
		require.Equal(t, []int{was.Played, was.Won, was.Streak(), was.Longest}, []int{l.Played, l.Won, l.Streak, l.Longest}, "%d suits", suits)
		require.Equal(t, record.Marks(was.Best), l.Best)
		for _, day := range was.DaysWon {
			require.True(t, l.DayWon(day))
		}
		for i, result := range was.Recent {
			require.Equal(t, record.Outcome{Attempt: result.Game, Letter: byte(result.Ending), Score: result.Score}, l.Outcomes[len(l.Outcomes)-len(was.Recent)+i])
		}
	}
	for _, g := range want.Games {
		tries := set.Tries(func(t *record.Try) bool { return t.Attempt == g.ID })
		for _, h := range []releasedtest.History{g.History, g.Before} {
			require.True(t, h.Line == "" || slices.ContainsFunc(tries, func(t *record.Try) bool {
				opening, _ := t.Opening()
				return opening == g.Opening() && string(t.Kind) == string(g.Kind) && t.Day == g.Day && (t.Assisted == g.Assisted || h == g.Before) &&
					h == releasedtest.History{Line: t.Line, Played: t.Played, Undos: t.Undos, Millis: t.Millis, Won: t.Won()}
			}), "%+v is not in\n%s", h, recordtest.Text(set))
		}
	}
	for _, setting := range want.Settings {
		value, _ := set.Value(record.Setting, setting.Name)
		require.Equal(t, setting.Value, value)
	}
	for _, ready := range want.Ready {
		value, _ := set.Value(record.Note, record.ReadyNote(record.Kind(ready.Kind), ready.Deal.Suits))
		require.Equal(t, record.Ready{Deal: ready.Deal, Build: ready.Build}, record.ParseReady(value))
	}
}

func TestEverySaveOfTheReleasedPlayerOpensWhole(t *testing.T) {
	paths, _ := filepath.Glob(fixtures + "v1-*")
	require.Len(t, paths, 3)
	for _, path := range paths {
		text, profile := fixture(t, path)
		set := parse(t, text).Records()
		requireWhole(t, profile, set)
		mark, _ := set.Value(record.Note, record.TableNote)
		table, _ := set.Unmark(mark)
		assert.Equal(t, profile.Games[0].ID, table.ID)
		assert.Equal(t, recordtest.Text(set), recordtest.Text(recordtest.Merged(set, parse(t, text).Records())))
	}
}

// A released is a tab of version 1, played at random.
type released struct {
	*releasedtest.Profile
	random *rand.Rand
	won    releasedtest.Game
}

func newReleased(t *testing.T, seed uint64) *released {
	_, profile := fixture(t, fixtures+"v1-win-screen.txt")
	r := &released{&releasedtest.Profile{}, rand.New(rand.NewPCG(seed, 0)), profile.Games[1]}
	r.deal()
	return r
}

func (r *released) deal() {
	r.Keep(releasedtest.Game{ID: 1 + r.random.IntN(1<<30), Kind: releasedtest.ByNumber, Deal: r.won.Deal})
}

func (r *released) act() {
	g := r.Games[0]
	switch roll := r.random.IntN(12); {
	case g.History.Won || roll == 0:
		r.deal()
	case roll < 3:
		r.GiveUp(g.ID)
		r.deal()
	case roll == 3:
		r.Keep(r.Games[r.random.IntN(len(r.Games))])
	case roll == 4 && g.History.Line != "":
		g.History, g.Before = releasedtest.History{}, g.History
		r.Keep(g)
	case roll == 5:
		r.Set("theme", strconv.Itoa(r.random.IntN(3)))
	case roll < 9:
		undos := g.History.Undos
		g.History, g.Assisted = r.won.History, g.Assisted || roll == 6
		g.History.Undos = undos
		g.History.Millis = 60_000 + r.random.IntN(1e6)
		r.Keep(g)
		r.CountMove(1200)
	default:
		g.History = releasedtest.History{Line: []string{"d", "1-4", "d.d"}[roll-9], Played: 1, Undos: g.History.Undos + 1}
		r.Keep(g)
		r.CountMove(499)
	}
}

func (r *released) play(acts int) string {
	for range acts {
		r.act()
	}
	return r.Encode()
}

func TestWhatAReleasedTabGoesOnWritingIsCountedOnce(t *testing.T) {
	for seed := range uint64(12) {
		tab := newReleased(t, seed)
		seen := parse(t, tab.play(int(seed)*20))
		set := recordtest.Merged(seen.Records())
		for range 25 {
			now := parse(t, tab.play(1+tab.random.IntN(1+int(seed))))
			now.AddChanges(set, seen)
			if tab.random.IntN(3) == 0 {
				now.AddChanges(set, seen) // as a second tab may
			}
			seen = now
			requireWhole(t, tab.Profile, set)
		}
	}
}

func TestAReleasedTabsUndosLeaveOneTry(t *testing.T) {
	tab, set, seen := newReleased(t, 1), recordtest.NewSet(1), &migrate.Save{}
	for undos, line := range []string{"d", "1-4", "d", "1-4"} {
		tab.Games[0].History = releasedtest.History{Line: line, Played: 1, Undos: undos}
		now := parse(t, tab.Encode())
		now.AddChanges(set, seen)
		seen = now
		assert.Equal(t, []string{line}, recordtest.Lines(set))
	}
}

func TestAReleasedTabsRunningClockDoesNotMakeItsGameTheLatest(t *testing.T) {
	tab := newReleased(t, 1)
	tab.Games[0].History = releasedtest.History{Line: "d", Played: 1}
	seen := parse(t, tab.Encode())
	set := recordtest.Merged(seen.Records())
	recordtest.Play(set, recordtest.Deal(set, 2, 7), "d.d")
	tab.Games[0].History.Millis = 5000
	parse(t, tab.Encode()).AddChanges(set, seen)
	assert.Equal(t, []string{"d.d", "d"}, recordtest.Lines(set))
	assert.Equal(t, 5000, set.Tries(func(t *record.Try) bool { return t.Line == "d" })[0].Millis)
}

func totals(set *record.Set) [2]int {
	l := statistics.Of(set, 1)
	return [2]int{l.Played, l.Won}
}

func TestTwoDevicesAddUpButAnOldBackupAddsNothing(t *testing.T) {
	a, b := newReleased(t, 1), newReleased(t, 2)
	old := parse(t, a.play(200)).Records()
	now, other := parse(t, a.play(30)).Records(), parse(t, b.play(150)).Records()
	require.Greater(t, totals(old)[0], 35, "some games should be in the totals only")
	assert.Equal(t, totals(now), totals(recordtest.Merged(old, now)))
	assert.Equal(t, [2]int{totals(now)[0] + totals(other)[0], totals(now)[1] + totals(other)[1]}, totals(recordtest.Merged(now, other, old)))
}

func TestAfterAResetOnlyAReleasedTabsNewGamesCount(t *testing.T) {
	tab := newReleased(t, 3)
	seen := parse(t, tab.play(200))
	set := recordtest.Merged(seen.Records())
	set.Put(record.Note, record.ResetNote, "", set.Stamp())
	tab.deal()
	tab.Games[0].History = tab.won.History
	tab.CountMove(1200)
	parse(t, tab.Encode()).AddChanges(set, seen)
	assert.Equal(t, [2]int{1, 1}, totals(set))
}

func TestAGameFromVersionOneGoesOnWithoutBeingCountedAgain(t *testing.T) {
	text, _ := fixture(t, fixtures+"v1-backup.txt")
	set := recordtest.Merged(parse(t, text).Records())
	left := *set.Tries(func(t *record.Try) bool { return t.Deal.Suits == 2 })[0]
	left.Result = record.Result{}
	left = recordtest.Play(set, left, "d.d")
	assert.Empty(t, statistics.Of(set, 2).Outcomes, "the giving up is taken back")
	recordtest.End(set, left, record.Won, record.Marks{Score: 1000, Moves: 300})
	assert.Equal(t, 100, statistics.Of(set, 2).Rate())
	assert.Equal(t, 1, statistics.Of(set, 2).Played)
}
