// Package history is the screen that lists every try, a page at a time.
package history

import (
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/calendar"
	"github.com/spinneret/spinneret/internal/play/games"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/screen"
)

// pageSize keeps the list quick to draw, and to cross with the Tab key.
const pageSize = 50

const all = "all"

// A Screen holds the filter, the page, and the row whose buttons are shown.
type Screen struct {
	screen.Parts
	Games *games.Games
	DayOf func(millis int) calendar.Day
	// Press hands an action on to the rest of the player.
	Press func(protocol.Action)

	filter         filter
	page           int
	picked, doomed string // references: the open row, and the one that awaits a yes to its deletion
	deleting       bool   // a deletion has yet to be stored
	cache          cache
}

type filter struct{ level, result, deal string }

// A cache spares each frame a look at every try.
type cache struct {
	filter   filter
	revision int
	tries    []*library.Try
}

func (f filter) passes(t *library.Try) bool {
	return t.Kind != library.Practice && t.Line != "" &&
		(f.level == all || f.level == strconv.Itoa(t.Deal.Suits)) &&
		(f.result == all || f.result == resultOf(t)) &&
		(f.deal == "" || strings.Contains(t.Deal.String(), f.deal))
}

// resultOf returns a try's result as the hook data-result gives it.
func resultOf(t *library.Try) string {
	switch t.Result.Ending {
	case "":
		return "playing"
	case library.Won:
		return "won"
	}
	return "given-up"
}

// listed returns the tries that pass the filter, newest first.
func (s *Screen) listed() []*library.Try {
	if revision, _ := s.Library.Revision(); s.cache.revision != revision || s.cache.filter != s.filter {
		s.cache = cache{s.filter, revision, s.Library.Tries(s.filter.passes)}
		library.SortByDate(s.cache.tries)
	}
	return s.cache.tries
}

// shown returns the page's tries, and how many come before them.
func (s *Screen) shown() (tries []*library.Try, first int) {
	tries = s.listed()
	first = min(s.page, max(len(tries)-1, 0)/pageSize) * pageSize
	return tries[first:min(first+pageSize, len(tries))], first
}

func (s *Screen) isOpen() bool { return s.Dialogs.Is(protocol.HistoryDialog) }

// Handle takes the screen's buttons and controls.
func (s *Screen) Handle(event protocol.Event) bool {
	switch e := event.(type) {
	case protocol.Acted:
		if e.Action == protocol.ShowHistory {
			s.Table.KeepTime()
			s.Dialogs.Open(protocol.HistoryDialog)
			s.filter, s.page, s.picked, s.doomed = filter{all, all, ""}, 0, "", ""
			return true
		}
		return s.isOpen() && s.act(e)
	case protocol.Changed:
		if s.isOpen() {
			s.change(e)
		}
	}
	return false
}

func (s *Screen) change(e protocol.Changed) {
	switch e.Control {
	case protocol.HistoryLevel:
		s.filter.level = e.Value
	case protocol.HistoryResult:
		s.filter.result = e.Value
	case protocol.HistoryDeal:
		s.filter.deal = e.Value
	default:
		return
	}
	s.turnTo(0)
}

func (s *Screen) turnTo(page int) {
	s.page = max(page, 0)
	s.Dialogs.Show(message.Message{})
	s.Out.Say(s.extent())
}

func (s *Screen) act(e protocol.Acted) bool {
	switch t := s.Library.Find(e.Value); {
	case e.Action == protocol.TurnPage:
		_, first := s.shown()
		s.turnTo(first/pageSize + e.Number())
	case t == nil:
		return false
	case e.Action == protocol.PickGame:
		s.picked, s.doomed = toggled(s.picked, e.Value), ""
	case e.Action == protocol.ReplayGame:
		s.visit(t, protocol.Replay)
	case e.Action == protocol.ReviewGame:
		s.visit(t, protocol.Analyse)
	case e.Action == protocol.DealAgain:
		s.Games.DealAgain(t)
	case e.Action == protocol.DeleteGame:
		s.picked, s.doomed = e.Value, toggled(s.doomed, e.Value)
		if s.doomed != "" {
			s.Out.Say(message.New("history.delete-warning"))
		}
	case e.Action == protocol.ConfirmDelete && s.doomed == e.Value:
		s.delete(t)
	default:
		return false
	}
	return true
}

func (s *Screen) visit(t *library.Try, then protocol.Action) {
	opened := s.Games.Visit(t)
	if opened {
		s.Press(then)
	}
}

func toggled(now, pressed string) string {
	if now == pressed {
		return ""
	}
	return pressed
}

func (s *Screen) delete(t *library.Try) {
	tries, _ := s.shown()
	for row := range tries {
		if tries[row] == t {
			s.Out.Emit(protocol.FocusGame(row))
		}
	}
	s.Library.Delete(t)
	s.Games.CatchUp()
	s.picked, s.doomed, s.deleting = "", "", true
}

// Waiting reports whether a deletion has yet to be stored.
func (s *Screen) Waiting() bool { return s.deleting }

// Continue says what has become of it.
func (s *Screen) Continue() {
	switch store := s.Library.Store; {
	case store.Saved():
		s.deleting = false
		s.Out.Say(message.New("history.deleted"))
	case store.Idle():
		s.deleting = false
		s.Dialogs.Tell(message.New("store.not-stored"))
	}
}
