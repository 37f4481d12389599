package train

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
)

func TestEveryGamesChancesWereMeasuredToComeTrue(t *testing.T) {
	const enoughGames, points = 200, 5
	file, err := os.ReadFile("../../../content/measurements.json")
	require.NoError(t, err)
	var report Report
	require.NoError(t, json.Unmarshal(file, &report))
	for _, rules := range game.AllRules() {
		if !rules.HidesCards() {
			continue // its chances are proofs
		}
		for _, level := range report.LevelsOf(rules) {
			checked := 0
			for _, tenth := range level.Fair.Chances {
				if tenth.Games >= enoughGames {
					assert.InDelta(t, tenth.Stated, tenth.Won, points, "%s at %d suits", rules, level.Suits)
					checked++
				}
			}
			assert.Positive(t, checked, "%s at %d suits has not been measured", rules, level.Suits)
		}
	}
}
