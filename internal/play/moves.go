package play

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/words"
)

// move makes a move in the game in hand, or says why not. Every gesture and key ends here.
func (p *Player) move(m game.Move) {
	if refusal := p.game.Board().Check(m); refusal != nil {
		p.refuse(refusal)
		return
	}
	mustPlay(p.game, m)
	p.moved()
}

// mustPlay makes moves that are known to be legal.
func mustPlay(g *game.Game, moves ...game.Move) {
	for _, m := range moves {
		if _, err := g.Play(m); err != nil {
			panic(err)
		}
	}
}

// moved follows a move or a redo.
func (p *Player) moved() {
	p.announceLastMove(p.game)
	p.commit(true)
	p.announceWin()
}

// commit stores and shows a change to the game in hand.
func (p *Player) commit(moved bool) {
	p.setClock(p.millis())
	p.keep(moved)
	if moved && !p.is(welcomed) && p.record.Lesson == "" && p.game.Played() >= movesToFeelAtHome {
		p.set(welcomed, on)
	}
	p.positionChanged()
}

// positionChanged drops all that was about the position before.
func (p *Player) positionChanged() {
	p.tableChanged()
	p.notice.canGoBack = false
	p.sayLesson()
	p.resetAdvice()
	p.resetSearch()
}

// tableChanged follows any change to the cards that are shown, in a playback too.
func (p *Player) tableChanged() {
	p.hand, p.press, p.cursor.count = hand{}, press{}, 0
	p.notice.clear()
	p.pieces.arrange(p.shown())
	p.names.follow(p.shown().Board())
}

func (p *Player) announceLastMove(g *game.Game) {
	step := g.Step(g.Played())
	p.say(words.Moved(g.Step(g.Played()-1).Board, step))
	p.soundOf(step)
}

func (p *Player) soundOf(step game.Step) {
	switch {
	case step.Board.Won():
		p.sound(SoundWin)
	case len(step.Outcome.Cleared) > 0:
		p.sound(SoundClear)
	case step.Move == game.DealRow:
		p.sound(SoundDeal)
	case len(step.Outcome.Turned) > 0:
		p.sound(SoundTurn)
	default:
		p.sound(SoundMove)
	}
}

func (p *Player) refuse(refusal *game.Refusal) {
	p.decline(words.Refusal(refusal), refusal.Column)
}

// decline sends held cards home, says why, and marks the column at fault, if any.
func (p *Player) decline(why string, column int) {
	p.release()
	p.tell(why)
	if column >= 0 && column < game.Columns {
		p.notice.marked[column] = true
	}
	p.sound(SoundRefusal)
}

func (p *Player) undo() {
	switch {
	case p.game.Undo():
		p.say(words.Undid(p.game.Board(), p.game.Step(p.game.Played()+1).Move))
		p.sound(SoundMove)
		p.commit(false)
	case p.canGoBack():
		p.goBack()
	default:
		p.tell(words.NothingToUndo)
	}
}

func (p *Player) redo() {
	if p.game.Redo() {
		p.moved()
	} else {
		p.tell(words.NothingToRedo)
	}
}
