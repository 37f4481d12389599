package render

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/site/source"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/train"
)

func TestEveryGameAndLevelHasAFirstDealThatItsLineWins(t *testing.T) {
	for _, rules := range game.AllRules() {
		for _, suits := range game.Levels() {
			first := firstGame(&source.Settings{Game: rules, Level: suits})
			line, err := game.ParseMoves(first.Promise)
			require.NoError(t, err)
			_, wins := hint.Promised(game.New(first.Deal.Board()), line)
			assert.True(t, wins, first.Deal)
		}
	}
}

func TestTheDefaultFirstDealIsWhatItsCommandMakes(t *testing.T) {
	deal, line := train.NewcomersDeal(game.Rules{}, 1)
	row, _, _ := strings.Cut(firstDeals, "\n")
	assert.Equal(t, deal.String()+" "+game.FormatMoves(line), row, `run "go run ./cmd/solve first-deals"`)
}
