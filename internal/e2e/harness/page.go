package harness

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// A driver is the little that a Page needs from a browser engine.
type driver interface {
	navigate(url string) error
	reload() error
	// evaluate awaits an expression whose value is a string.
	evaluate(expression string) (string, error)
	stroke(pointer Pointer, steps []Step) error
	press(chord chord) error
	screenshot() ([]byte, error)
}

// markLeaving tells the document that is about to be replaced from the next one.
const markLeaving = `String(window.leaving = true)`

func awaitLoad(d driver) error {
	if !poll(func() bool {
		state, _ := d.evaluate(`window.leaving ? "" : document.readyState`)
		return state == "complete"
	}) {
		return errors.New("the page never finished loading")
	}
	return nil
}

// A Page is one tab of a real browser.
type Page struct {
	t      testing.TB
	driver driver
	hand   Pointer // what Click uses

	lastPress pastPress
}

// newPage keeps a picture of a failure, for "go test -artifacts".
func newPage(t testing.TB, d driver, device Device) *Page {
	t.Cleanup(func() {
		if !t.Failed() {
			return
		}
		if picture, err := d.screenshot(); err == nil {
			os.WriteFile(filepath.Join(t.ArtifactDir(), "failure.png"), picture, 0o644)
		}
	})
	return &Page{t: t, driver: d, hand: either(device.Touch, Finger, Mouse)}
}

// Visit goes to a URL and waits for the page to load.
func (p *Page) Visit(url string) {
	p.t.Helper()
	require.NoError(p.t, p.driver.navigate(url), "visiting %s", url)
}

// Reload loads the page again.
func (p *Page) Reload() {
	p.t.Helper()
	require.NoError(p.t, p.driver.reload(), "reloading")
}

// Eval returns the value of a JavaScript expression, by way of JSON. If the
// value is a function it is called with args, and a promise is awaited.
func Eval[T any](p *Page, script string, args ...any) (value T) {
	p.t.Helper()
	require.NoError(p.t, p.eval(&value, script, args), "evaluating %s", script)
	return value
}

// Run is Eval for a script whose value does not matter.
func (p *Page) Run(script string, args ...any) {
	p.t.Helper()
	Eval[any](p, script, args...)
}

func (p *Page) eval(value any, script string, args []any) error {
	list, err := json.Marshal(append([]any{}, args...))
	if err != nil {
		return err
	}
	text, err := p.driver.evaluate(fmt.Sprintf(
		`(async (v) => JSON.stringify((await (typeof v === "function" ? v(...%s) : v)) ?? null))(%s)`, list, script))
	if err != nil {
		return err
	}
	return json.Unmarshal([]byte(text), value)
}

// Wait waits until a script, as Eval takes it, gives a truthy value. It lasts
// through exceptions and page loads.
func (p *Page) Wait(script string, args ...any) {
	p.t.Helper()
	var value any
	var err error
	if !poll(func() bool {
		err = p.eval(&value, script, args)
		return err == nil && value != nil && value != false && value != "" && value != 0.0
	}) {
		p.t.Fatalf("waited %v in vain for %s %v (last error: %v)", *patience, script, args, err)
	}
}

// shown finds the first element that matches a selector and is drawn.
const shown = `((selector) => [...document.querySelectorAll(selector)].find((e) =>
	e.getClientRects().length > 0 && getComputedStyle(e).visibility === "visible"))`

// WaitFor waits until an element that matches the selector is shown.
func (p *Page) WaitFor(selector string) {
	p.t.Helper()
	Until(p.t, selector, p.surelyShows(selector, true))
}

// WaitGone waits until no element that matches the selector is shown.
func (p *Page) WaitGone(selector string) {
	p.t.Helper()
	Until(p.t, selector+" to go", p.surelyShows(selector, false))
}

// surelyShows makes a condition that lasts through page loads.
func (p *Page) surelyShows(selector string, want bool) func() bool {
	return func() bool {
		var found bool
		return p.eval(&found, `(s) => !!`+shown+`(s)`, []any{selector}) == nil && found == want
	}
}

// WaitText waits until an element that matches the selector contains the text.
func (p *Page) WaitText(selector, text string) {
	p.t.Helper()
	var got string
	if !poll(func() bool {
		err := p.eval(&got, `(s) => [...document.querySelectorAll(s)].map((e) => e.textContent).join("\n")`, []any{selector})
		return err == nil && strings.Contains(got, text)
	}) {
		p.t.Fatalf("%s never said %q; it says %q", selector, text, got)
	}
}

// WaitOffline waits until the service worker has kept the whole site.
func (p *Page) WaitOffline() {
	p.t.Helper()
	p.WaitFor(`html[data-offline="ready"]`)
}

// moving lists the animations that are under way and will soon end.
const moving = `document.getAnimations().filter((a) => a.playState === "running" && a.effect.getComputedTiming().endTime < 5000)`

// Settle waits until the next frame is drawn and every brief animation has ended.
func (p *Page) Settle() {
	p.t.Helper()
	p.Wait(`new Promise(requestAnimationFrame).then(() => ` + moving + `.length === 0)`)
}

// Shows reports whether an element that matches the selector is shown now.
func (p *Page) Shows(selector string) bool {
	p.t.Helper()
	return Eval[bool](p, `(s) => !!`+shown+`(s)`, selector)
}

// Count returns how many elements match the selector.
func (p *Page) Count(selector string) int {
	p.t.Helper()
	return Eval[int](p, `(s) => document.querySelectorAll(s).length`, selector)
}

// Text returns the text of the first element that matches, with its spaces collapsed.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	return strings.Join(strings.Fields(Eval[string](p, `(s) => document.querySelector(s).textContent`, selector)), " ")
}

// Attribute returns an attribute of the first element that matches, or "".
func (p *Page) Attribute(selector, name string) string {
	p.t.Helper()
	return Eval[string](p, `(s, name) => document.querySelector(s).getAttribute(name)`, selector, name)
}

// Box returns where the first shown element that matches is, once there is one.
func (p *Page) Box(selector string) Box {
	p.t.Helper()
	var box *Box
	Until(p.t, selector, func() bool {
		box = Eval[*Box](p, `(s) => `+shown+`(s)?.getBoundingClientRect()`, selector)
		return box != nil
	})
	return *box
}

// Screenshot returns a PNG of the viewport.
func (p *Page) Screenshot() []byte {
	p.t.Helper()
	picture, err := p.driver.screenshot()
	require.NoError(p.t, err, "taking a screenshot")
	return picture
}

// Keep saves a screenshot as name.png, for "go test -artifacts".
func (p *Page) Keep(name string) {
	p.t.Helper()
	require.NoError(p.t, os.WriteFile(filepath.Join(p.t.ArtifactDir(), name+".png"), p.Screenshot(), 0o644))
}
