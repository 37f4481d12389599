// Package migrate turns a save of format version 1 into records.
package migrate

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/library/record"
)

// A Save is what version 1 kept.
type Save struct {
	levels [3]record.Balance
	games  []*attempt // the latest first
	values []value
}

type attempt struct {
	try, before      record.Try // since the last restart, and as it stood then
	replaced         int
	counted, givenUp bool
}

type value struct{ recordType, name, text string }

// Parse reads a whole save. If it is damaged, the records that are still whole are returned with the fault.
func Parse(text string) (*Save, *record.Fault) {
	s := &Save{}
	return s, record.Scan(text, func(_ int, l *record.Line) { s.Read(l) })
}

// Read takes in one line of a save.
func (s *Save) Read(l *record.Line) {
	switch l.Type {
	case "level":
		var b record.Balance
		b.Totals(l)
		if l.Require("won", b.Won <= b.Played); l.Fault() == nil {
			s.levels[b.Suits/2] = b
		}
	case "setting":
		v := value{recordType: record.Setting}
		l.Text("name", &v.name)
		l.Text("value", &v.text)
		s.values = append(s.values, v)
	case "ready":
		var kind, deal, build string
		l.Text("kind", &kind)
		l.Text("deal", &deal)
		l.Text("build", &build)
		ready, err := game.ParseDeal(deal)
		if l.Require("deal", err == nil); err == nil {
			s.values = append(s.values, value{record.Note, record.ReadyNote(record.Kind(kind), ready.Suits), record.Ready{Deal: ready, Build: build}.String()})
		}
	case "game":
		if a := readAttempt(l); l.Fault() == nil {
			s.games = append(s.games, a)
		}
	default:
		l.Require(l.Type, false)
	}
}

func readAttempt(l *record.Line) *attempt {
	a := &attempt{}
	a.try.Table(l)
	l.Number("replaced", &a.replaced)
	l.Flag("counted", &a.counted)
	l.Flag("given-up", &a.givenUp)
	a.try.Attempt = a.try.ID
	a.before = a.try
	a.try.Progress(l, "")
	a.before.Progress(l, "before-")
	a.before.ID = record.Hash(strconv.Itoa(a.try.ID)+" "+a.before.Line) + 1
	a.before.Result.Ending = record.Restarted
	if a.givenUp {
		a.try.Result = record.Result{Ending: record.GivenUp, Help: a.try.Help()}
	}
	for _, t := range []*record.Try{&a.try, &a.before} {
		if t.Verify(l) {
			g, _ := t.Replay()
			moves := len(g.Line())
			t.Result = record.Result{Ending: record.Won, Help: t.Help(), Marks: record.Marks{Score: g.Step(moves).Score, Millis: t.Millis, Moves: moves}}
		}
	}
	return a
}

func (s *Save) find(id int) *attempt {
	for _, a := range s.games {
		if a.try.ID == id {
			return a
		}
	}
	return nil
}

// Records returns the save as records, which are the same wherever and whenever they are made.
func (s *Save) Records() *record.Set {
	set, stamp := &record.Set{}, 0
	s.addTo(set, &Save{}, func() int { stamp = min(stamp+1, record.Undated-1); return stamp }, 0)
	return set
}

// AddChanges adds what a tab of version 1 has done since an earlier save, as having happened now.
func (s *Save) AddChanges(set *record.Set, earlier *Save) {
	s.addTo(set, earlier, set.Stamp, set.Now())
}

func (s *Save) addTo(set *record.Set, earlier *Save, stamp func() int, date int) {
	for i := len(s.games) - 1; i >= 0; i-- {
		a, was := s.games[i], earlier.find(s.games[i].try.ID)
		if was != nil && a.sameMoves(was) {
			keepClock(set, &a.try)
			continue
		}
		t, outdated := a.try, ""
		if left := s.find(a.replaced); left != nil {
			t.Replaced = left.try.Key()
		}
		if before := a.before; before.Line != "" {
			if t.Replaced = before.Key(); was == nil || before.ID != was.before.ID {
				before.Changed, before.Date = stamp(), date
				set.Adopt(before, "")
			}
		}
		// Moves seen earlier stay as a try of their own if version 1 may have lost them in restarts.
		if was != nil && (a.before.Line == was.before.Line && t.Line != "" || a.before.Line == was.try.Line) {
			outdated = was.try.Line
		}
		if t.Changed, t.Date = stamp(), date; t.Line != "" || a.before.Line != "" || t.Assisted {
			t = set.Adopt(t, outdated)
		}
		if t.Kind != record.Practice {
			set.Put(record.Note, record.TableNote, t.Mark(), t.Changed)
		}
	}
	for _, v := range s.values {
		if !slices.Contains(earlier.values, v) {
			set.Put(v.recordType, v.name, v.text, stamp())
		}
	}
	for level := range s.levels {
		b := s.balance(level)
		if was := earlier.balance(level); was.Played > 0 && was.Played <= b.Played && was.Won <= b.Won {
			b = addition(was, b)
		}
		if b.At = 1; date != 0 {
			b.At = stamp()
		}
		if b.Played+len(b.Recent)+len(b.Days) > 0 {
			set.AddBalance(b)
		}
	}
}

func (a *attempt) sameMoves(was *attempt) bool {
	t := was.try
	t.Millis = a.try.Millis
	return a.try == t && a.before == was.before
}

// keepClock takes the time of a game that is only left open, which is no reason to call it the latest.
func keepClock(set *record.Set, t *record.Try) {
	if kept := set.Find(t.Key()); kept != nil && kept.Line == t.Line && kept.Millis < t.Millis {
		later := *kept
		later.Millis = t.Millis
		set.SaveClock(later)
	}
}

func (s *Save) balance(level int) record.Balance {
	b := s.levels[level]
	for _, a := range s.games {
		if a.counted && a.try.Deal.Suits == b.Suits && !names(&b, a.try.ID) {
			b.Counted = append(b.Counted, a.try.ID)
		}
	}
	return b
}

func names(b *record.Balance, attempt int) bool {
	for _, o := range b.Recent {
		if o.Attempt == attempt {
			return true
		}
	}
	return slices.Contains(b.Counted, attempt)
}

// addition returns what now has more than was.
func addition(was, now record.Balance) record.Balance {
	b := record.Balance{Suits: now.Suits, Played: now.Played - was.Played, Won: now.Won - was.Won, Addition: true}
	// The results that it had come first and in order, less any that aged out or were taken back.
	b.Recent = now.Recent
	for _, o := range was.Recent {
		if len(b.Recent) > 0 && b.Recent[0] == o {
			b.Recent = b.Recent[1:]
		}
	}
	for _, o := range b.Recent {
		if names(&was, o.Attempt) {
			b.Played++ // whatever a balance names is in its total
		}
	}
	for _, attempt := range now.Counted {
		if !names(&was, attempt) {
			b.Counted = append(b.Counted, attempt)
		}
	}
	for _, day := range now.Days {
		if !slices.Contains(was.Days, day) {
			b.Days = append(b.Days, day)
		}
	}
	if now.Best != was.Best {
		b.Best = now.Best
	}
	if now.Longest != was.Longest {
		b.Longest = now.Longest
	}
	return b
}

// Rescued returns what a tab of version 1 would take for its save: the copy
// that it made as it closed, if that follows on from the stored text.
func Rescued(stored, rescue string) string {
	if follows, text, _ := strings.Cut(rescue, "\n"); strings.Contains(follows, record.Checksum(stored)) {
		if _, fault := Parse(text); fault == nil {
			return text
		}
	}
	return stored
}
