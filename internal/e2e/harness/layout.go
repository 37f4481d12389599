package harness

import (
	"github.com/stretchr/testify/assert"
)

// ColumnCards finds the cards in the columns.
const ColumnCards = "[data-card][data-in]"

// A Placed is an element that is drawn, and the start of its markup.
type Placed struct {
	Box
	Name string
}

func (p *Visitor) Placed(selector string) []Placed {
	p.t.Helper()
	p.Settle()
	return Eval[[]Placed](p.Page, `(selector) => [...document.querySelectorAll(selector)]
		.filter((e) => e.checkVisibility({ visibilityProperty: true }) && getComputedStyle(e).clipPath === "none")
		.map((e) => ({ ...(e.closest("label") ?? e).getBoundingClientRect().toJSON(), name: e.outerHTML.slice(0, 90) }))
		.filter((box) => box.width > 1 && box.bottom > 0)`, selector)
}

// ExpectClearTable checks that every card is on the screen, with nothing over it but other cards.
func (p *Visitor) ExpectClearTable(device Device) {
	p.t.Helper()
	covers := p.Placed(`[data-action], [data-offer], [data-stock], [data-message]`)
	for _, card := range p.Placed(ColumnCards) {
		assert.True(p.t, card.Left >= 0 && card.Right <= float64(device.Width) && card.Top >= 0 && card.Top+card.Width/2 <= float64(device.Height),
			"off the screen: %v", card)
		card.Bottom = min(card.Bottom, p.Box("[data-board]").Bottom)
		for _, cover := range covers {
			assert.False(p.t, cover.Overlaps(card.Box), "%v covers %v", cover, card)
		}
	}
	assert.Equal(p.t, []int{device.Width, device.Height},
		Eval[[]int](p.Page, `[document.documentElement.scrollWidth, document.documentElement.scrollHeight]`), "the page scrolls")
}

func (p *Visitor) Style(selector, property string) string {
	p.t.Helper()
	p.Settle()
	return Eval[string](p.Page, `(s, property) => getComputedStyle(document.querySelector(s)).getPropertyValue(property)`, selector, property)
}
