package library

import (
	"testing"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play/lesson"
	"github.com/stretchr/testify/assert"
)

func TestNewGamesAreFreshAndNeedNoReload(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Desktop, "")
	p.Run(`window.samePage = true`)
	numbers := map[int]bool{p.ExpectDeal().Number: true}
	for _, suits := range game.Levels() {
		deal := p.StartNew(suits, "random")
		assert.Equal(t, suits, deal.Suits)
		numbers[deal.Number] = true
		p.PlayMoves(harness.ByMouse, "d")
		p.Act("restart")
		p.Game = game.New(deal.Board())
		p.Agree()
	}
	assert.Len(t, numbers, 4)
	assert.True(t, harness.Eval[bool](p.Page, `window.samePage`))
}

func TestADealIsChosenByItsNumber(t *testing.T) {
	t.Parallel()
	p := harness.OpenOffline(t, harness.Desktop, "#deal=1-5")
	p.OpenDialog("new")
	p.Choose(`[name="level"][value="2"]`)
	p.Choose(`[name="kind"][value="number"]`)
	p.Click(`input[name="number"]`)
	p.Press("0", "Enter")
	p.WaitText(harness.Dialog("new"), "Enter a deal number")
	p.Press("Backspace", "6", "1", "7", "Enter")
	p.Game = harness.GameOf(t, "deal=2-617")
	p.Agree()
}

func TestOneActionTakesBackANewGameOrARestart(t *testing.T) {
	t.Parallel()
	for name, slip := range map[string]func(*harness.Visitor){
		"new":     func(p *harness.Visitor) { p.StartNew(1, "random") },
		"restart": func(p *harness.Visitor) { p.Act("restart"); p.WaitFor(harness.Offer("back")); p.ExpectDeal() },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := harness.OpenPlayer(t, harness.Phone, "#deal=1-5")
			p.PlayMoves(harness.ByKeys, "1-4.10-9.d")
			old := p.Game
			slip(p)
			p.Reopen()
			p.Click(harness.Offer("back"))
			p.Game = old
			p.Agree()
			p.Undo()
			p.ExpectStats(map[string]string{"played-1": "1"})
		})
	}
}

func TestALinkOpensWithoutDestroyingTheGameInHand(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Desktop, "#deal=1-5")
	p.PlayMoves(harness.ByKeys, "1-4.d")
	first := p.Game

	p.Open("#deal=4-3&moves=4-3.4-7")
	p.Undo()
	p.PlayMoves(harness.ByKeys, "d")
	p.Reopen()
	p.Open(harness.ManyHomes + "&moves=1-2")
	p.PlayMoves(harness.ByKeys, "2-3")
	p.Reopen()

	p.Visit(p.Server.URL + "#deal=1-5")
	p.Game = first
	p.Agree()

	p.OpenDialog("new")
	p.WaitText(`[data-action="resume"]`, "4-3")
	p.Click(`[data-action="resume"]`)
	p.Game = harness.GameOf(t, "deal=4-3&moves=4-3.d")
	p.Agree()
	p.ExpectStats(map[string]string{"played-1": "1", "played-4": "0"})
}

func TestABadLinkExplainsItselfAndLeavesTheGameAlone(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Desktop, "#deal=1-5")
	p.PlayMoves(harness.ByKeys, "1-4")
	for link, says := range map[string]string{
		"#deal=3-1":             "suits",
		"#deal=1-1&moves=d.1-1": "move 2",
		"#position=KS/%E2%99":   "position",
		"#seed=1":               "seed",
	} {
		p.Visit(p.Server.URL + link)
		p.WaitText("[data-message]", says)
		p.Agree()

		p.WaitSaved()
		p.Visit("about:blank")
		p.Visit(p.Server.URL + link)
		p.WaitText("[data-message]", says)
		p.Agree()
	}
}

func TestSharedLinksOpenTheDealOrTheGameSoFar(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Desktop, "#deal=2-5")
	p.AllowClipboard()
	assert.Equal(t, game.Deal{Suits: 2, Number: 5}, p.Deal())
	p.PlayMoves(harness.ByKeys, "1-4.d")
	p.OpenDialog("share")
	for action, link := range map[string]string{"copy-deal": "#deal=2-5", "copy-game": "#deal=2-5&moves=1-4.d"} {
		p.Act(action)
		p.Wait(`async (link) => await navigator.clipboard.readText() === link`, p.Server.URL+link)
		p.WaitText(harness.Dialog("share"), messagetest.Of("share.copied"))
	}
}

func TestLessonsAndLevelsOpenFromTheGuidesLinks(t *testing.T) {
	t.Parallel()
	first := lesson.All()[0]
	p := harness.OpenPlayer(t, harness.SmallPhone, "#lesson="+first.ID)
	p.Game = harness.GameOf(t, "position="+first.Position)
	p.Agree()
	p.WaitText("[data-message]", messagetest.Text(first.Task))
	p.ExpectClearTable(harness.SmallPhone)

	p.Visit(p.Server.URL + "#new=4")
	p.WaitText("[data-deal]", "4-")
	p.ExpectDeal()
	p.Reopen()
}

func TestALinkThatAMailProgramEncodedOpens(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Phone, "#deal=1-5")
	p.Run(`location.hash = "#deal%3D1-5%26moves%3D1-4%20d"`)
	p.WaitText("[data-moves]", "2")
}
