package train

import (
	"reflect"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/search"
	"github.com/spinneret/spinneret/internal/solver/value"
)

func TestFittingShrinksTheErrorOnOtherGames(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second or more")
	}
	var p player
	network := value.New(Weights)
	games := func(first int) (samples []sample) {
		for number := first; number < first+40; number++ {
			samples = append(samples, p.play(network, 300, game.Deal{Suits: levelMix[number%len(levelMix)], Number: number}).samples...)
		}
		return samples
	}
	seen, unseen := games(FirstDeal), games(FirstDeal+40)
	l := newLearner(nil)
	squaredError := func() (sum float64) {
		for _, s := range unseen {
			miss := l.run(s.chosen.input).chance - s.outcome
			sum += miss * miss
		}
		return sum
	}
	before := squaredError()
	l.fit(seen, warmUp, firstRate)
	assert.Less(t, squaredError(), 0.8*before)
}

func TestWorkersDoNotChangeTheNetwork(t *testing.T) {
	train := func(workers int) (weights []byte) {
		for _, g := range Network(Config{FirstDeal: FirstDeal, Generations: 1, Games: 12, Effort: 50, Workers: workers}) {
			weights = g.Weights
		}
		return weights
	}
	alone := train(1)
	assert.True(t, slices.Equal(alone, train(3)))
	assert.False(t, slices.Equal(alone, newLearner(nil).result()), "it learnt")
}

func TestACheckpointRestoresAllThatWasLearnt(t *testing.T) {
	config := Config{Start: Weights, FirstDeal: FirstDeal, Generations: 1, Games: 5, Effort: 50, Workers: 1}
	for _, g := range Network(config) {
		saved, err := ParseCheckpoint(g.Checkpoint.Bytes())
		require.NoError(t, err)
		s := trainer{learner: newLearner(nil)}
		s.restore(saved)
		assert.True(t, reflect.DeepEqual(g.Checkpoint, s.checkpoint()))
		assert.True(t, slices.Equal(g.Weights, s.learner.result()))
	}
}

func TestARivalMeetsTheSameCard(t *testing.T) {
	b := game.Deal{Suits: 4, Number: 1}.Board()
	lines, err := game.ParseMoves("8-1 2-9")
	require.NoError(t, err)
	chosen, turned := follow(b, lines[:1])
	plain, _ := follow(b, lines[1:])
	rival := followWithLuck(b, lines[1:], turned)

	want, _ := chosen.Front(7)
	unswapped, _ := plain.Front(1)
	got, _ := rival.Front(1)
	assert.NotEqual(t, want, unswapped)
	assert.Equal(t, want, got)
}

func TestSearchTuningMendsABadWeight(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second or more")
	}
	bad := search.Tuned
	bad[search.OffSuit] = 150
	last := bad
	for weights := range SearchWeights(bad, 15, 2) {
		last = weights
	}
	assert.Greater(t, last[search.OffSuit], bad[search.OffSuit])
}
