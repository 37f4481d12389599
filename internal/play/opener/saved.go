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

// Visits put kept games on the table to be looked at.
type Visits struct {
	*common
	inHand departure    // the game to come back to from the replay or review of another
	aside  *library.Try // that game, during a second try at one of the review's decisions
}

// Visit puts a kept try on the table to be looked at. One that was given up stays so until a move.
func (v *Visits) Visit(t *library.Try) (opened bool) {
	v.opener.Open(AsWon(*t))
	return v.table.About().ID == t.ID
}

// Borrow is [Visits.Visit] for a replay or a review, whose closing brings back the game in hand: see [Visits.GiveBack].
func (v *Visits) Borrow(t *library.Try) (opened bool) {
	inHand := v.table.Record()
	if v.table.Mode().ShowsCopy() && v.inHand.stands(v.table) { // from one such game straight to another
		inHand = *v.inHand.try
	}
	opened = v.Visit(t)
	if opened {
		v.inHand = departure{&inHand, v.table.Revision()}
	}
	return opened
}

// Replay plays a kept game back.
func (v *Visits) Replay(t *library.Try) {
	opened := v.Borrow(t)
	if opened {
		v.coach.Act(protocol.Replay)
	}
}

// GiveBack follows the closing of a playback or of the study board.
func (v *Visits) GiveBack() {
	if !v.inHand.stands(v.table) || v.inHand.try.ID == v.table.About().ID {
		return
	}
	next := v.inHand.try
	if kept := v.library.Follow(next); kept != nil {
		next = kept
	}
	if !next.Deleted {
		v.opener.Open(*next)
		v.opener.left = departure{}
		v.notices.Tell(message.New("game.back"))
	}
}

// TryAgain leaves a review for a practice table.
func (v *Visits) TryAgain(practice library.Try) {
	v.aside = nil
	if v.inHand.stands(v.table) {
		v.aside = v.inHand.try
	}
	v.opener.Open(practice)
}

// ComeBack returns from there to the reviewed game, which is still borrowed if it was.
func (v *Visits) ComeBack(reviewed library.Try) {
	v.opener.Open(reviewed)
	v.inHand, v.aside = departure{v.aside, v.table.Revision()}, nil
}
