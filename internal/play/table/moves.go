package table

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/message/phrase"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/speech"
)

// movesToFeelAtHome is after how many moves the welcome goes by itself.
const movesToFeelAtHome = 3

// Move makes a move in the current game, or says why not. Every gesture and key ends here.
func (t *Table) Move(m game.Move) {
	if refusal := t.game.Play(m); refusal != nil {
		t.refuse(phrase.Refusal(refusal), refusal.Column)
	} else {
		t.moved()
	}
}

// PlayLine makes moves that are known to be legal, without a word.
func (t *Table) PlayLine(moves []game.Move) {
	t.game.PlayLine(moves)
	t.commit(true)
}

// moved follows a move or a redo.
func (t *Table) moved() {
	t.out.Say(speech.Moved(t.Game()))
	t.out.Sound(speech.SoundOf(t.Game()))
	t.commit(true)
	t.AnnounceWin()
}

// AnnounceWin speaks the result, if the game is won.
func (t *Table) AnnounceWin() {
	if t.game.Board().Won() {
		t.out.Emit(protocol.Celebrate())
		t.On.Won()
	}
}

// commit stores and shows a change to the current game.
func (t *Table) commit(moved bool) {
	t.keep(moved)
	if moved && t.Lesson() == "" && t.Game().Played() >= movesToFeelAtHome {
		t.library.Set(protocol.Welcomed, protocol.On)
	}
	t.positionChanged()
}

// refuse sends held cards home, says why, and marks the column at fault, if any.
func (t *Table) refuse(why message.Message, column int) {
	t.Release()
	t.notices.Tell(why)
	t.notices.Mark(column)
	t.out.Sound(protocol.SoundRefusal)
}

func (t *Table) undo() {
	if !t.game.GoTo(t.Game().Played() - 1) {
		t.notices.Tell(message.New("move.no-undo"))
		return
	}
	t.out.Say(speech.Undid(t.Game()))
	t.out.Sound(protocol.SoundMove)
	t.commit(false)
}

func (t *Table) redo() {
	if t.game.GoTo(t.Game().Played() + 1) {
		t.moved()
	} else {
		t.notices.Tell(message.New("move.no-redo"))
	}
}
