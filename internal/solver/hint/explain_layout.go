package hint

import (
	"slices"

	"github.com/spinneret/spinneret/game"
)

// A layout is a table whose cards can be told from their twins. No card turns
// up in it, and no run leaves it.
type layout [game.Columns][]piece

type piece struct {
	card game.Card
	id   uint8
}

func layoutOf(b game.Board) (l layout) {
	id := uint8(0)
	for column := range b.Width() {
		for _, card := range b.Column(column) {
			l[column], id = append(l[column], piece{card, id}), id+1
		}
	}
	return l
}

func (l layout) play(m game.Move) layout {
	cut := len(l[m.From]) - m.Count
	l[m.From], l[m.To] = l[m.From][:cut], append(slices.Clip(l[m.To]), l[m.From][cut:]...)
	return l
}

func (l *layout) cards() (n int) {
	for _, pile := range l {
		n += len(pile)
	}
	return n
}

// linked returns, by id, the cards that lie on the next card of their suit.
func (l *layout) linked() (linked [game.Cards]bool) {
	for _, pile := range l {
		for row := 1; row < len(pile); row++ {
			linked[pile[row].id] = pile[row].card.Continues(pile[row-1].card)
		}
	}
	return linked
}

// links counts the linked cards.
func (l *layout) links() (n int) {
	for _, linked := range l.linked() {
		if linked {
			n++
		}
	}
	return n
}

func (l *layout) joinsSince(before *layout) (joins []Join) {
	was, is := before.linked(), l.linked()
	for column, pile := range l {
		for head, end := 0, 0; head < len(pile); head = end {
			for end = head + 1; end < len(pile) && is[pile[end].id]; {
				end++
			}
			for _, p := range pile[head+1 : end] {
				if !was[p.id] {
					joins = append(joins, Join{p.card, column, end - head})
				}
			}
		}
	}
	slices.SortStableFunc(joins, func(a, b Join) int { return b.Length - a.Length })
	return joins
}
