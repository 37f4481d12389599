package table

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// movesToFeelAtHome is after how many moves the welcome goes by itself.
const movesToFeelAtHome = 3

// Move makes a move in the current game, or says why not. Every gesture and key ends here.
func (t *Table) Move(m game.Move) {
	refusal := t.game.Play(m)
	if refusal != nil {
		t.Hands.refuse(t.explain(refusal), refusal.Column)
	} else {
		t.moved(t.Game().Played() - 1)
	}
}

// PlayLine makes moves that are known to be legal, without a word.
func (t *Table) PlayLine(moves []game.Move) {
	t.game.PlayLine(moves)
	t.commit(true)
}

// PlayGroup makes legal moves as one, which one Undo takes back. They are stored at once, and shown one by one.
func (t *Table) PlayGroup(moves []game.Move) {
	if len(moves) == 0 {
		return
	}
	from := t.Game().Played()
	t.game.PlayGroup(moves)
	if len(moves) == 1 || t.trail.beat == 0 {
		t.moved(from)
		return
	}
	t.out.Say(speakJump(t.Game(), from))
	before := t.pieces
	t.commit(true)
	t.pieces = before
	t.trail.start(from)
}

// moved follows moves or a redo, made after a count of others.
func (t *Table) moved(from int) {
	t.out.Say(speakJump(t.Game(), from))
	t.out.Sound(SoundOf(t.Game()))
	t.commit(true)
	t.Celebrate()
}

// Celebrate greets the win, if the game is won.
func (t *Table) Celebrate() {
	if t.game.Board().Won() {
		t.out.Emit(protocol.Celebrate())
		t.freshWin = true
	}
}

// TakeWin reports, once, that a win has been celebrated.
func (t *Table) TakeWin() bool {
	won := t.freshWin
	t.freshWin = false
	return won
}

// commit stores and shows a change to the current game.
func (t *Table) commit(moved bool) {
	t.save(moved)
	if moved && t.Lesson() == "" && t.Game().Played() >= movesToFeelAtHome {
		t.library.Set(protocol.Welcomed, protocol.On)
	}
	t.positionChanged()
}

// GoTo undoes or redoes until a count of moves stand, and reports whether that changed anything.
func (t *Table) GoTo(played int) bool {
	if t.mode.ShowsCopy() {
		return false
	}
	from := t.Game().Played()
	changed := t.game.Jump(played)
	if !changed {
		return false
	}
	if t.Game().Played() > from {
		t.moved(from)
	} else {
		t.out.Say(speakJump(t.Game(), from))
		t.out.Sound(protocol.SoundMove)
		t.commit(false)
	}
	return true
}
