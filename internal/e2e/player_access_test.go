package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/stretchr/testify/assert"
)

// inEachDialog opens the dialogs in turn.
func (p *player) inEachDialog(visit func(name string)) {
	p.t.Helper()
	backup := writeFile(p.t, p.backup())
	for _, way := range []struct {
		name string
		open func()
	}{
		{"new", func() { p.openDialog("new") }},
		{"new", func() { p.openDialog("new"); p.choose(`[value="daily"]`) }},
		{"new", func() { p.openDialog("new"); p.choose(`[value="number"]`) }},
		{"menu", func() { p.openDialog("menu") }},
		{"looks", func() { p.openDialog("looks") }},
		{"stats", func() { p.openDialog("stats") }},
		{"history", func() { p.openDialog("history") }},
		{"settings", func() { p.openDialog("settings") }},
		{"keys", func() { p.Press("?") }},
		{"paused", func() { p.Act("pause-game") }},
		{"share", func() { p.openDialog("share") }},
		{"analysis", func() { p.Act("analyse") }},
		{"puzzles", func() { p.openDialog("puzzles"); p.WaitFor(`[data-action="open-puzzle"]`) }},
		{"reset", func() { p.openDialog("stats"); p.Act("reset") }},
		{"import", func() { p.chooseBackup(backup) }},
	} {
		way.open()
		p.WaitFor(dialog(way.name))
		visit(way.name)
		// A question goes back to the dialog that asked it.
		harness.Until(p.t, "the dialogs to close", func() bool {
			p.Press("Escape")
			p.Settle()
			return !p.Shows("dialog[open]")
		})
	}
}

// accessibleNames returns all the text that the browser gives to a screen reader.
func (p *player) accessibleNames() string {
	p.t.Helper()
	var text strings.Builder
	for _, node := range harness.Call(p.Page, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes {
		for _, value := range []*accessibility.Value{node.Name, node.Description} {
			if value != nil && !node.Ignored {
				text.Write(value.Value)
			}
		}
	}
	return text.String()
}

func TestAxeFindsNothingInThePlayer(t *testing.T) {
	t.Parallel()
	win := solutionOf(t, "1-5")
	for _, device := range []harness.Device{harness.Desktop, harness.Phone.InDark(), harness.Landscape.InForcedColours()} {
		t.Run(device.String(), func(t *testing.T) {
			t.Parallel()
			p := openPlayer(t, device, "#deal=4-3")
			p.Axe()
			p.play(byKeys, "d")
			p.askHint()
			p.Axe()
			p.open(stuckTable)
			p.WaitStatus("stuck")
			p.Axe()
			p.open(win.after(len(win.moves)))
			p.expectWin(win.score)
			p.Axe()
			p.Click(offer("replay"))
			p.Click(offer("pause"))
			p.Axe()
			p.open("#deal=1-4")
			p.inEachDialog(func(string) { p.Axe() })
		})
	}
}

// Two tables that differ only in their hidden cards must look, read and sound exactly alike.
func TestFaceDownCardsLeakNowhere(t *testing.T) {
	t.Parallel()
	observe := func(position string) (seen []string) {
		p := openPlayer(t, harness.Desktop, "#position="+position)
		p.listen()
		for _, keys := range [][]string{{"t"}, {"1", "ArrowUp", "ArrowUp", "c"}, {"Escape", "3", "5"}, {"u"}} {
			p.Press(keys...)
			p.waitSaved()
			p.Settle()
			seen = append(seen, harness.Eval[string](p.Page, `spoken.splice(0).join(" ")`))
		}
		p.askHint()
		p.Run(`document.querySelectorAll("[data-text=clock]").forEach((clock) => clock.remove())`)
		// The order of attributes and of style properties is an accident.
		return append(seen, p.accessibleNames(), harness.Eval[string](p.Page, `[...document.body.querySelectorAll("*")].map((e) =>
			[e.tagName, e.childElementCount ? "" : e.textContent, ...[...e.attributes].map((a) => a.name + "=" + a.value.split(/; ?/).sort()).sort()],
		).join("\n")`))
	}
	const middle = "/7S6S/7H/8S/8H/TS/TH/JS/JH/"
	assert.Equal(t,
		observe("ASQH2S:KS/3H4S:9H"+middle+"QSKHAH2H3S4H5H9S5S6H"),
		observe("6H5S9S:KS/5H4H:9H"+middle+"3S2HAHKHQS4S3H2SQHAS"))
}
