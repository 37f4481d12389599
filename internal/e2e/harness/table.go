package harness

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/stretchr/testify/require"
)

// WaitReady waits until the table takes input.
func (p *Visitor) WaitReady() {
	p.t.Helper()
	p.WaitFor("[data-board][data-ready]")
}

// WaitStatus waits until the game is "playing", "stuck" or "won".
func (p *Visitor) WaitStatus(status string) {
	p.t.Helper()
	p.WaitFor(`[data-board][data-status="` + status + `"]`)
}

// Act presses the button of an action, such as "undo". It opens the menu if that is the only place with one.
func (p *Visitor) Act(action string) {
	p.t.Helper()
	button := `[data-action="` + action + `"]`
	if action != "close" && !p.Shows(button) && !p.Shows("dialog[open]") && p.Count(`[data-dialog="menu"] `+button) > 0 {
		p.Act("menu")
		p.WaitFor(Dialog("menu"))
	}
	if !p.Shows(button) && p.Count(`dialog[open] .menu-more:not([open]) `+button) > 0 {
		p.Click(".menu-more summary")
	}
	if (action == "stats" || action == "history") && !p.Shows(button) { // these are tabs beside Progress
		if !p.Shows("dialog[open] .tabs") {
			p.Click(`[data-action="progress"]`)
			p.WaitFor(Dialog("progress"))
		}
		button = "dialog[open] " + Offer(action)
	}
	p.Click(button)
}

// A Sight is what the table shows.
type Sight struct {
	Columns            string // as in a position, with ?? for a face-down card
	Rows, Score, Moves int
}

// SightOf returns what the table ought to show of a game.
func SightOf(g *game.Game) Sight {
	board := g.Board().View().Board()
	columns := make([]string, board.Width())
	for i := range columns {
		for _, card := range board.Column(i) {
			columns[i] += card.String()
		}
	}
	return Sight{strings.Join(columns, "/"), board.RowsLeft(), g.Score(), g.Played()}
}

// Look returns what the table shows now.
func (p *Visitor) Look() Sight {
	p.t.Helper()
	return Eval[Sight](p.Page, `() => {
		const columns = Array.from(document.querySelectorAll("[data-column]:not([hidden])"), () => []);
		for (const { dataset } of document.querySelectorAll("[data-card][data-in][data-row]")) {
			const column = columns[dataset.in - 1];
			column[dataset.row] = (column[dataset.row] ?? "") + (dataset.card || "??");
		}
		const number = (hook) => Number(document.querySelector(hook).textContent);
		return {
			columns: columns.map((column) => Array.from(column, (card) => card ?? "[missing]").join("")).join("/"),
			rows: Number(document.querySelector("[data-stock]").dataset.stock),
			score: number("[data-score]"),
			moves: number("[data-moves]"),
		};
	}`)
}

// Agree waits until the table shows Game.
func (p *Visitor) Agree() {
	p.t.Helper()
	want := SightOf(p.Game)
	var got Sight
	poll(func() bool { got = p.Look(); return got == want })
	require.Equal(p.t, want, got, "the table after %s", game.FormatMoves(p.Game.Moves()))
}

// CardAt returns the selector of a card. Here, as in package game, columns count from 0.
func CardAt(column, row int) string {
	return fmt.Sprintf(`[data-card][data-in="%d"][data-row="%d"]`, column+1, row)
}

// ColumnAt returns the selector of a column's drop area.
func ColumnAt(column int) string { return fmt.Sprintf(`[data-column="%d"]`, column+1) }

// Grip returns a point in the uncovered strip of the first of a column's front count cards.
func (p *Visitor) Grip(column, count int) Point {
	p.t.Helper()
	p.Settle()
	row := p.Game.Board().Height(column) - count
	return Eval[Point](p.Page, `(selector, above) => {
		const card = document.querySelector(selector).getBoundingClientRect();
		const next = document.querySelector(above)?.getBoundingClientRect();
		const end = next?.top > card.top ? Math.min(next.top, card.bottom) : card.bottom;
		return { x: card.left + card.width / 2, y: (card.top + end) / 2 };
	}`, CardAt(column, row), CardAt(column, row+1))
}

// Middle returns the middle of a column's drop area.
func (p *Visitor) Middle(column int) Point {
	p.t.Helper()
	return p.Box(ColumnAt(column)).Centre()
}

// A Hand is a way of making a move.
type Hand func(*Visitor, game.Move)

// The usual hands.
var (
	ByMouse  = ByDrag(Mouse)
	ByFinger = ByDrag(Finger)
)

// ByDrag drags the cards to their column, and presses the stock to deal.
func ByDrag(pointer Pointer) Hand {
	return byPointer(pointer, func(p *Visitor, from, to Point) { p.Drag(pointer, from, to) })
}

// ByTap taps the cards, then their column, and presses the stock to deal.
func ByTap(pointer Pointer) Hand {
	return byPointer(pointer, func(p *Visitor, from, to Point) {
		p.Tap(pointer, from)
		p.Tap(pointer, to)
	})
}

func byPointer(pointer Pointer, carry func(p *Visitor, from, to Point)) Hand {
	return func(p *Visitor, m game.Move) {
		p.t.Helper()
		if m == game.DealRow {
			p.Tap(pointer, p.Box("[data-stock]").Centre())
			return
		}
		carry(p, p.Grip(m.From, m.Count), p.Middle(m.To))
	}
}

// ByKeys names the columns by their digits, and deals with Space.
func ByKeys(p *Visitor, m game.Move) {
	p.t.Helper()
	p.Press(keysFor(p.Game.Board(), m)...)
}

func keysFor(board game.Board, m game.Move) []string {
	if m == game.DealRow {
		return []string{" "}
	}
	digit := func(column int) string { return strconv.Itoa((column + 1) % 10) }
	keys := []string{digit(m.From)}
	// A digit picks up the whole run, and only an empty column leaves a choice of how much of it to drop.
	if board.Height(m.To) == 0 {
		keys = append(keys, slices.Repeat([]string{"ArrowDown"}, board.Run(m.From)-m.Count)...)
	}
	return append(keys, digit(m.To))
}

// Rush makes moves with scripted key events, all within one frame. It is for
// reaching a position quickly, and tests no input.
func (p *Visitor) Rush(moves ...game.Move) {
	p.t.Helper()
	var keys []string
	for _, m := range moves {
		keys = append(keys, keysFor(p.Game.Board(), m)...)
		_, err := p.Game.Play(m)
		require.NoError(p.t, err)
	}
	p.Run(`(keys) => keys.forEach((key) =>
		document.querySelector("[data-board]").dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })))`, keys)
	p.Agree()
}

// Play makes moves, and checks the whole table after each.
func (p *Visitor) Play(hand Hand, moves ...game.Move) {
	p.t.Helper()
	for _, m := range moves {
		hand(p, m)
		p.Expect(m)
	}
}

// Expect waits until the table shows that a move was made.
func (p *Visitor) Expect(m game.Move) {
	p.t.Helper()
	_, err := p.Game.Play(m)
	require.NoError(p.t, err)
	p.Agree()
}
