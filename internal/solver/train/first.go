package train

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

const (
	// firstNumber is clear of the daily deals, and of those that people play in order.
	firstNumber = 1_000_001
	// firstMoves is how many moves a first deal opens with, so that a newcomer soon finds one.
	firstMoves = 4
)

// NewcomersDeal returns the deal that a newcomer to a game and level is given, and the line by which the hint wins it.
func NewcomersDeal(rules game.Rules, suits int) (game.Deal, []game.Move) {
	judge := NewJudgeFor(rules)
	for deal := (game.Deal{Rules: rules, Suits: suits, Number: firstNumber}); ; deal.Number++ {
		if len(deal.Board().Moves()) < firstMoves+1 { // one is the stock's
			continue
		}
		if plans, won := judge.Play(deal.Board()); won {
			return deal, hint.Line(plans)
		}
	}
}
