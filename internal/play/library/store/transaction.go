package store

import (
	"slices"
	"strings"

	"github.com/spinneret/spinneret/internal/play/library/record"
)

type transaction struct {
	Request
	carried     []*record.Record // the unsaved records that it reads, and so may write
	edits       []int
	replacing   int
	damaged     string
	log         log // as it wrote it
	read, wrote bool
	seen        [2]string // the texts of version 1 that it notes as merged
}

// Begin returns the transaction to start now, or nil. After a failure and its
// retry, the next one waits for a change or a [Store.Refresh].
func (s *Store) Begin() *Request {
	if s.busy != nil || !s.due && (s.Saved() || s.Failing() && s.tried == s.set.Revision) {
		return nil
	}
	t := &transaction{carried: s.set.Unsaved(), Request: Request{Keys: []string{logKey}, After: s.after}}
	if !s.opened {
		t.Prefixes = []string{RecordPrefix + record.Setting, RecordPrefix + record.Note}
	}
	for _, prefix := range s.wanted {
		t.Prefixes = append(t.Prefixes, RecordPrefix+prefix)
	}
	for _, key := range s.behind {
		t.Keys = append(t.Keys, RecordPrefix+key)
	}
	for _, r := range t.carried {
		t.Keys = append(t.Keys, RecordPrefix+r.Key)
	}
	if s.version1.due || s.damaged != "" {
		t.Keys = append(t.Keys, asideKey)
	}
	t.Keys = s.version1.keys(t.Keys)
	s.busy, s.due, s.tried = t, false, s.set.Revision
	return &t.Request
}

// News is what a transaction found that the player should hear of.
type News struct {
	Damaged  bool // something was set aside
	Later    bool // version 1's slot holds a later format, which is left alone
	Replaced bool // another tab replaced everything with a backup
}

// Read takes what a transaction found, and says what it is to write. Last is the last key of a full page.
func (s *Store) Read(items []Item, last string) (w Write, news News) {
	t, found := s.busy, make(map[string]string, len(items))
	if t == nil {
		return w, news
	}
	for _, item := range items {
		found[item.Key] = item.Text
	}
	t.read, t.log, t.replacing = true, parseLog(found[logKey]), s.replacing
	damaged := s.damaged
	if slices.Contains(t.Keys, asideKey) {
		s.aside, t.damaged = found[asideKey], s.damaged
	}
	if w.Clear = s.replacing > 0; w.Clear {
		t.log, t.carried, s.version1.due = log{replaced: 1}, s.set.Unsaved(), true
	} else {
		s.advance(t, last)
		news.Replaced = s.follow(t.log)
		for _, item := range items {
			if key, ours := strings.CutPrefix(item.Key, RecordPrefix); ours && !s.addLines(item.Text, record.Stored) {
				s.setAside(item.Text)
				s.set.Touch(key)
			}
		}
		news.Later = s.mergeVersion1(t, found, &w)
	}
	news.Damaged = s.damaged != damaged

	if t.damaged != "" {
		w.Items = append(w.Items, Item{asideKey, s.aside + t.damaged})
	}
	for _, r := range t.carried {
		t.edits = append(t.edits, r.Edits)
		key, text := RecordPrefix+r.Key, r.Text()
		// A damaged record is only written over together with its copy.
		if stored := found[key]; stored != "" && s.damaged != t.damaged && strings.Contains(s.damaged, stored) {
			t.edits[len(t.edits)-1] = 0
		} else if w.Clear || text != stored {
			w.Items, t.wrote = append(w.Items, Item{key, text}), true
			t.log.add(r.Key)
		}
	}
	if t.wrote = t.wrote || w.Clear; t.wrote {
		if t.log.epoch == 0 {
			t.log.epoch = s.set.Random()
		}
		w.Items = append(w.Items, Item{logKey, t.log.String()})
	}
	return w, news
}

// advance notes what a transaction has read.
func (s *Store) advance(t *transaction, last string) {
	var wanted []string
	for _, prefix := range s.wanted {
		if slices.Contains(t.Prefixes, RecordPrefix+prefix) {
			s.known = append(s.known, prefix)
		} else {
			wanted = append(wanted, prefix)
		}
	}
	s.opened, s.wanted, s.behind = true, wanted, nil
	if t.After != "" && t.After == s.after {
		s.after, s.complete = last, s.complete || last == ""
	}
}

// follow catches up with the log, and reports whether everything was replaced.
func (s *Store) follow(l log) (replaced bool) {
	switch {
	case !s.followed:
	case l.epoch != s.epoch && l.replaced == 1:
		s.set.Forget(true)
		s.complete, s.known, replaced = false, nil, true
		s.readAgain()
	case l.epoch != s.epoch || l.writes < s.writes:
		// The database was deleted, or was empty. What this tab holds goes back.
		for _, r := range s.set.Records("") {
			s.set.Touch(r.Key)
		}
		s.readAgain()
	case l.forgotten > s.writes:
		s.readAgain()
	default:
		for _, e := range l.entries {
			if e.write > s.writes {
				s.behind = append(s.behind, e.key)
			}
		}
	}
	s.followed, s.epoch, s.writes = true, l.epoch, l.writes
	return replaced
}

func (s *Store) setAside(text string) {
	if !strings.Contains(s.Aside(), text) {
		if s.Aside() != "" {
			s.damaged += "\n"
		}
		s.damaged += text
	}
}

// End closes the transaction, and reports whether other tabs should be told of it.
func (s *Store) End(outcome Outcome) (wrote bool) {
	t := s.busy
	if s.busy = nil; t == nil {
		return false
	}
	s.readable = t.read
	if outcome != Committed {
		// A connection that the browser closed without a word works again once it is reopened.
		if s.failures++; outcome == Stalled {
			s.failures++
		}
		if s.Failing() && s.replacing > 0 {
			// Done later, it would wipe out what other tabs have played meanwhile.
			s.replacing, s.complete = 0, false
			s.readAgain()
		}
		s.due, s.version1.due = !s.Failing() || t.read && s.reading(), true
		return false
	}
	s.set.Settle(t.edits)
	s.aside, s.damaged = s.aside+t.damaged, s.damaged[len(t.damaged):]
	s.replacing -= t.replacing
	s.version1.commit(t)
	if t.wrote {
		s.followed, s.epoch, s.writes = true, t.log.epoch, t.log.writes
	}
	s.failures = 0
	s.due = s.due || s.reading()
	return t.wrote
}

func (s *Store) reading() bool { return s.after != "" || len(s.behind)+len(s.wanted) > 0 }
