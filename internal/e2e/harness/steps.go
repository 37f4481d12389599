package harness

import (
	"strconv"
	"strings"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// AskHint presses H and returns the move that the table then marks.
func (p *Visitor) AskHint() game.Move {
	p.t.Helper()
	before := p.Attribute("[data-board]", "data-hint")
	p.Press("h")
	var move string
	Until(p.t, "a hint", func() bool {
		move = p.Attribute("[data-board]", "data-hint")
		return move != before && move != ""
	})
	return Moves(p.t, move)[0]
}

func (p *Visitor) ExpectVerdict(verdict string) {
	p.t.Helper()
	p.WaitFor(`[data-verdict="` + verdict + `"]`)
}

// CarryAndTakeBack drags the Queen of MixedPile to a King, takes the offer, and undoes it all after a reload.
func (p *Visitor) CarryAndTakeBack(hand Hand) {
	p.t.Helper()
	pile := game.Move{From: 0, To: 1, Count: 3}
	hand(p, pile)
	p.WaitText(Offer("carry"), messagetest.Of("carry.offer", "moves", 5))
	p.Agree()
	p.Click(Offer("carry"))
	for _, m := range solver.Carry(p.Game.Board().View(), pile) {
		_, err := p.Game.Play(m)
		require.NoError(p.t, err)
	}
	p.Agree()
	p.Reopen()
	p.Act("undo")
	p.Game = game.New(p.Game.Opening())
	p.Agree()
}

// ScrubTo sets the timeline as a script would.
func (p *Visitor) ScrubTo(played int) {
	p.t.Helper()
	p.Run(`(value) => Object.assign(document.querySelector("[data-timeline]"), { value }).dispatchEvent(new Event("input", { bubbles: true }))`, played)
}

// ColumnsWith waits until exactly the given columns, counted from 1, have an attribute.
func (p *Visitor) ColumnsWith(attribute, columns string) {
	p.t.Helper()
	p.Wait(`(attribute, want) =>
		[...document.querySelectorAll("[data-column][" + attribute + "]")].map((e) => e.dataset.column).join(" ") === want`,
		attribute, columns)
}

func (p *Visitor) ExpectEmptyHands() {
	p.t.Helper()
	p.WaitGone("[data-held]")
	p.ColumnsWith("data-legal", "")
	p.Agree()
}

// InEachDialog opens the dialogs in turn.
func (p *Visitor) InEachDialog(visit func(name string)) {
	p.t.Helper()
	backup := WriteFile(p.t, p.Backup())
	for _, way := range []struct {
		name string
		open func()
	}{
		{"new", func() { p.OpenDialog("new") }},
		{"new", func() { p.OpenDialog("new"); p.Choose(`[value="daily"]`) }},
		{"new", func() { p.OpenDialog("new"); p.Choose(`[value="number"]`) }},
		{"menu", func() { p.OpenDialog("menu") }},
		{"looks", func() { p.OpenDialog("looks") }},
		{"stats", func() { p.OpenDialog("stats") }},
		{"progress", func() { p.OpenDialog("progress") }},
		{"history", func() { p.OpenDialog("history") }},
		{"settings", func() { p.OpenDialog("settings") }},
		{"keys", func() { p.Press("?") }},
		{"paused", func() { p.Act("pause-game") }},
		{"share", func() { p.OpenDialog("share") }},
		{"variations", func() { p.OpenDialog("variations") }},
		{"puzzles", func() { p.OpenDialog("puzzles"); p.WaitFor(`[data-action="open-puzzle"]`) }},
		{"reset", func() { p.OpenDialog("stats"); p.Act("reset") }},
		{"import", func() { p.ChooseBackup(backup) }},
	} {
		way.open()
		p.WaitFor(Dialog(way.name))
		visit(way.name)
		// A question goes back to the dialog that asked it.
		Until(p.t, "the dialogs to close", func() bool {
			p.Press("Escape")
			p.Settle()
			return !p.Shows("dialog[open]")
		})
	}
}

// Seconds reads the clock.
func (p *Visitor) Seconds() (total int) {
	p.t.Helper()
	for part := range strings.SplitSeq(p.Text("[data-clock]"), ":") {
		n, err := strconv.Atoi(part)
		require.NoError(p.t, err)
		total = total*60 + n
	}
	return total
}

func (p *Visitor) WaitForClock(seconds int) {
	p.t.Helper()
	Until(p.t, "the clock to run", func() bool { return p.Seconds() >= seconds })
}

// TabTo presses Tab until the focus is on an element that matches.
func (p *Visitor) TabTo(selector string) {
	p.t.Helper()
	for range 40 {
		if Eval[bool](p.Page, `(s) => document.activeElement.matches(s)`, selector) {
			return
		}
		p.Press("Tab")
	}
	p.t.Fatalf("Tab never reaches %s", selector)
}

// Listen records what a screen reader would be told from now on, for heard.
func (p *Visitor) Listen() {
	p.t.Helper()
	p.Run(`() => {
		window.spoken = [];
		new MutationObserver((changes) => {
			for (const change of changes) {
				for (const node of change.type === "characterData" ? [change.target] : change.addedNodes) spoken.push(node.textContent);
			}
		}).observe(document.querySelector("[aria-live]"), { subtree: true, childList: true, characterData: true });
	}`)
}

// Heard waits for some words, checks that they were said once, and returns all that was said since the last call.
func (p *Visitor) Heard(said string) string {
	p.t.Helper()
	p.Wait(`(said) => spoken.join(" ").includes(said)`, said)
	speech := Eval[string](p.Page, `spoken.splice(0).join(" ")`)
	assert.Equal(p.t, 1, strings.Count(speech, said), "%q in %q", said, speech)
	return speech
}

// AccessibleNames returns all the text that the browser gives to a screen reader.
func (p *Visitor) AccessibleNames() string {
	p.t.Helper()
	var text strings.Builder
	for _, node := range Call(p.Page, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes {
		for _, value := range []*accessibility.Value{node.Name, node.Description} {
			if value != nil && !node.Ignored {
				text.Write(value.Value)
			}
		}
	}
	return text.String()
}
