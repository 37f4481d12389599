package markup

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
)

// A First is a newcomer's game, which the page shows until the player takes it over.
type First struct {
	Deal                   game.Deal
	Promise                string // the moves that win it
	Name                   message.Message
	Width, Runs, StockRows int
	Piles                  []Pile // for every column that any game has
}

// A Pile is what can be seen of a column, counted from 1.
type Pile struct {
	Column, FaceDown int
	FaceUp           []Card
}

// A Card is one that is face up.
type Card struct {
	Face    string
	Row     int
	Covered bool
}

// FirstGame lays out a deal.
func FirstGame(deal game.Deal, promise string) First {
	b := deal.Board()
	first := First{deal, promise, message.GameAndLevel(deal), b.Width(), deal.Rules.Runs(), b.RowsLeft(), nil}
	for column := range game.Columns {
		pile := Pile{Column: column + 1, FaceDown: b.FaceDown(column)}
		for row := pile.FaceDown; row < b.Height(column); row++ {
			pile.FaceUp = append(pile.FaceUp, Card{b.Column(column)[row].String(), row, row < b.Height(column)-1})
		}
		first.Piles = append(first.Piles, pile)
	}
	return first
}
