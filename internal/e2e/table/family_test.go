package table

import (
	"strconv"
	"testing"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// winnable returns a game's first one-suit deal after a number that the solver wins, and its line.
func winnable(rules game.Rules, after int) (game.Deal, []game.Move) {
	for deal := (game.Deal{Rules: rules, Suits: 1, Number: after + 1}); ; deal.Number++ {
		if result := solver.Solve(deal.Board(), solver.Budget{Work: solver.WorkPerSecond}); result.Verdict == solver.Won {
			return deal, result.Line
		}
	}
}

// win plays the start and the end of a line by hand, and rushes the rest.
func win(p *harness.Visitor, hand harness.Hand, line []game.Move) {
	const byHand = 3
	p.Play(hand, line[:byHand]...)
	p.Rush(line[byHand : len(line)-byHand]...)
	p.Play(hand, line[len(line)-byHand:]...)
	p.ExpectWin(p.Game.Score())
}

const isKept = `async (name) => {
	const kept = await Promise.all((await caches.keys()).map(async (key) => (await caches.open(key)).keys()));
	return kept.flat().some(({ url }) => url.includes(name.replace(".bin", "-")));
}`

func TestEveryGameIsChosenAndWonOffline(t *testing.T) {
	t.Parallel()
	for _, rules := range game.AllRules()[1:] { // all the other tests are Spider's
		t.Run(rules.Name(), func(t *testing.T) {
			t.Parallel()
			p := harness.OpenPlayer(t, harness.Phone, "")
			p.WaitOffline()
			network := hint.SecondFile(rules)
			assert.False(t, network != "" && harness.Eval[bool](p.Page, isKept, network), "the network came before its game was chosen")

			deal, line := winnable(rules, 0)
			p.OpenDialog("new")
			p.Choose(`[name="game"][value="` + rules.Name() + `"]`)
			p.Choose(`[name="kind"][value="number"]`)
			p.Click(`input[name="number"]`)
			p.Press(strconv.Itoa(deal.Number), "Enter")
			p.WaitGone("dialog[open]")
			p.WaitText("[data-deal]", deal.String())
			require.Equal(t, deal, p.ExpectDeal())
			p.Wait(isKept, network)
			p.Server.Stop()

			p.Reopen()
			p.ExpectClearTable(harness.Phone)
			assert.Equal(t, rules.HasStock(), p.Shows("[data-stock]"))
			p.Act("hint")
			p.WaitFor("[data-board][data-hint]")
			win(p, harness.ByFinger, line)

			deal, line = winnable(rules, deal.Number)
			p.Emulate(harness.Desktop)
			p.Open("#deal=" + deal.String())
			win(p, harness.ByKeys, line)
			p.Reopen()
			p.ExpectStats(map[string]string{"won-" + rules.Prefix() + "1": "2", "hints-" + rules.Prefix() + "1": "1"})
		})
	}
}
