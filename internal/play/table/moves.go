package table

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// movesToFeelAtHome is after how many moves the welcome, with its offer of large print, goes by itself.
const movesToFeelAtHome = 5

// Move makes a move in the current game or on the study board, or says why not. Every gesture and key ends here.
func (t *Table) Move(m game.Move) {
	refusal := t.movable().Check(m)
	if refusal != nil {
		t.Hands.refuse(t.explain(refusal), refusal.Column)
	} else {
		t.PlayGroup([]game.Move{m})
	}
}

// SwitchTo makes the end of another legal line the game's position. The line that it leaves stays, as a variation.
// Unless the player plays on from there, the game is only being looked through, and so stays given up if it was.
func (t *Table) SwitchTo(line []game.Move, playsOn bool) {
	t.showGame()
	t.game.SwitchTo(line)
	t.commit(playsOn)
	t.Celebrate()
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
	if t.Study.IsOpen() {
		t.Study.play(moves)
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
	t.Saver.save(moved)
	if moved && t.Lesson() == "" && t.Game().Played() >= movesToFeelAtHome {
		t.library.Set(protocol.Welcomed, protocol.On)
	}
	t.positionChanged()
}

// GoTo undoes or redoes until a count of moves stand, and reports whether that changed anything.
func (t *Table) GoTo(played int) bool {
	if t.Study.IsOpen() {
		return t.Study.goTo(played)
	}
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
