package guide

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
)

// boardInWords is the text alternative of a picture: the table as the player reads it out.
func boardInWords(b game.Board) (columns message.Message) {
	for i := range b.Width() {
		columns = message.Join(columns, message.Column(b, i))
	}
	return columns
}

// attemptInWords is the text alternative of the marks that show a move.
func attemptInWords(m game.Move) message.Message {
	if m == game.DealRow {
		return message.New("guide.diagram-stock-marked")
	}
	return message.New("guide.diagram-arrow", "count", m.Count, "from", m.From+1, "to", m.To+1)
}

// moveInWords describes a legal move.
func moveInWords(b game.Board, m game.Move) message.Message {
	if m == game.DealRow {
		return message.New("guide.diagram-deal")
	}
	front, _ := b.Front(m.From)
	switch under, filled := b.Front(m.To); {
	case m.Count == 1 && filled:
		return message.New("guide.diagram-card-on-card", "card", message.Card(front), "target", message.Card(under))
	case m.Count == 1:
		return message.New("guide.diagram-card-into-gap", "card", message.Card(front))
	case filled:
		return message.New("guide.diagram-run-on-card", "target", message.Card(under))
	}
	return message.New("guide.diagram-run-into-gap")
}

// resultInWords sums up what a line of play achieved. Only a whole game can be won.
func resultInWords(g *game.Game, whole bool) message.Message {
	if whole && g.Board().Won() {
		return message.New("guide.diagram-won")
	}
	var turned, cleared int
	for n := range g.Played() {
		outcome := g.Step(n + 1).Outcome
		turned += len(outcome.Turned)
		cleared += len(outcome.Cleared)
	}
	var gains []message.Message
	if dealt := g.Opening().RowsLeft() - g.Board().RowsLeft(); dealt > 0 {
		gains = append(gains, message.New("guide.diagram-rows-dealt", "count", dealt))
	}
	if cleared > 0 {
		gains = append(gains, message.New("guide.diagram-runs-cleared", "count", cleared))
	}
	if turned > 0 {
		gains = append(gains, message.New("guide.diagram-cards-turned", "count", turned))
	}
	if emptied := gaps(g.Board()) - gaps(g.Opening()); emptied > 0 {
		gains = append(gains, message.New("guide.diagram-columns-emptied", "count", emptied))
	}
	if len(gains) == 0 && g.Opening().Rules().HidesCards() {
		return message.New("guide.diagram-nothing-turned")
	}
	return message.Join(gains...)
}

func gaps(b game.Board) (count int) {
	for i := range b.Width() {
		if b.Height(i) == 0 {
			count++
		}
	}
	return count
}
