package game_test

import (
	"errors"
	"fmt"

	"github.com/spinneret/spinneret/game"
)

func Example() {
	g := game.New(game.Deal{Suits: 1, Number: 1}.Board())
	outcome, _ := g.Play(game.Move{From: 1, To: 2, Count: 1})
	fmt.Println("turned up", outcome.Turned[0].Card, "for a score of", g.Score())

	g.Undo()
	fmt.Println("back to", g.Score())
	// Output:
	// turned up 9S for a score of 499
	// back to 500
}

func ExampleBoard_Play() {
	board, _ := game.ParseFragment("9S8S7H6H/TH/8S")
	_, _, err := board.Play(game.Move{From: 0, To: 1, Count: 4})
	if refusal, ok := errors.AsType[*game.Refusal](err); ok && refusal.Reason == game.SuitChanges {
		fmt.Println(refusal)
	}

	board, _, _ = board.Play(game.Move{From: 0, To: 2, Count: 2})
	fmt.Println(board)
	// Output:
	// the suit changes at 7H in column 1
	// 9S8S/TH/8S7H6H
}

func ExampleReplay() {
	opening, _ := game.ParsePosition("KS:QSJSTS9S8S7S6S5S4S3S2S/AS////////")
	moves, _ := game.ParseMoves("2-1 1-2x12 2-1x12")
	g, _ := game.Replay(opening, moves)
	fmt.Println(g.Board().Won(), g.Score())
	// Output: true 597
}

func ExampleBoard_View() {
	board, _ := game.ParseFragment("KS2H:9S/TH")
	fmt.Println(board.View().Board())
	// Output: ????:9S/TH
}

func ExampleRules() {
	rules, _ := game.RulesNamed("spiderette")
	deal := game.Deal{Rules: rules, Suits: 4, Number: 24}
	board := deal.Board()
	fmt.Println(deal, "has", board.Width(), "columns and", board.RowsLeft(), "rows to deal")
	// Output: spiderette-4-24 has 7 columns and 4 rows to deal
}
