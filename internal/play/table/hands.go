package table

import (
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/input"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

// Hands feeds the pointer and the keys to package input, and carries out the intents that come back.
type Hands struct {
	table    *Table
	gestures input.Gestures
	carries  carries
	offered  []game.Move // the carry that is on offer
}

func (h *Hands) reset() {
	h.gestures.Reset(h.table.Shown().Board())
	h.offered = nil
}

func (h *Hands) surface() input.Surface {
	t := h.table
	var carriable []game.Move
	if !t.guided {
		carriable = h.carries.on(t.movable())
	}
	return input.Surface{
		Board: t.movable(), Carries: carriable, Layout: t.Layout(),
		OneTap: t.library.Is(protocol.OneTap), DoubleTap: t.library.Is(protocol.DoubleTap), AutoCarry: t.library.Is(protocol.AutoCarry),
		LargePrint: t.library.Is(protocol.LargePrint),
	}
}

// Act answers an action of the cursor or the held cards.
func (h *Hands) Act(e protocol.Acted) {
	if e.Action == protocol.Carry {
		h.takeOffer()
		return
	}
	h.gestures.Act(h.surface(), e)
	h.followIntents()
}

// Interrupt cancels any press for a new pointer, and reports whether that is a second finger.
func (h *Hands) Interrupt(p protocol.Pointer) (secondFinger bool) {
	secondFinger = h.gestures.Interrupt(p)
	h.followIntents()
	return secondFinger
}

// Handle takes an event of the pointer or the focus.
func (h *Hands) Handle(event protocol.Event) {
	switch t := h.table; e := event.(type) {
	case protocol.PointerDown:
		if !t.mode.PlaysBack() && !t.movable().Won() {
			shake, _ := strconv.Atoi(t.library.Setting(protocol.Shake))
			h.gestures.SetShake(shake)
			h.gestures.Down(h.surface(), protocol.Pointer(e), t.out.Happened())
		}
	case protocol.PointerMoved:
		h.gestures.Moved(h.surface(), protocol.Pointer(e))
	case protocol.PointerUp:
		h.endPress(protocol.Pointer(e))
	case protocol.PointerCancelled:
		h.gestures.Cancel()
	case protocol.Hovered:
		e.Resting = e.Resting && !t.mode.PlaysBack() && t.library.Is(protocol.FindOnHover)
		h.gestures.Hover(h.surface(), e)
	case protocol.ColumnFocused:
		h.gestures.Focused(t.movable(), e)
	}
	h.followIntents()
}

// endPress ends a press, and keeps what it has shown of the finger.
func (h *Hands) endPress(p protocol.Pointer) {
	before := h.gestures.Shake()
	h.gestures.Up(h.surface(), p, h.table.out.Happened())
	if shake := h.gestures.Shake(); shake != before {
		h.table.library.Set(protocol.Shake, strconv.Itoa(shake))
	}
}

func (h *Hands) wake() {
	h.gestures.Wake(h.surface(), h.table.out.Now())
	h.followIntents()
}

// Key returns the action that a key asks for now, if any.
func (h *Hands) Key(e protocol.KeyPressed) (protocol.Acted, bool) {
	acted, repeats, bound := h.gestures.Key(e, h.table.library.Is(protocol.Letters))
	if bound {
		h.table.out.Emit(protocol.ConsumeKey())
	}
	if e.Repeat {
		acted.Value = protocol.HeldDown
	}
	return acted, bound && (repeats || !e.Repeat)
}

// EndsPause reports whether the game is paused, and a key is the one that pauses it.
func (h *Hands) EndsPause(e protocol.KeyPressed) bool {
	if !h.table.Dialogs.Is(protocol.PauseDialog) || e.Repeat || e.Alt {
		return false
	}
	acted, _, _ := h.gestures.Key(e, h.table.library.Is(protocol.Letters))
	return acted.Action == protocol.Pause
}

// Spent reports whether a held-down Undo or Redo has come to the end of the game's moves.
// It stops there, short of bringing the last game back.
func (h *Hands) Spent(e protocol.Acted) bool {
	g := h.table.Shown()
	return e.Value == protocol.HeldDown && (e.Action == protocol.Undo && g.Played() == 0 || e.Action == protocol.Redo && g.Undone() == 0)
}

// CancelPress readies the table for something else: any press ends, and all the cards go to their places.
func (h *Hands) CancelPress() {
	h.table.trail.catchUp()
	h.gestures.Cancel()
	h.followIntents()
}

// Release sends held cards home.
func (h *Hands) Release() {
	h.gestures.Release()
	h.followIntents()
}

// Gesture returns how the player's hands stand.
func (h *Hands) Gesture() input.State { return h.gestures.State(h.table.Shown().Board()) }

// OneTapStreak returns how many times in a row the player has used two taps where one could have done.
func (h *Hands) OneTapStreak() int { return h.gestures.OneTapStreak() }

// CountButtons returns the offers that split the held run, if it needs them.
func (h *Hands) CountButtons() []view.Offer {
	if !h.Gesture().Held.Any() || !h.gestures.WantsCountButtons(h.surface()) {
		return nil
	}
	return []view.Offer{view.Button(protocol.Fewer, message.New("offer.fewer")), view.Button(protocol.More, message.New("offer.more"))}
}

func (h *Hands) followIntents() {
	t := h.table
	for _, intent := range h.gestures.Take() {
		t.trail.catchUp()
		switch board := t.movable(); i := intent.(type) {
		case input.Move:
			h.drop(game.Move(i))
		case input.Refused:
			h.refuse(message.Refusal(i.Refusal), i.Refusal.Column)
		case input.Nowhere:
			h.refuse(speakNowhere(i.Card), -1)
		case input.Lifted:
			h.lifted()
		case input.PickedUp:
			t.out.Say(speakHolding(board, i))
			h.explainPile(board, i)
		case input.Released:
			t.pieces.Raise(i.Cards.Column, board.Height(i.Cards.Column)-i.Cards.Count)
		case input.PutBack:
			t.out.Say(message.New("held.put-back"))
			t.Notices.ClearRefusal()
		case input.Focus:
			t.out.Emit(protocol.FocusColumn(i.Column))
		case input.Pointed:
			t.out.Say(speakPointed(board, i.Cards.Column, i.Cards.Count))
		case input.Sought:
			count, places := speakHomes(board.View(), i.Card)
			t.Notices.Tell(count)
			t.out.Say(places)
		}
	}
}

// lifted takes down what was said of the last attempt. What a long press has just found stays.
func (h *Hands) lifted() {
	if h.offered != nil {
		h.offered = nil
		h.table.Notices.Withdraw(protocol.Carry)
	}
	if h.Gesture().Sought == game.Unknown {
		h.table.Notices.ClearRefusal()
	}
}

// refuse sends held cards home, says why, and marks the column at fault, if any.
func (h *Hands) refuse(why message.Message, column int, offers ...view.Offer) {
	h.Release()
	h.table.Notices.Tell(why, offers...)
	h.table.Notices.Mark(column)
	h.table.out.Sound(protocol.SoundRefusal)
}
