package hint_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/solvertest"
	"github.com/spinneret/spinneret/internal/solver/train"
)

// A result is what package game makes of a line, short of any deal and with no new card seen.
type result struct {
	game.Board
	game.Outcome
	dealt bool
}

func resultOf(t *testing.T, b game.Board, line []game.Move) (r result) {
	r.Board = b.View().Board()
	for _, m := range line {
		if m == game.DealRow {
			r.dealt = true
			break
		}
		var err error
		r.Board, r.Outcome, err = r.Play(m)
		require.NoError(t, err)
	}
	return r
}

// count counts the face-up cards that lie on another in some way. A cleared run counts as if it lay there still.
func (r result) count(matches func(card, under game.Card) bool) (n int) {
	var piles [][]game.Card
	for column := range r.Width() {
		piles = append(piles, r.Column(column))
	}
	for _, run := range r.Outcome.Cleared {
		for rank := game.King; rank >= game.Ace; rank-- {
			piles[run.Column] = append(piles[run.Column], game.NewCard(rank, run.Suit))
		}
	}
	for _, pile := range piles {
		for row := 1; row < len(pile); row++ {
			if pile[row-1] != game.Unknown && matches(pile[row], pile[row-1]) {
				n++
			}
		}
	}
	return n
}

func (r result) hasFront(matches func(game.Card) bool) bool {
	for column := range r.Width() {
		if front, filled := r.Front(column); filled && matches(front) {
			return true
		}
	}
	return false
}

func (r result) turns(column int) bool { return len(r.Turned) > 0 && r.Turned[0].Column == column }

func (r result) opensColumn() bool { return len(r.Turned) > 0 && r.FaceDown(r.Turned[0].Column) == 0 }

// holds checks the claim of a reason.
func holds(r hint.Reason, before, yours, better result) bool {
	named := func(card, under game.Card) bool { return card == r.Card && under == r.Under }
	mixed := func(card, under game.Card) bool { return card.GoesOn(under) && !card.Continues(under) }
	disordered := func(card, under game.Card) bool { return !card.GoesOn(under) }
	isCard := func(c game.Card) bool { return c == r.Card }
	isRank := func(c game.Card) bool { return c.Rank() == r.Card.Rank() }
	gaps, moreGaps := solvertest.Gaps(yours.Board), solvertest.Gaps(better.Board) > solvertest.Gaps(yours.Board)
	switch r.Fault {
	case hint.GotStuck:
		wayOn, _ := solvertest.Reach(yours.Board, 2000, hint.Progressed)
		return !wayOn && (r.Column < 0 || better.turns(r.Column))
	case hint.DealtOnRun, hint.MissedRun:
		return better.Outcome.Cleared[0].Suit == r.Card.Suit() && len(yours.Outcome.Cleared) == 0 && yours.dealt == (r.Fault == hint.DealtOnRun)
	case hint.DealtEarly:
		return yours.dealt && better.turns(r.Column)
	case hint.KingInGap:
		return gaps == 0 && r.Card.Rank() == game.King && yours.Column(r.Column)[0] == r.Card && before.FaceDown(r.Column) == 0
	case hint.SpentGap:
		return moreGaps && before.Height(r.Column) == 0 && better.Height(r.Column) == 0 && yours.Column(r.Column)[0] == r.Card
	case hint.MissedGap:
		return moreGaps && before.Height(r.Column) > 0 && better.Height(r.Column) == 0 && yours.Height(r.Column) > 0
	case hint.BrokeRun, hint.MissedJoin:
		broke := r.Fault == hint.MissedJoin || before.count(named) > yours.count(named)
		return broke && r.Card.Continues(r.Under) && better.count(named) > yours.count(named) &&
			better.count(game.Card.Continues)-yours.count(game.Card.Continues) == r.Count
	case hint.LeftDisorder:
		return disordered(r.Card, r.Under) && slices.Contains(yours.Column(r.Column), r.Card) && yours.count(named) > better.count(named) &&
			yours.count(disordered)-better.count(disordered) == r.Count
	case hint.MixedSuits:
		return mixed(r.Card, r.Under) && yours.count(named) > before.count(named) && yours.count(mixed)-better.count(mixed) == r.Count
	case hint.BuriedRank:
		return gaps == 0 && before.hasFront(isCard) && better.hasFront(isCard) && !yours.hasFront(isRank)
	case hint.MissedRank:
		return gaps == 0 && slices.Contains(before.Column(r.Column), r.Card) && better.hasFront(isCard) && !yours.hasFront(isRank)
	case hint.MissedOpening:
		return better.turns(r.Column) && better.opensColumn() && !yours.opensColumn()
	}
	return false
}

// rivals returns lines to set against the hint's: its other plans, a deal, and random moves up to their first progress.
func rivals(b game.Board, plans []hint.Plan, seed int) (lines [][]game.Move) {
	for _, p := range plans {
		lines = append(lines, p.Moves)
	}
	random := solvertest.Random(seed)
	for range 3 {
		g := game.New(b)
		for moves := b.Moves(); len(moves) > 0 && g.Played() < 8 && !hint.Progressed(b, g.Board()); moves = g.Board().Moves() {
			_, _ = g.Play(moves[random.IntN(len(moves))])
		}
		lines = append(lines, g.Moves())
	}
	return lines
}

func TestEveryReasonIsTrueOverWholeGames(t *testing.T) {
	t.Parallel()
	j, met := judge(60), map[hint.Fault]bool{}
	for _, rules := range game.AllRules() {
		for number := 1; number <= solvertest.Sized(3, 15); number++ {
			b := game.Deal{Rules: rules, Suits: game.Levels()[number%3], Number: number}.Board()
			for plans := j.Advise(b.View(), hint.Plan{}); len(plans) > 0; plans = j.Advise(b.View(), hint.Plan{}) {
				better := plans[0].Moves
				assert.Empty(t, hint.Reasons(b.View(), better, better))
				for _, played := range rivals(b, plans[1:], number) {
					for _, r := range hint.Reasons(b.View(), played, better) {
						met[r.Fault] = true
						require.True(t, holds(r, resultOf(t, b, nil), resultOf(t, b, played), resultOf(t, b, better)),
							"%s %+v on %s: %s against %s", r.Fault, r, b.View().Board(), game.FormatMoves(played), game.FormatMoves(better))
						checkMarks(t, b, r)
					}
				}
				b = replay(t, b, better).Board()
			}
		}
	}
	if !testing.Short() {
		assert.Len(t, met, int(hint.Faults)-1, "every kind of claim was put to the test")
	}
}

func checkMarks(t *testing.T, b game.Board, r hint.Reason) {
	var marked []game.Card
	for _, at := range r.Marks {
		require.Less(t, at.Row, b.Height(at.Column), r.Fault)
		marked = append(marked, b.Column(at.Column)[at.Row])
	}
	for _, card := range []game.Card{r.Card, r.Under} {
		if card != game.Unknown {
			require.Contains(t, marked, card, r.Fault)
		}
	}
}

func TestTheShownPlanWinsBackMostOfTheLossAndIsNoLonger(t *testing.T) {
	t.Parallel()
	j, shorter := judge(600), 0
	for number := 1; number <= solvertest.Sized(2, 8); number++ {
		g := played(t, game.Deal{Suits: 2, Number: number}, 3)
		for _, d := range hint.Costliest(slices.Collect(j.Review(g, 1)), 99) {
			v := g.Step(d.First - 1).Board.View()
			best := j.Best(v)
			require.Greater(t, 2*j.After(v, best, d.Coach), d.Best+d.Played)
			require.LessOrEqual(t, hint.Steps(v, d.Coach), hint.Steps(v, best.Moves))
			if len(d.Coach) < len(best.Moves) {
				shorter++
			}
		}
	}
	assert.Positive(t, shorter)
}

func TestAGameThatHidesNothingHasItsLosingMoveNamed(t *testing.T) {
	t.Parallel()
	j, named := judge(100), 0
	verdict := func(b game.Board) solver.Verdict {
		return solver.Solve(b, solver.Budget{Work: solver.WorkPerSecond}).Verdict
	}
	for number := 1; named < solvertest.Sized(1, 4); number++ {
		require.Less(t, number, 30)
		g := game.New(game.Deal{Rules: solvertest.Rules(t, "simon"), Suits: 4, Number: number}.Board())
		solvertest.Dither(g, number, 20)
		for d := range j.Review(g, 1) {
			if d.Losing > 0 {
				named++
				assert.Equal(t, solver.Lost, verdict(g.Step(d.Losing).Board))
				instead := d.Coach[:d.Losing-d.First+1]
				assert.Equal(t, g.Moves()[d.First-1:d.Losing-1], instead[:len(instead)-1])
				assert.Equal(t, solver.Won, verdict(replay(t, g.Step(d.First-1).Board, instead).Board()))
			}
		}
	}
}

func TestAMadePuzzleHasAShortAnswerThatNeedsNoHiddenCard(t *testing.T) {
	t.Parallel()
	solvertest.EachGame(t, func(t *testing.T, rules game.Rules) {
		j := train.NewJudgeFor(rules)
		j.Effort = 300
		for number, steps := 1, 2; steps <= solvertest.Sized(2, 4); number++ {
			require.Less(t, number, 400)
			opening := game.Deal{Rules: rules, Suits: 2, Number: number}.Board()
			made, found := j.MakePuzzle(opening, steps)
			if !found {
				continue
			}
			v := solvertest.ShuffleHidden(t, solvertest.Random(number), replay(t, opening, made.Before).Board()).View()
			assert.Equal(t, steps, hint.Steps(v, made.Answer))
			assert.True(t, j.Try(v, made.Answer).Solved)
			assert.NotEqual(t, hint.NoTheme, made.Theme)
			steps++
		}
	})
}
