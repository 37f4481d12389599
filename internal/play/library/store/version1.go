package store

import (
	"slices"

	"github.com/spinneret/spinneret/internal/play/library/migrate"
	"github.com/spinneret/spinneret/internal/play/library/record"
)

// OldRescueKey is no key of the database: it asks for version 1's rescue copy.
const OldRescueKey = "rescue"

// slots are where version 1 keeps its save. A tab of it may stay open for weeks,
// so they are left in place, and looked at again whenever it may have written.
var slots = [2]string{"save", "save-1"}

// seenPrefix starts the key of a slot's text as it was last merged.
const seenPrefix = "2-seen-"

// version1 is how far a tab has followed those slots.
type version1 struct {
	due  bool
	seen [2]string // merged by this tab, and not yet noted in the database
}

func (v *version1) keys(keys []string) []string {
	if v.due {
		v.due = false
		keys = append(keys, OldRescueKey)
		for _, slot := range slots {
			keys = append(keys, slot, seenPrefix+slot)
		}
	}
	return keys
}

// mergeVersion1 adds what version 1 has written since the last look. That is noted as
// done by the next transaction, which is the one that stores the records.
func (s *Store) mergeVersion1(t *transaction, found map[string]string, w *Write) (later bool) {
	for i, slot := range slots {
		seen := s.version1.seen[i]
		if t.seen[i] = seen; seen != "" {
			w.Items = append(w.Items, Item{seenPrefix + slot, seen})
		} else {
			seen = found[seenPrefix+slot]
		}
		text := found[slot]
		if !slices.Contains(t.Keys, slot) {
			continue
		}
		if i == 0 {
			text = migrate.Rescued(text, found[OldRescueKey])
		}
		if text == "" || text == seen {
			continue
		}
		save, fault := migrate.Parse(text)
		if fault != nil && fault.Cause == record.LaterVersion {
			later = true
		} else if fault != nil {
			s.setAside(text)
		}
		if seen == "" {
			s.set.Merge(save.Records())
		} else {
			earlier, _ := migrate.Parse(seen)
			save.AddChanges(s.set, earlier)
		}
		s.version1.seen[i] = text
	}
	return later
}

func (v *version1) commit(t *transaction) {
	for i, text := range t.seen {
		if v.seen[i] == text {
			v.seen[i] = ""
		}
	}
}
