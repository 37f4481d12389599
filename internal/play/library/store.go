package library

import (
	"strings"

	"github.com/spinneret/spinneret/internal/play/protocol"
)

// News is what a step of a transaction means to the player.
type News struct {
	Foreign    bool // another tab's changes have come in
	Damaged    bool // a damaged save has been set aside
	Later      bool // the save is a later version's, and this one goes on beside it
	Failed     bool // the store has stopped working
	WorksAgain bool
}

// Saved reports whether every change is stored.
func (l *Library) Saved() bool { return l.keeper.Saved() }

// Failing reports whether the last write failed.
func (l *Library) Failing() bool { return l.failing }

// Aside returns the damaged saves, if any.
func (l *Library) Aside() string { return l.aside }

// Refresh looks for what other tabs have written.
func (l *Library) Refresh() { l.keeper.Refresh() }

// Flush starts a transaction, if one is wanted and none is under way.
func (l *Library) Flush() {
	if slot, start := l.keeper.Begin(); start {
		l.out.Emit(protocol.Transact(slot))
	}
}

// Rescue guards against the page going before its last transaction commits.
func (l *Library) Rescue() {
	if !l.Saved() {
		l.rescued = true
		l.out.Emit(protocol.Rescue(l.keeper.Rescue()))
	}
}

// Routine reports whether an event is a step of a transaction that brings no news.
func (l *Library) Routine(event protocol.Event) bool {
	switch e := event.(type) {
	case protocol.StoreRead:
		return l.keeper.Expects(e.Text) && e.Aside == l.aside
	case protocol.StoreDone:
		return e.Committed && !l.failing
	}
	return false
}

// Read merges what the store holds, and writes the result back.
func (l *Library) Read(e protocol.StoreRead) News {
	merged := l.keeper.Merge(e.Text)
	l.aside = e.Aside
	aside := ""
	if merged.Aside != "" && !strings.Contains(e.Aside, merged.Aside) {
		if e.Aside != "" {
			l.aside += "\n"
		}
		l.aside += merged.Aside
		aside = l.aside
	}
	if merged.Write != "" {
		l.out.Emit(protocol.Write(merged.Write, aside))
	}
	return News{Foreign: merged.Foreign, Damaged: merged.Aside != "", Later: merged.Fault != nil && merged.Aside == ""}
}

// Done ends a transaction.
func (l *Library) Done(e protocol.StoreDone) News {
	wrote := l.keeper.End(e.Committed)
	if wrote {
		l.out.Emit(protocol.TellTabs())
	}
	if wrote && l.Saved() && l.rescued {
		l.rescued = false
		l.out.Emit(protocol.Rescue(""))
	}
	news := News{Failed: !e.Committed && !l.failing, WorksAgain: wrote && l.failing}
	l.failing = !e.Committed || l.failing && !wrote
	return news
}
