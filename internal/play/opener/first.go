package opener

import (
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// openDrawnOrFresh takes over the deal that the page is showing a newcomer, if it is showing one.
func (o *Opener) openDrawnOrFresh() {
	name, promise, _ := strings.Cut(o.start.Drawn, " ")
	deal, err := game.ParseDeal(name)
	if err != nil || o.table.Mode() != protocol.Loading {
		o.openFresh()
		return
	}
	first := library.Try{Kind: library.Random, Deal: deal}
	line, _ := game.ParseMoves(promise)
	if _, wins := hint.Promised(game.New(deal.Board()), line); wins {
		first.Kind, first.Promise = library.Gentle, promise
	}
	o.Open(first)
	o.out.Emit(protocol.ActOnEarlyTaps())
}
