package play_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play"
	"github.com/spinneret/spinneret/internal/play/calendar"
	"github.com/spinneret/spinneret/internal/play/coach/worker"
	"github.com/spinneret/spinneret/internal/play/geometry"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/save"
	"github.com/spinneret/spinneret/internal/play/view"
)

const (
	address = "https://example.org/spider/"
	today   = calendar.Day(20812) // 25 December 2026
)

var (
	desktop   = geometry.Layout{Width: 1200, Height: 700, CardWidth: 100, CardHeight: 140}
	landscape = geometry.Layout{Width: 590, Height: 383, CardWidth: 56, CardHeight: 78}
)

// A browser stands in for a real one: a store, a clock and tabs.
type browser struct {
	t        testing.TB
	now      float64
	random   *rand.Rand
	slots    map[string]string
	rescue   string
	blocked  bool // the store cannot be opened
	full     bool // it can be read, but not written
	tabs     []*tab
	messages *message.Catalogue
	reply    func(question string) string
}

func newBrowser(t testing.TB) *browser {
	return &browser{t: t, now: 1, random: rand.New(rand.NewPCG(1, 2)), slots: map[string]string{}, messages: messagetest.English(), reply: func(question string) string {
		answer, err := worker.Reply(question, func() {})
		require.NoError(t, err)
		return answer
	}}
}

// lanes is at least as many as the coach has workers.
const lanes = 4

// An ask is a question to a worker.
type ask struct {
	Lane, Job int
	Question  string
}

// A tab carries out a player's effects. Transactions and questions wait until it is told to settle them.
type tab struct {
	*browser
	player *play.Player
	frame  *view.Frame
	gameID int

	slot      string // that a transaction waits to read
	write     []any  // the arguments of protocol.Write
	news      bool   // another tab has written
	questions [lanes]*ask
	slowStore bool
	slowCoach bool

	spoken  []string
	effects []protocol.Effect // of the last thing done
}

func open(t testing.TB, fragment string) *tab { return newBrowser(t).open(fragment) }

func (b *browser) open(fragment string) *tab { return b.start(fragment, 0) }

func (b *browser) start(fragment string, gameID int) *tab {
	t := &tab{browser: b, player: play.New(play.Start{
		Address: address, Fragment: fragment, TabGame: gameID, Rescue: b.rescue, Build: "test",
		Messages: b.messages, Random: func() int { return int(b.random.Uint32() >> 1) }, Today: func() calendar.Day { return today },
	})}
	b.tabs = append(b.tabs, t)
	t.send(protocol.Resized{Layout: desktop})
	t.do(protocol.Shown{Visible: true})
	return t
}

// kill ends a tab without warning.
func (t *tab) kill() {
	for i, other := range t.tabs {
		if other == t {
			t.tabs = append(t.tabs[:i:i], t.tabs[i+1:]...)
		}
	}
}

// reload leaves no time for a last transaction.
func (t *tab) reload() *tab {
	t.send(protocol.Shown{})
	t.kill()
	return t.start("", t.gameID)
}

func (t *tab) send(event protocol.Event) {
	var before *view.Panel
	if t.frame != nil {
		before = t.frame.Panel
	}
	effects := t.player.Handle(t.now, event)
	if t.frame = t.player.Frame(); before != nil && t.frame.Panel == before {
		t.requireNothingStale(event)
	} else if t.frame != nil {
		t.requireEachFieldOnce()
	}
	t.effects = append(t.effects, effects...)
	for _, effect := range effects {
		t.perform(effect)
	}
}

func (t *tab) perform(effect protocol.Effect) {
	switch args := effect.Args; effect.Name {
	case "say":
		t.spoken = append(t.spoken, args[0].(string))
	case "markTab":
		t.gameID = args[0].(int)
	case "transact":
		require.Empty(t.t, t.slot, "two transactions at once")
		t.slot = args[0].(string)
	case "write":
		t.write = args
	case "rescue":
		t.rescue = args[0].(string)
	case "tellTabs":
		for _, other := range t.tabs {
			other.news = other.news || other != t
		}
	case "ask":
		question := askOf(effect)
		require.Nil(t.t, t.questions[question.Lane], "two questions to one worker")
		t.questions[question.Lane] = &question
	case "endWorker":
		t.questions[args[0].(int)] = nil
	}
}

func (t *tab) requireEachFieldOnce() {
	for _, field := range t.frame.Panel.Fields {
		if field.Value != t.frame.Panel.Fields.Get(field.Name) {
			t.t.Fatalf("the field %q has two values", field.Name)
		}
	}
}

// requireNothingStale checks a frame that took over part of the last. The clock waits for its own tick.
func (t *tab) requireNothingStale(after protocol.Event) {
	whole := t.player.WholeFrame()
	for i, field := range whole.Panel.Fields {
		if field.Name == protocol.Clock || field.Name == protocol.ClockWidth {
			whole.Panel.Fields[i].Value = t.field(field.Name.String())
		}
	}
	if whole.Cards != t.frame.Cards || !reflect.DeepEqual(whole.Panel, t.frame.Panel) {
		require.Equal(t.t, whole, t.frame, "after %#v", after)
	}
}

// do sends events, and lets all that they set going finish.
func (t *tab) do(events ...protocol.Event) *tab {
	t.spoken, t.effects = nil, nil
	for _, event := range events {
		t.send(event)
	}
	t.settle()
	return t
}

func (b *browser) settle() {
	for busy := true; busy; {
		busy = false
		for _, t := range b.tabs {
			busy = !t.slowStore && (t.transact() || t.hearNews()) || busy
			for lane := range lanes {
				busy = !t.slowCoach && t.answer(lane) || busy
			}
		}
	}
}

func (t *tab) transact() bool {
	slot := t.slot
	if slot == "" {
		return false
	}
	t.slot, t.write = "", nil
	if !t.blocked {
		t.send(protocol.StoreRead{Text: t.slots[slot], Aside: t.slots["aside"]})
	}
	committed := !t.blocked && (!t.full || t.write == nil)
	if committed && t.write != nil {
		t.slots[slot] = t.write[0].(string)
		if t.write[1].(string) != "" {
			t.slots["aside"] = t.write[1].(string)
		}
	}
	t.send(protocol.StoreDone{Committed: committed})
	return true
}

func (t *tab) hearNews() bool {
	heard := t.news
	if t.news = false; heard {
		t.send(protocol.StoreChanged{})
	}
	return heard
}

func (t *tab) answer(lane int) bool {
	ask := t.questions[lane]
	if t.questions[lane] = nil; ask != nil {
		t.send(protocol.WorkerAnswered{Job: ask.Job, Answer: t.reply(ask.Question)})
	}
	return ask != nil
}

// wait lets time pass, waking the tab whenever it has asked to be woken.
func (t *tab) wait(millis float64) *tab {
	end := t.now + millis
	for t.frame.WakeAt != 0 && t.frame.WakeAt <= end {
		t.now = max(t.now, t.frame.WakeAt)
		t.send(protocol.Woke{})
		t.settle()
	}
	t.now = end
	return t
}

func (b *browser) stored() *save.Profile {
	profile, err := save.Decode(b.slots["save"])
	require.NoError(b.t, err)
	return profile
}

func (t *tab) speech() string { return strings.Join(t.spoken, " | ") }

// effectsOf returns the effects of the last thing done that are of the same kind as one.
func effectsOf(like protocol.Effect, t *tab) []protocol.Effect {
	return slices.DeleteFunc(slices.Clone(t.effects), func(e protocol.Effect) bool { return e.Name != like.Name })
}

func askOf(e protocol.Effect) ask { return ask{e.Args[0].(int), e.Args[1].(int), e.Args[2].(string)} }

func asksOf(t *tab) (asks []ask) {
	for _, e := range effectsOf(protocol.Ask(0, 0, ""), t) {
		asks = append(asks, askOf(e))
	}
	return asks
}

func soundsOf(t *tab) (sounds []protocol.Sound) {
	for _, e := range effectsOf(protocol.PlaySound(""), t) {
		sounds = append(sounds, protocol.Sound(e.Args[0].(string)))
	}
	return sounds
}
