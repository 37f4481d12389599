package table_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/solvertest"
	"github.com/spinneret/spinneret/internal/solver/table"
)

func requireSame(t *testing.T, b game.Board, s *table.Store, pos *table.Position) {
	t.Helper()
	for column, p := range pos.Piles {
		top := s.Top(p)
		var cards []game.Card
		for at := top; at.Height > 0; at = s.Top(at.Under) {
			cards = append(cards, at.Card)
		}
		slices.Reverse(cards)
		if !slices.Equal(cards, b.Column(column)) || int(top.FaceDown) != b.FaceDown(column) || int(top.Run) != b.Run(column) {
			t.Fatalf("column %d is %v (%+v), but the board is %s", column+1, cards, top, b)
		}
	}
	require.Equal(t, [4]int{b.RowsLeft(), b.StockSize(), b.NextRowSize(), solvertest.Gaps(b)},
		[4]int{int(pos.Rows), s.StockSize(pos), len(s.NextRow(pos)), s.Gaps(pos)})
	require.Equal(t, b.Won(), pos.Won())
}

func TestMovesAgreeWithTheRules(t *testing.T) {
	solvertest.EachGame(t, func(t *testing.T, rules game.Rules) {
		var s table.Store
		var events [(table.Turned | table.Cleared) + 1]int
		for seed := range solvertest.Sized(16, 60) {
			random := solvertest.Random(seed)
			b := game.Deal{Rules: rules, Suits: game.Levels()[seed%3], Number: 1 + seed}.Board()
			if seed%4 > 0 {
				b = solvertest.Ending(t, random, rules, 1+seed%3, seed%2+seed%3/2)
			}
			pos := s.Load(b)
			for range 150 {
				all, useful := s.AllMoves(nil, &pos), s.UsefulMoves(nil, &pos)
				require.ElementsMatch(t, b.Moves(), table.GameMoves(all), b)
				for _, m := range useful {
					require.True(t, slices.Contains(all, m), "%s in %s", m.Game(), b)
				}
				wild := table.Move{From: uint8(random.IntN(b.Width())), To: uint8(random.IntN(b.Width())), Count: uint8(1 + random.IntN(3))}
				require.Equal(t, slices.Contains(all, wild), s.Legal(&pos, wild))
				if len(all) == 0 {
					break
				}
				if len(useful) > 0 && random.IntN(4) > 0 {
					all = useful // these clear runs far more often
				}
				m := all[random.IntN(len(all))]
				var outcome game.Outcome
				b, outcome, _ = b.Play(m.Game())
				got := s.Play(&pos, m)
				requireSame(t, b, &s, &pos)
				require.Equal(t, len(outcome.Turned) > 0, got&table.Turned != 0)
				require.Equal(t, len(outcome.Cleared) > 0, got&table.Cleared != 0)
				events[got]++
			}
		}
		assert.Equal(t, rules.HidesCards(), events[table.Turned] > 0)
		assert.Positive(t, events[table.Cleared])
	})
}

// A table that dealt less often than the rules allow would prove won games lost.
func TestARowMayBeDealtExactlyWhenTheRulesSaySo(t *testing.T) {
	solvertest.EachGame(t, func(t *testing.T, rules game.Rules) {
		var s table.Store
		width := rules.Columns()
		for stock := rules.StockSize(); stock > -width; stock -= width {
			for filled := range width + 1 {
				for extra := range width + 1 {
					columns := strings.Repeat("KS", extra) + strings.Repeat("KS/", filled) + strings.Repeat("/", width-filled)
					b, err := rules.ParseFragment(columns + strings.Repeat("5H", max(stock, 0)))
					require.NoError(t, err)
					pos := s.Load(b)
					dealt, _, err := b.Play(game.DealRow)
					require.Equal(t, err == nil, s.CanDeal(&pos), b)
					if err == nil {
						s.Play(&pos, table.Deal)
						requireSame(t, dealt, &s, &pos)
					}
				}
			}
		}
	})
}

func TestADealCanClearARunAndTurnACard(t *testing.T) {
	var s table.Store
	b := solvertest.Position(t, "TS6HQS4S:KSQSJSTS9S8S7S6S5S4S3S2S/ASAHQH4H:KH/KS/9S/9H/7S/7H/5S/5H/3H/AS8STHJH2S3S2H6S8HJS")
	pos := s.Load(b)
	assert.Equal(t, table.Turned|table.Cleared, s.Play(&pos, table.Deal))
	b, _, _ = b.Play(game.DealRow)
	requireSame(t, b, &s, &pos)
}

func TestColumnOrderMattersOnlyUnderAKnownStock(t *testing.T) {
	withStock := solvertest.Position(t, "KSQSJS//////////8S7S9S2STS5S3SAS4S6S")
	for name, c := range map[string]struct {
		board game.Board
		same  bool
	}{
		"known stock":   {withStock, false},
		"unknown stock": {withStock.View().Board(), true},
		"no stock":      {solvertest.Position(t, "KSQSJS//8S7S9S2STS5S3SAS4S6S///////"), true},
	} {
		var s table.Store
		before := s.Load(c.board)
		after := before
		s.Play(&after, table.Move{From: 0, To: 1, Count: 3})
		key, _ := s.Hash(&before)
		movedKey, _ := s.Hash(&after)
		assert.Equal(t, c.same, s.Same(&before, &after), name)
		assert.Equal(t, c.same, key == movedKey, name)
	}
}

func TestShortenKeepsTheEndAndDropsDetours(t *testing.T) {
	solvertest.EachGame(t, func(t *testing.T, rules game.Rules) {
		var s table.Store
		saved := 0
		for seed := range 100 {
			random := solvertest.Random(seed)
			start := s.Load(solvertest.Ending(t, random, rules, 2, seed%2))
			end, line := start, []table.Move(nil)
			for moves := s.AllMoves(nil, &end); len(moves) > 0 && len(line) < 40; moves = s.AllMoves(nil, &end) {
				line = append(line, moves[random.IntN(len(moves))])
				s.Play(&end, line[len(line)-1])
			}
			length, replayed := len(line), start
			line = s.Shorten(start, line)
			for _, m := range line {
				require.True(t, s.Legal(&replayed, m))
				s.Play(&replayed, m)
			}
			require.Equal(t, end, replayed)
			saved += length - len(line)
		}
		assert.Greater(t, saved, 500)
	})
}

func TestCompactKeepsTablesAndTheirHashes(t *testing.T) {
	solvertest.EachGame(t, func(t *testing.T, rules game.Rules) {
		var s table.Store
		b := game.Deal{Rules: rules, Suits: 2, Number: 1}.Board()
		pos, random := s.Load(b), solvertest.Random(1)
		for range 12 {
			moves := s.AllMoves(nil, &pos)
			m := moves[random.IntN(len(moves))]
			s.Play(&pos, m)
			b, _, _ = b.Play(m.Game())

			key, skeleton := s.Hash(&pos)
			s.Compact([]*table.Position{&pos})
			requireSame(t, b, &s, &pos)
			keptKey, keptSkeleton := s.Hash(&pos)
			assert.Equal(t, [2]uint64{key, skeleton}, [2]uint64{keptKey, keptSkeleton})
			assert.LessOrEqual(t, s.Len(), 1+s.Cards(&pos))
		}
	})
}
