package play_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/coach/worker"
	"github.com/spinneret/spinneret/internal/play/geometry"
	"github.com/spinneret/spinneret/internal/play/library/record"
	"github.com/spinneret/spinneret/internal/play/library/record/recordtest"
	"github.com/spinneret/spinneret/internal/play/library/store"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/data"
)

var (
	monkeyEvents = flag.Int("events", 20_000, "how many random events the monkey sends")
	monkeySeed   = flag.Uint64("seed", 1, "the monkey's seed")
)

// A monkey uses two tabs at random, while their storage and workers lag and fail.
type monkey struct {
	*browser
	random    *rand.Rand
	solutions map[string][]game.Move

	wins, saves int
}

func TestAMonkeyBreaksNothing(t *testing.T) {
	m := &monkey{browser: newBrowser(t), random: rand.New(rand.NewPCG(*monkeySeed, 0)), solutions: map[string][]game.Move{}}
	for _, deal := range []string{"1-4", "1-5", "2-5"} {
		m.solutions[deal] = solution(t, deal)
	}
	m.reply = hasty(m.reply)
	m.open("")
	m.open("")
	events := *monkeyEvents
	if testing.Short() {
		events /= 5
	}
	for range events {
		m.now += float64(m.random.IntN(300))
		tab := pick(m, m.tabs...)
		tab.spoken, tab.effects = nil, nil
		m.poke(tab)
		m.runBackground(pick(m, m.tabs...))
		for _, tab := range m.tabs {
			m.check(tab)
		}
	}
	t.Logf("%d tables compared with their saves, %d of them won", m.saves, m.wins)
	require.Positive(t, m.wins, "the monkey should get as far as winning")
}

// hasty cuts the coach's searches short, so that a million events take minutes.
func hasty(reply func(string) string) func(string) string {
	return func(question string) string {
		switch parts := strings.Split(question, " "); worker.Topic(parts[0]) {
		case worker.Promise:
			return worker.Answer{Yes: true}.String()
		case worker.Solve:
			parts[1] = strconv.Itoa(solver.WorkPerSecond / 100)
			return reply(strings.Join(parts, " "))
		}
		return reply(question)
	}
}

func pick[T any](m *monkey, choices ...T) T { return choices[m.random.IntN(len(choices))] }

func (m *monkey) poke(tab *tab) {
	pointer := protocol.Pointer{ID: pick(m, 1, 1, 1, 1, 1, 2), At: geometry.Point{X: m.random.Float64()*1300 - 50, Y: m.random.Float64()*500 - 50}}
	pointer.Finger, pointer.OnColumn, pointer.Furthest = m.random.IntN(2) == 0, m.random.IntN(20) == 0, pick(m, 0.0, 0, 300)
	switch roll := m.random.IntN(1000); {
	case roll < 10:
		tab.send(protocol.Hovered{Resting: pointer.Finger, At: pointer.At})
	case roll < 20:
		tab.send(protocol.Changed{Control: protocol.Timeline, Value: strconv.Itoa(m.random.IntN(150) - 5)})
	case roll < 40:
		m.carry(tab)
	case roll < 350:
		tab.send(pick[protocol.Event](m, protocol.PointerDown(pointer), protocol.PointerMoved(pointer), protocol.PointerUp(pointer), protocol.PointerUp(pointer)))
	case roll < 600:
		key := pick(m, strings.Split("1,2,3,4,5,6,7,8,9,0,b,b,b,b,Enter,ArrowLeft,ArrowRight,ArrowUp,ArrowDown,Escape, ,u,r,r,p,c,t,m,z,f,y,d,l,v", ",")...)
		tab.send(protocol.KeyPressed{Key: key, Command: m.random.IntN(20) == 0, Focus: protocol.Focus(m.random.IntN(4))})
	case roll < 700:
		tab.send(acted(pick(m, append(tab.offers(), "close", "close")...), ""))
	case roll < 780:
		m.pressAnyButton(tab)
	case roll < 800:
		tab.send(protocol.Changed{
			Control: pick(m, append(protocol.Declared().Controls, protocol.Kind, protocol.Kind, protocol.OneTap.Control)...),
			Value:   pick(m, "on", "off", "off", "1", "2", "winnable", "gentle", "daily", "number"),
		})
	case roll < 830:
		tab.send(pick[protocol.Event](m, protocol.PointerCancelled{}, protocol.Resized{Layout: pick(m, desktop, desktop, landscape, geometry.Layout{}), Beat: pick(m, 0.0, 200)},
			protocol.Shown{Visible: m.random.IntN(3) > 0}, protocol.UpdateReady{}, protocol.PuzzlesFetched{Text: pick(m, data.Puzzles, "")}, protocol.ColumnFocused{Column: m.random.IntN(10)}))
	case roll < 834:
		tab.reload()
	case roll < 836:
		tab.kill()
		m.open("")
	case roll < 842:
		tab.send(protocol.LinkFollowed{Fragment: pick(m, "#deal=1-4", "#deal=1-5&moves=1-4", "#deal=x", "#new=2", "#lesson=nonsense", "#lesson=suit", choices, mixedPile, stuckTable, oneMoveLeft)})
	case roll < 845:
		m.playMostOfAWin(tab)
	case roll < 847:
		tab.send(protocol.FileChosen{Text: record.File(recordtest.Text(m.stored()))})
	case roll < 860:
		m.blocked, m.full = m.random.IntN(20) == 0, m.random.IntN(20) == 0
	default:
		tab.send(protocol.Woke{})
	}
}

// pressAnyButton presses buttons whether or not they are on the screen.
func (m *monkey) pressAnyButton(tab *tab) {
	action := pick(m, append(protocol.Declared().Actions, protocol.NewGame, protocol.Start, protocol.Start)...)
	tab.send(protocol.Acted{Action: action, Value: pick(m, append(slices.Concat(tab.list("unfinished", "key"), tab.list("own-puzzles", "key"), tab.list("puzzles-easy", "key")), "0", "", protocol.HeldDown, "-1", "3", "20000")...)})
}

// carry tries one of the piles that are in order but of mixed suits, and takes the offer if there is one.
func (m *monkey) carry(tab *tab) {
	if moves := mixedMoves(must(game.ParseFragment(tab.table()))); len(moves) > 0 {
		move := pick(m, moves...)
		for _, e := range []protocol.Event{acted("put-back", ""), acted("column", strconv.Itoa(move.From+1)), acted("column", strconv.Itoa(move.To+1)), acted("carry", "")} {
			tab.send(e)
		}
	}
}

func (m *monkey) playMostOfAWin(tab *tab) {
	deal := pick(m, "1-4", "1-5", "2-5")
	tab.send(protocol.LinkFollowed{Fragment: "#deal=" + deal})
	tab.send(acted("restart", ""))
	line := m.solutions[deal]
	for _, move := range line[:len(line)-m.random.IntN(4)] {
		if move == game.DealRow {
			tab.send(acted("deal", ""))
			continue
		}
		tab.send(acted("column", strconv.Itoa(move.From+1)))
		for len(tab.held()) > move.Count {
			tab.send(acted("fewer", ""))
		}
		tab.send(acted("column", strconv.Itoa(move.To+1)))
	}
}

func (m *monkey) runBackground(tab *tab) {
	if m.random.IntN(4) > 0 {
		tab.hearNews()
		tab.transact()
	}
	lane := m.random.IntN(lanes)
	if ask := tab.questions[lane]; ask != nil && m.random.IntN(30) == 0 {
		tab.send(protocol.WorkerFailed{Job: ask.Job})
	} else {
		tab.answer(lane)
	}
}

func (m *monkey) check(tab *tab) {
	drawn := tab.count("column") + tab.count("stock") + tab.count("cleared")
	if strings.HasPrefix(tab.field("deal"), "Deal ") { // a practice table may have fewer
		require.Equal(m.t, game.Cards, drawn)
	}
	require.Equal(m.t, game.Cards-(drawn-tab.count("cleared")), game.RunLength*strings.Count(strings.Join(tab.list("runs", "there"), ""), "yes"))
	require.Empty(m.t, m.database.Get("aside"), "the player wrote a save that it cannot read")

	upToDate := tab.frame.Saved && !tab.news && tab.request == nil && tab.field("unsaved") == ""
	if kept := m.storedGame(tab); kept != nil && upToDate && tab.field("playback") == "" {
		g := must(kept.Replay())
		for tab.frame.Beat > 0 && g.Played() > must(strconv.Atoi(tab.field("moves"))) { // the cards are following a group of moves
			require.NotZero(m.t, tab.frame.WakeAt)
			g.Undo()
		}
		require.Equal(m.t, masked(g.Board()), tab.table())
		require.Equal(m.t, strconv.Itoa(g.Score()), tab.field("score"))
		if m.saves++; g.Board().Won() {
			m.wins++
		}
	}
}

// storedGame returns what the database holds of a tab's game.
func (m *monkey) storedGame(tab *tab) *record.Try {
	key, _, _ := strings.Cut(tab.mark, "@")
	set := &record.Set{}
	m.addTo(set, []store.Item{{Text: m.database.Get(store.RecordPrefix + key)}})
	return set.Find(tab.mark)
}
