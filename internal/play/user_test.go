package play_test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play"
	"github.com/spinneret/spinneret/internal/play/geometry"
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

func (t *tab) field(name string) string {
	return t.frame.Panel.Fields.Get(name) + t.frame.Panel.Lights.Get(name)
}

func (t *tab) message() string { return t.field("message") }

func (t *tab) list(name, field string) (values []string) {
	for _, row := range t.frame.Panel.Lists[name] {
		values = append(values, row.Get(field))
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

func (t *tab) pile(column int) []play.Card {
	var pile [game.Cards]play.Card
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
	parts := make([]string, game.Columns)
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

func (t *tab) tap(at geometry.Point) *tab {
	return t.do(play.PointerDown{At: at}, play.PointerUp{At: at})
}

func (t *tab) drag(from, to geometry.Point) *tab {
	return t.do(play.PointerDown{At: from}, play.PointerMoved{At: to}, play.PointerUp{At: to})
}

func (t *tab) press(keys ...string) *tab {
	events := make([]play.Event, len(keys))
	for i, key := range keys {
		events[i] = play.KeyPressed{Key: key, Focus: play.OnTable}
	}
	return t.do(events...)
}

func (t *tab) act(actions ...string) *tab {
	events := make([]play.Event, len(actions))
	for i, action := range actions {
		name, value, _ := strings.Cut(action, "=")
		events[i] = play.Acted{Action: name, Value: value}
	}
	return t.do(events...)
}

func (t *tab) change(name, value string) *tab { return t.do(play.Changed{Name: name, Value: value}) }

func (t *tab) follow(fragment string) *tab { return t.do(play.LinkFollowed{Fragment: fragment}) }

// play drags each move, and requires that it is taken.
func (t *tab) play(moves ...game.Move) *tab {
	for _, m := range moves {
		before := t.field("moves")
		if m == game.DealRow {
			t.act("deal")
		} else {
			t.drag(t.grip(m.From+1, m.Count), felt(m.To+1))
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
