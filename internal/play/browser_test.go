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

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play"
	"github.com/spinneret/spinneret/internal/play/calendar"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/coach/worker"
	"github.com/spinneret/spinneret/internal/play/geometry"
	"github.com/spinneret/spinneret/internal/play/library/record"
	"github.com/spinneret/spinneret/internal/play/library/store"
	"github.com/spinneret/spinneret/internal/play/library/store/storetest"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

const (
	address   = "https://example.org/spider/"
	today     = calendar.Day(20812) // 25 December 2026
	dayLength = 86_400_000
)

var (
	desktop   = geometry.Layout{Width: 1200, Height: 700, CardWidth: 100, CardHeight: 140}
	landscape = geometry.Layout{Width: 590, Height: 383, CardWidth: 56, CardHeight: 78}
)

// A browser stands in for a real one: a store, a clock and tabs.
type browser struct {
	t            testing.TB
	now          float64
	random       *rand.Rand
	database     storetest.Database
	blocked      bool // the store cannot be opened
	full         bool // it can be read, but not written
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
		answer, err := worker.Reply(question, judge(), func() {})
		require.NoError(t, err)
		return answer
	}}
}

// wallClock starts at noon.
func (b *browser) wallClock() int { return int(today)*dayLength + dayLength/2 + int(b.now) }

func pairs(items []store.Item) (texts []string) {
	for _, item := range items {
		texts = append(texts, item.Key, strings.ReplaceAll(item.Text, "\x00", "\ufffd")) // as store.ts does
	}
	return texts
}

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

	request   *store.Request // what a transaction waits to read
	write     store.Write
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
	t := &tab{browser: b, player: play.New(play.Start{
		Address: address, Fragment: fragment, TabGame: mark, Rescues: protocol.Pack(pairs(b.database.Rescues)), Build: "test",
		Messages: b.messages, Random: func() int { return int(b.random.Uint32() >> 1) },
		Now: b.wallClock, DayOf: func(millis int) calendar.Day { return calendar.Day(millis / dayLength) },
		CanShare: func(bool) bool { return b.shareSheet }, FirstWeekday: func() int { return b.firstWeekday },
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
	switch args := effect.Args; effect.Name {
	case "say":
		t.spoken = append(t.spoken, args[0].(string))
	case "markTab":
		if t.mark = args[0].(string); args[1].(bool) {
			t.lastingMark = t.mark
		}
	case "transact":
		require.Nil(t.t, t.request, "two transactions at once")
		t.request = &store.Request{Keys: protocol.Unpack(args[0].(string)), Prefixes: protocol.Unpack(args[1].(string)), After: args[3].(string)}
	case "erase":
		t.write.Clear = true
	case "write":
		for pair := range slices.Chunk(protocol.Unpack(args[0].(string)), 2) {
			t.write.Items = append(t.write.Items, store.Item{Key: pair[0], Text: pair[1]})
		}
	case "rescue":
		t.database.Rescue(&store.Rescue{Item: store.Item{Key: args[0].(string), Text: args[1].(string)}, Replaces: protocol.Unpack(args[2].(string))})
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

func (t *tab) transact() bool {
	request := t.request
	if request == nil {
		return false
	}
	t.request, t.write = nil, store.Write{}
	if !t.blocked {
		found, last := t.database.Find(request)
		t.send(protocol.StoreRead{Found: pairs(found), Last: last})
	}
	committed := !t.blocked && (!t.full || t.write.Items == nil)
	if committed {
		t.database.Apply(t.write)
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

// stored returns the records in the database.
func (b *browser) stored() *record.Set {
	set := &record.Set{}
	b.addTo(set, b.database.Under(store.RecordPrefix))
	return set
}

func (b *browser) addTo(set *record.Set, items []store.Item) {
	for _, item := range items {
		for text := range strings.Lines(item.Text) {
			line := record.ParseLine(strings.TrimSuffix(text, "\n"))
			if set.Add(line, record.Stored); line.Fault() != nil {
				b.t.Fatalf("%+v in %s", line.Fault(), text)
			}
		}
	}
}

func (t *tab) speech() string { return strings.Join(t.spoken, " | ") }

// effectsOf returns the effects of the last thing done that are of the same kind as one.
func effectsOf(like protocol.Effect, t *tab) []protocol.Effect {
	return slices.DeleteFunc(slices.Clone(t.effects), func(e protocol.Effect) bool { return e.Name != like.Name })
}

func askOf(e protocol.Effect) ask { return ask{e.Args[0].(int), e.Args[1].(int), e.Args[2].(string)} }

func asksOf(t *tab) (asks []ask) {
	for _, e := range effectsOf(protocol.Ask(0, 0, "", false), t) {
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
