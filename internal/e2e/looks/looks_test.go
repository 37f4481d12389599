package looks

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/site/assets"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Column 1 has a King of each suit that cannot be lifted, and column 2 a long run on one face-down card.
const inks = "#position=KSKHKDKCAH/AC:QSJSTS9S8S7S6S5S4S3S2SAS/QHJHTH9H8H7H6H5H4H3H:2H/QDJDTD9D8D7D6D5D4D3D2D:AD/QCJCTC9C8C7C6C5C4C3C:2C/////"

// readable is WCAG's least contrast for text.
const readable = 4.5

// A photo is the screen, pixel by pixel. Axe cannot judge text on a gradient, or a rank that is a drawing.
type photo struct{ image.Image }

func takePhoto(p *harness.Visitor) photo {
	p.T.Helper()
	p.Settle()
	picture, err := png.Decode(bytes.NewReader(p.Screenshot()))
	require.NoError(p.T, err)
	return photo{picture}
}

func (p photo) at(x, y int) color.RGBA { return color.RGBAModel.Convert(p.At(x, y)).(color.RGBA) }

func lightness(c color.RGBA) float64 { return assets.Contrast(c, color.RGBA{}) }

// extremes returns the darkest and the lightest colour in a box.
func (p photo) extremes(box harness.Box) (dark, light color.RGBA) {
	dark = color.RGBA{R: 255, G: 255, B: 255}
	for y := int(box.Top); y < int(box.Bottom); y++ {
		for x := int(box.Left); x < int(box.Right); x++ {
			if c := p.at(x, y); lightness(c) < lightness(dark) {
				dark = c
			} else if lightness(c) > lightness(light) {
				light = c
			}
		}
	}
	return dark, light
}

// inkedRows counts the rows of pixels in a box that have some ink in them.
func (p photo) inkedRows(box harness.Box) (rows int) {
	for y := box.Top; y < box.Bottom; y++ {
		if assets.Contrast(p.extremes(harness.Box{Left: box.Left, Right: box.Right, Top: y, Bottom: y + 1})) > 2 {
			rows++
		}
	}
	return rows
}

// rankOf returns the part of a covered card's strip that holds its rank.
func rankOf(p *harness.Visitor, column, row int) harness.Box {
	p.T.Helper()
	card, next := p.Box(harness.CardAt(column, row)), p.Box(harness.CardAt(column, row+1))
	return harness.Box{Left: card.Left + 4, Right: card.Left + card.Width/2, Top: card.Top + 2, Bottom: next.Top - 2}
}

// dress changes settings on the page alone.
func dress(p *harness.Visitor, settings map[string]string) {
	p.T.Helper()
	p.Run(`(settings) => Object.entries(settings).forEach(([name, value]) => document.documentElement.setAttribute("data-" + name, value))`, settings)
	p.Settle()
}

func TestRanksFillTheirStripsInEveryDeck(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Tablet, inks)
	for _, deck := range protocol.Deck.Choices {
		dress(p, map[string]string{"deck": deck})
		assert.GreaterOrEqual(t, takePhoto(p).inkedRows(rankOf(p, 1, 5)), 32, deck)
	}
}

func TestEveryLookKeepsItsContrast(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, touchScreen(600, 800), inks)
	for _, deck := range protocol.Deck.Choices {
		for _, look := range []map[string]string{
			{"theme": "light", "four-colour": "off", "dim": "off"},
			{"theme": "dark", "four-colour": "on", "dim": "off"},
			{"theme": "dark", "four-colour": "on", "dim": "on"},
		} {
			look["deck"] = deck
			dress(p, look)
			photo := takePhoto(p)
			for row := range 4 {
				assert.GreaterOrEqual(t, assets.Contrast(photo.extremes(rankOf(p, 0, row))), readable, "King %d in %v", row+1, look)
			}
		}
	}

	var text color.RGBA
	_, err := fmt.Sscanf(p.Style(".table-name", "color"), "rgb(%d, %d, %d)", &text.R, &text.G, &text.B)
	require.NoError(t, err)
	p.Run(`document.querySelector("main").style.opacity = 0`)
	for _, felt := range protocol.Felt.Choices {
		dress(p, map[string]string{"theme": "light", "felt": felt}) // the dark theme only darkens it
		_, lightest := takePhoto(p).extremes(harness.Box{Left: 250, Right: 350, Top: 190, Bottom: 290})
		assert.GreaterOrEqual(t, assets.Contrast(text, lightest), readable, felt)
		if felt == "black" {
			assert.InDelta(t, 1, lightness(lightest), 1e-9, "true black")
		}
	}
}

func TestABrowserThatDarkensPagesLeavesTheCardsAlone(t *testing.T) {
	t.Parallel()
	// Chromium heeds a page's refusal only while the system is dark too.
	p := harness.OpenPlayer(t, harness.Tablet.InDark(), inks)
	dress(p, map[string]string{"theme": "light"})
	rank := rankOf(p, 1, 5)
	ink, paper := takePhoto(p).extremes(rank)
	for _, device := range []harness.Device{harness.Tablet.InDark(), harness.Tablet} {
		p.Emulate(device)
		harness.Call(p.Page, emulation.SetAutoDarkModeOverride, emulation.SetAutoDarkModeOverrideParams{Enabled: new(true)})
		dark, light := takePhoto(p).extremes(rank)
		assert.Equal(t, ink, dark, device)
		assert.Less(t, assets.Contrast(paper, light), 1.1, device)
	}
}

func TestFaceDownCardsCanBeCountedUnderALongRun(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Device{Width: 1280, Height: 720}, inks)
	p.Settle()
	assert.GreaterOrEqual(t, p.Box(harness.CardAt(1, 1)).Top-p.Box(harness.CardAt(1, 0)).Top, 12.0, "one card keeps a strip")

	p.Open(harness.TallColumn)
	p.WaitFor(`[data-column="1"] .face-down`)
	assert.Equal(t, "5", p.Attribute(`[data-column="1"] .face-down`, "data-count"))
	assert.False(t, p.Shows(`[data-column="2"] .face-down`), "five with room to spread need no number")
}

func TestALookLoadsWhenItIsChosenAndThenWorksOffline(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Phone, "#deal=4-3")
	p.WaitOffline()
	const loaded = `performance.getEntriesByType("resource").map((entry) => entry.name).join(" ")`
	assert.NotRegexp(t, "traditional|tartan", harness.Eval[string](p.Page, loaded), "only the offline copy fetches them ahead")

	back := harness.CardAt(0, 0)
	usual := picture(p, back)
	p.OpenDialog("looks")
	for name, value := range map[string]string{"deck": "traditional", "felt": "claret", "back": "tartan", "court-letters": "de"} {
		p.Choose(`[name="` + name + `"][value="` + value + `"]`)
		p.WaitFor(`html[data-` + name + `="` + value + `"]`)
	}
	assert.Less(t, p.Box(back).Bottom, p.Box(harness.Dialog("looks")).Top, "the table shows behind")
	p.Axe()
	p.CloseDialog()
	assert.Equal(t, "none", p.Style(".stage", "background-image"), "the web goes with its back")

	drawings := []string{p.Style("html", "--back"), p.Style(`[data-face^="Q"]`, "--figures")}
	const loads = `(drawings) => Promise.all(drawings.map((url) => fetch(url.replace(/^url\("?|"?\)$/g, "")))).then((all) => all.every((r) => r.ok))`
	p.Wait(`(drawings) => Promise.all(drawings.map((url) => caches.match(url.replace(/^url\("?|"?\)$/g, "")))).then((all) => all.every(Boolean))`, drawings)
	p.Server.Stop()
	p.Reopen()
	assert.True(t, harness.Eval[bool](p.Page, loads, drawings))
	assert.True(t, usual != picture(p, back))
}

func TestANewcomerIsOfferedLargePrint(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Tablet, "")
	sizes := func() []float64 {
		p.Settle()
		return harness.Eval[[]float64](p.Page, `[
			...["[data-message]", '[data-action="undo"]'].map((s) => getComputedStyle(document.querySelector(s)).fontSize),
			getComputedStyle(document.querySelector("[data-in] .card"), "::before").height,
		].map(parseFloat)`)
	}
	p.Click(harness.Offer("dismiss")) // the welcome
	p.WaitFor(harness.Offer("large-print"))
	usual := sizes()
	p.Click(harness.Offer("large-print"))
	p.WaitFor(`html[data-large-print="on"]`)
	for i, size := range sizes() {
		assert.GreaterOrEqual(t, size, 1.2*usual[i])
	}
	p.Axe()
}
