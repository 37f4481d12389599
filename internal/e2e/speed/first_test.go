package speed

import (
	"fmt"
	"net/http"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/e2e/harness"
)

const drawnFaces = ".placeholder [data-first-row]"

// holdModule keeps the player from arriving until it is let go.
func holdModule(p *harness.Visitor) (letGo func()) {
	held := make(chan struct{})
	p.Server.Intercept(func(_ http.ResponseWriter, r *http.Request) bool {
		if isModule(r) {
			select {
			case <-held:
			case <-r.Context().Done():
			}
		}
		return false
	})
	return sync.OnceFunc(func() { close(held) })
}

type seenCard struct {
	Face                string
	X, Y, Width, Height float64
	Full                bool
}

// seenCards lists the cards that a selector finds on the screen, column by column.
func seenCards(p *harness.Visitor, selector string) []seenCard {
	p.Settle()
	return harness.Eval[[]seenCard](p.Page, `(selector) => [...document.querySelectorAll(selector)].filter((card) => card.checkVisibility()).map((card) => {
		const { x, y, width, height } = card.getBoundingClientRect();
		return { face: card.dataset.face ?? "", x, y, width, height, full: card.dataset.face > "" && card.closest("[data-faces]").dataset.faces === "full" };
	})`, selector)
}

func TestThePlayerTakesOverTheDrawnCardsWhereTheyLie(t *testing.T) {
	t.Parallel()
	built := func(settings string) string {
		return harness.SiteOf(t, map[string]string{"content/site.yaml": settings})
	}
	for name, site := range map[string]string{
		"spider": harness.Site(t),
		"simon":  built("game: simon\nlevel: 4\nlook: {large-print: on}"),
		"wisp":   built("game: wisp\nlevel: 2"),
	} {
		for _, device := range []harness.Device{harness.Phone, harness.Landscape, harness.Desktop} {
			t.Run(fmt.Sprint(name, device.Width), func(t *testing.T) {
				p := harness.Chromium(t, device).VisitorOf(harness.Serve(t, site))
				letGo := holdModule(p)
				p.Visit(p.Server.URL)
				drawn := seenCards(p, ".placeholder .card")
				assert.Zero(t, p.Count("[data-ready], [data-card]"), "no hook is there before the player")
				p.Keep("drawn")

				letGo()
				p.WaitReady()
				played := seenCards(p, "[data-in] .card")
				p.Keep("ready")
				require.NotEmpty(t, played)
				require.Len(t, drawn, len(played))
				for i, card := range played {
					was := drawn[i]
					require.Equal(t, []any{card.Face, card.Full}, []any{was.Face, was.Full}, "card %d", i)
					// The player rounds to a whole pixel, as painting does.
					require.InDeltaSlice(t, []float64{card.X, card.Y, card.Width, card.Height}, []float64{was.X, was.Y, was.Width, was.Height}, 0.75, "card %d", i)
				}
			})
		}
	}
}

func TestEarlyTapsAreMarkedAndThenActedOnOnce(t *testing.T) {
	t.Parallel()
	p := harness.NewVisitor(t, harness.Phone)
	letGo := holdModule(p)
	p.Visit(p.Server.URL)
	var name, promise string
	fmt.Sscan(p.Attribute("html", "data-first-deal"), &name, &promise)
	p.Game = harness.GameOf(t, "deal="+name)
	move := harness.Moves(t, promise)[0]
	from, to := p.Box(harness.ColumnAt(move.From)+" "+drawnFaces).Centre(), p.Middle(move.To)
	stock := p.Box("[data-stock]").Centre()
	for _, at := range []harness.Point{from, from, to, to, stock, stock} {
		p.Tap(harness.Finger, at)
	}
	for _, role := range []string{"from", "to", "button"} {
		p.WaitFor(`[data-early="` + role + `"]`)
	}
	p.Keep("tapped")

	letGo()
	p.WaitReady()
	p.Game.Play(move)
	p.Expect(game.DealRow)
}

func TestNobodyButANewcomerSeesTheDrawnCards(t *testing.T) {
	t.Parallel()
	p := harness.NewVisitor(t, harness.Phone)
	p.Allow(".wasm", "Failed to fetch")
	p.BeforeLoad(`delete Navigator.prototype.serviceWorker`) // so that every visit waits
	letGo := holdModule(p)
	p.Visit(p.Server.URL)
	p.Click(drawnFaces)
	p.Run(`location.hash = "deal=2-7"`)
	p.WaitGone(drawnFaces)
	p.Reload()
	assert.False(t, p.Shows(drawnFaces), "with a link")
	letGo()
	p.WaitReady()

	holdModule(p)
	p.Reload()
	assert.False(t, p.Shows(drawnFaces), "on a return")
}
