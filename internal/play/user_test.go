package play_test

import (
	"net/url"
	"os"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/geometry"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

// This file is what a user can see and do in a tab. Columns count from 1.

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func solution(t testing.TB, deal string) []game.Move {
	for line := range strings.Lines(string(must(os.ReadFile("testdata/solutions.txt")))) {
		if fields := strings.Fields(line); fields[0] == deal {
			return must(game.ParseMoves(fields[2]))
		}
	}
	t.Fatalf("no solution for %s", deal)
	return nil
}

func valueOf(fields view.Fields, name string) string {
	for _, field := range fields {
		if field.Name.String() == name {
			return field.Value
		}
	}
	return ""
}

// pageFields lets a misspelt name fail, where it would otherwise read as empty.
var pageFields = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{}
	for _, field := range protocol.Declared().Fields {
		names[field.String()] = true
	}
	return names
})

func (t *tab) field(name string) string {
	if !pageFields()[name] {
		t.t.Fatalf("there is no field %q", name)
	}
	return valueOf(t.frame.Panel.Fields, name) + valueOf(t.frame.Panel.Lights, name)
}

func (t *tab) dialog() string { return t.frame.Panel.Dialog.String() }

func (t *tab) look(setting string) string {
	return must(url.ParseQuery(t.frame.Panel.Look)).Get(setting)
}

func (t *tab) message() string { return t.field("message") }

func (t *tab) list(name, field string) (values []string) {
	for list, rows := range t.frame.Panel.Lists {
		if list.String() == name {
			for _, row := range rows {
				values = append(values, valueOf(row, field))
			}
		}
	}
	return values
}

func (t *tab) offers() []string { return t.list("offers", "key") }

// columnsWith returns the columns that have a field, such as "legal".
func (t *tab) columnsWith(field string) (columns []int) {
	for column := 1; column <= game.Columns; column++ {
		if t.field(field+"-"+strconv.Itoa(column)) != "" {
			columns = append(columns, column)
		}
	}
	return columns
}

func (t *tab) pile(column int) []view.Card {
	var pile [game.Cards]view.Card
	height := 0
	for _, card := range t.frame.Cards {
		if card.Column == column {
			pile[card.Row] = card
			height++
		}
	}
	return pile[:height]
}

func (t *tab) held() (faces []string) {
	for column := 1; column <= game.Columns; column++ {
		for _, card := range t.pile(column) {
			if card.Held != "" {
				faces = append(faces, card.Face)
			}
		}
	}
	return faces
}

// table returns the drawn cards in the notation of a masked board.
func (t *tab) table() string {
	parts := make([]string, t.width())
	for i := range parts {
		for _, card := range t.pile(i + 1) {
			if card.Face == "" {
				parts[i] += "??"
			} else if strings.HasSuffix(parts[i], "?") {
				parts[i] += ":" + card.Face
			} else {
				parts[i] += card.Face
			}
		}
	}
	if stock := t.count("stock"); stock > 0 {
		parts = append(parts, strings.Repeat("??", stock))
	}
	return strings.Join(parts, "/")
}

func (t *tab) width() int { return must(strconv.Atoi(t.field("columns"))) }

func (t *tab) count(zone string) (n int) {
	for _, card := range t.frame.Cards {
		if card.Zone == zone {
			n++
		}
	}
	return n
}

func masked(b game.Board) string { return b.View().Board().String() }

// grip returns a point on the strip of the card that is count from a column's front.
func (t *tab) grip(column, count int) geometry.Point {
	pile := t.pile(column)
	return pile[len(pile)-count].At.Plus(geometry.Point{X: 20, Y: 4})
}

func felt(column int) geometry.Point {
	return geometry.Point{X: desktop.Left(column-1) + 20, Y: desktop.Height - 1}
}

// felt is the same for the game on the table, however wide.
func (t *tab) felt(column int) geometry.Point {
	layout := desktop
	layout.Columns = t.width()
	return geometry.Point{X: layout.Left(column-1) + 20, Y: layout.Height - 1}
}

func (t *tab) tap(at geometry.Point) *tab {
	return t.do(protocol.PointerDown{At: at}, protocol.PointerUp{At: at})
}

func (t *tab) drag(from, to geometry.Point) *tab {
	return t.do(protocol.PointerDown{At: from}, protocol.PointerMoved{At: to}, protocol.PointerUp{At: to})
}

func (t *tab) press(keys ...string) *tab {
	events := make([]protocol.Event, len(keys))
	for i, key := range keys {
		events[i] = protocol.KeyPressed{Key: key, Focus: protocol.OnTable}
	}
	return t.do(events...)
}

func acted(action, value string) protocol.Acted {
	if protocol.ActionNamed(action) == (protocol.Action{}) {
		panic("there is no action " + action)
	}
	return protocol.Acted{Action: protocol.ActionNamed(action), Value: value}
}

func (t *tab) act(actions ...string) *tab {
	events := make([]protocol.Event, len(actions))
	for i, action := range actions {
		name, value, _ := strings.Cut(action, "=")
		events[i] = acted(name, value)
	}
	return t.do(events...)
}

func (t *tab) change(name, value string) *tab {
	return t.do(protocol.Changed{Control: protocol.ControlNamed(name), Value: value})
}

func (t *tab) follow(fragment string) *tab { return t.do(protocol.LinkFollowed{Fragment: fragment}) }

// play drags each move, and requires that it is taken.
func (t *tab) play(moves ...game.Move) *tab {
	for _, m := range moves {
		before := t.field("moves")
		if m == game.DealRow {
			t.act("deal")
		} else {
			t.drag(t.grip(m.From+1, m.Count), t.felt(m.To+1))
		}
		require.NotEqual(t.t, before, t.field("moves"), "%s: %s", m, t.message())
	}
	return t
}

func (t *tab) moves(text string) *tab { return t.play(must(game.ParseMoves(text))...) }

func (t *tab) win(deal string) *tab { return t.follow("#deal=" + deal).play(solution(t.t, deal)...) }

// figures returns some of the 1-suit statistics, as the dialog shows them.
func (t *tab) figures(names ...string) string {
	t.act("stats")
	defer t.act("close")
	values := make([]string, len(names))
	for i, name := range names {
		values[i] = t.field(name + "-1")
	}
	return strings.Join(values, " ")
}
