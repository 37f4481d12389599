package solver_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/solvertest"
)

// Positions that other programs get wrong.
const (
	onlyADeal    = "QH8HQS6H:KS/QSJHJS:KH/8S9S5S:9S/AS6S4H:9H/ASKS2S:7S/8S2S3S:7H/5S/5H/3S/3H/JS7S4STSTS2HAH4S6STH"
	splitToDeal  = "KSQSJSTS9S8S7S6S5S4S3S/KS/KS/9S/9S/7S/7S/5S/5S//TS8SASQS3S3S4SJSQS2S8SJS2STS4S6S2S6SASAS"
	splitToClear = "KSQSJSTS9S8S7S6S5S/2H8H2S:7S6S5S4S3S2SAS/6H7HQS:KS/4S5H8S:KH/QHJH/THTSAS:9S/JS4H:9H/3H/3S/AH"
	onlyAShuttle = "8S2S2HJSAS:6S5S/THQS5HAS:6H/8HAHTS3H:KS/8HQH4H8S:KS/3SJH7H3H:KH/5H6STH7S:KH/3S2HQHTS:9S/4HJH7H7S:9H/JS5S2S4S:9H/AHQS4S6H:9S"
	// The same shuttle is all that can move here, but any move clears the finished run.
	finishedRun = "8S2S2HJSAS:6S5S/THQS5HAS:6H/8HAHTS3H:KS/8HQH4H8S:KS/3SJH7H3H:KH/5H6STH7S:KH/3S2HQHTS:9S/4HJH7H7S:9H/JS5S2S4S:9H/AHQS4S6H9S:KCQCJCTC9C8C7C6C5C4C3C2CAC"
)

func TestStuck(t *testing.T) {
	for position, want := range map[string]bool{onlyADeal: false, splitToDeal: false, splitToClear: false, onlyAShuttle: true, finishedRun: false} {
		assert.Equal(t, want, solver.Stuck(solvertest.Position(t, position).View()), position)
	}
	assert.False(t, solver.Stuck(game.Board{}.View()), "a won game")
}

func TestStuckMatchesBruteForceAndAdviceMatchesStuck(t *testing.T) {
	t.Parallel()
	answers := map[bool]int{}
	for seed := range 200 {
		random := solvertest.Random(seed)
		boards := solvertest.Wander(random, solvertest.Ending(t, random, 3+seed%4, seed%5/4), 40)
		b := boards[len(boards)-1]
		free, decided := solvertest.Reach(b, 2000, func(before, after game.Board) bool {
			return after.Hidden() < before.Hidden() || after.Cleared() > before.Cleared()
		})
		if decided && !b.Won() {
			answers[free]++
			require.Equal(t, !free, solver.Stuck(b.View()), b)
			require.Equal(t, free, len(solver.Advise([]game.View{b.View()})) > 0, b)
		}
	}
	assert.Greater(t, answers[true], 30)
	assert.Greater(t, answers[false], 30)
}
