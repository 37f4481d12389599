package solver_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/solvertest"
	"github.com/spinneret/spinneret/internal/solver/table"
)

func TestCarryTakesTheFewestMoves(t *testing.T) {
	for _, c := range []struct {
		fragment, move string
		want           int
	}{
		{"??:8S7S/9H", "1-2x2", 1},
		{"??:8S7H/9H", "1-2x2", 0},
		{"??:8S7H/9H/", "1-2x2", 3},
		{"??:8S7H/9H/8D", "1-2x2", 3},
		{"??:8S7H6D/9H/", "1-2x3", 0},
		{"??:8S7D6H5C/9S/7S/", "1-2x4", 9},
		{"KS8S7H6D/9H//", "1-2x3", 5},
		{"KS8S7H6D///", "1-2x3", 5},
		{"KS9S8H7H6D/TH/8C/", "1-2x4", 9},                  // a run is split to reach a host
		{"8S7H6D5C/9H//", "1-2x4", 9},                      // two gaps carry four runs
		{"??:8S6H/9H//", "1-2x2", 0},                       // out of order
		{"??:8S7H/TH//", "1-2x2", 0},                       // it does not go there
		{"??:8S7H/9H//", "1-2x3", 0},                       // a face-down card
		{"3H2HAS/4D/KSQSJSTS9S8S7S6S5S4S3S2S", "1-2x3", 0}, // parking would clear a run
	} {
		b, err := game.ParseFragment(c.fragment + strings.Repeat("/KC", game.Columns-1-strings.Count(c.fragment, "/")))
		require.NoError(t, err)
		m, err := game.ParseMoves(c.move)
		require.NoError(t, err)
		assert.Len(t, solver.Carry(b.View(), m[0]), c.want, c.fragment)
	}
	v := game.Deal{Suits: 4, Number: 1}.Board().View()
	for _, m := range []game.Move{game.DealRow, {}, {From: -2, To: 1, Count: 2}, {To: 10, Count: 2}, {To: 1, Count: 258}} {
		assert.Nil(t, solver.Carry(v, m))
	}
}

func TestAQueenOnMixedCardsIsCarriedInFiveMoves(t *testing.T) {
	b := solvertest.Position(t, "AS2S3S4S5S6S:QHJSTH/7S8S9STS:KS/QS:KH/AH2H3H:4H/5H:6H/7H:8H/JH:9H///")
	queen := game.Move{From: 0, To: 1, Count: 3}
	require.Error(t, b.Check(queen))
	assert.Equal(t, "1-8.1-9.1-2.9-2.8-2", game.FormatMoves(solver.Carry(b.View(), queen)))
}

// mixedTables yields 4-suit tables from winning lines, which are rich in mixed piles and gaps.
func mixedTables(rules game.Rules, deals int) (boards []game.Board) {
	for number := 1; number <= deals; number++ {
		g := game.New(game.Deal{Rules: rules, Suits: 4, Number: number}.Board())
		for _, m := range solver.Solve(g.Board(), aMoment).Line {
			_, _ = g.Play(m)
			boards = append(boards, g.Board())
		}
	}
	return boards
}

func TestACarryIsLegalAndLeavesAllElseAsItWas(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second or more")
	}
	t.Parallel()
	solvertest.EachGame(t, func(t *testing.T, rules game.Rules) {
		long := 0
		for _, b := range mixedTables(rules, solvertest.Sized(1, 2)) {
			v := b.View()
			for from := range rules.Columns() {
				for count := 2; count <= min(b.Height(from)-b.FaceDown(from), game.RunLength); count++ {
					for to := range rules.Columns() {
						line := solver.Carry(v, game.Move{From: from, To: to, Count: count})
						if len(line) < 2 {
							continue
						}
						g, err := game.Replay(b, line)
						require.NoError(t, err, b)
						for column := range rules.Columns() {
							want, cut := b.Column(column), b.Height(from)-count
							switch column {
							case from:
								want = want[:cut]
							case to:
								want = append(want, b.Column(from)[cut:]...)
							}
							require.True(t, slices.Equal(want, g.Board().Column(column)), "%v on %v", line, b)
						}
						if len(line) >= 5 {
							long++
						}
					}
				}
			}
		}
		assert.Positive(t, long)
	})
}

func TestCarryFindsEveryCarryThatThePlannerUses(t *testing.T) {
	solvertest.EachGame(t, func(t *testing.T, rules game.Rules) {
		var store table.Store
		for _, b := range mixedTables(rules, solvertest.Sized(1, 2)) {
			start := store.Load(b.View().Board())
			for _, c := range store.Carries(nil, &start, 3) {
				spelt, err := game.Replay(b, table.GameMoves(store.Expand(start, []table.Move{c.Move})))
				if c.Back == 0 && spelt.Board().Cleared() == b.Cleared() {
					require.NoError(t, err)
					require.NotEmpty(t, solver.Carry(b.View(), c.Game()), "%v on %v", c, b)
				}
			}
		}
	})
}

// BenchmarkCarry asks about all ten columns, as the player does when a pile is picked up.
func BenchmarkCarry(b *testing.B) {
	v := solvertest.Position(b, "KSQHJDTC9S8H/KHQDJCTS9H8D/KDQCJSTH9D8C/KCQSJHTD9C8S7S6H5D4C3S2HAD/7H6D5C4S3H2DAC/7D6C5S4H3D2CAS/7C6S5H:4D3C2SAH///").View()
	for b.Loop() {
		for to := range game.Columns {
			solver.Carry(v, game.Move{From: 3, To: to, Count: 13})
		}
	}
}
