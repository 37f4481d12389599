package view_test

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

type change struct {
	list         string
	row          int
	field, value string
	wait         int
}

func parse(t *testing.T, text string) (changes []change) {
	parts := strings.Split(text, "\x00")
	require.Equal(t, 1, len(parts)%5)
	for ; len(parts) > 1; parts = parts[5:] {
		row, err := strconv.Atoi(parts[1])
		require.NoError(t, err)
		wait, err := strconv.Atoi(parts[4])
		require.NoError(t, err)
		changes = append(changes, change{parts[0], row, parts[2], parts[3], wait})
	}
	return changes
}

type lists map[string][]row

type row map[string]string

// A page applies patches as draw.ts does.
type page struct {
	lists   lists
	waiting []change
}

func newPage() *page { return &page{lists: lists{}} }

func (p *page) apply(t *testing.T, text string) *page {
	changes := parse(t, text)
	for _, c := range changes {
		p.waiting = slices.DeleteFunc(p.waiting, func(old change) bool {
			return old.list == c.list && (c.field == "" && old.row >= c.row || old.row == c.row && old.field == c.field)
		})
	}
	for _, c := range changes {
		if c.field == "" {
			p.lists[c.list] = p.lists[c.list][:c.row]
			continue
		}
		for len(p.lists[c.list]) <= c.row {
			p.lists[c.list] = append(p.lists[c.list], row{})
		}
		if c.wait == 0 {
			p.show(c)
		} else {
			p.waiting = append(p.waiting, c)
		}
	}
	maps.DeleteFunc(p.lists, func(_ string, rows []row) bool { return len(rows) == 0 })
	return p
}

func (p *page) show(c change) {
	if p.lists[c.list][c.row][c.field] = c.value; c.value == "" {
		delete(p.lists[c.list][c.row], c.field)
	}
}

func (p *page) pass(millis int) {
	slices.SortStableFunc(p.waiting, func(a, b change) int { return cmp.Compare(a.wait, b.wait) })
	for ; len(p.waiting) > 0 && p.waiting[0].wait <= millis; p.waiting = p.waiting[1:] {
		p.show(p.waiting[0])
	}
	for i := range p.waiting {
		p.waiting[i].wait -= millis
	}
}

// atRest returns what the page shows once nothing waits.
func (p *page) atRest() lists {
	p.pass(math.MaxInt)
	return p.lists
}
