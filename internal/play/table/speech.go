package table

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/current"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// SpeakMove announces a game's last move, and what it set off.
func SpeakMove(g current.Reader) message.Message {
	before, step := g.Step(g.Played()-1).Board, g.Step(g.Played())
	said := []message.Message{message.New("move.made", "move", message.Move(before, step.Move))}
	if step.Move == game.DealRow {
		said = []message.Message{message.New("move.dealt"), speakFronts(step.Board), speakStock(step.Board)}
	}
	said = append(said, speakOutcome(step))
	if step.Move != game.DealRow && step.Board.Height(step.Move.From) == 0 {
		said = append(said, message.New("move.emptied", "column", step.Move.From+1))
	}
	return message.Join(said...)
}

// SpeakRunsCleared announces the runs that a move cleared.
func SpeakRunsCleared(step game.Step) (said message.Message) {
	for _, run := range step.Outcome.Cleared {
		said = message.Join(said, message.New("move.cleared", "suit", message.Suit(run.Suit), "column", run.Column+1))
	}
	return said
}

// speakOutcome adds how many runs that makes, and the cards that the move turned up.
func speakOutcome(step game.Step) (said message.Message) {
	said = SpeakRunsCleared(step)
	if !said.Empty() {
		said = message.Join(said, cleared(step.Board))
	}
	for _, turned := range step.Outcome.Turned {
		said = message.Join(said, message.New("move.turned", "card", message.Card(turned.Card), "column", turned.Column+1))
	}
	return said
}

// speakReturned announces the runs that come back when a move is undone.
func speakReturned(step game.Step) (said message.Message) {
	for _, run := range step.Outcome.Cleared {
		said = message.Join(said, message.New("move.run-back", "suit", message.Suit(run.Suit), "column", run.Column+1))
	}
	return said
}

// speakJump announces how a game has come from an earlier or a later count of moves to where it is.
func speakJump(g current.Reader, from int) message.Message {
	const fewColumns = 4 // any more take longer to hear than the table in brief
	to, before, now := g.Played(), g.Step(from).Board, g.Board()
	switch to - from {
	case 1:
		return SpeakMove(g)
	case -1:
		return SpeakUndo(g)
	}
	said := message.New("move.several", "moves", max(to-from, from-to), "undone", to < from)
	var changed []message.Message
	for column := range now.Width() {
		if !message.SameColumn(before, now, column) {
			changed = append(changed, message.Column(now, column))
		}
	}
	if len(changed) > fewColumns {
		return message.Join(said, SpeakTable(now))
	}
	for n := from + 1; n <= to; n++ {
		said = message.Join(said, speakOutcome(g.Step(n)))
	}
	for n := from; n > to; n-- {
		said = message.Join(said, speakReturned(g.Step(n)))
	}
	return message.Join(said, message.Join(changed...))
}

// SoundOf returns the sound of a game's last move.
func SoundOf(g current.Reader) protocol.Sound {
	switch step := g.Step(g.Played()); {
	case step.Board.Won():
		return protocol.SoundWin
	case len(step.Outcome.Cleared) > 0:
		return protocol.SoundClear
	case step.Move == game.DealRow:
		return protocol.SoundDeal
	case len(step.Outcome.Turned) > 0:
		return protocol.SoundTurn
	}
	return protocol.SoundMove
}

// SpeakUndo announces the move that a game has just taken back.
func SpeakUndo(g current.Reader) message.Message {
	step := g.Step(g.Played() + 1)
	return message.Join(message.New("move.undone", "move", message.Move(g.Board(), step.Move)), speakReturned(step))
}

// SpeakTable reads out the whole table in brief.
func SpeakTable(b game.Board) message.Message {
	return message.Join(speakFronts(b), speakStock(b), cleared(b))
}

// speakFronts reads out what can be moved in each column.
func speakFronts(b game.Board) (said message.Message) {
	for column := range b.Width() {
		front := message.New("table.gap", "column", column+1)
		if run := b.Run(column); run > 0 {
			front = message.New("table.front", "column", column+1, "cards", message.Front(b, column, run))
		}
		said = message.Join(said, front)
	}
	return said
}

func speakStock(b game.Board) message.Message {
	if !b.Rules().HasStock() {
		return message.Message{}
	}
	return message.New("table.stock", "rows", b.RowsLeft())
}

func cleared(b game.Board) message.Message {
	return message.New("table.cleared-said", "runs", b.Cleared(), "all", b.Rules().Runs())
}

// columnNumbers lists columns by their numbers.
func columnNumbers(indexes []int) (numbers message.And) {
	for _, index := range indexes {
		numbers = append(numbers, index+1)
	}
	return numbers
}

// speakPointed names the card that is count from a column's front, or reads an empty column.
func speakPointed(b game.Board, column, count int) message.Message {
	if count == 0 {
		return message.Column(b, column)
	}
	return message.New("column.card", "card", message.Card(b.Column(column)[b.Height(column)-count]), "under", count-1)
}

// speakNowhere says that no column takes a card.
func speakNowhere(card game.Card) message.Message {
	if card.Rank() == game.King {
		return message.New("refusal.king")
	}
	return message.New("refusal.nowhere", "card", message.Card(card), "needed", message.Rank(card.Rank()+1))
}
