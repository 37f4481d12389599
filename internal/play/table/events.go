package table

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/speech"
)

// attention says whether the player can be looking at the cards. The clock runs only then.
type attention struct{ visible, covered bool }

// Handle takes the table's events, and reports whether it used one up.
func (t *Table) Handle(event protocol.Event) (used bool) {
	switch e := event.(type) {
	case protocol.Acted:
		used = t.act(e)
	case protocol.Resized:
		if e.Layout.Width != t.layout.Width {
			t.CancelPress() // the columns have moved from under the finger
			t.pieces.Snap()
		}
		if t.layout, t.trail.beat = e.Layout, e.Beat; e.Beat == 0 {
			t.trail.catchUp()
		}
	case protocol.Shown:
		t.attend(attention{e.Visible, t.attention.covered})
	case protocol.Woke:
		if t.trail.wake(); t.game.TimeToStore() {
			t.KeepTime()
		}
	}
	return used || t.Hands.handle(event)
}

// Cover says whether a dialog is open over the table.
func (t *Table) Cover(covered bool) {
	if t.attend(attention{t.attention.visible, covered}); covered {
		t.Release()
	}
}

func (t *Table) attend(now attention) {
	watched := now.visible && !now.covered
	if !watched {
		t.KeepTime()
		t.CancelPress()
	}
	t.attention = now
	t.game.SetWatched(watched)
}

func (t *Table) act(e protocol.Acted) bool {
	switch shown := t.Shown(); e.Action {
	case protocol.Deal:
		t.Move(game.DealRow)
	case protocol.Undo:
		if !t.GoTo(t.game.Previous()) {
			t.notices.Tell(message.New("move.no-undo"))
		}
	case protocol.Redo:
		if !t.GoTo(t.game.Next()) {
			t.notices.Tell(message.New("move.no-redo"))
		}
	case protocol.ReadColumn:
		t.out.Say(message.Column(shown.Board(), t.Gesture().Column))
	case protocol.ReadTable:
		if t.out.Say(speech.Table(shown.Board())); !t.library.Is(protocol.HideScore) {
			t.out.Say(message.New("table.progress", "score", shown.Score(), "moves", shown.Played()))
		}
	default:
		return false
	}
	return true
}
