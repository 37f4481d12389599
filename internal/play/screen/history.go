package screen

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// pageSize keeps the list quick to draw, and to cross with the Tab key.
const pageSize = 50

const all = "all"

// A historyScreen holds the filter, the page, and the row whose buttons are shown.
type historyScreen struct {
	*common
	review *reviewScreen

	filter         filter
	page           int
	picked, doomed string // references: the open row, and the one that awaits a yes to its deletion
	deleting       bool   // a deletion has yet to be stored
	cache          cache
	stuck          stuckTables
}

type filter struct{ level, result, deal string }

// sought returns the part of a deal that was typed, without the words that the table or a link has around it.
func sought(typed string) string {
	if _, rest, isLink := strings.Cut(typed, "="); isLink {
		typed, _, _ = strings.Cut(rest, "&")
	}
	text := plainDigits(typed)
	first := strings.IndexAny(text, "0123456789")
	if first < 0 {
		return strings.ToLower(text)
	}
	digits := text[first : strings.LastIndexAny(text, "0123456789")+1]
	if !strings.Contains(digits, "-") && strings.HasSuffix(text, "-") {
		digits += "-" // a level
	}
	return namedRules(text).Prefix() + strings.ReplaceAll(digits, ".", "")
}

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
func (s *historyScreen) listed() []*library.Try {
	if revision, _ := s.library.Revision(); s.cache.revision != revision || s.cache.filter != s.filter {
		plain := filter{s.filter.level, s.filter.result, sought(s.filter.deal)}
		s.cache = cache{s.filter, revision, slices.DeleteFunc(s.library.Tries(plain.passes), s.library.IsUnderWin)}
		library.SortByDate(s.cache.tries)
	}
	return s.cache.tries
}

// shown returns the page's tries, and how many come before them.
func (s *historyScreen) shown() (tries []*library.Try, first int) {
	tries = s.listed()
	first = min(s.page, max(len(tries)-1, 0)/pageSize) * pageSize
	return tries[first:min(first+pageSize, len(tries))], first
}

func (s *historyScreen) isOpen() bool { return s.dialogs.Is(protocol.HistoryDialog) }

func (s *historyScreen) open() {
	s.table.Saver.SaveTime()
	s.dialogs.Open(protocol.HistoryDialog)
	s.filter, s.page, s.picked, s.doomed = filter{all, all, ""}, 0, "", ""
}

func (s *historyScreen) change(e protocol.Changed) {
	if !s.isOpen() {
		return
	}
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

func (s *historyScreen) turnTo(page int) {
	s.page = max(page, 0)
	s.dialogs.Show(message.Message{})
	s.out.Say(s.extent())
}

func (s *historyScreen) act(e protocol.Acted) {
	switch t := s.library.Find(e.Value); {
	case e.Action == protocol.ShowHistory:
		s.open()
	case !s.isOpen():
	case e.Action == protocol.TurnPage:
		_, first := s.shown()
		s.turnTo(first/pageSize + e.Number())
	case t == nil:
	case e.Action == protocol.PickGame:
		s.picked, s.doomed = toggled(s.picked, e.Value), ""
	case e.Action == protocol.ReplayGame:
		s.opener.Visits.Replay(t)
	case e.Action == protocol.ReviewGame:
		s.review.visit(t)
	case e.Action == protocol.DealAgain:
		s.opener.DealAgain(t)
	case e.Action == protocol.DeleteGame:
		s.picked, s.doomed = e.Value, toggled(s.doomed, e.Value)
		if s.doomed != "" {
			s.out.Say(message.New("history.delete-warning"))
		}
	case e.Action == protocol.ConfirmDelete && s.doomed == e.Value:
		s.delete(t)
	}
}

func toggled(now, pressed string) string {
	if now == pressed {
		return ""
	}
	return pressed
}

func (s *historyScreen) delete(t *library.Try) {
	tries, _ := s.shown()
	for row := range tries {
		if tries[row] == t {
			s.out.Emit(protocol.FocusGame(row))
		}
	}
	s.library.Delete(t)
	s.opener.CatchUp()
	s.picked, s.doomed, s.deleting = "", "", true
}

// proceed says what has become of a deletion.
func (s *historyScreen) proceed() {
	switch store := s.library.Store; {
	case !s.deleting:
	case store.Saved():
		s.deleting = false
		s.out.Say(message.New("history.deleted"))
	case store.Idle():
		s.deleting = false
		s.dialogs.Tell(message.New("store.not-stored"))
	}
}
