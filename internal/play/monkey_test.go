package play_test

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/geometry"
	"github.com/spinneret/spinneret/internal/play/lesson"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/library/librarytest"
	"github.com/spinneret/spinneret/internal/play/opener"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/train"
)

var (
	monkeyEvents = flag.Int("events", 20_000, "how many random events the monkey sends")
	monkeySeed   = flag.Uint64("seed", 1, "the monkey's seed")
)

// A monkey uses two tabs at random, while their storage and workers lag and fail.
// It takes its actions, keys, controls and settings from package protocol, so it knows each new one.
type monkey struct {
	*browser
	random    *rand.Rand
	solutions map[string][]game.Move
	unmet     map[any]bool // all that the protocol declares, until it has been sent or shown

	sent, wins, saves int
}

func newMonkey(t testing.TB) *monkey {
	m := &monkey{browser: newBrowser(t), random: rand.New(rand.NewPCG(*monkeySeed, 0)), solutions: map[string][]game.Move{}, unmet: declaredNames()}
	for _, deal := range []string{"1-4", "1-5", "2-5"} {
		m.solutions[deal] = solution(t, deal)
	}
	for _, rules := range game.AllRules()[1:] {
		deal, line := winnable(rules)
		m.solutions[deal.String()] = line
	}
	m.reply, m.onEvent, m.shareSheet = hasty(m.reply), m.note, true
	return m
}

func TestAMonkeyBreaksNothing(t *testing.T) {
	m := newMonkey(t)
	m.open("")
	m.open("")
	// Some dialogs are rare, so it goes on for a while if it has not met them all.
	least, most := *monkeyEvents, 4**monkeyEvents
	if testing.Short() {
		least, most = least/20, least/20
	}
	for event := 0; event < least || event < most && len(m.unmet) > 0; event++ {
		m.now += float64(m.random.IntN(300))
		tab := pick(m, m.tabs...)
		tab.spoken, tab.effects = nil, nil
		m.poke(tab)
		m.runBackground(pick(m, m.tabs...))
		for _, tab := range m.tabs {
			delete(m.unmet, tab.frame.Panel.Dialog)
			delete(m.unmet, tab.rules())
			require.NoError(t, m.check(tab), "event %d", event)
		}
	}
	t.Logf("%d events reached a tab; %d tables were compared with their saves, %d of them won", m.sent, m.saves, m.wins)
	if !testing.Short() {
		require.Positive(t, m.wins, "the monkey should get as far as winning")
		require.Empty(t, m.unmet, "the monkey should get to all that the protocol declares")
	}
}

func TestTheMonkeysChecksCanFail(t *testing.T) {
	setField := func(tab *tab, name protocol.Field, value string) {
		tab.frame.Panel.Fields = append(view.Fields{}.With(name, value), tab.frame.Panel.Fields...)
	}
	for want, spoil := range map[string]func(*tab){
		"cards are drawn":        func(tab *tab) { tab.frame.Cards[0] = view.Card{} },
		"runs are drawn":         func(tab *tab) { tab.frame.Panel.Add(protocol.Runs, view.Row("").With(protocol.RunThere, "yes")) },
		"cannot read":            func(tab *tab) { tab.database.Put("aside", "try") },
		"the table is":           func(tab *tab) { tab.frame.Cards[0].Face = "KS" },
		"the score is":           func(tab *tab) { setField(tab, protocol.Score, "0") },
		"never catch up":         func(tab *tab) { setField(tab, protocol.Moves, "0"); tab.frame.Beat, tab.frame.WakeAt = 200, 0 },
		"is not in the database": func(tab *tab) { tab.database.Put(tab.database.Under(librarytest.RecordPrefix + "try")[0].Key, "") },
	} {
		m := newMonkey(t)
		tab := m.open("#deal=1-5").act("deal")
		require.NoError(t, m.check(tab))
		spoil(tab)
		require.ErrorContains(t, m.check(tab), want)
	}
}

// declaredNames returns every game, action, control, key, dialog and type of event.
func declaredNames() map[any]bool {
	declared, names := protocol.Declared(), map[any]bool{}
	for _, rules := range game.AllRules() {
		names[rules] = true
	}
	for _, action := range declared.Actions {
		names[action] = true
	}
	for _, control := range declared.Controls {
		names[control] = true
	}
	for _, dialog := range declared.Dialogs {
		names[dialog] = true
	}
	for _, binding := range protocol.Bindings {
		for _, chord := range binding.Keys {
			names[chord] = true
		}
	}
	for _, report := range declared.Reports {
		names[reflect.TypeOf(report.Read(noArgs{}))] = true
	}
	return names
}

type noArgs struct{}

func (noArgs) Int(string) int       { return 0 }
func (noArgs) Float(string) float64 { return 0 }
func (noArgs) Bool(string) bool     { return false }
func (noArgs) String(string) string { return "" }

func (m *monkey) note(event protocol.Event) {
	m.sent++
	delete(m.unmet, reflect.TypeOf(event))
	switch e := event.(type) {
	case protocol.Acted:
		delete(m.unmet, e.Action)
	case protocol.Changed:
		delete(m.unmet, e.Control)
	}
}

// hasty cuts the coach's searches short, so that a million events take minutes.
func hasty(reply func(string) string) func(string) string {
	return func(question string) string {
		switch parts := strings.Split(question, " "); coach.Topic(parts[0]) {
		case coach.AskPromise, coach.AskGame:
			return coach.Answer{Yes: true}.String()
		case coach.AskSolve:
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
	case roll < 24:
		m.switchGame(tab)
	case roll < 44:
		m.carry(tab)
	case roll < 400 && tab.dialog() != "":
		m.useDialog(tab)
	case roll < 350:
		tab.send(pick[protocol.Event](m, protocol.PointerDown(pointer), protocol.PointerMoved(pointer), protocol.PointerUp(pointer), protocol.PointerUp(pointer)))
	case roll < 600:
		m.pressKey(tab)
	case roll < 700:
		tab.send(acted(pick(m, append(tab.offers(), "close", "close")...), ""))
	case roll < 780: // whether or not it is on the screen
		m.pressButton(tab, pick(m, protocol.Declared().Actions...))
	case roll < 800:
		m.changeControl(tab, pick(m, protocol.Declared().Controls...))
	case roll < 830:
		tab.send(pick[protocol.Event](m, protocol.PointerCancelled{}, protocol.Resized{Layout: pick(m, desktop, desktop, landscape, geometry.Layout{}), Beat: pick(m, 0.0, 200)},
			protocol.Shown{Visible: m.random.IntN(3) > 0}, protocol.UpdateReady{}, protocol.SiteMoved{}, protocol.PuzzlesFetched{Text: pick(m, train.Puzzles, "")}, protocol.ColumnFocused{Column: m.random.IntN(10)},
			protocol.Copied{OK: pointer.Finger}, protocol.Travelled{Mark: pick(m, m.tabs...).mark}))
	case roll < 834:
		tab.reload()
	case roll < 836:
		tab.kill()
		m.open("")
	case roll < 842:
		tab.send(protocol.LinkFollowed{Fragment: pick(m, "#deal=1-4", "#deal=1-5&moves=1-4", "#deal=x", "#new=2", "#daily", "#lesson=nonsense",
			"#lesson="+pick(m, lesson.All()...).ID, m.carriedLink(), m.carriedLink(), choices, mixedPile, stuckTable, oneMoveLeft)})
	case roll < 845:
		m.playMostOfAWin(tab)
	case roll < 847:
		tab.send(protocol.FileChosen{Text: librarytest.File(m.database.Records())})
	case roll < 860:
		m.database.Blocked, m.database.Full = m.random.IntN(20) == 0, m.random.IntN(20) == 0
	default:
		tab.send(protocol.Woke{})
	}
}

// browserKeys has the keys that a KeyboardEvent names otherwise than [protocol.Bindings] does.
var browserKeys = map[string]string{"←": "ArrowLeft", "→": "ArrowRight", "↑": "ArrowUp", "↓": "ArrowDown", "Esc": "Escape", "Space": " "}

// pressKey favours the keys that move cards.
func (m *monkey) pressKey(tab *tab) {
	chord := pick(m, protocol.Chord{Key: protocol.Digits}, protocol.Chord{Key: "B"}, pick(m, pick(m, protocol.Bindings...).Keys...))
	delete(m.unmet, chord)
	key := cmp.Or(browserKeys[chord.Key], chord.Key)
	if key == protocol.Digits {
		key = strconv.Itoa(m.random.IntN(10))
	}
	rarely := func() bool { return m.random.IntN(20) == 0 }
	tab.send(protocol.KeyPressed{
		Key: key, Command: chord.Command || rarely(), Shift: chord.Shift || rarely(), Alt: rarely(), Repeat: rarely(), Focus: protocol.Focus(m.random.IntN(4)),
	})
}

// pressButton gives the button the value of a row that is on the screen, or some other.
func (m *monkey) pressButton(tab *tab, action protocol.Action) {
	values := []string{"0", "1", "", protocol.HeldDown, "-1", "3", "20000", "deal", "game", "result", "handoff"}
	rows := slices.Concat(tab.list("tries", "ref"), tab.list("best-games", "ref"), tab.list("unfinished", "key"), tab.list("days", "key"),
		tab.list("decisions", "key"), tab.list("own-puzzles", "key"), tab.list("puzzles-easy", "key"))
	if len(rows) > 0 && m.random.IntN(3) > 0 {
		values = rows
	}
	value := pick(m, values...)
	if tab.send(protocol.Acted{Action: action, Value: value}); action == protocol.DeleteGame {
		tab.send(protocol.Acted{Action: protocol.ConfirmDelete, Value: value})
	}
}

func (m *monkey) changeControl(tab *tab, control protocol.Control) {
	values := append([]string{"", "1", "2", "4", "-1", "1-5", "all", "won", "#new=4"}, protocol.Kinds...)
	for _, rules := range game.AllRules() {
		values = append(values, rules.Name())
	}
	for _, setting := range protocol.Declared().Settings {
		if setting.Control == control {
			values = append([]string{setting.Default, setting.Default, "nonsense"}, setting.Choices...)
		}
	}
	tab.send(protocol.Changed{Control: control, Value: pick(m, values...)})
}

// inDialogs has each dialog's buttons and controls, as the markup names them: the attribute, and its value.
var inDialogs = sync.OnceValue(func() map[string][][]string {
	dialog, name := regexp.MustCompile(`(?s)data-dialog="([a-z]+)"(.*?)</dialog>`), regexp.MustCompile(`(data-action|data-offer|name)="([a-z-]+)"`)
	names := map[string][][]string{}
	for _, file := range must(filepath.Glob(filepath.Join(messagetest.Root(), "layouts/player/*.html"))) {
		for _, match := range dialog.FindAllStringSubmatch(string(must(os.ReadFile(file))), -1) {
			names[match[1]] = append(name.FindAllStringSubmatch(match[2], -1), []string{"", "data-action", "close"})
		}
	}
	return names
})

func (m *monkey) useDialog(tab *tab) {
	if match := pick(m, inDialogs()[tab.dialog()]...); match[1] == "name" {
		m.changeControl(tab, protocol.ControlNamed(match[2]))
	} else {
		m.pressButton(tab, protocol.ActionNamed(match[2]))
	}
}

func (m *monkey) switchGame(tab *tab) {
	tab.send(acted("new", ""))
	tab.send(protocol.Changed{Control: protocol.Game, Value: pick(m, game.AllRules()...).Name()})
	tab.send(acted("start", ""))
}

// carry tries one of the piles that are in order but of mixed suits, and takes the offer if there is one.
func (m *monkey) carry(tab *tab) {
	if moves := mixedMoves(must(tab.rules().ParseFragment(tab.table()))); len(moves) > 0 {
		move := pick(m, moves...)
		for _, e := range []protocol.Event{acted("put-back", ""), acted("column", strconv.Itoa(move.From+1)), acted("column", strconv.Itoa(move.To+1)), acted("carry", "")} {
			tab.send(e)
		}
	}
}

// carriedLink returns a challenge, or the hand-off of a tab's game.
func (m *monkey) carriedLink() string {
	deal, try := pick(m, "1-4", "1-5"), pick(m, m.tabs...).player.Try()
	return pick(m, "#challenge="+deal+"&moves="+game.FormatMoves(m.solutions[deal]), opener.FormatHandOff(&try))
}

func (m *monkey) playMostOfAWin(tab *tab) {
	deal := pick(m, slices.Sorted(maps.Keys(m.solutions))...)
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
	} else if ask != nil && m.random.IntN(30) == 0 {
		tab.send(protocol.WorkerPulsed{Job: ask.Job})
	} else {
		tab.answer(lane)
	}
}

// check returns what is wrong with a tab: every card is drawn once, and the table is the replay of its save.
func (m *monkey) check(tab *tab) error {
	inPlay, runs := tab.count("column")+tab.count("stock"), strings.Count(strings.Join(tab.list("runs", "there"), ""), "yes")
	switch drawn := inPlay + tab.count("cleared"); {
	case strings.HasPrefix(tab.field("deal"), "Deal ") && drawn != tab.rules().Cards(): // a practice table may have fewer
		return fmt.Errorf("%d cards are drawn", drawn)
	case inPlay+runs*game.RunLength != tab.rules().Cards():
		return fmt.Errorf("%d runs are drawn, with %d cards in play", runs, inPlay)
	case m.database.Get("aside") != "":
		return fmt.Errorf("the player wrote a save that it cannot read: %s", m.database.Get("aside"))
	case !tab.frame.Saved || tab.news || tab.store.Busy() || tab.field("unsaved") != "" || tab.field("playback") != "":
		return nil
	}
	kept := m.storedGame(tab)
	if kept == nil {
		if try := tab.player.Try(); try.Saved() {
			return fmt.Errorf("%s is not in the database", try.Ref())
		}
		return nil
	}
	g := must(kept.Replay())
	for tab.frame.Beat > 0 && g.Played() > must(strconv.Atoi(tab.field("moves"))) { // the cards are following a group of moves
		if g.Undo(); tab.frame.WakeAt == 0 {
			return errors.New("the cards will never catch up with the game")
		}
	}
	if m.saves++; g.Board().Won() {
		m.wins++
	}
	switch {
	case tab.table() != masked(g.Board()):
		return fmt.Errorf("the table is %s, and its save %s", tab.table(), masked(g.Board()))
	case tab.field("score") != strconv.Itoa(g.Score()):
		return fmt.Errorf("the score is %s, and its save's %d", tab.field("score"), g.Score())
	}
	return nil
}

// storedGame returns what the database holds of a tab's game.
func (m *monkey) storedGame(tab *tab) *library.Try {
	try := tab.player.Try()
	key, _, _ := strings.Cut(try.Ref(), "@")
	stored, _ := m.libraryOf(m.database.Get(librarytest.RecordPrefix + key)).ReadBookmark(tab.mark)
	if stored == nil || !stored.Saved() {
		return nil
	}
	return stored
}
