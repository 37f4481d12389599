package judge

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/solvertest"
	"github.com/spinneret/spinneret/internal/solver/table"
	"github.com/spinneret/spinneret/internal/solver/value"
)

// randomNetwork has weights of the size that training gives.
func randomNetwork(t testing.TB, random *rand.Rand) *Network {
	file := make([]byte, Size)
	for i := range file {
		file[i] = byte(random.IntN(101) - 50)
		if i%(1+Width) == 0 {
			file[i] = byte(1 + random.IntN(3))
		}
	}
	n, err := New(file)
	require.NoError(t, err)
	return n
}

func score(n *Network, b game.Board, moment value.Moment) value.Score {
	var store table.Store
	var e Evaluator
	pos, unseen := store.Load(b.View().Board()), value.Unseen(b.View())
	e.Reset(n, &store)
	return e.Score(&pos, &unseen, moment)
}

func TestAFileOfAnotherSizeIsRefused(t *testing.T) {
	for _, size := range []int{0, Size - 1, Size + 1} {
		_, err := New(make([]byte, size))
		assert.ErrorIs(t, err, ErrWeights)
	}
}

func TestTheInnerLoopsAgreeWithThePlainOnes(t *testing.T) {
	random := solvertest.Random(1)
	n := randomNetwork(t, random)
	var pool, plainPool vector
	for size := range 40 {
		chosen := make([]Feature, size)
		var want units
		for i := range chosen {
			chosen[i] = Feature(random.IntN(len(n.rows)))
			var row units
			n.rows[chosen[i]].unpack(&row)
			for unit, w := range row {
				want[unit] += w
			}
		}
		var sum, plainSum vector
		addRows(&sum, n.rows[:], chosen)
		plainAddRows(&plainSum, n.rows[:], chosen)
		require.Equal(t, pack(want), plainSum)
		require.Equal(t, plainSum, sum)

		addRectified(&pool, &n.rows[size], n.rows[:], chosen)
		plainAddRectified(&plainPool, &n.rows[size], n.rows[:], chosen)
		require.Equal(t, plainPool, pool)

		var in units
		pool.unpack(&in)
		product, plainProduct := [Width]int32{1, -2, 3}, [Width]int32{1, -2, 3}
		multiply(&product, &in, n.layer(size%3))
		plainMultiply(&plainProduct, &in, n.layer(size%3))
		require.Equal(t, plainProduct, product)
	}
}

// The inner loops check no bounds, so no feature may leave its kind's rows.
func TestFeaturesStayInTheirRowsAndKeptPilesChangeNoScore(t *testing.T) {
	solvertest.EachGame(t, func(t *testing.T, rules game.Rules) {
		random := solvertest.Random(2)
		n := randomNetwork(t, random)
		for i, suits := range game.Levels() {
			b := game.Deal{Rules: rules, Suits: suits, Number: 1 + i}.Board()
			var store table.Store
			var e Evaluator
			e.Reset(n, &store)
			pos := store.Load(b)
			for moves := 0; moves < 200 && len(b.Moves()) > 0; moves++ {
				unseen := value.Unseen(b.View())
				require.Equal(t, score(n, b, value.PlayingOn), e.Score(&pos, &unseen, value.PlayingOn), "hidden cards count in %v", b)
				in := e.Input(&pos, &unseen, value.PlayingOn)
				for bag, size := range in.Sizes[:in.Bags] {
					first, end := suitStage, tableStage
					switch {
					case bag < b.Width():
						first, end = pileShape, rankStage
					case bag < b.Width()+game.RunLength:
						first, end = rankStage, suitStage
					case bag == int(in.Bags)-1:
						first, end = tableStage, features
					}
					require.GreaterOrEqual(t, slices.Min(in.Features[:size]), first, b)
					require.Less(t, slices.Max(in.Features[:size]), end, b)
					in.Features = in.Features[size:]
				}
				m := b.Moves()[random.IntN(len(b.Moves()))]
				b, _, _ = b.Play(m)
				store.Play(&pos, table.MoveOf(m))
			}
		}
	})
}

func TestTheNamesOfSuitsDoNotMatter(t *testing.T) {
	n := randomNetwork(t, solvertest.Random(3))
	for number := range 10 {
		g := game.New(game.Deal{Suits: 4, Number: 1 + number}.Board())
		_, err := g.Play(game.DealRow)
		require.NoError(t, err)
		solvertest.Dither(g, number, 10)
		renamed := solvertest.Position(t, strings.NewReplacer("S", "H", "H", "C", "C", "S").Replace(g.Board().String()))
		assert.Equal(t, score(n, g.Board(), value.PlayingOn), score(n, renamed, value.PlayingOn))
		assert.Less(t, score(n, renamed, value.Dealing), score(n, renamed, value.PlayingOn))
	}
}

func TestDiggingCountsTheGapsThatAColumnTakes(t *testing.T) {
	for columns, want := range map[string][2]Feature{ // gaps lacking plus one, and gaps left filled
		"5S/6H/KS/KS/KH/KH/QS/QS/QH/QH/":     {1, 0}, // it has a host
		"5S/9H/KS/KS/KH/KH/QS/QS/QH/QH/":     {2, 1}, // it has none
		"5S4H/6H/KS/KS/KH/KH/QS/QS/QH/QH/":   {2, 0}, // the 4 has to park
		"5S4H/6H/5H/KS/KH/KH/QS/QS/QH/QH/":   {1, 0}, // and can
		"5H5S/6H/KS/KS/KH/KH/QS/QS/QH/QH/":   {2, 1}, // one host serves one group
		"7H5S4H/6H//KS/KH/KH/QS/QS/QH/QH/":   {1, 1}, // one gap serves to park, and then for the 7
		"2S9H7H/6H/KS/KS/KH/KH/QS/QS/QH/QH/": {4, 3},
	} {
		b, err := game.ParseFragment(columns)
		require.NoError(t, err)
		var store table.Store
		var e Evaluator
		pos := store.Load(b)
		e.Reset(new(Network), &store)
		got := e.read(&pos, new(value.Cards))[0].dig(e.survey.front, e.survey.gaps)
		assert.Equal(t, want, [2]Feature{got / 4, got % 4}, columns)
	}
}

func BenchmarkScore(b *testing.B) {
	board := game.Deal{Suits: 4, Number: 1}.Board()
	for range 3 {
		board, _, _ = board.Play(game.DealRow)
	}
	var store table.Store
	var e Evaluator
	pos, unseen := store.Load(board), value.Unseen(board.View())
	e.Reset(randomNetwork(b, solvertest.Random(1)), &store)
	for b.Loop() {
		e.Score(&pos, &unseen, value.PlayingOn)
	}
}
