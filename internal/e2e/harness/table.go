package harness

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/stretchr/testify/require"
)

// A Table is the player's page, seen through its documented hooks.
type Table struct {
	*Page
	// Game is what the page ought to show. Play keeps it in step; a test that
	// changes the game in another way does the same to it, then calls Agree.
	Game *game.Game
}

// OpenTable visits the player and waits until it takes input. If the URL links
// to a deal or a position, it also waits until that is shown.
func OpenTable(p *Page, url string) *Table {
	p.t.Helper()
	t := &Table{Page: p}
	t.Visit(url)
	t.WaitReady()
	if _, link, _ := strings.Cut(url, "#"); strings.HasPrefix(link, "deal=") || strings.HasPrefix(link, "position=") {
		t.Game = GameOf(p.t, link)
		t.Agree()
	}
	return t
}

// WaitReady waits until the table takes input.
func (t *Table) WaitReady() {
	t.t.Helper()
	t.WaitFor("[data-board][data-ready]")
}

// WaitStatus waits until the game is "playing", "stuck" or "won".
func (t *Table) WaitStatus(status string) {
	t.t.Helper()
	t.WaitFor(`[data-board][data-status="` + status + `"]`)
}

// Act presses the button of an action, such as "undo". It opens the menu if that is the only place with one.
func (t *Table) Act(action string) {
	t.t.Helper()
	button := `[data-action="` + action + `"]`
	if action != "close" && !t.Shows(button) && !t.Shows("dialog[open]") && t.Count(`[data-dialog="menu"] `+button) > 0 {
		t.Act("menu")
	}
	t.Click(button)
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
func (t *Table) Look() Sight {
	t.t.Helper()
	return Eval[Sight](t.Page, `() => {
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
func (t *Table) Agree() {
	t.t.Helper()
	want := SightOf(t.Game)
	var got Sight
	poll(func() bool { got = t.Look(); return got == want })
	require.Equal(t.t, want, got, "the table after %s", game.FormatMoves(t.Game.Moves()))
}

// CardAt returns the selector of a card. Here, as in package game, columns count from 0.
func CardAt(column, row int) string {
	return fmt.Sprintf(`[data-card][data-in="%d"][data-row="%d"]`, column+1, row)
}

// ColumnAt returns the selector of a column's drop area.
func ColumnAt(column int) string { return fmt.Sprintf(`[data-column="%d"]`, column+1) }

// Grip returns a point in the uncovered strip of the first of a column's front count cards.
func (t *Table) Grip(column, count int) Point {
	t.t.Helper()
	t.Settle()
	row := t.Game.Board().Height(column) - count
	return Eval[Point](t.Page, `(selector, above) => {
		const card = document.querySelector(selector).getBoundingClientRect();
		const next = document.querySelector(above)?.getBoundingClientRect();
		const end = next?.top > card.top ? Math.min(next.top, card.bottom) : card.bottom;
		return { x: card.left + card.width / 2, y: (card.top + end) / 2 };
	}`, CardAt(column, row), CardAt(column, row+1))
}

// Middle returns the middle of a column's drop area.
func (t *Table) Middle(column int) Point {
	t.t.Helper()
	return t.Box(ColumnAt(column)).Centre()
}

// A Hand is a way of making a move.
type Hand func(*Table, game.Move)

// ByDrag drags the cards to their column, and presses the stock to deal.
func ByDrag(pointer Pointer) Hand {
	return byPointer(pointer, func(t *Table, from, to Point) { t.Drag(pointer, from, to) })
}

// ByTap taps the cards, then their column, and presses the stock to deal.
func ByTap(pointer Pointer) Hand {
	return byPointer(pointer, func(t *Table, from, to Point) {
		t.Tap(pointer, from)
		t.Tap(pointer, to)
	})
}

func byPointer(pointer Pointer, carry func(t *Table, from, to Point)) Hand {
	return func(t *Table, m game.Move) {
		t.t.Helper()
		if m == game.DealRow {
			t.Tap(pointer, t.Box("[data-stock]").Centre())
			return
		}
		carry(t, t.Grip(m.From, m.Count), t.Middle(m.To))
	}
}

// ByKeys names the columns by their digits, and deals with Space.
func ByKeys(t *Table, m game.Move) {
	t.t.Helper()
	t.Press(keysFor(t.Game.Board(), m)...)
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
func (t *Table) Rush(moves ...game.Move) {
	t.t.Helper()
	var keys []string
	for _, m := range moves {
		keys = append(keys, keysFor(t.Game.Board(), m)...)
		_, err := t.Game.Play(m)
		require.NoError(t.t, err)
	}
	t.Run(`(keys) => keys.forEach((key) =>
		document.querySelector("[data-board]").dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })))`, keys)
	t.Agree()
}

// Play makes moves, and checks the whole table after each.
func (t *Table) Play(hand Hand, moves ...game.Move) {
	t.t.Helper()
	for _, m := range moves {
		hand(t, m)
		t.Expect(m)
	}
}

// Expect waits until the table shows that a move was made.
func (t *Table) Expect(m game.Move) {
	t.t.Helper()
	_, err := t.Game.Play(m)
	require.NoError(t.t, err)
	t.Agree()
}
