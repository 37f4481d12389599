package table

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/message/phrase"
	"github.com/spinneret/spinneret/internal/play/input"
	"github.com/spinneret/spinneret/internal/play/notice"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/speech"
)

// Handle takes the table's events, and reports whether it used one up.
func (t *Table) Handle(event protocol.Event) (used bool) {
	switch e := event.(type) {
	case protocol.Acted:
		used = t.act(e)
	case protocol.PointerDown:
		t.pointerDown(protocol.Pointer(e))
	case protocol.PointerMoved:
		t.gestures.Moved(t.forGestures(), protocol.Pointer(e))
	case protocol.PointerUp:
		t.gestures.Up(t.forGestures(), protocol.Pointer(e), t.out.Now())
	case protocol.PointerCancelled:
		t.gestures.Cancel()
	case protocol.ColumnFocused:
		t.gestures.Focused(e.Column)
	case protocol.Resized:
		if e.Layout.Width != t.layout.Width {
			t.CancelPress() // the columns have moved from under the finger
			t.pieces.Snap()
		}
		t.layout = e.Layout
	case protocol.Shown:
		t.KeepTime()
		if t.game.SetWatched(e.Visible); !e.Visible {
			t.gestures.Cancel()
		}
	case protocol.Woke:
		if t.game.TimeToStore() {
			t.KeepTime()
		}
	}
	t.followIntents()
	return used
}

func (t *Table) forGestures() input.Table {
	return input.Table{Board: t.game.Board(), Layout: t.layout, OneTap: t.library.Is(protocol.OneTap)}
}

func (t *Table) pointerDown(p protocol.Pointer) {
	if t.gestures.Interrupt(p) {
		return
	}
	if t.mode.ShowsCopy() {
		t.On.Touched()
	}
	if !t.mode.ShowsCopy() && !t.game.Board().Won() {
		t.gestures.Down(t.forGestures(), p)
	}
}

// Key returns the action that a key asks for now, if any.
func (t *Table) Key(e protocol.KeyPressed) (protocol.Acted, bool) {
	acted, repeats, bound := t.gestures.Key(e, t.library.Is(protocol.Letters))
	if bound {
		t.out.Emit(protocol.ConsumeKey())
	}
	// A held-down undo stops at the opening, short of bringing the last game back.
	return acted, bound && (!e.Repeat || repeats && (acted.Action != protocol.Undo || t.shown().Played() > 0))
}

func (t *Table) act(e protocol.Acted) bool {
	switch shown := t.shown(); e.Action {
	case protocol.Deal:
		t.Move(game.DealRow)
	case protocol.Undo:
		t.undo()
	case protocol.Redo:
		t.redo()
	case protocol.ReadColumn:
		t.out.Say(phrase.Column(shown.Board(), t.gestures.State(shown.Board()).Column))
	case protocol.ReadTable:
		if t.out.Say(speech.Table(shown.Board())); !t.library.Is(protocol.HideScore) {
			t.out.Say(message.New("table.progress", "score", shown.Score(), "moves", shown.Played()))
		}
	default:
		return t.gestures.Act(t.game.Board(), e)
	}
	return true
}

// CancelPress ends any press, and sends dragged cards home.
func (t *Table) CancelPress() {
	t.gestures.Cancel()
	t.followIntents()
}

// Release sends held cards home.
func (t *Table) Release() {
	t.gestures.Release()
	t.followIntents()
}

// Gesture returns how the player's hands stand.
func (t *Table) Gesture() input.State { return t.gestures.State(t.shown().Board()) }

// CountButtons returns the offers that split the held run, if it needs them.
func (t *Table) CountButtons() []notice.Offer {
	if !t.gestures.WantsCountButtons(t.forGestures()) {
		return nil
	}
	return []notice.Offer{notice.Button(protocol.Fewer, message.New("offer.fewer")), notice.Button(protocol.More, message.New("offer.more"))}
}

func (t *Table) followIntents() {
	for _, intent := range t.gestures.Take() {
		switch board := t.game.Board(); i := intent.(type) {
		case input.Move:
			t.Move(game.Move(i))
		case input.Refused:
			t.refuse(phrase.Refusal(i.Refusal), i.Refusal.Column)
		case input.Nowhere:
			t.refuse(speech.Nowhere(i.Card), -1)
		case input.Lifted:
			t.notices.ClearRefusal()
		case input.PickedUp:
			t.out.Say(speech.Holding(phrase.Front(board, i.Cards.Column, i.Cards.Count), i.TakeAll, i.TakeSome))
		case input.Released:
			t.pieces.Raise(i.Cards.Column, board.Height(i.Cards.Column)-i.Cards.Count)
		case input.PutBack:
			t.out.Say(message.New("held.put-back"))
		case input.Focus:
			t.out.Emit(protocol.FocusColumn(i.Column))
		case input.Pointed:
			t.out.Say(speech.Pointed(board, i.Cards.Column, i.Cards.Count))
		}
	}
}
