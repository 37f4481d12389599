package hint

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/value"
)

// conduct counts what a style did in some games.
type conduct struct {
	plans, turns, depth         int // depth sums the face-down cards of the columns turned
	offSuitTurns, reusedGaps    int
	longPlansBeforeDeal, joined int
	gaps                        int
}

func watch(t *testing.T, style Style) (c conduct) {
	weights, err := os.ReadFile("../train/data/weights.bin") // package train imports this one
	require.NoError(t, err)
	network := value.New(weights)
	p := Planner{Network: network, Effort: 400, Style: style}
	for number := 1; number <= 30; number++ {
		b := game.Deal{Suits: 2, Number: number}.Board()
		for goals := p.Search(b.View()); b.RowsLeft() > 0 && len(goals) > 0; goals = p.Search(b.View()) {
			b = c.follow(t, b, p.Line(&goals[0]))
		}
	}
	return c
}

func (c *conduct) follow(t *testing.T, b game.Board, line []game.Move) game.Board {
	tally := func(count *int, happened bool) {
		if happened {
			*count++
		}
	}
	c.plans++
	tally(&c.longPlansBeforeDeal, b.Check(game.DealRow) == nil && len(line) > 1 && line[1] != game.DealRow)
	var parked [game.Columns]bool
	for _, m := range line {
		after, outcome, err := b.Play(m)
		require.NoError(t, err)
		if m != game.DealRow {
			turned := len(outcome.Turned) > 0 && len(outcome.Cleared) == 0
			tally(&c.turns, turned)
			tally(&c.offSuitTurns, turned && after.Run(m.To) == m.Count)
			tally(&c.reusedGaps, parked[m.From] && after.Height(m.From) == 0)
			parked[m.To] = parked[m.To] || b.Height(m.To) == 0
			if turned {
				c.depth += b.FaceDown(m.From)
			}
		}
		b = after
	}
	for column := range game.Columns {
		c.joined += max(b.Run(column)-1, 0)
		tally(&c.gaps, b.Height(column) == 0)
	}
	return b
}

func TestEachStyleChangesTheHabitThatItNames(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second or more")
	}
	usual := watch(t, Usual)
	per := func(n, of int) float64 { return float64(n) / float64(of) }

	assert.Positive(t, usual.offSuitTurns)
	assert.Zero(t, watch(t, TidiesFirst).offSuitTurns)
	assert.Positive(t, usual.reusedGaps)
	// A carry that needs no gap is still spelt through one where that is shorter.
	assert.Less(t, watch(t, Parks).reusedGaps, usual.reusedGaps/20)
	assert.Positive(t, usual.longPlansBeforeDeal)
	assert.Zero(t, watch(t, DealsEarly).longPlansBeforeDeal)

	deep := watch(t, DeepestFirst)
	assert.Greater(t, per(deep.depth, deep.turns), per(usual.depth, usual.turns))
	mixed, gapless := watch(t, BlindToSuits), watch(t, BlindToGaps)
	assert.Less(t, per(mixed.joined, mixed.plans), per(usual.joined, usual.plans))
	assert.Less(t, per(gapless.gaps, gapless.plans), per(usual.gaps, usual.plans))
}
