package play

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/table"
	"github.com/spinneret/spinneret/internal/play/view"
)

const (
	// After these, the welcome gives way to the offer of large print, which the table ends some moves later.
	welcomeMoves = 2
	// One-tap moves are offered after a streak of moves that they would have made, and for some moves from then.
	oneTapStreak, oneTapMoves = 6, 3
)

// tips are what is said to a new player: one thing at a time, and each once. An offer that is ignored goes by itself.
type tips struct {
	library *library.Library
	table   *table.Table

	welcomeRead bool
	oneTapUntil int // the table's revision at which that offer ends, or 0 if it does not stand
}

type tip uint8

const (
	noTip tip = iota
	welcomeTip
	largePrintTip
	oneTapTip
)

func (t *tips) current() tip {
	switch g := t.table.Game(); {
	case g.Board().Won():
	case t.oneTapUntil > 0:
		return oneTapTip
	case t.library.Is(protocol.Welcomed):
	case !t.welcomeRead && g.Played() < welcomeMoves, t.table.Lesson() != "":
		return welcomeTip
	case !t.library.Is(protocol.LargePrint):
		return largePrintTip
	}
	return noTip
}

func (t *tips) line() view.Line {
	decline := view.Button(protocol.Dismiss, message.New("offer.decline"))
	switch t.current() {
	case welcomeTip:
		return view.NewLine(message.New("table.welcome", "stock", t.table.Game().Board().Rules().HasStock()), view.DismissOffer())
	case largePrintTip:
		return view.NewLine(message.New("tip.large-print"), view.Button(protocol.TakeLargePrint, message.New("offer.yes")), decline)
	case oneTapTip:
		return view.NewLine(message.New("tip.one-tap"), view.Button(protocol.TakeOneTap, message.New("offer.yes")), decline)
	}
	return view.Line{}
}

// dismiss puts away the tip that stands.
func (t *tips) dismiss() {
	switch tip := t.current(); {
	case tip == oneTapTip:
		t.oneTapUntil = 0
	case tip == welcomeTip && !t.library.Is(protocol.LargePrint):
		t.welcomeRead = true
	default:
		t.library.Set(protocol.Welcomed, protocol.On)
	}
}

// follow comes after each event.
func (t *tips) follow() {
	if t.table.Mode() != protocol.Playing || t.table.Lesson() != "" {
		return
	}
	switch now := t.table.Revision().Positions; {
	case t.library.Is(protocol.OneTap), t.oneTapUntil > 0 && now >= t.oneTapUntil:
		t.oneTapUntil = 0
	case t.table.Hands.OneTapStreak() >= oneTapStreak && !t.library.Is(protocol.OfferedOneTap):
		t.oneTapUntil = now + oneTapMoves
		t.library.Set(protocol.OfferedOneTap, protocol.On)
	}
}
