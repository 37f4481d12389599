package opener

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// AsWon returns a won try as it stood at its win, and any other as it is.
func AsWon(t library.Try) library.Try {
	if t.Won() {
		t.Played, t.Millis = t.Result.Moves, t.Result.Millis
	}
	return t
}

// Visit puts a kept try on the table to be looked at. One that was given up stays so until a move.
func (o *Opener) Visit(t *library.Try) (opened bool) {
	o.Open(AsWon(*t))
	return o.table.About().ID == t.ID
}

// Borrow is [Opener.Visit] for a replay or a review, whose closing brings back the game in hand: see [Opener.GiveBack].
func (o *Opener) Borrow(t *library.Try) (opened bool) {
	inHand := o.table.Record()
	if o.table.Mode().ShowsCopy() && o.inHand.stands(o.table) { // from one such game straight to another
		inHand = *o.inHand.try
	}
	opened = o.Visit(t)
	if opened {
		o.inHand = departure{&inHand, o.table.Revision()}
	}
	return opened
}

// Replay plays a kept game back.
func (o *Opener) Replay(t *library.Try) {
	opened := o.Borrow(t)
	if opened {
		o.coach.Act(protocol.Replay)
	}
}

// GiveBack follows the closing of a playback or of the study board.
func (o *Opener) GiveBack() {
	if !o.inHand.stands(o.table) || o.inHand.try.ID == o.table.About().ID {
		return
	}
	next := o.inHand.try
	if kept := o.library.Follow(next); kept != nil {
		next = kept
	}
	if !next.Deleted {
		o.Open(*next)
		o.left = departure{}
		o.notices.Tell(message.New("game.back"))
	}
}

// DealAgain opens a kept try's deal afresh. That restarts its attempt, unless the attempt is over.
func (o *Opener) DealAgain(t *library.Try) {
	next := o.library.Again(t)
	won := o.library.Tries(func(other *library.Try) bool { return other.Attempt == t.Attempt && other.Won() })
	switch {
	case t.Kind == library.Shared:
		next = library.Try{Kind: library.ByNumber, Deal: t.Deal}
	case len(won) > 0:
		next = t.Fresh()
	case t.Result.Ending == "":
		o.library.End(*t, library.Restarted)
	}
	o.Open(next)
}
