package e2e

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
	p := openPlayer(t, harness.Desktop, "")
	p.Run(`window.samePage = true`)
	numbers := map[int]bool{p.expectDeal().Number: true}
	for _, suits := range game.Levels() {
		deal := p.startNew(suits, "random")
		assert.Equal(t, suits, deal.Suits)
		numbers[deal.Number] = true
		p.play(byMouse, "d")
		p.Act("restart")
		p.Game = game.New(deal.Board())
		p.Agree()
	}
	assert.Len(t, numbers, 4)
	assert.True(t, harness.Eval[bool](p.Page, `window.samePage`))
}

func TestADealIsChosenByItsNumber(t *testing.T) {
	t.Parallel()
	p := openOffline(t, harness.Desktop, "#deal=1-5")
	p.openDialog("new")
	p.choose(`[name="level"][value="2"]`)
	p.choose(`[name="kind"][value="number"]`)
	p.Click(`input[name="number"]`)
	p.Press("0", "Enter")
	p.WaitText(dialog("new"), "Enter a deal number")
	p.Press("Backspace", "6", "1", "7", "Enter")
	p.Game = harness.GameOf(t, "deal=2-617")
	p.Agree()
}

func TestOneActionTakesBackANewGameOrARestart(t *testing.T) {
	t.Parallel()
	for name, slip := range map[string]func(*player){
		"new":     func(p *player) { p.startNew(1, "random") },
		"restart": func(p *player) { p.Act("restart"); p.WaitFor(offer("back")); p.expectDeal() },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := openPlayer(t, harness.Phone, "#deal=1-5")
			p.play(byKeys, "1-4.10-9.d")
			old := p.Game
			slip(p)
			p.reload()
			p.Click(offer("back"))
			p.Game = old
			p.Agree()
			p.undo()
			p.expectStats(map[string]string{"played-1": "1"})
		})
	}
}

func TestALinkOpensWithoutDestroyingTheGameInHand(t *testing.T) {
	t.Parallel()
	p := openPlayer(t, harness.Desktop, "#deal=1-5")
	p.play(byKeys, "1-4.d")
	first := p.Game

	p.open("#deal=4-3&moves=4-3.4-7")
	p.undo()
	p.play(byKeys, "d")
	p.reload()
	p.open(manyHomes + "&moves=1-2")
	p.play(byKeys, "2-3")
	p.reload()

	p.Visit(p.server.URL + "#deal=1-5")
	p.Game = first
	p.Agree()

	p.openDialog("new")
	p.WaitText(`[data-action="resume"]`, "4-3")
	p.Click(`[data-action="resume"]`)
	p.Game = harness.GameOf(t, "deal=4-3&moves=4-3.d")
	p.Agree()
	p.expectStats(map[string]string{"played-1": "1", "played-4": "0"})
}

func TestABadLinkExplainsItselfAndLeavesTheGameAlone(t *testing.T) {
	t.Parallel()
	p := openPlayer(t, harness.Desktop, "#deal=1-5")
	p.play(byKeys, "1-4")
	for link, says := range map[string]string{
		"#deal=3-1":             "suits",
		"#deal=1-1&moves=d.1-1": "move 2",
		"#position=KS/%E2%99":   "position",
		"#seed=1":               "seed",
	} {
		p.Visit(p.server.URL + link)
		p.WaitText("[data-message]", says)
		p.Agree()

		p.waitSaved()
		p.Visit("about:blank")
		p.Visit(p.server.URL + link)
		p.WaitText("[data-message]", says)
		p.Agree()
	}
}

func TestSharedLinksOpenTheDealOrTheGameSoFar(t *testing.T) {
	t.Parallel()
	p := openPlayer(t, harness.Desktop, "#deal=2-5")
	p.AllowClipboard()
	assert.Equal(t, game.Deal{Suits: 2, Number: 5}, p.deal())
	p.play(byKeys, "1-4.d")
	p.openDialog("share")
	for action, link := range map[string]string{"copy-deal": "#deal=2-5", "copy-game": "#deal=2-5&moves=1-4.d"} {
		p.Act(action)
		p.Wait(`async (link) => await navigator.clipboard.readText() === link`, p.server.URL+link)
		p.WaitText(dialog("share"), messagetest.Of("share.copied"))
	}
}

func TestLessonsAndLevelsOpenFromTheGuidesLinks(t *testing.T) {
	t.Parallel()
	first := lesson.All()[0]
	p := openPlayer(t, harness.SmallPhone, "#lesson="+first.ID)
	p.Game = harness.GameOf(t, "position="+first.Position)
	p.Agree()
	p.WaitText("[data-message]", messagetest.Text(first.Task))
	p.expectClearTable(harness.SmallPhone)

	p.Visit(p.server.URL + "#new=4")
	p.WaitText("[data-deal]", "4-")
	p.expectDeal()
	p.reload()
}

func TestALinkThatAMailProgramEncodedOpens(t *testing.T) {
	t.Parallel()
	p := openPlayer(t, harness.Phone, "#deal=1-5")
	p.Run(`location.hash = "#deal%3D1-5%26moves%3D1-4%20d"`)
	p.WaitText("[data-moves]", "2")
}
