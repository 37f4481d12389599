package play_test

import (
	"math/rand/v2"
	"reflect"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/daily"
	"github.com/spinneret/spinneret/internal/play/geometry"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/library/librarytest"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/screen"
	"github.com/spinneret/spinneret/internal/play/view"
)

const (
	address   = "https://example.org/spider/"
	today     = daily.Day(20812) // 25 December 2026
	dayLength = 86_400_000
)

var (
	desktop   = geometry.Layout{Columns: game.Columns, Width: 1200, Height: 700, CardWidth: 100, CardHeight: 140}
	landscape = geometry.Layout{Columns: game.Columns, Width: 590, Height: 383, CardWidth: 56, CardHeight: 78}
)

// A browser stands in for a real one: a store, a clock and tabs.
type browser struct {
	t            testing.TB
	now          float64
	random       *rand.Rand
	database     librarytest.Database
	defaults     string // the publisher's
	drawn        string // the deal that the page shows a newcomer
	shareSheet   bool
	firstWeekday int
	tabs         []*tab
	messages     *message.Catalogue
	reply        func(question string) string
	onEvent      func(protocol.Event) // if set, it sees each one that a tab is sent
}

// TestMain lets the heap grow, as every event leaves a whole frame behind.
func TestMain(m *testing.M) {
	debug.SetGCPercent(800)
	m.Run()
}

func newBrowser(t testing.TB) *browser {
	judge := sync.OnceValue(quickJudge)
	return &browser{t: t, now: 1, firstWeekday: 1, random: rand.New(rand.NewPCG(1, 2)), messages: messagetest.English(), reply: func(question string) string {
		answer, err := coach.Reply(question, judge(), func() {})
		require.NoError(t, err)
		return answer
	}}
}

// wallClock starts at noon.
func (b *browser) wallClock() int { return int(today)*dayLength + dayLength/2 + int(b.now) }

// lanes is how many workers the coach may have.
const lanes = coach.Lanes

// An ask is a question to a worker.
type ask struct {
	Lane, Job int
	Question  string
}

// A tab carries out a player's effects. Transactions and questions wait until it is told to settle them.
type tab struct {
	*browser
	player            *play.Player
	frame             *view.Frame
	mark, lastingMark string

	store     librarytest.Connection
	news      bool // another tab has written
	questions [lanes]*ask
	slowStore bool
	slowCoach bool

	spoken  []string
	effects []protocol.Effect // of the last thing done
}

func open(t testing.TB, fragment string) *tab { return newBrowser(t).open(fragment) }

func (b *browser) open(fragment string) *tab { return b.start(fragment, "") }

func (b *browser) start(fragment, mark string) *tab {
	return b.launch(fragment, mark).do(protocol.Shown{Visible: true})
}

// launch returns a tab whose first transaction has yet to run.
func (b *browser) launch(fragment, mark string) *tab {
	t := &tab{browser: b, store: librarytest.Connection{Database: &b.database}, player: play.New(play.Start{
		Fragment: fragment, Defaults: b.defaults, TabGame: mark, Drawn: b.drawn, Rescues: protocol.Pack(librarytest.Pairs(b.database.Rescues)),
		Messages: b.messages, Random: func() int { return int(b.random.Uint32() >> 1) },
		Device: screen.Device{
			Address: address, Build: "test",
			Now: b.wallClock, DayOf: func(millis int) daily.Day { return daily.Day(millis / dayLength) },
			CanShare: func(bool) bool { return b.shareSheet }, FirstWeekday: func() int { return b.firstWeekday },
		},
	})}
	b.tabs = append(b.tabs, t)
	t.send(protocol.Resized{Layout: desktop})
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
	return t.start("", t.mark)
}

func (t *tab) send(event protocol.Event) {
	var before *view.Panel
	if t.frame != nil {
		before = t.frame.Panel
	}
	if t.onEvent != nil {
		t.onEvent(event)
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
	t.store.Perform(effect)
	switch args := effect.Args; effect.Name {
	case "say":
		t.spoken = append(t.spoken, args[0].(string))
	case "markTab":
		if t.mark = args[0].(string); args[1].(bool) {
			t.lastingMark = t.mark
		}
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
	if testing.Short() {
		return
	}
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

// transact runs the tab's transaction to its end, and reports whether it had one.
func (t *tab) transact() bool {
	for t.store.Busy() {
		event := t.store.Step()
		t.send(event)
		if _, done := event.(protocol.StoreDone); done {
			return true
		}
	}
	return false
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

// stored returns the records in the database.
func (b *browser) stored() *library.Library { return b.libraryOf(b.database.Records()) }

// libraryOf returns a library that holds some records, each of which must be whole.
func (b *browser) libraryOf(records string) *library.Library {
	l := library.New(nil, library.Start{Rescues: []string{"", records}})
	check := l.ReadBackup(librarytest.File(records))
	for !check.Checked() {
		check.Step()
	}
	require.Nil(b.t, check.Fault, records)
	return l
}

// choose gives the tab a file to import, and waits for its check.
func (t *tab) choose(file protocol.FileChosen) *tab {
	t.do(file)
	for t.field("import-progress") != "" {
		t.wait(1)
	}
	return t
}

func (t *tab) speech() string { return strings.Join(t.spoken, " | ") }

// effectsOf returns the effects of the last thing done that are of the same kind as one.
func effectsOf(like protocol.Effect, t *tab) []protocol.Effect {
	return slices.DeleteFunc(slices.Clone(t.effects), func(e protocol.Effect) bool { return e.Name != like.Name })
}

func askOf(e protocol.Effect) ask { return ask{e.Args[0].(int), e.Args[1].(int), e.Args[2].(string)} }

func asksOf(t *tab) (asks []ask) {
	for _, e := range effectsOf(protocol.Ask(0, 0, "", ""), t) {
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
