package progress

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/library"
)

func earns(t *testing.T, win library.Win, name string) bool {
	feat := slices.IndexFunc(Feats[:], func(f Feat) bool { return f.Task.ID() == "feat."+name })
	require.NotEqual(t, -1, feat, name)
	return played{win, factsOf(win.Try)}.among(all).has(feat)
}

// examples returns the wins of testdata/feats.txt, by their first two words.
func examples(t *testing.T) map[string]library.Win {
	text, err := os.ReadFile("testdata/feats.txt")
	require.NoError(t, err)
	wins := map[string]library.Win{}
	for line := range strings.Lines(string(text)) {
		if words := strings.Fields(line); words[0] != "#" {
			deal, err := game.ParseDeal(words[2])
			require.NoError(t, err)
			win := library.Win{Try: &library.Try{Kind: library.ByNumber, Deal: deal, Line: words[3]}}
			require.True(t, factsOf(win.Try).wins, line)
			wins[words[0]+" "+words[1]] = win
		}
	}
	return wins
}

func TestEachFeatHasAGameThatEarnsItAndOneThatJustMisses(t *testing.T) {
	wins := examples(t)
	vary := func(name, from string, earn, miss func(library.Win) library.Win) {
		for word, change := range map[string]func(library.Win) library.Win{" earns": earn, " misses": miss} {
			try := *wins[from+" earns"].Try
			wins[name+word] = change(library.Win{Try: &try})
		}
	}
	taking := func(millis int) func(library.Win) library.Win {
		return func(w library.Win) library.Win { w.Result.Millis = millis; return w }
	}
	helped := func(help library.Help) func(library.Win) library.Win {
		return func(w library.Win) library.Win { w.Result.Help = help; return w }
	}
	inARow := func(games int) func(library.Win) library.Win {
		return func(w library.Win) library.Win { w.Streak = games; return w }
	}
	against := func(score int) func(library.Win) library.Win {
		return func(w library.Win) library.Win {
			w.Result.Score, w.Rival.Score, w.Rival.Line = 1100, score, w.Line
			return w
		}
	}
	reviewed := func(coach string) func(library.Win) library.Win {
		return func(w library.Win) library.Win { w.Review = coach; return w }
	}
	vary("quick", "one-suit", taking(299_999), taking(300_000))
	vary("streak", "one-suit", inARow(5), inARow(4))
	vary("rival", "one-suit", against(1099), against(1100))
	vary("coach", "one-suit", reviewed("loses"), reviewed("wins"))
	vary("two-suits-no-undo", "two-suits", helped(library.OnMyOwn), helped(library.WithUndo))
	vary("four-suits-no-undo", "four-suits", helped(library.OnMyOwn), helped(library.WithUndo))

	for _, feat := range Feats {
		name := strings.TrimPrefix(feat.Task.ID(), "feat.")
		assert.True(t, earns(t, wins[name+" earns"], name), name)
		assert.False(t, earns(t, wins[name+" misses"], name), name)
	}
}

func TestHintsEarnOnlyTheFirstWinsAndMovesThatDoNotWinEarnNothing(t *testing.T) {
	win := examples(t)["thrift earns"]
	win.Result.Help = library.WithHints
	assert.Equal(t, set(1), played{win, factsOf(win.Try)}.among(all))
	win.Line = win.Line[:strings.LastIndex(win.Line, ".")]
	assert.Zero(t, played{win, factsOf(win.Try)}.among(all))
}

func TestAGameWithoutAStockEarnsNoFeatOfDealing(t *testing.T) {
	win := examples(t)["no-stock plain"]
	for _, name := range []string{"early-run", "early-gaps", "all-up", "half", "comeback", "dig"} {
		assert.False(t, earns(t, win, name), name)
	}
}
