package input

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// The milliseconds after which a press on a card asks where it could go.
const (
	longPress           = 500
	longPressWithOneTap = 1000 // where a slow tap that is taken for one loses its move
)

// sought is the card whose homes are marked.
type sought struct {
	card    game.Card
	hovered bool // it goes when the mouse does
}

// seek marks the homes of the hindmost of some cards.
func (g *Gestures) seek(b game.Board, cards Cards) {
	g.sought = sought{card: cards.hindmost(b)}
	if g.sought.card == game.Unknown {
		g.intend(Refused{b.CheckLift(cards.Column, cards.Count)})
	} else {
		g.intend(Sought{g.sought.card})
	}
}

// Hover marks the homes of the card that the mouse rests on, without a word.
func (g *Gestures) Hover(s Surface, e protocol.Hovered) {
	if g.sought.hovered {
		g.sought = sought{}
	}
	if e.Resting && g.press.phase == idle && !g.held.Any() {
		if card := cardsAt(s, e.At).hindmost(s.Board); card != game.Unknown {
			g.sought = sought{card, true}
		}
	}
}

// WakeAt returns when the press becomes a long one, or 0.
func (g *Gestures) WakeAt() float64 {
	if g.press.phase != pressing || g.press.long {
		return 0
	}
	return g.press.longAt
}

// Wake notices a long press. One that may be a slow drop is left to be that.
func (g *Gestures) Wake(s Surface, now float64) {
	if at := g.WakeAt(); at == 0 || now < at {
		return
	}
	g.press.long = true
	_, way := g.held.fit(s, g.press.cards.Column)
	if g.press.cards.hindmost(s.Board) != game.Unknown && (!g.held.Any() || way == noWay) {
		g.seek(s.Board, g.press.cards)
	}
}
