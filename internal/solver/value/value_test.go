package value

import (
	"math"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/solvertest"
	"github.com/spinneret/spinneret/internal/solver/table"
)

// The file is read here because package train imports this one.
var weights = func() []byte {
	file, err := os.ReadFile("../train/data/weights.bin")
	if err != nil {
		panic(err)
	}
	return file
}()

var network = New(weights)

// plainScore is the network, written out one number at a time.
func plainScore(in Input) Score {
	total := 0
	for unit := range Width {
		sum := func(rows []Feature) (sum int) {
			for _, f := range rows {
				sum += int(int8(weights[int(f)*Width+unit]))
			}
			return sum
		}
		total += max(sum(in.Features), 0) * sum(in.Head[:])
	}
	return Score(total / OutputScale)
}

func TestTheCachedAndPackedScoreIsThePlainOne(t *testing.T) {
	solvertest.EachGame(t, func(t *testing.T, rules game.Rules) {
		var store table.Store
		var e Evaluator
		var reading Reading
		for seed := range 24 {
			random := solvertest.Random(seed)
			start := game.Deal{Rules: rules, Suits: game.Levels()[seed%3], Number: 1 + seed}.Board()
			if seed%2 == 0 {
				start = solvertest.Ending(t, random, rules, 1+seed%8, seed%4/2)
			}
			boards := solvertest.Wander(random, start, seed)
			v := boards[len(boards)-1].View()
			root, unseen := store.Load(v.Board()), Unseen(v)
			e.Reset(network, &store, &root, &unseen)
			for _, m := range store.UsefulMoves(nil, &root) {
				child := root
				store.Play(&child, m)
				e.Read(&reading, &child)
				for _, moment := range []Moment{PlayingOn, Dealing} {
					in := e.Input(&child, moment)
					trained, _, _ := network.Run(in)
					require.Equal(t, plainScore(in), e.Score(&reading, moment))
					require.Equal(t, plainScore(in), trained)
				}
			}
		}
	})
}

func TestTheProcessorsOwnLoopsAreThePlainOnes(t *testing.T) {
	random, rows := solvertest.Random(1), network.rows[:]
	for count := range 200 {
		chosen := make([]Feature, count)
		for i := range chosen {
			chosen[i] = Feature(random.IntN(len(rows)))
		}
		own, plain, head := rows[count], rows[count], rows[random.IntN(len(rows))].units()
		addRows(&own, rows, chosen)
		plainAddRows(&plain, rows, chosen)
		require.Equal(t, plain, own)
		require.Equal(t, plainOutput(&plain, &head), output(&own, &head))
	}
}

func TestAForecastFollowsOneMoveToTheNext(t *testing.T) {
	var store table.Store
	var e Evaluator
	// Only the 5 can move now, but that frees the 9, the 4, the 8, the 6 and the Jack in turn.
	v := solvertest.Position(t, "9S5S/6S/JSTS/KSQS8S7S4S3S2SAS///////").View()
	root, unseen := store.Load(v.Board()), Unseen(v)
	e.Reset(network, &store, &root, &unseen)
	cs := make([]*column, store.Width())
	for i, p := range root.Piles {
		_, c := e.describeColumn(nil, p)
		cs[i] = &c
	}
	all, gaps := merge(cs)
	var f forecast
	f.play(cs, &all, gaps)
	assert.Equal(t, [3]int{6, 3, 0}, [3]int{f.moved, f.made, f.turns})
}

func score(b game.Board, blind Blindness) Score {
	var store table.Store
	var reading Reading
	e := Evaluator{Blind: blind}
	root, unseen := store.Load(b.View().Board()), Unseen(b.View())
	e.Reset(network, &store, &root, &unseen)
	e.Read(&reading, &root)
	return e.Score(&reading, PlayingOn)
}

func TestTheScoreIgnoresTheNamesOfSuits(t *testing.T) {
	for seed := range 20 {
		boards := solvertest.Wander(solvertest.Random(seed), game.Deal{Suits: 4, Number: 1 + seed}.Board(), 30)
		b := boards[len(boards)-1]
		renamed := strings.NewReplacer("S", "D", "D", "H", "H", "S").Replace(b.String())
		assert.Equal(t, score(b, Blindness{}), score(solvertest.Position(t, renamed), Blindness{}))
	}
}

func TestFewerSuitsScoreHigher(t *testing.T) {
	opening := func(suits int) Score { return score(game.Deal{Suits: suits, Number: 1}.Board(), Blindness{}) }
	assert.Greater(t, opening(1), opening(2))
	assert.Greater(t, opening(2), opening(4))
}

func TestAMeanAveragesChancesNotScores(t *testing.T) {
	logistic := func(s Score) float64 { return 1 / (1 + math.Exp(-float64(s)/float64(Unit))) }
	for _, pair := range [][2]Score{{0, 0}, {-300, 900}, {Hopeless, 2 * Unit}, {4 * Unit, 5 * Unit}} {
		var m Mean
		m.Add(pair[0], 1)
		m.Add(pair[1], 3)
		assert.InDelta(t, (logistic(pair[0])+3*logistic(pair[1]))/4, logistic(m.Score()), 0.001)
	}
}

func TestDrawRowDealsEachUnseenCardOnce(t *testing.T) {
	want := Unseen(solvertest.Position(t, "KSQSJS//////////8S7S9S2STS5S3SAS4S6S").View())
	unseen, drawn := want, Cards{}
	for _, card := range unseen.DrawRow(10, 1) {
		drawn[card]++
	}
	assert.Equal(t, want, drawn)
	assert.Zero(t, unseen.Total())
}
