package e2e

import (
	"testing"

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
