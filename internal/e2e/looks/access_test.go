package looks

import (
	"testing"

	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAxeFindsNothingInThePlayer(t *testing.T) {
	t.Parallel()
	win := harness.SolutionOf(t, "1-5")
	for _, device := range []harness.Device{harness.Desktop, harness.Phone.InDark(), harness.Landscape.InForcedColours()} {
		t.Run(device.String(), func(t *testing.T) {
			t.Parallel()
			p := harness.OpenPlayer(t, device, "#deal=4-3")
			p.Axe()
			p.PlayMoves(harness.ByKeys, "d")
			p.AskHint()
			p.Axe()
			p.Open(harness.StuckTable)
			p.WaitStatus("stuck")
			p.Axe()
			p.Open(win.After(len(win.Moves)))
			p.ExpectWin(win.Score)
			p.Axe()
			p.Click(harness.Offer("replay"))
			p.Click(harness.Offer("pause"))
			p.Axe()
			p.Open("#deal=1-4")
			p.InEachDialog(func(string) { p.Axe() })
		})
	}
}

// Two tables that differ only in their hidden cards must look, read and sound exactly alike.
func TestFaceDownCardsLeakNowhere(t *testing.T) {
	t.Parallel()
	observe := func(position string) (seen []string) {
		p := harness.OpenPlayer(t, harness.Desktop, "#position="+position)
		p.Listen()
		for _, keys := range [][]string{{"t"}, {"1", "ArrowUp", "ArrowUp", "c"}, {"Escape", "3", "5"}, {"u"}} {
			p.Press(keys...)
			p.WaitSaved()
			p.Settle()
		}
		p.AskHint()
		p.WaitSaved()
		p.Settle()
		// Speech follows in a task of its own. Which of it is still in the live region, like the clock, is a matter of timing.
		seen = []string{harness.Eval[string](p.Page, `new Promise((resolve) => setTimeout(resolve)).then(() => spoken.join(" "))`)}
		p.Run(`document.querySelectorAll("[data-text=clock], [aria-live]").forEach((element) => element.remove())`)
		// The order of attributes and of style properties is an accident.
		return append(append(seen, p.AccessibleNames()), harness.Eval[[]string](p.Page, `[...document.body.querySelectorAll("*")].map((e) =>
			[e.tagName, e.childElementCount ? "" : e.textContent, ...[...e.attributes].map((a) => a.name + "=" + a.value.split(/; ?/).sort()).sort()],
		).map((parts) => parts.join())`)...)
	}
	const middle = "/7S6S/7H/8S/8H/TS/TH/JS/JH/"
	one := observe("ASQH2S:KS/3H4S:9H" + middle + "QSKHAH2H3S4H5H9S5S6H")
	other := observe("6H5S9S:KS/5H4H:9H" + middle + "3S2HAHKHQS4S3H2SQHAS")
	require.Equal(t, len(one), len(other))
	for i := range one { // the whole page is too long for a failure's message
		assert.Equal(t, one[i], other[i])
	}
}
