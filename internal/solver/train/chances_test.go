package train

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/solvertest"
	"github.com/spinneret/spinneret/internal/solver/value"
)

func TestAGameCountsOnceInEachTenthThatItVisits(t *testing.T) {
	assert.Equal(t, []Tenth{{From: 40, Games: 2, Stated: 43, Won: 50}, {From: 90, Games: 1, Stated: 99.9, Won: 100}}, tenths([]record{
		{won: true, claims: []claim{{chance: 410}, {chance: 490}, {chance: 999}}},
		{claims: []claim{{chance: 450}}},
	}))
}

func TestTheFitFindsTheOddsThatGamesWereDrawnFrom(t *testing.T) {
	const rows = 3
	truth := func(s value.Score) value.Score { return s*5/4 + value.Unit/2 }
	random := solvertest.Random(1)
	var games []record
	for range 50_000 {
		s := value.Score(random.IntN(6*int(value.Unit))) - 3*value.Unit
		games = append(games, record{won: random.IntN(1000) < truth(s).Permille(), claims: []claim{{score: s, rows: rows}}})
	}
	curve := fit(games, 0)
	for s := -2 * value.Unit; s <= 2*value.Unit; s += value.Unit {
		knot, _ := hint.Knot(s)
		assert.InDelta(t, truth(s).Permille(), (curve.Knots[knot] + curve.ByRows[rows]).Permille(), 20, s)
	}
}
