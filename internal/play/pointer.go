package play

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/geometry"
)

const (
	tapSlop       = 10  // pixels that a press may wobble and still be a tap
	doubleTapTime = 450 // milliseconds between the taps of a double tap
	atHome        = 0.7 // a run dropped with this much of it over its own column was not moved
)

type phase uint8

const (
	idle phase = iota
	pressing
	dragging
)

// A press is a pointer that is down on the table.
type press struct {
	phase   phase
	pointer int
	from    geometry.Point
	cards   hand // the card under the pointer and those on it; none on the felt

	// The tap before, unless it made a move.
	tapped   hand
	tappedAt float64
}

func (e PointerDown) happen(p *Player) {
	if p.press.phase != idle {
		secondFinger := e.ID != p.press.pointer
		if p.cancelPress(); secondFinger {
			return
		}
	}
	if !p.isOpen() || p.dialog.name != "" || !p.interruptPlayback() || p.game.Board().Won() {
		return
	}
	board := p.game.Board()
	column, row := p.layout.Hit(board, e.At)
	p.press.phase, p.press.pointer, p.press.from = pressing, e.ID, e.At
	p.press.cards = hand{column: column, count: board.Height(column) - row}
	p.cursor, p.byKeys = cursor{column: column}, false
}

func (e PointerMoved) happen(p *Player) {
	if p.press.phase == pressing && e.ID == p.press.pointer && p.press.cards.holding() && !e.At.Within(tapSlop, p.press.from) {
		if p.press.phase = dragging; !p.lift(p.press.cards) {
			p.press = press{}
		}
	}
}

func (e PointerUp) happen(p *Player) {
	PointerMoved(e).happen(p)
	if p.press.phase == idle || e.ID != p.press.pointer {
		return
	}
	ended := p.press
	p.press = press{}
	if ended.phase == dragging {
		p.dropAt(p.layout.Left(p.hand.column) + e.At.X - ended.from.X)
	} else if column, _ := p.layout.Hit(p.game.Board(), e.At); column == ended.cards.column || e.At.Within(tapSlop, ended.from) {
		p.tap(ended)
	}
}

func (PointerCancelled) happen(p *Player) { p.cancelPress() }

func (p *Player) cancelPress() {
	if p.press.phase == dragging {
		p.release()
	}
	p.press = press{}
}

// dropAt ends a drag with the cards' left edge at x. They land on the legal
// column that they overlap most; failing that, the nearest one says why not.
func (p *Player) dropAt(x float64) {
	board := p.game.Board()
	target, bestClaim := p.hand.column, 0.0
	for column := range game.Columns {
		claim := p.layout.Overlap(x, column)
		_, legal := p.hand.fit(board, column)
		if legal && claim > 0 || column == p.hand.column && claim > atHome {
			claim++
		}
		if claim > bestClaim {
			target, bestClaim = column, claim
		}
	}
	p.dropOn(target)
}

func (p *Player) tap(r press) {
	board, cards := p.game.Board(), r.cards
	double := cards.holding() && cards == r.tapped && p.now-r.tappedAt <= doubleTapTime
	switch {
	case double, cards.holding() && !p.hand.holding() && p.is(oneTap):
		p.sendToBest(cards)
		return
	case !p.hand.holding() && !cards.holding():
		// The felt below a column stands for its run: it is nearer the thumb.
		p.pickUp(wholeRun(board, cards.column))
	case !p.hand.holding(), cards.holding() && cards.column == p.hand.column && cards.count != p.hand.count:
		p.pickUp(cards)
	default:
		p.dropOn(cards.column)
	}
	if p.game.Board() == board {
		p.press.tapped, p.press.tappedAt = cards, p.now
	}
}
