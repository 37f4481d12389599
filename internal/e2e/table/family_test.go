package table

import (
	"testing"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/spinneret/spinneret/internal/solver"
)

// winnable returns a game's first one-suit deal that the solver wins, and its line.
func winnable(rules game.Rules) (game.Deal, []game.Move) {
	for deal := (game.Deal{Rules: rules, Suits: 1, Number: 1}); ; deal.Number++ {
		if result := solver.Solve(deal.Board(), solver.Budget{Work: solver.WorkPerSecond}); result.Verdict == solver.Won {
			return deal, result.Line
		}
	}
}

func TestEveryGameIsPlayedSavedJudgedAndWon(t *testing.T) {
	t.Parallel()
	for _, rules := range game.AllRules() {
		t.Run(rules.Name(), func(t *testing.T) {
			t.Parallel()
			p := harness.NewVisitor(t, harness.Phone)
			deal, line := winnable(rules)
			p.Open("#deal=" + deal.String())
			p.Play(harness.ByFinger, line[:2]...)
			half := len(line) / 2
			p.Rush(line[2:half]...)
			p.Reopen()
			p.ExpectClearTable(harness.Phone)
			p.Act("verdict")
			p.ExpectVerdict("winnable")
			p.Rush(line[half:]...)
			p.ExpectWin(p.Game.Score())
		})
	}
}
