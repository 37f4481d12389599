package play

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/words"
	"github.com/spinneret/spinneret/internal/solver"
)

type playbackKind uint8

const (
	showing    playbackKind = iota // a winning line, from the position in hand
	replaying                      // the player's own game
	finishing                      // the last moves, which are already made and stored
	previewing                     // the position where a review found that it went wrong
)

// Milliseconds from one move to the next.
const (
	playbackInterval = 900
	finishInterval   = 140
	fastestPace      = 8
)

// A playback shows a copy of the game. The game in hand changes only when the player takes over.
type playback struct {
	kind    playbackKind
	game    *game.Game
	first   int // how far back it can step
	playing bool
	pace    int
	nextAt  float64
	win     proof // for the position at first, unless this is the player's own game

	// For a preview.
	caption        string
	played, better game.Move
}

func (b *playback) line() line {
	switch b.kind {
	case finishing:
		return line{text: words.Finishing}
	case previewing:
		return line{b.caption, []action{takeOver, stop}}
	}
	done := b.game.Played() - b.first
	return line{words.Playback(done, done+b.game.Undone()), []action{stepBack, pause, step, pace, takeOver, stop}}
}

func (b *playback) label(offer action) string {
	switch {
	case offer == pause && b.playing:
		return words.Pause
	case offer == pause:
		return words.Play
	case offer == pace:
		return words.Pace(b.pace)
	case offer == takeOver && b.kind == previewing:
		return words.RewindHere
	}
	return words.Offer(string(offer))
}

// startPlayback shows the game's moves so far and then ahead, from a point in them.
func (p *Player) startPlayback(kind playbackKind, from int, ahead []game.Move) *playback {
	shown, err := game.Restore(p.game.Opening(), append(p.game.Moves(), ahead...), from, 0)
	if err != nil {
		panic(err) // solve has replayed the line
	}
	p.stopSearch()
	p.playback = &playback{kind: kind, game: shown, first: from, playing: kind != previewing, pace: 1}
	p.playback.schedule(p.now)
	p.tableChanged()
	return p.playback
}

func (b *playback) schedule(now float64) {
	interval := playbackInterval / b.pace
	if b.kind == finishing {
		interval = finishInterval
	}
	b.nextAt = now + float64(interval)
}

func (p *Player) showWin() {
	if known := p.search.proof; known.told && known.verdict == solver.Won {
		p.startPlayback(showing, p.game.Played(), known.line).win = known
	}
}

func (p *Player) replay() {
	if p.game.Board().Won() {
		p.startPlayback(replaying, 0, nil)
	}
}

// finish makes every move at once, so that closing the tab midway still leaves a win, and then shows them.
func (p *Player) finish() {
	if !p.canFinish() {
		return
	}
	from := p.game.Played()
	mustPlay(p.game, p.search.proof.line...)
	if p.value(speed) != off {
		p.startPlayback(finishing, from, nil)
	}
	if p.commit(true); p.playback == nil {
		p.sound(SoundWin)
		p.announceWin()
	}
}

// preview shows an earlier position, with the move that was played and one that wins.
func (p *Player) preview(position int, win proof, caption string) {
	b := p.startPlayback(previewing, position, nil)
	b.caption, b.played, b.better, b.win = caption, p.game.Step(position+1).Move, win.line[0], win
	p.say(caption)
}

func (p *Player) advancePlayback() {
	if b := p.playback; b != nil && b.playing && p.now >= b.nextAt {
		b.schedule(p.now)
		p.stepPlayback()
	}
}

func (p *Player) stepPlayback() {
	b := p.playback
	if !b.game.Redo() {
		return
	}
	if b.kind == finishing || b.playing && b.pace > 1 {
		p.soundOf(b.game.Step(b.game.Played())) // too quick for speech
	} else {
		p.announceLastMove(b.game)
	}
	p.tableChanged()
	if b.game.Undone() == 0 {
		p.takeOver()
	}
}

// actOnPlayback reports whether a playback used up an action. One that it has
// no use for interrupts it, and may then go on to the game.
func (p *Player) actOnPlayback(a action) bool {
	b := p.playback
	switch {
	case b == nil:
		return false
	case b.kind == finishing:
		return !p.interruptPlayback()
	case a == takeOver:
		p.takeOver()
	case a == stop || a == putBack:
		p.stopPlayback()
		p.say(words.Stopped)
	case b.kind == previewing:
		p.stopPlayback()
		return a != undo && a != redo
	case a == pause || a == deal:
		b.playing = !b.playing
		b.nextAt = p.now
	case a == pace:
		if b.pace *= 2; b.pace > fastestPace {
			b.pace = 1
		}
		b.schedule(p.now)
	case a == step || a == redo:
		b.playing = false
		p.stepPlayback()
	case a == stepBack || a == undo:
		if b.playing = false; b.game.Played() > b.first && b.game.Undo() {
			p.say(words.Undid(b.game.Board(), b.game.Step(b.game.Played()+1).Move))
			p.tableChanged()
		}
	default:
		return !p.interruptPlayback()
	}
	return true
}

// interruptPlayback answers a touch of the cards, and reports whether they are
// now the player's to move. Going back in a game is left to the button for it.
func (p *Player) interruptPlayback() bool {
	switch b := p.playback; {
	case b == nil:
	case b.kind == showing:
		p.takeOver()
	case b.kind == finishing:
		p.stopPlayback()
		p.announceWin()
	default:
		b.playing = false
	}
	return p.playback == nil
}

func (p *Player) stopPlayback() {
	p.playback = nil
	p.tableChanged()
}

// takeOver makes the position on the table that of the game in hand.
func (p *Player) takeOver() {
	b, known := p.playback, p.playback.win
	p.playback = nil
	switch ahead := b.game.Played() - p.game.Played(); {
	case b.kind == finishing || ahead == 0:
		p.tableChanged()
	case ahead > 0:
		mustPlay(p.game, known.line[:ahead]...)
		p.commit(true)
		known.board, known.line = p.game.Board(), known.line[ahead:]
	default:
		for p.game.Played() > b.game.Played() {
			p.game.Undo()
		}
		p.commit(false)
	}

	if p.game.Board().Won() {
		p.announceWin()
		return
	}
	p.say(words.TookOver)
	if known.verdict == solver.Won {
		p.stopSearch()
		p.reveal(known)
	}
	if b.kind == previewing {
		p.suggest(b.better, words.Better(p.game.Board(), b.better), show)
	}
}
