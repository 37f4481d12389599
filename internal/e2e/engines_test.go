package e2e

import (
	"maps"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spinneret/spinneret/internal/e2e/harness"
)

var engines = map[string]func(testing.TB, harness.Device) *harness.Page{
	"Chromium": harness.Chromium,
	"Firefox":  harness.Firefox,
	"WebKit":   harness.WebKit,
}

func TestEveryEnginePlaysSavesAndWorksOffline(t *testing.T) {
	t.Parallel()
	win := solutionOf(t, "4-3")
	for name, start := range engines {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			page := start(t, harness.Device{Width: 1200, Height: 800, Motion: true})
			p := &player{&harness.Table{Page: page}, t, harness.Serve(t, harness.Site(t))}
			p.open(win.link)
			p.Play(byMouse, win.moves[:2]...)
			p.Play(harness.ByTap(harness.Mouse), win.moves[2:4]...)
			p.Play(byKeys, win.moves[4:7]...)
			p.Rush(win.moves[7:30]...)
			p.undo()
			p.Play(byKeys, p.askHint())
			p.reload()
			p.undo()

			p.WaitOffline()
			p.server.Stop()
			p.reload()
			p.askHint()
			p.Settle()
			p.Keep("table")
			p.Act("verdict")
			p.WaitFor(`[data-verdict="winnable"]`)
			p.openDialog("new")
			p.Settle()
			p.Keep("new-game")
			for range 2 { // it would not open again unless the player had heard it close
				p.Press("Escape")
				p.WaitGone("dialog[open]")
				p.openDialog("settings")
			}
			p.WaitFor(`label:has([name="speed"][value="normal"]:checked)`) // as set before the dialogs were parsed

			p.Visit(p.server.URL + "rules/")
			p.WaitText("h1", "Rules")
			p.Keep("guide")
		})
	}
}

func TestEveryEngineCarriesReviewsKeepsGamesChangesLanguageAndUpdates(t *testing.T) {
	t.Parallel()
	harness.SkipIfShort(t)
	sources := maps.Clone(partlyGerman)
	sources["messages/de.json"] = `{"label.undo": "Zurück damit", "move.no-undo": "Da ist nichts."}`
	first := harness.Build(t, "-src", writeSources(t, sources))
	sources["messages/de.json"] = `{"label.undo": "Zurück damit", "move.no-undo": "Da ist immer noch nichts."}`
	second := harness.Build(t, "-src", writeSources(t, sources))
	deal, blundered, blunder := plantBlunder(t)

	for name, start := range engines {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			page := start(t, harness.Device{Width: 1200, Height: 800, Motion: true})
			p := &player{&harness.Table{Page: page}, t, harness.Serve(t, first)}
			p.open(mixedPile).carryAndTakeBack(byMouse)
			p.Press("v", "l")
			p.scrubTo(2)
			p.Wait(`document.querySelector("[data-moves]").textContent === "2"`)
			p.Settle()
			p.Keep("tray")
			p.Press("v", "l")

			p.open("#deal=" + deal.String())
			p.Rush(blundered.Moves()...)
			p.Act("analyse")
			p.WaitFor(`[data-analysis="done"]`)
			assert.Equal(t, strconv.Itoa(blunder), p.Attribute("[data-mistake]", "data-mistake"), "every engine judges as Go does")
			p.Settle()
			p.Keep("review")
			p.closeDialog()

			p.open("#deal=1-5")
			p.play(byKeys, "1-4.d")
			p.reload()
			p.openDialog("history")
			p.WaitFor(`[data-game="1-5"][data-result="playing"][data-played="2"]`)
			p.WaitFor(`[data-game="` + deal.String() + `"][data-played="` + strconv.Itoa(blundered.Played()) + `"]`)
			p.Settle()
			p.Keep("history")
			p.closeDialog()

			p.openDialog("menu")
			p.Click(dialog("menu") + " .languages summary")
			p.Click(dialog("menu") + ` [data-language="de"]`)
			p.WaitText(`[data-action="undo"]`, "Zurück damit")
			p.WaitReady()
			p.Agree()
			p.WaitOffline()

			p.server.Publish(second)
			assert.Equal(t, "installed", lookForUpdate(p.Page))
			p.Run(`window.beforeUpdate = true`)
			p.Click(playerUpdate)
			p.Wait(`!window.beforeUpdate`)
			p.WaitReady()
			p.Agree()
			p.undo()
			p.undo()
			p.Press("u")
			p.WaitText("[data-message]", "Da ist immer noch nichts.")
		})
	}
}
