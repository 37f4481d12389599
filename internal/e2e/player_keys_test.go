package e2e

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play/protocol/markup"
	"github.com/spinneret/spinneret/internal/play/table"
	"github.com/stretchr/testify/assert"
)

const focusedColumn = `Number(document.activeElement.dataset.column) - 1`

// byArrows walks to the cards and to their column, as a player who cannot see would.
func byArrows(table *harness.Table, m game.Move) {
	if m == game.DealRow {
		table.Press("Space")
		return
	}
	walkTo := func(column int) {
		steps := column - harness.Eval[int](table.Page, focusedColumn)
		table.Press(slices.Repeat([]string{"ArrowRight"}, max(steps, 0))...)
		table.Press(slices.Repeat([]string{"ArrowLeft"}, max(-steps, 0))...)
		table.Wait(focusedColumn + " === " + strconv.Itoa(column))
	}
	walkTo(m.From)
	table.Press("Enter")
	table.Press(slices.Repeat([]string{"ArrowDown"}, table.Game.Board().Run(m.From)-m.Count)...)
	walkTo(m.To)
	table.Press("Enter")
}

// tabTo presses Tab until the focus is on an element that matches.
func (p *player) tabTo(selector string) {
	p.t.Helper()
	for range 40 {
		if harness.Eval[bool](p.Page, `(s) => document.activeElement.matches(s)`, selector) {
			return
		}
		p.Press("Tab")
	}
	p.t.Fatalf("Tab never reaches %s", selector)
}

// listen records what a screen reader would be told from now on, for heard.
func (p *player) listen() {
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

// heard waits for some words, checks that they were said once, and returns all that was said since the last call.
func (p *player) heard(said string) string {
	p.t.Helper()
	p.Wait(`(said) => spoken.join(" ").includes(said)`, said)
	speech := harness.Eval[string](p.Page, `spoken.splice(0).join(" ")`)
	assert.Equal(p.t, 1, strings.Count(speech, said), "%q in %q", said, speech)
	return speech
}

func TestAWholeGameIsWonByKeyboardAndEar(t *testing.T) {
	t.Parallel()
	win := solutionOf(t, "1-5")
	p := openPlayer(t, harness.Desktop, win.link)
	p.listen()
	p.tabTo("[data-column]")
	for i, move := range win.moves {
		p.Play([]harness.Hand{byArrows, byKeys}[i%2], move)
		said := fmt.Sprintf("from column %d to %d.", move.From+1, move.To+1)
		if move == game.DealRow {
			said = "Dealt a row."
		}
		speech := p.heard(said)
		for _, turned := range p.Game.Step(i + 1).Outcome.Turned {
			assert.Equal(t, 1, strings.Count(speech, "Turned up the "+messagetest.Text(message.Card(turned.Card))+" in column "+strconv.Itoa(turned.Column+1)+"."), speech)
		}
		if p.Game.Board().Won() {
			assert.Contains(t, speech, "You won!")
		}
	}
	p.expectWin(win.score)
	p.tabTo("[data-win] " + offer("new"))
	p.Press("Enter")
	p.WaitFor(dialog("new"))
}

func TestTheTableCanBeReadAloud(t *testing.T) {
	t.Parallel()
	p := openPlayer(t, harness.Desktop, gapBeforeDeal)
	assert.Equal(t, 1, p.Count(`[aria-live], [role=status], [role=log], output, [role=alert]:not([hidden])`), "one live region")
	assert.Contains(t, p.accessibleNames(), "Column 10")
	p.listen()
	p.tabTo("[data-column]")
	p.Press("c")
	p.heard(messagetest.Text(message.Column(p.Game.Board(), 0)))
	p.Press("t")
	p.heard(messagetest.Text(table.SpeakTable(p.Game.Board())))
	for range 2 { // the same refusal twice is heard twice
		p.Press("Space")
		p.heard("Column 7 is empty.")
	}
}

func TestShortcutsTakeEitherCaseAndLeaveTheBrowserItsOwn(t *testing.T) {
	t.Parallel()
	p := openPlayer(t, harness.Desktop, "#deal=1-5")
	p.play(byKeys, "d")
	for _, keys := range [][2]string{{"u", "r"}, {"U", "R"}, {"Control+z", "Control+y"}, {"Meta+z", "Meta+Shift+z"}} {
		p.Press(keys[0])
		p.Game.Undo()
		p.Agree()
		p.Press(keys[1])
		p.Game.Redo()
		p.Agree()
	}

	// This listener is the last to hear of a key, and keeps the browser from acting on it.
	p.Run(`() => { window.taken = []; addEventListener("keydown", (e) => { if (e.defaultPrevented) taken.push(e.key); e.preventDefault() }) }`)
	p.Press("Control+u", "Alt+u", "Meta+u", "Control+h", "Alt+n", "Control+1", "Alt+ArrowLeft", "Control+Space")
	assert.Empty(t, harness.Eval[[]string](p.Page, "taken"))
	p.expectEmptyHands()
	assert.False(t, p.Shows("dialog[open]"))
}

func TestSpaceDealsUnlessTheKeyboardChoseAButton(t *testing.T) {
	t.Parallel()
	p := openPlayer(t, harness.Desktop, "#deal=1-5")
	p.play(byKeys, "d.d")
	p.Act("undo")
	p.Game.Undo()
	p.play(byKeys, "d.d")

	p.openDialog("stats")
	p.closeDialog()
	p.play(byKeys, "d")

	p.Press("Shift+Tab")
	p.tabTo(`[data-action="undo"]`)
	p.Press("Space")
	p.Game.Undo()
	p.Agree()
}

func TestKeysOpenDialogsAndEscapeGivesTheFocusBack(t *testing.T) {
	t.Parallel()
	p := openPlayer(t, harness.Desktop, "#deal=1-5")
	p.tabTo("[data-column]")
	p.Press("ArrowRight")
	for key, name := range map[string]string{"?": "keys", "n": "new"} {
		p.Press(key)
		p.WaitFor(dialog(name))
		p.Wait(`document.activeElement.closest("dialog")`)
		p.Press("Escape")
		p.WaitGone("dialog[open]")
		p.Wait(focusedColumn + " === 1")
	}
	for _, key := range markup.Keys() {
		assert.Contains(t, p.Text(`[data-dialog="keys"]`), messagetest.Text(key.Does))
	}
}

func TestLetterShortcutsCanBeSwitchedOff(t *testing.T) {
	t.Parallel()
	p := openPlayer(t, harness.Desktop, "#deal=1-5")
	p.toggle("letters")
	p.play(byKeys, "d")
	p.Press("u", "n")
	p.play(byKeys, "d")
	p.Press("Control+z")
	p.Game.Undo()
	p.Agree()
}

func TestEveryControlShowsItsFocus(t *testing.T) {
	t.Parallel()
	p := openPlayer(t, harness.Desktop, "#deal=1-5")
	// A ring may be drawn on the control, its label, or something beside or inside it.
	check := func(string) {
		for seen := map[string]bool{}; ; {
			p.Press("Tab")
			control := harness.Eval[string](p.Page, `document.activeElement.outerHTML.slice(0, 200)`)
			if seen[control] {
				return
			}
			seen[control] = true
			assert.True(t, harness.Eval[bool](p.Page, `() => {
				const e = document.activeElement;
				const ringed = (e) => e && [null, "::before", "::after"].some((part) => {
					const style = getComputedStyle(e, part);
					return style.outlineStyle !== "none" && parseFloat(style.outlineWidth) > 0;
				});
				return e === document.body || [e, e.closest("label"), e.nextElementSibling, ...e.children].some(ringed);
			}`), "no ring on %s", control)
		}
	}
	check("table")
	p.inEachDialog(check)
}
