package library

import (
	"slices"
	"strings"

	"github.com/spinneret/spinneret/internal/play/protocol"
)

type transaction struct {
	importing bool // it stores the [Import], and does nothing else

	opening    bool     // it reads the settings, the notes and version 1's saves
	readsAside bool     // and may add to what was set aside
	prefixes   []string // of records that it reads
	after      string   // unless empty, it reads the page of records after this key

	carried  []*record // the unsaved records that it reads, and so may write
	edits    []int
	imported int // how much of [Store.imported] it writes
	damaged  string
	log      log // as it wrote it

	read, wrote bool
}

// News is what a step of a transaction means to the player.
type News struct {
	Foreign    bool // records have come in
	Replaced   bool // another tab replaced everything with a backup
	Damaged    bool // something was set aside
	Later      bool // version 1's slot holds a later format, which is left alone
	Failed     bool // the store has stopped working
	WorksAgain bool
}

// Flush starts a transaction, if one is wanted and none is under way.
func (s *Store) Flush() {
	switch {
	case s.busy != nil || !s.wantsTransaction():
	case s.canImport():
		s.beginImport()
	default:
		s.begin()
	}
}

func (s *Store) begin() {
	t := &transaction{
		opening: !s.opened, readsAside: s.asideDue || s.damaged != "", prefixes: s.wanted, after: s.after,
		carried: s.set.unsaved, imported: len(s.imported),
	}
	keys := append([]string{logKey}, keysOf(t.carried)...)
	for _, key := range s.behind {
		keys = append(keys, recordPrefix+key)
	}
	if t.readsAside {
		keys = append(keys, asideKey)
	}
	var prefixes []string
	if t.opening {
		keys = append(keys, oldKeys()...)
		prefixes = []string{recordPrefix + settingType, recordPrefix + noteType}
	}
	for _, prefix := range t.prefixes {
		prefixes = append(prefixes, recordPrefix+prefix)
	}
	s.busy, s.due, s.asideDue, s.tried = t, false, false, s.set.revision
	s.out.Emit(protocol.Transact(protocol.Pack(keys), protocol.Pack(prefixes), recordPrefix, t.after, pageSize))
}

func keysOf(records []*record) (keys []string) {
	for _, r := range records {
		keys = append(keys, recordPrefix+r.key)
	}
	return keys
}

// Read merges what the transaction found, and writes the result back.
func (s *Store) Read(e protocol.StoreRead) (news News) {
	t := s.busy
	if t == nil {
		return news
	}
	found := make(map[string]string, len(e.Found)/2)
	for i := 1; i < len(e.Found); i += 2 {
		found[e.Found[i-1]] = e.Found[i]
	}
	revision, complete, aside, damaged := s.set.revision, s.Complete(), s.Aside(), s.damaged
	if t.importing {
		s.stepImport(t, found)
	} else {
		news = s.takeIn(t, e, found)
		s.writeBack(t, found)
	}
	news.Foreign, news.Damaged = revision != s.set.revision, damaged != s.damaged
	s.eventful = news != News{} || complete != s.Complete() || aside != s.Aside()
	return news
}

// takeIn adds what was found to the set.
func (s *Store) takeIn(t *transaction, e protocol.StoreRead, found map[string]string) (news News) {
	t.read, t.log = true, parseLog(found[logKey])
	if t.readsAside {
		s.aside, t.damaged = found[asideKey], s.damaged
	}
	s.opened, s.behind = true, nil
	s.known, s.wanted = append(s.known, t.prefixes...), s.wanted[len(t.prefixes):]
	if t.after != "" && t.after == s.after {
		s.after, s.complete = e.Last, s.complete || e.Last == ""
	}
	news.Replaced = s.follow(t.log)
	for i := 1; i < len(e.Found); i += 2 {
		key, isRecord := strings.CutPrefix(e.Found[i-1], recordPrefix)
		if !isRecord {
			continue
		}
		whole := s.set.addLines(e.Found[i], stored)
		if !whole {
			s.setAside(e.Found[i])
			s.set.touch(key)
		}
	}
	if t.opening {
		news.Later = s.importOldSaves(found)
	}
	return news
}

// follow catches up with the log, and reports whether everything was replaced.
func (s *Store) follow(l log) (replaced bool) {
	switch {
	case !s.followed:
	case l.epoch != s.epoch && l.replaced == 1:
		s.set.forget(true)
		s.complete, s.known, replaced = false, nil, true
		s.readAgain()
	case l.epoch != s.epoch || l.writes < s.writes:
		// The database was deleted, or was empty. What this tab holds goes back.
		for _, r := range s.set.withPrefix("") {
			s.set.touch(r.key)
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

// writeBack writes the carried records that differ from what was found.
func (s *Store) writeBack(t *transaction, found map[string]string) {
	pairs := slices.Clone(s.imported[:t.imported])
	if t.damaged != "" {
		pairs = append(pairs, asideKey, s.aside+t.damaged)
	}
	for _, r := range t.carried {
		key, text, edits := recordPrefix+r.key, r.text(), r.edits
		switch was := found[key]; {
		case was != "" && s.damaged != t.damaged && strings.Contains(s.damaged, was):
			edits = 0 // a damaged record is only written over together with its copy
		case text != was:
			pairs, t.wrote = append(pairs, key, text), true
			t.log.add(r.key)
		}
		t.edits = append(t.edits, edits)
	}
	if t.wrote {
		pairs = append(pairs, s.logPair(t)...)
	}
	s.write(pairs)
}

func (s *Store) logPair(t *transaction) []string {
	if t.log.epoch == 0 {
		t.log.epoch = s.set.random()
	}
	return []string{logKey, t.log.String()}
}

func (s *Store) write(pairs []string) {
	if len(pairs) > 0 {
		s.out.Emit(protocol.Write(protocol.Pack(pairs)))
	}
}

// Done ends the transaction.
func (s *Store) Done(e protocol.StoreDone) News {
	t, failing := s.busy, s.Failing()
	if t == nil {
		return News{}
	}
	s.busy, s.readable = nil, t.read
	switch {
	case e.Committed:
		s.commit(t)
	case t.importing && t.read: // that says nothing of whether a move would fit
		s.failImport(e.Full)
	default:
		s.fail(t, e.Stalled)
	}
	if s.Failing() || len(s.set.unsaved) == 0 {
		s.Rescue()
	}
	s.eventful = failing || !e.Committed || t.importing
	return News{Failed: s.Failing() && !failing, WorksAgain: failing && !s.Failing()}
}

func (s *Store) commit(t *transaction) {
	if t.importing {
		s.commitImport(t)
	} else {
		s.set.settle(t.edits)
		s.aside, s.damaged = s.aside+t.damaged, s.damaged[len(t.damaged):]
		s.imported = s.imported[t.imported:]
	}
	if t.wrote {
		s.followed, s.epoch, s.writes = true, t.log.epoch, t.log.writes
	}
	if t.wrote || t.importing {
		s.out.Emit(protocol.TellTabs())
	}
	s.failures = 0
	s.due = s.due || s.reading()
}

func (s *Store) fail(t *transaction, stalled bool) {
	// A connection that the browser closed without a word works again once it is reopened, but a stall is not tried twice.
	s.failures++
	if stalled {
		s.failures++
	}
	s.due, s.asideDue = !s.Failing() || t.read && s.reading(), true
	if s.importing != nil && s.Unreadable() {
		s.failImport(false)
	}
}
