package table

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// explain says why the rules refuse a move.
func (t *Table) explain(refusal *game.Refusal) message.Message {
	switch {
	case refusal.Reason == game.StockEmpty && !t.Game().Board().Rules().HasStock():
		return message.New("refusal.stockless")
	case refusal.Reason == game.GapBeforeDeal && t.Lesson() == "":
		return message.Join(message.Refusal(refusal), t.tellOfGapsOnce())
	}
	return message.Refusal(refusal)
}

// tellOfGapsOnce names a game that deals onto gaps, as players of other programs take the rule for a bug.
func (t *Table) tellOfGapsOnce() message.Message {
	for _, rules := range game.AllRules() {
		if rules.DealsOntoGaps() && t.library.Offers(rules) && !t.library.Is(protocol.ToldOfGaps) {
			t.library.Set(protocol.ToldOfGaps, protocol.On)
			return message.New("refusal.gap-elsewhere", "game", message.Game(rules))
		}
	}
	return message.Message{}
}
