package train

import (
	"strings"

	"github.com/spinneret/spinneret/game"
)

// follow plays a line until it turns a card, and returns the place of that card, if any.
func follow(b game.Board, line []game.Move) (after game.Board, turned *place) {
	for _, m := range line {
		var outcome game.Outcome
		b, outcome, _ = b.Play(m)
		if len(outcome.Turned) > 0 {
			column := outcome.Turned[0].Column
			return b, &place{column, b.FaceDown(column)}
		}
	}
	return b, nil
}

// followWithLuck plays a line so that it turns up the card that lies at lucky.
// Hidden cards are equally likely anywhere, so that is as fair as any other card.
func followWithLuck(b game.Board, line []game.Move, lucky *place) game.Board {
	after, turned := follow(b, line)
	if lucky != nil && turned != nil && *turned != *lucky {
		after, _ = follow(swap(b, *lucky, *turned), line)
	}
	return after
}

type place struct{ column, row int }

// swap exchanges two face-down cards.
func swap(b game.Board, x, y place) game.Board {
	piles := strings.Split(b.String(), "/")
	put := func(at place, card game.Card) {
		piles[at.column] = piles[at.column][:2*at.row] + card.String() + piles[at.column][2*at.row+2:]
	}
	put(x, b.Column(y.column)[y.row])
	put(y, b.Column(x.column)[x.row])
	swapped, err := b.Rules().ParsePosition(strings.Join(piles, "/"))
	if err != nil {
		panic(err) // the cards are those of a legal position
	}
	return swapped
}
