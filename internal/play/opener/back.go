package opener

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/table"
	"github.com/spinneret/spinneret/internal/play/view"
)

// A departure is the game that was left for another.
type departure struct {
	try *library.Try
	at  table.Revision
}

// stands reports whether nothing has happened on the table since.
func (d departure) stands(t *table.Table) bool { return d.try != nil && d.at == t.Revision() }

func (o *Opener) noteLeft(t *library.Try) { o.left = departure{t, o.table.Revision()} }

// justLeft returns that game, if nothing has happened on the table since, or else nil.
func (o *Opener) justLeft() *library.Try {
	if !o.left.stands(o.table) {
		return nil
	}
	return o.left.try
}

// lastGame returns the game that the player left for this one, until they move in this one.
func (o *Opener) lastGame() *library.Try {
	if left := o.justLeft(); left != nil {
		if kept := o.library.Follow(left); kept == nil {
			return left
		} else if !kept.Deleted {
			return kept
		}
	}
	now := o.table.About()
	if hasPlay(now) {
		return nil
	}
	left := o.library.Find(now.Replaced)
	if left == nil || left.Attempt != now.Attempt && (left.Won() || left.Kind == library.Practice || now.Kind == library.Practice) {
		return nil
	}
	return left
}

// CanGoBack reports whether Undo would bring the last game back.
func (o *Opener) CanGoBack() bool { return !o.started() && o.lastGame() != nil }

// resume takes up a game, which takes back any giving up of it.
func (o *Opener) resume(t *library.Try) {
	if t == nil {
		return
	}
	o.Open(takenUp(*t))
	if o.table.About().ID == t.ID {
		if before := o.library.Find(t.Replaced); o.justLeft() == nil && before != nil && before.Attempt == t.Attempt {
			o.noteLeft(before) // each restart can be taken back in turn
		}
		o.notices.Tell(message.New("game.back"))
	}
}

func takenUp(t library.Try) library.Try {
	if !t.Won() {
		t.Result = library.Result{}
	}
	return t
}

// WayBack returns the offer of the last game, while it stands.
func (o *Opener) WayBack() view.Line {
	left := o.lastGame()
	if left == nil {
		return view.Line{}
	}
	return view.NewLine(message.Message{}, view.Button(protocol.GoBack, message.New("offer.back", "progress", Progress(left))))
}
