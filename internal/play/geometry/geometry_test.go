package geometry

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
)

var (
	portrait  = Layout{Columns: game.Columns, Width: 386, Height: 540, CardWidth: 36, CardHeight: 56}
	landscape = Layout{Columns: game.Columns, Width: 590, Height: 383, CardWidth: 56, CardHeight: 78}
	desktop   = Layout{Columns: game.Columns, Width: 1400, Height: 700, CardWidth: 120, CardHeight: 168}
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

func TestFaceDownCardsGiveWayBeforeAnyIndexShrinks(t *testing.T) {
	short, long := portrait.Fan(5, 8), portrait.Fan(5, 22)
	assert.Less(t, long.Down, short.Down)
	assert.InDelta(t, portrait.IndexHeight(), short.Up, 1e-9)
	assert.InDelta(t, portrait.IndexHeight(), long.Up, 1e-9)
	assert.GreaterOrEqual(t, landscape.Fan(5, 30).Up, 12.0, "thirty cards on a phone on its side")
}

func TestFaceDownCardsKeepRoomForTheirCount(t *testing.T) {
	for _, layout := range []Layout{portrait, landscape, desktop, {Columns: game.Columns, Width: 316, Height: 200, CardWidth: 29, CardHeight: 41}} {
		for down := 1; down <= 5; down++ {
			for height := down + 1; height <= 40; height++ {
				fan := layout.Fan(down, height)
				require.True(t, fan.Countable() || fan.Top(down) >= layout.CountHeight()-1e-9, "%d of %d in %v", down, height, layout)
			}
		}
	}
}

func TestLargePrintHasTallerIndices(t *testing.T) {
	for _, layout := range []Layout{portrait, landscape, desktop} {
		large := layout
		large.LargePrint = true
		assert.Greater(t, large.IndexHeight(), 1.1*layout.IndexHeight(), layout)
	}
}

func TestTheFeltBelowAColumnIsNoCard(t *testing.T) {
	board := game.Deal{Suits: 1, Number: 1}.Board()
	column, row := desktop.Hit(board, Point{5000, 690})
	assert.Equal(t, [2]int{9, board.Height(9)}, [2]int{column, row})
}
