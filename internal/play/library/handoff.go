package library

// HandOff returns a try as another device is to get it: with the help that its whole attempt has had.
func (l *Library) HandOff(t Try) Try {
	switch l.Help(&t) {
	case Assisted:
		t.Assisted = true
	case WithHints:
		t.Hints = max(t.Hints, 1)
	}
	return t
}

// Receive returns the try to open for one that a link has carried here: a kept one that has gone as
// far, or else an unsaved one. It changes nothing, as anyone can write a link. See [Store.Complete].
func (l *Library) Receive(carried Try) Try {
	for _, kept := range l.set.tries(func(t *Try) bool { return t.Attempt == carried.Attempt && t.Deal == carried.Deal }) {
		if kept.hasSeen(&carried) {
			return *kept
		}
	}
	won, shown := l.set.seenElsewhere(&carried)
	carried.IsReplay = carried.IsReplay || won || shown
	for _, kept := range l.set.versions(func(t *Try) bool { return t.Attempt == carried.Attempt || t.ID == carried.ID }) {
		if kept.Attempt != carried.Attempt || kept.Deal != carried.Deal || !kept.Rated() {
			return l.Begin(carried) // the link is no part of that attempt, whatever it says
		}
	}
	if l.set.follow(&carried) != nil {
		carried.ID, carried.continues = l.Random(), carried.ID
	}
	return carried
}

// hasSeen reports whether t has all the play of a carried try.
func (t *Try) hasSeen(carried *Try) bool {
	switch {
	case !t.holds(carried):
		return false
	case t.Line != carried.Line:
		return true
	case t.Undos != carried.Undos:
		return t.Undos > carried.Undos
	}
	return t.Played >= carried.Played && t.Hints >= carried.Hints && (t.Assisted || !carried.Assisted)
}

// rejoin makes a carried try the next version of the kept one that it set out from, if that loses nothing.
func (s *recordSet) rejoin(t Try) Try {
	earlier := t
	earlier.ID, t.continues = t.continues, 0
	kept := s.follow(&earlier)
	if kept == nil || kept.Won() || !t.holds(kept) {
		return t
	}
	next := *kept
	next.Line, next.Played, next.Groups, next.Result = t.Line, t.Played, t.Groups, Result{}
	next.Undos, next.Hints, next.Millis = max(t.Undos, kept.Undos), max(t.Hints, kept.Hints), max(t.Millis, kept.Millis)
	next.Assisted = t.Assisted || kept.Assisted
	return next
}
