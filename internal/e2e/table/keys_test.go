package table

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
func byArrows(table *harness.Visitor, m game.Move) {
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

func TestAWholeGameIsWonByKeyboardAndEar(t *testing.T) {
	t.Parallel()
	win := harness.SolutionOf(t, "1-5")
	p := harness.OpenPlayer(t, harness.Desktop, win.Link)
	p.Listen()
	p.TabTo("[data-column]")
	for i, move := range win.Moves {
		p.Play([]harness.Hand{byArrows, harness.ByKeys}[i%2], move)
		said := fmt.Sprintf("from column %d to %d.", move.From+1, move.To+1)
		if move == game.DealRow {
			said = "Dealt a row."
		}
		speech := p.Heard(said)
		for _, turned := range p.Game.Step(i + 1).Outcome.Turned {
			assert.Equal(t, 1, strings.Count(speech, "Turned up the "+messagetest.Text(message.Card(turned.Card))+" in column "+strconv.Itoa(turned.Column+1)+"."), speech)
		}
		if p.Game.Board().Won() {
			assert.Contains(t, speech, "You won!")
		}
	}
	p.ExpectWin(win.Score)
	p.TabTo("[data-win] " + harness.Offer("new"))
	p.Press("Enter")
	p.WaitFor(harness.Dialog("new"))
}

func TestTheTableCanBeReadAloud(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Desktop, harness.GapBeforeDeal)
	assert.Equal(t, 1, p.Count(`[aria-live], [role=status], [role=log], output, [role=alert]:not([hidden])`), "one live region")
	assert.Contains(t, p.AccessibleNames(), "Column 10")
	p.Listen()
	p.TabTo("[data-column]")
	p.Press("c")
	p.Heard(messagetest.Text(message.Column(p.Game.Board(), 0)))
	p.Press("t")
	p.Heard(messagetest.Text(table.SpeakTable(p.Game.Board())))
	for range 2 { // the same refusal twice is heard twice
		p.Press("Space")
		p.Heard("Column 7 is empty.")
	}
}

func TestShortcutsTakeEitherCaseAndLeaveTheBrowserItsOwn(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Desktop, "#deal=1-5")
	p.PlayMoves(harness.ByKeys, "d")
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
	p.ExpectEmptyHands()
	assert.False(t, p.Shows("dialog[open]"))
}

func TestSpaceDealsUnlessTheKeyboardChoseAButton(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Desktop, "#deal=1-5")
	p.PlayMoves(harness.ByKeys, "d.d")
	p.Act("undo")
	p.Game.Undo()
	p.PlayMoves(harness.ByKeys, "d.d")

	p.OpenDialog("stats")
	p.CloseDialog()
	p.PlayMoves(harness.ByKeys, "d")

	p.Press("Shift+Tab")
	p.TabTo(`[data-action="undo"]`)
	p.Press("Space")
	p.Game.Undo()
	p.Agree()
}

func TestKeysOpenDialogsAndEscapeGivesTheFocusBack(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Desktop, "#deal=1-5")
	p.TabTo("[data-column]")
	p.Press("ArrowRight")
	for key, name := range map[string]string{"?": "keys", "n": "new"} {
		p.Press(key)
		p.WaitFor(harness.Dialog(name))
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
	p := harness.OpenPlayer(t, harness.Desktop, "#deal=1-5")
	p.Toggle("letters")
	p.PlayMoves(harness.ByKeys, "d")
	p.Press("u", "n")
	p.PlayMoves(harness.ByKeys, "d")
	p.Press("Control+z")
	p.Game.Undo()
	p.Agree()
}

func TestEveryControlShowsItsFocus(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Desktop, "#deal=1-5")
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
	p.InEachDialog(check)
}
