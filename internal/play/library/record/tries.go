package record

import (
	"slices"
	"strconv"
	"strings"
)

// A stint is this set's present run of changes to one try.
type stint struct {
	key       string
	id, count int
}

// Save keeps a changed try as the successor of the version that it was copied
// from, and returns it as kept.
func (s *Set) Save(t Try) Try {
	if s.stint.key != t.Key() || t.version.count(s.stint.id) != s.stint.count {
		s.stint = stint{key: t.Key(), id: s.Random()}
	}
	s.stint.count++
	t.Changed = s.Stamp()
	s.save(&t, s.stint.id, s.stint.count, "")
	return t
}

// SaveClock keeps a try's time alone. That makes no new version, so it cannot
// come between the moves of another tab.
func (s *Set) SaveClock(t Try) Try {
	if t.Kept() {
		t.text = t.String()
		s.addTry(&t, Unsaved)
	}
	return t
}

// Adopt keeps a try of version 1, which had no versions: the same state gets the
// same one on any device. It succeeds a version whose moves are outdated, if given.
func (s *Set) Adopt(t Try, outdated string) Try {
	state := t
	state.Millis, state.Changed, state.Date, state.Replaced, state.Result.Millis = 0, 0, 0, "", 0
	s.save(&t, Hash(state.String()), 1, outdated)
	return t
}

func (s *Set) save(t *Try, stint, count int, outdated string) {
	for _, other := range s.record(t.Key()).versions {
		if !t.version.includes(other.version) && (t.holds(other) || other.Line == outdated && other.Result.At == 0 && !other.Deleted) {
			t.absorb(other)
		}
	}
	t.version = t.version.with(stint, count)
	t.text = t.String()
	s.addTry(t, Unsaved)
}

// absorb makes t the successor of another version too.
func (t *Try) absorb(other *Try) {
	other.version.each(func(stint, count int) { t.version = t.version.with(stint, count) })
	t.Assisted = t.Assisted || other.Assisted
	t.Hints, t.Moved = max(t.Hints, other.Hints), max(t.Moved, other.Moved)
	if other.Won() && other.Result.At < t.Result.At {
		t.Result = other.Result
	}
}

// Delete drops a try's moves. Its result stays, for the statistics, and so that no merge brings it back.
func (s *Set) Delete(t Try) {
	t = s.Save(t) // takes in the versions that it hides
	t.Deleted, t.Line, t.Played, t.Groups, t.Position, t.Promise, t.Review = true, "", 0, "", "", "", ""
	s.Save(t)
}

// shown returns the version that stands for t: itself, unless another holds all its moves.
// An older one must also stand as far on, or the last move would seem to have been undone.
func (r *Record) shown(t *Try) *Try {
	for _, other := range r.versions {
		if other != t && other.holds(t) && (other.after(t) || other.isAhead(t)) {
			t = other
		}
	}
	return t
}

// isAhead takes a try whose moves t holds.
func (t *Try) isAhead(other *Try) bool { return !other.holds(t) && t.Played >= other.Played }

// Overtaken reports whether a version that went another way would stand for t, if t were saved.
func (s *Set) Overtaken(t *Try) bool {
	if r := s.records[t.Key()]; r != nil {
		for _, other := range r.versions {
			if !t.version.includes(other.version) && other.holds(t) && other.isAhead(t) {
				return true
			}
		}
	}
	return false
}

// Follow returns what has become of a try, which may be deleted, or nil if the set does not have it.
func (s *Set) Follow(t *Try) *Try {
	if r := s.records[t.Key()]; r != nil {
		for _, kept := range r.versions {
			if kept.version.includes(t.version) {
				return r.shown(kept)
			}
		}
	}
	return nil
}

// Find returns the try that a [Try.Ref] names, as it now is, or nil if it is unknown or deleted.
func (s *Set) Find(ref string) *Try {
	key, numeral, _ := strings.Cut(ref, "@")
	stint, _ := strconv.Atoi(numeral)
	r := s.records[key]
	if r == nil || len(r.versions) == 0 {
		return nil
	}
	found := r.versions[0]
	for _, kept := range r.versions {
		if kept.version.head() == stint || found.version.count(stint) == 0 && kept.version.count(stint) > 0 {
			found = kept
		}
	}
	if found.Deleted {
		return nil
	}
	return r.shown(found)
}

// Mark returns a text by which a tab finds the try again: its Ref, or if it is not kept, all of it.
func (t *Try) Mark() string {
	if t.Kept() {
		return t.Ref()
	}
	return t.String()
}

// Unmark returns the try that a mark stands for, or nil, and the key that has to be read to know.
func (s *Set) Unmark(mark string) (t *Try, key string) {
	if t = ParseTry(ParseLine(mark)); t == nil {
		key, _, _ = strings.Cut(mark, "@")
		return s.Find(mark), key
	}
	if s.Follow(t) != nil {
		return s.Find(t.Key()), t.Key()
	}
	return t, t.Key()
}

// Versions returns every version of every try that matches, deleted ones too, the latest first.
func (s *Set) Versions(matches func(*Try) bool) []*Try { return s.list(matches, true) }

func (s *Set) list(matches func(*Try) bool, hidden bool) (tries []*Try) {
	for _, r := range s.records {
		for _, t := range r.versions {
			if matches(t) && (hidden || !t.Deleted && r.shown(t) == t) {
				tries = append(tries, t)
			}
		}
	}
	slices.SortStableFunc(tries, func(a, b *Try) int {
		if a.after(b) {
			return -1
		}
		return 1
	})
	return tries
}

// SortByDate puts the last played first. Those of version 1, which have no date, come last.
func SortByDate(tries []*Try) {
	slices.SortStableFunc(tries, func(a, b *Try) int {
		if a.Date > b.Date || a.Date == b.Date && (a.Moved > b.Moved || a.Moved == b.Moved && a.after(b)) {
			return -1
		}
		return 1
	})
}

// Tries is [Set.Versions] without those that are deleted, or that another stands for.
func (s *Set) Tries(matches func(*Try) bool) []*Try { return s.list(matches, false) }
