package link

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
)

// A Fault is why a link cannot be opened.
type Fault struct {
	Part  string // of the link, as it was typed; "" for the whole
	Cause message.Message
}

// Message explains the fault to the player.
func (f *Fault) Message() message.Message {
	cause := f.Cause
	if f.Part != "" {
		cause = At(f.Part, cause)
	}
	return message.New("link.bad", "cause", cause)
}

// At puts a place, which may be the user's own text, before a cause.
func At(place string, cause message.Message) message.Message {
	const longest = 20
	if runes := []rune(place); len(runes) > longest {
		place = string(runes[:longest]) + "…"
	}
	return message.New("fault.at", "place", place, "cause", cause)
}

// CauseOf words an error of package game. It is empty for none.
func CauseOf(err error) message.Message {
	switch e := err.(type) {
	case *game.ReplayError:
		return message.New("notation.refused", "number", e.Index+1, "move", e.Move.String(), "why", message.Refusal(e.Refusal))
	case *game.SyntaxError:
		d := e.Detail
		place := message.New("notation.place", "part", d.Part, "number", d.PartNumber, "character", d.Character)
		found := message.New("notation.found", "kind", d.Found, "typed", d.Typed)
		return message.New("notation.fault", "place", place, "rule", d.Rule, "found", found,
			"count", d.Count, "card", d.Card.String(), "fewer", d.OtherCount, "rarer", d.OtherCard.String(),
			"width", d.Rules.Columns(), "most", d.Rules.StockSize(), "cards", d.Rules.Cards())
	}
	return message.Message{}
}
