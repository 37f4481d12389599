package play_test

import (
	"flag"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/geometry"
	"github.com/spinneret/spinneret/internal/play/save"
	"github.com/spinneret/spinneret/internal/solver"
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

	decodedText string
	decoded     *save.Profile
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
	for range *monkeyEvents {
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
		switch parts := strings.Split(question, " "); coach.Topic(parts[0]) {
		case coach.Gentle:
			return coach.Answer{Yes: true}.String()
		case coach.Solve:
			parts[1] = strconv.Itoa(solver.WorkPerSecond / 100)
			return reply(strings.Join(parts, " "))
		}
		return reply(question)
	}
}

func pick[T any](m *monkey, choices ...T) T { return choices[m.random.IntN(len(choices))] }

func (m *monkey) poke(tab *tab) {
	pointer := play.Pointer{ID: pick(m, 1, 1, 1, 1, 1, 2), At: geometry.Point{X: m.random.Float64()*1300 - 50, Y: m.random.Float64()*500 - 50}}
	switch roll := m.random.IntN(1000); {
	case roll < 350:
		tab.send(pick[play.Event](m, play.PointerDown(pointer), play.PointerMoved(pointer), play.PointerUp(pointer), play.PointerUp(pointer)))
	case roll < 600:
		key := pick(m, strings.Split("1,2,3,4,5,6,7,8,9,0,b,b,b,b,Enter,ArrowLeft,ArrowRight,ArrowUp,ArrowDown,Escape, ,u,r,r,p,c,t,m,z", ",")...)
		tab.send(play.KeyPressed{Key: key, Command: m.random.IntN(20) == 0, Focus: play.Focus(m.random.IntN(3))})
	case roll < 700:
		tab.send(play.Acted{Action: pick(m, append(tab.offers(), "close", "close")...)})
	case roll < 780:
		m.pressAnyButton(tab)
	case roll < 800:
		tab.send(play.Changed{
			Name:  pick(m, "one-tap", "live", "letters", "speed", "level", "kind", "kind", "number"),
			Value: pick(m, "on", "off", "off", "1", "2", "winnable", "gentle", "daily", "number"),
		})
	case roll < 830:
		tab.send(pick[play.Event](m, play.PointerCancelled{}, play.Resized{Layout: pick(m, desktop, desktop, landscape, geometry.Layout{})},
			play.Shown{Visible: m.random.IntN(3) > 0}, play.UpdateReady{}, play.ColumnFocused{Column: m.random.IntN(10)}))
	case roll < 834:
		tab.reload()
	case roll < 836:
		tab.kill()
		m.open("")
	case roll < 842:
		tab.send(play.LinkFollowed{Fragment: pick(m, "#deal=1-4", "#deal=1-5&moves=1-4", "#deal=x", "#new=2", "#lesson=nonsense", choices, stuckTable, oneMoveLeft)})
	case roll < 845:
		m.playMostOfAWin(tab)
	case roll < 847:
		tab.send(play.FileChosen{Text: m.decodedText})
	case roll < 860:
		m.blocked, m.full = m.random.IntN(20) == 0, m.random.IntN(20) == 0
	default:
		tab.send(play.Woke{})
	}
}

// pressAnyButton presses buttons whether or not they are on the screen.
func (m *monkey) pressAnyButton(tab *tab) {
	action := pick(m, strings.Fields(`new start start pick-day turn-month resume restart back next-lesson leave stats settings keys
		share copy-deal copy-game copy-result reset confirm-reset export confirm-import save-aside dismiss update hint play-hint
		verdict look-further review cancel show finish replay step step-back pause pace take-over stop more fewer column undo redo`)...)
	tab.send(play.Acted{Action: action, Value: pick(m, append(tab.list("unfinished", "key"), "", "-1", "3", "20000")...)})
}

func (m *monkey) playMostOfAWin(tab *tab) {
	deal := pick(m, "1-4", "1-5", "2-5")
	tab.send(play.LinkFollowed{Fragment: "#deal=" + deal})
	tab.send(play.Acted{Action: "restart"})
	line := m.solutions[deal]
	for _, move := range line[:len(line)-m.random.IntN(4)] {
		if move == game.DealRow {
			tab.send(play.Acted{Action: "deal"})
			continue
		}
		tab.send(play.Acted{Action: "column", Value: strconv.Itoa(move.From + 1)})
		for len(tab.held()) > move.Count {
			tab.send(play.Acted{Action: "fewer"})
		}
		tab.send(play.Acted{Action: "column", Value: strconv.Itoa(move.To + 1)})
	}
}

func (m *monkey) runBackground(tab *tab) {
	if m.random.IntN(4) > 0 {
		tab.hearNews()
		tab.transact()
	}
	lane := play.Lane(m.random.IntN(int(play.Lanes)))
	if ask := tab.questions[lane]; ask != nil && m.random.IntN(30) == 0 {
		tab.send(play.WorkerFailed{Job: ask.Job})
	} else {
		tab.answer(lane)
	}
}

func (m *monkey) check(tab *tab) {
	drawn := tab.count("column") + tab.count("stock") + tab.count("cleared")
	if tab.field("deal") != "Practice table" {
		require.Equal(m.t, game.Cards, drawn)
	}
	require.Equal(m.t, game.Cards-(drawn-tab.count("cleared")), game.RunLength*strings.Count(strings.Join(tab.list("runs", "there"), ""), "yes"))
	require.Empty(m.t, m.slots["aside"], "the player wrote a save that it cannot read")

	if text := m.slots["save"]; text != m.decodedText {
		m.decodedText, m.decoded = text, m.stored()
		for _, level := range m.decoded.Levels {
			require.True(m.t, level.Streak() <= level.Longest && level.Longest <= level.Won && level.Won <= level.Played, "%+v", level)
		}
	}
	upToDate := tab.frame.Saved && !tab.news && tab.slot == "" && tab.field("unsaved") == ""
	if kept := m.decoded.Find(tab.gameID); kept != nil && upToDate && tab.field("playback") == "" {
		g := must(kept.Replay(kept.History))
		require.Equal(m.t, masked(g.Board()), tab.table())
		require.Equal(m.t, strconv.Itoa(g.Score()), tab.field("score"))
		if m.saves++; g.Board().Won() {
			m.wins++
		}
	}
}
