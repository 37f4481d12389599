package geometry

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
)

var (
	portrait  = Layout{Width: 386, Height: 540, CardWidth: 36, CardHeight: 56}
	landscape = Layout{Width: 590, Height: 383, CardWidth: 56, CardHeight: 78}
	desktop   = Layout{Width: 1400, Height: 700, CardWidth: 120, CardHeight: 168}
)

func TestEveryCardOfAnyColumnIsOnTheTableAndCanBeHit(t *testing.T) {
	for _, layout := range []Layout{portrait, landscape, desktop} {
		for down := range 6 {
			for height := down + 1; height <= game.Cards; height++ {
				board, err := game.ParseFragment("//" + strings.Repeat("KS", down) + ":" + strings.Repeat("KS", height-down))
				require.NoError(t, err)
				fan := layout.FanOf(board, 2)
				require.LessOrEqual(t, fan.Top(height-1)+layout.CardHeight, layout.Height+1e-9)
				for row := range height {
					column, hit := layout.Hit(board, Point{layout.Left(2) + 1, fan.Top(row) + 0.5})
					require.Equal(t, [2]int{2, row}, [2]int{column, hit})
				}
			}
		}
	}
}

func TestPilesSpreadWhileThereIsRoomAndFaceDownCardsGiveWayFirst(t *testing.T) {
	assert.Greater(t, portrait.Fan(5, 8).Up, 1.5*portrait.IndexHeight())
	assert.InDelta(t, portrait.IndexHeight(), portrait.Fan(5, 31).Up, 1e-9)
	assert.GreaterOrEqual(t, landscape.Fan(5, 30).Up, 12.0, "thirty cards on a phone on its side")
}

func TestTheFeltBelowAColumnIsNoCard(t *testing.T) {
	board := game.Deal{Suits: 1, Number: 1}.Board()
	column, row := desktop.Hit(board, Point{5000, 690})
	assert.Equal(t, [2]int{9, board.Height(9)}, [2]int{column, row})
}
