package library

import (
	"github.com/spinneret/spinneret/internal/play/library/backup"
	"github.com/spinneret/spinneret/internal/play/library/record"
	"github.com/spinneret/spinneret/internal/play/library/store"
	"github.com/spinneret/spinneret/internal/play/outbox"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// Storage is a library's side of the browser's database, and of backups.
type Storage struct {
	out   *outbox.Outbox
	set   *record.Set
	store *store.Store

	waiting  []func() bool
	eventful bool // the last step of a transaction may have changed what is shown
}

// News is what a step of a transaction means to the player.
type News struct {
	store.News
	Foreign    bool // records have come in
	Failed     bool // the store has stopped working
	WorksAgain bool
}

func items(pairs []string) (all []store.Item) {
	for i := 1; i < len(pairs); i += 2 {
		all = append(all, store.Item{Key: pairs[i-1], Text: pairs[i]})
	}
	return all
}

// Saved reports whether every change is stored.
func (s *Storage) Saved() bool { return s.store.Saved() }

// Failing reports whether the store is out of order.
func (s *Storage) Failing() bool { return s.store.Failing() }

// Opened reports whether the settings and notes have been read.
func (s *Storage) Opened() bool { return s.store.Opened() }

// Complete reports whether every game has been read, which starts once the table is open.
func (s *Storage) Complete() bool { return s.store.Complete() }

// ReadAll starts that reading.
func (s *Storage) ReadAll() { s.store.ReadAll() }

// Await runs a job now, and again as more is read, until it reports that it is done.
func (s *Storage) Await(job func() (done bool)) {
	if !job() {
		s.waiting = append(s.waiting, job)
	}
}

// WhenComplete runs a job that needs every game.
func (s *Storage) WhenComplete(job func()) {
	s.Await(func() bool {
		complete := s.Complete()
		if complete {
			job()
		}
		return complete
	})
}

// Resume gives the jobs that wait another go.
func (s *Storage) Resume() {
	waiting := s.waiting
	s.waiting, s.eventful = nil, s.eventful || len(waiting) > 0
	for _, job := range waiting {
		s.Await(job)
	}
}

// Aside returns the damaged texts that were set aside, if any.
func (s *Storage) Aside() string { return s.store.Aside() }

// Refresh looks for what other tabs have written.
func (s *Storage) Refresh() { s.store.Refresh() }

// Flush starts a transaction, if one is wanted and none is under way.
func (s *Storage) Flush() {
	if r := s.store.Begin(); r != nil {
		s.out.Emit(protocol.Transact(protocol.Pack(r.Keys), protocol.Pack(r.Prefixes), store.RecordPrefix, r.After, store.PageSize))
	}
}

// Rescue guards against the page going before its last transaction commits.
func (s *Storage) Rescue() { s.rescue(true) }

func (s *Storage) rescue(leaving bool) {
	if r := s.store.Rescue(leaving); r != nil {
		s.out.Emit(protocol.Rescue(r.Key, r.Text, protocol.Pack(r.Replaces)))
	}
}

// Routine reports whether the event just handled was a step of a transaction that brought no news.
func (s *Storage) Routine(event protocol.Event) bool {
	switch event.(type) {
	case protocol.StoreRead, protocol.StoreDone:
		return !s.eventful
	}
	return false
}

// Read merges what the store holds, and writes the result back.
func (s *Storage) Read(e protocol.StoreRead) (news News) {
	revision, complete, aside := s.set.Revision, s.Complete(), s.Aside()
	var write store.Write
	write, news.News = s.store.Read(items(e.Found), e.Last)
	var pairs []string
	for _, item := range write.Items {
		pairs = append(pairs, item.Key, item.Text)
	}
	if write.Clear {
		s.out.Emit(protocol.Erase(store.RecordPrefix))
	}
	if len(pairs) > 0 {
		s.out.Emit(protocol.Write(protocol.Pack(pairs)))
	}
	news.Foreign = revision != s.set.Revision
	s.eventful = news != News{} || complete != s.Complete() || aside != s.Aside()
	return news
}

// Done ends a transaction.
func (s *Storage) Done(e protocol.StoreDone) News {
	failing, outcome := s.Failing(), store.Failed
	if e.Committed {
		outcome = store.Committed
	} else if e.Stalled {
		outcome = store.Stalled
	}
	if s.store.End(outcome) {
		s.out.Emit(protocol.TellTabs())
	}
	s.rescue(false)
	s.eventful = failing || !e.Committed
	return News{Failed: s.Failing() && !failing, WorksAgain: failing && !s.Failing()}
}

// Export returns a backup: one file, for all but a huge library.
func (s *Storage) Export() []string { return backup.Write(s.set, backup.PartBytes) }

// Check returns the records of a backup, or its first fault. It changes nothing.
func (s *Storage) Check(file string) (*record.Set, *record.Fault) { return backup.Read(file, s.set) }

// Merge adds the records of a backup.
func (s *Storage) Merge(records *record.Set) { s.set.Merge(records) }

// Replace drops everything for the records of a backup.
func (s *Storage) Replace(records *record.Set) { s.store.Replace(records) }
