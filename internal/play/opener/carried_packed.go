package opener

import (
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
)

// A packed move is a number of two digits in base 36. No chat program changes letters and digits.
const (
	base       = 36
	longest    = game.RunLength - 1 // a whole run never moves
	packedDeal = game.Columns * game.Columns * longest
)

// pack takes legal moves in the notation.
func pack(line string) string {
	moves, _ := game.ParseMoves(line)
	var text strings.Builder
	for _, m := range moves {
		code := packedDeal
		if m != game.DealRow {
			code = (m.From*game.Columns+m.To)*longest + m.Count - 1
		}
		text.WriteString(strconv.FormatInt(int64(base*base+code), base)[1:])
	}
	return text.String()
}

func unpack(text string) (moves []game.Move, whole bool) {
	for ; len(text) >= 2; text = text[2:] {
		number, err := strconv.ParseUint(text[:2], base, 16)
		switch code := int(number); {
		case err != nil || code > packedDeal:
			return nil, false
		case code == packedDeal:
			moves = append(moves, game.DealRow)
		default:
			columns := code / longest
			moves = append(moves, game.Move{From: columns / game.Columns, To: columns % game.Columns, Count: code%longest + 1})
		}
	}
	return moves, text == ""
}
