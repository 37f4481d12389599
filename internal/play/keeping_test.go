package play_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// A hoarder is a monkey that remembers every line of moves that it has played in
// three tabs, while the database lags, fails and is deleted.
type hoarder struct {
	*browser
	random  *rand.Rand
	owed    map[played]bool
	backups []protocol.FileChosen
	abroad  *tab          // on another device
	unaware map[*tab]bool // that the database was deleted
}

type played struct {
	id   int
	line string
}

func begins(line, with string) bool { return strings.HasPrefix(line+".", with+".") }

func TestNoMoveIsEverLost(t *testing.T) {
	seeds, events := uint64(*monkeyEvents/5000), 600
	if testing.Short() {
		seeds, events = 1, 250
	}
	for seed := range seeds {
		h := &hoarder{browser: newBrowser(t), random: rand.New(rand.NewPCG(*monkeySeed, seed)), owed: map[played]bool{}, unaware: map[*tab]bool{}}
		elsewhere := newBrowser(t)
		elsewhere.random = rand.New(rand.NewPCG(3, 4))
		h.abroad = elsewhere.open("#deal=1-5")
		for range 3 {
			h.openTab("", "")
		}
		for event := range events {
			h.now += 500
			h.act(h.tabs[h.random.IntN(len(h.tabs))])
			for range h.random.IntN(4) {
				h.runStore(h.tabs[h.random.IntN(len(h.tabs))])
			}
			require.Empty(t, h.missing(h.held()), "seed %d, event %d", seed, event)
		}

		h.database.Blocked, h.database.Full = false, false
		for _, tab := range h.tabs {
			tab.slowStore = false
		}
		for _, tab := range h.tabs {
			tab.do(protocol.Shown{Visible: true})
		}
		require.Greater(t, len(h.owed), 20, "the monkey should get to play")
		require.Empty(t, h.missing(linesIn(h.open("").player.Library())), "seed %d, in a new tab at the end", seed)
	}
}

func (h *hoarder) openTab(fragment, mark string) {
	tab := h.launch(fragment, mark)
	tab.slowStore, tab.slowCoach = true, true
}

func (h *hoarder) runStore(tab *tab) {
	if tab.hearNews(); tab.transact() && !h.database.Blocked {
		delete(h.unaware, tab)
	}
}

func (h *hoarder) act(tab *tab) {
	link := []string{"", "#deal=1-5", "#deal=1-5", "#deal=1-4", "#deal=1-5&moves=1-4", "#new=2", "#daily=1-2026-12-25", oneMoveLeft}[h.random.IntN(8)]
	switch roll := h.random.IntN(100); {
	case tab.frame == nil:
	case roll < 45:
		h.move(tab)
	case roll < 58:
		tab.act("undo")
	case roll < 62:
		tab.act("restart")
	case roll < 65:
		tab.act("new", "start", "close")
	case roll < 71:
		tab.follow(link)
	case roll < 77:
		h.useHistory(tab)
	case roll < 84 && !h.unaware[tab]:
		tab.do(protocol.Shown{}).kill()
		h.openTab(link, []string{"", tab.mark}[h.random.IntN(2)])
	case roll < 88:
		h.merge(tab)
	case roll < 89:
		h.deleteDatabase()
	case roll < 95:
		h.database.Blocked, h.database.Full = h.random.IntN(5) == 0, h.random.IntN(4) == 0
	default:
		tab.do(protocol.Woke{}, protocol.Shown{Visible: true})
	}
}

func (h *hoarder) move(tab *tab) {
	before := tab.player.Try()
	moves := must(before.Replay()).Board().Moves()
	if len(moves) == 0 {
		return
	}
	after := tab.play(moves[h.random.IntN(min(len(moves), 3))]).player.Try()
	h.owed[played{after.ID, after.Line}] = true
}

func (h *hoarder) useHistory(tab *tab) {
	defer tab.act("close")
	refs := tab.act("history").list("tries", "ref")
	if len(refs) == 0 {
		return
	}
	row := h.random.IntN(len(refs))
	if h.random.IntN(3) > 0 {
		tab.onRow(row, []string{"resume", "deal-again"}[h.random.IntN(2)])
		return
	}
	// A game goes with its variations. Another version of it keeps its own moves.
	doomed := tab.player.Library().Find(refs[row])
	for old := range h.owed {
		inAnother := slices.ContainsFunc(tab.player.Tries(), func(t *library.Try) bool { return t.ID == old.id && begins(t.Line, old.line) })
		if old.id == doomed.ID && (begins(doomed.Line, old.line) || !inAnother) {
			delete(h.owed, old)
		}
	}
	tab.onRow(row, "delete-game", "confirm-delete")
}

// merge takes in an old backup of this device, or a new one of the other.
func (h *hoarder) merge(tab *tab) {
	tab.act("stats", "export")
	h.finishStoring(tab)
	if files := effectsOf(protocol.Download("", ""), tab); len(files) > 0 {
		h.backups = append(h.backups, protocol.FileChosen{Text: files[0].Args[1].(string)})
	}
	var brought *library.Try
	if len(h.backups) > 0 && h.random.IntN(2) == 0 {
		tab.do(h.backups[h.random.IntN(len(h.backups))])
	} else {
		h.abroad.now += 500
		try := h.abroad.act("close", "restart", "deal").player.Try()
		brought = &try
		tab.do(backupOf(h.abroad))
	}
	require.Equal(h.t, "import", tab.dialog(), tab.field("note"))
	tab.act("merge-import")
	h.finishStoring(tab)
	if brought != nil && tab.field("note") == "The backup has been merged." {
		h.owed[played{brought.ID, brought.Line}] = true
	}
	tab.act("close")
}

func (h *hoarder) finishStoring(tab *tab) {
	for tab.store.Busy() {
		h.runStore(tab)
	}
}

// deleteDatabase loses only what no open tab has read.
func (h *hoarder) deleteDatabase() {
	h.database.Delete()
	for _, lost := range h.missing(h.held()) {
		delete(h.owed, lost)
	}
	for _, tab := range h.tabs {
		h.unaware[tab] = true
	}
}

// held returns the lines in the database, in the rescue copies and in the tabs.
func (h *hoarder) held() []played {
	records := h.database.Records()
	for _, rescue := range h.database.Rescues {
		records += rescue.Text
	}
	lines := linesIn(h.libraryOf(records))
	for _, tab := range h.tabs {
		lines = append(lines, linesIn(tab.player.Library())...)
	}
	return lines
}

func linesIn(l *library.Library) (lines []played) {
	for _, try := range l.Tries(func(*library.Try) bool { return true }) {
		for _, line := range l.Variations.Lines(try) {
			lines = append(lines, played{try.ID, line.Moves})
		}
	}
	return lines
}

func (h *hoarder) missing(held []played) (lost []played) {
	for p := range h.owed {
		if !slices.ContainsFunc(held, func(kept played) bool { return kept.id == p.id && begins(kept.line, p.line) }) {
			lost = append(lost, p)
		}
	}
	return lost
}
