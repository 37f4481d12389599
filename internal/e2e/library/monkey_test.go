package library

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/stretchr/testify/require"
)

var (
	monkeyEvents = flag.Int("monkey", 80, "how many random events the monkey sends to Chromium")
	monkeySeed   = flag.Uint64("monkey-seed", 1, "the seed of those events")
)

// A monkey does at random what a player's hands and browser could do.
type monkey struct {
	*harness.Visitor
	*rand.Rand
	device harness.Device
	board  game.Board // on the table, if known
}

func pick[T any](m *monkey, choices ...T) T { return choices[m.IntN(len(choices))] }

func (m *monkey) pointer() harness.Pointer {
	return pick(m, harness.Mouse, harness.Finger, harness.Pen)
}

func (m *monkey) spot() harness.Point {
	table := m.Box("[data-board]")
	return harness.Point{X: table.Left + m.Float64()*table.Width, Y: table.Top + m.Float64()*m.Float64()*table.Height}
}

func (m *monkey) pressKey() {
	m.Press(pick(m, strings.Fields("1 2 3 4 5 6 7 8 9 0 ArrowLeft ArrowRight ArrowUp ArrowDown Home End Enter Escape Space b b u r h p p a n m c t f y d l v s ?")...))
}

// pressButton presses any control that stays in the page.
func (m *monkey) pressButton() {
	at := harness.Eval[*harness.Point](m.Page, `(chance) => {
		const controls = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("[data-action], [data-offer], label:has(input)")]
			.filter((e) => e.checkVisibility({ visibilityProperty: true }) && !e.matches("[data-action=export], :has([type=file])"));
		const control = controls[Math.floor(chance * controls.length)];
		control.scrollIntoView({ block: "nearest" });
		const box = control.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
		return control.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
	}`, m.Float64())
	if at != nil {
		m.Tap(m.pointer(), *at)
	}
}

func (m *monkey) switchGame() {
	m.OpenDialog("new")
	m.Choose(`[name="kind"][value="random"]`)
	m.Choose(`[name="game"][value="` + pick(m, game.AllRules()...).Name() + `"]`)
	m.Act("start")
	m.WaitGone("dialog[open]")
}

func (m *monkey) resize() {
	m.device = pick(m, harness.Screens...)
	m.device.Touch, m.device.Motion = true, m.IntN(4) == 0
	m.Emulate(m.device)
}

// act sends one event, or one gesture, and names it.
func (m *monkey) act() string {
	if m.Shows("dialog[open]") {
		pick(m, m.pressButton, m.pressButton, func() { m.Press("Escape") })()
		return "something in a dialog"
	}
	switch roll := m.IntN(100); {
	case roll < 20 && len(m.board.Moves()) > 0:
		move := pick(m, m.board.Moves()...)
		m.Game = game.New(m.board)
		harness.ByKeys(m.Visitor, move)
		return "the keys of " + move.String()
	case roll < 22:
		at := m.spot()
		m.Stroke(m.pointer(), harness.Down(at), harness.Up(at).After(600*time.Millisecond))
		return "a long press"
	case roll < 24:
		m.ScrubTo(m.IntN(30))
		return "the timeline"
	case roll < 26:
		m.Press("Escape", strconv.Itoa(m.IntN(10)), "ArrowUp", strconv.Itoa(m.IntN(10)), "y")
		return "a try at a carry"
	case roll < 32:
		m.switchGame()
		return "another game"
	case roll < 45:
		m.pressKey()
		return "a key"
	case roll < 55:
		pick(m, m.Tap, m.Tap, m.DoubleTap)(m.pointer(), m.spot())
		return "a tap"
	case roll < 70:
		m.Drag(m.pointer(), m.spot(), m.spot())
		return "a drag"
	case roll < 76:
		m.Stroke(harness.Finger, harness.Down(m.spot()), harness.MoveTo(m.spot()))
		pick(m, m.pressKey, m.resize, func() {})()
		harness.Call(m.Page, input.DispatchTouchEvent, input.DispatchTouchEventParams{
			Type: pick[input.DispatchTouchEventType](m, "touchCancel", "touchEnd"), TouchPoints: []*input.TouchPoint{},
		})
		return "an interrupted drag"
	case roll < 94:
		m.pressButton()
		return "a button"
	case roll < 97:
		m.resize()
		return "a resize"
	case roll < 99:
		m.Reload()
		m.WaitReady()
		return "a reload"
	default:
		other := m.Beside(m.NewTab(harness.Desktop)).Open("")
		other.Press("Space")
		other.WaitSaved()
		other.Close()
		return "a deal in a second tab"
	}
}

// check waits until the table is the replay of a saved game, which no card made or lost could be.
func (m *monkey) check(after string) {
	harness.Until(m.T, "the table to match its save after "+after, func() bool {
		require.False(m.T, m.Shows("[data-failure]"), "the player crashed after %s", after)
		records := m.Records()
		for _, suits := range game.Levels() {
			level := records.Statistics(m.board.Rules(), suits)
			require.True(m.T, level.Streak <= level.Won && level.Won <= level.Played, "%+v after %s", level, after)
		}
		if m.Shows("[data-playback]") { // which shows other positions than the saved one
			return true
		}
		sight := m.Look()
		saved, _ := records.ReadBookmark(harness.Eval[string](m.Page, "history.state.mark"))
		if saved == nil {
			return false
		}
		g, err := saved.Replay()
		require.NoError(m.T, err)
		m.board = g.Board()
		return harness.SightOf(g) == sight
	})
}

func TestAMonkeyCannotBreakTheTable(t *testing.T) {
	t.Parallel()
	m := &monkey{Visitor: harness.NewVisitor(t, harness.Phone), Rand: rand.New(rand.NewPCG(*monkeySeed, 0))}
	m.FixShuffles()
	m.Open("#deal=2-5")
	for event := range *monkeyEvents {
		m.check(fmt.Sprintf("event %d, %s", event, m.act()))
	}
}
