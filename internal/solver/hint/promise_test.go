package hint_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// followPromise plays the first plan of each advice, and keeps to the line where it can.
func followPromise(t *testing.T, j *hint.Judge, g *game.Game, line []game.Move) {
	for !g.Board().Won() {
		kept, ok := hint.Promised(g, line)
		require.True(t, ok)
		_, err := g.Play(j.Advise(g.Board().View(), kept)[0].Moves[0])
		require.NoError(t, err)
	}
}

func TestAPromiseIsKeptByAHintThatWouldLose(t *testing.T) {
	g, weak := game.New(game.Deal{Suits: 4, Number: 1}.Board()), quickJudge()
	weak.Effort = 10
	_, ok := weak.Promise(g)
	require.False(t, ok)

	line := solver.Solve(g.Board(), solver.Budget{Work: solver.WorkPerSecond}).Line
	_, ok = hint.Promised(g, line[:len(line)-1])
	assert.False(t, ok, "the line does not win")
	followPromise(t, weak, g, line)
}

func TestAGameUnderWayIsPromisedAWinFromWhereItStandsOrElseFromItsOpening(t *testing.T) {
	j := quickJudge()
	for played, onLine := range map[string]bool{"d": true, "d.d.d.d.d": false} {
		found := false
		for number := 1; !found; number++ {
			require.Less(t, number, 10)
			g, err := game.Replay(game.Deal{Suits: 1, Number: number}.Board(), moves(t, played))
			require.NoError(t, err)
			line, ok := j.Promise(g)
			if _, on := hint.Promised(g, line); ok && on == onLine {
				found = true
				if !on {
					g = game.New(g.Opening())
				}
				followPromise(t, j, g, line)
			}
		}
	}
}
