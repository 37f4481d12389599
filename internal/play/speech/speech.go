// Package speech chooses what is said and heard of the cards and their moves.
package speech

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/current"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// Moved announces a game's last move, and what it set off.
func Moved(g current.Reader) message.Message {
	before, step := g.Step(g.Played()-1).Board, g.Step(g.Played())
	said := []message.Message{message.New("move.made", "move", message.Move(before, step.Move))}
	if step.Move == game.DealRow {
		said = []message.Message{message.New("move.dealt"), fronts(step.Board), stock(step.Board)}
	}
	said = append(said, outcome(step))
	if step.Move != game.DealRow && step.Board.Height(step.Move.From) == 0 {
		said = append(said, message.New("move.emptied", "column", step.Move.From+1))
	}
	return message.Join(said...)
}

// RunsCleared announces the runs that a move cleared.
func RunsCleared(step game.Step) (said message.Message) {
	for _, run := range step.Outcome.Cleared {
		said = message.Join(said, message.New("move.cleared", "suit", message.Suit(run.Suit), "column", run.Column+1))
	}
	return said
}

// outcome adds how many runs that makes, and the cards that the move turned up.
func outcome(step game.Step) (said message.Message) {
	said = RunsCleared(step)
	if !said.Empty() {
		said = message.Join(said, cleared(step.Board))
	}
	for _, turned := range step.Outcome.Turned {
		said = message.Join(said, message.New("move.turned", "card", message.Card(turned.Card), "column", turned.Column+1))
	}
	return said
}

// returned announces the runs that come back when a move is undone.
func returned(step game.Step) (said message.Message) {
	for _, run := range step.Outcome.Cleared {
		said = message.Join(said, message.New("move.run-back", "suit", message.Suit(run.Suit), "column", run.Column+1))
	}
	return said
}

// Went announces how a game has come from an earlier or a later count of moves to where it is.
func Went(g current.Reader, from int) message.Message {
	const fewColumns = 4 // any more take longer to hear than the table in brief
	to, before, now := g.Played(), g.Step(from).Board, g.Board()
	switch to - from {
	case 1:
		return Moved(g)
	case -1:
		return Undid(g)
	}
	said := message.New("move.several", "moves", max(to-from, from-to), "undone", to < from)
	var changed []message.Message
	for column := range now.Width() {
		if !message.SameColumn(before, now, column) {
			changed = append(changed, message.Column(now, column))
		}
	}
	if len(changed) > fewColumns {
		return message.Join(said, Table(now))
	}
	for n := from + 1; n <= to; n++ {
		said = message.Join(said, outcome(g.Step(n)))
	}
	for n := from; n > to; n-- {
		said = message.Join(said, returned(g.Step(n)))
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

// Undid announces the move that a game has just taken back.
func Undid(g current.Reader) message.Message {
	step := g.Step(g.Played() + 1)
	return message.Join(message.New("move.undone", "move", message.Move(g.Board(), step.Move)), returned(step))
}

// Table reads out the whole table in brief.
func Table(b game.Board) message.Message { return message.Join(fronts(b), stock(b), cleared(b)) }

// fronts reads out what can be moved in each column.
func fronts(b game.Board) (said message.Message) {
	for column := range b.Width() {
		front := message.New("table.gap", "column", column+1)
		if run := b.Run(column); run > 0 {
			front = message.New("table.front", "column", column+1, "cards", message.Front(b, column, run))
		}
		said = message.Join(said, front)
	}
	return said
}

func stock(b game.Board) message.Message {
	if !b.Rules().HasStock() {
		return message.Message{}
	}
	return message.New("table.stock", "rows", b.RowsLeft())
}

func cleared(b game.Board) message.Message {
	return message.New("table.cleared-said", "runs", b.Cleared(), "all", b.Rules().Runs())
}

// Columns lists columns by their numbers.
func Columns(indexes []int) (numbers message.And) {
	for _, index := range indexes {
		numbers = append(numbers, index+1)
	}
	return numbers
}

// Pointed names the card that is count from a column's front, or reads an empty column.
func Pointed(b game.Board, column, count int) message.Message {
	if count == 0 {
		return message.Column(b, column)
	}
	return message.New("column.card", "card", message.Card(b.Column(column)[b.Height(column)-count]), "under", count-1)
}

// Nowhere says that no column takes a card.
func Nowhere(card game.Card) message.Message {
	if card.Rank() == game.King {
		return message.New("refusal.king")
	}
	return message.New("refusal.nowhere", "card", message.Card(card), "needed", message.Rank(card.Rank()+1))
}
