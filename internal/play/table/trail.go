package table

import (
	"github.com/spinneret/spinneret/internal/play/current"
)

// In beats. A long group is shown faster, so that none keeps the player waiting.
const (
	slowestStep  = 1.1
	fastestStep  = 0.3
	longestTrail = 12
)

// A trail has the cards follow a group of moves that the game has already made.
// It never holds the player up: at any input the cards catch up.
type trail struct {
	table    *Table
	beat     float64 // milliseconds; 0 if nothing is to move
	shown    int     // the count of moves that the cards have come to
	interval float64
	nextAt   float64 // 0 while the cards are not behind
}

func (r *trail) game() current.Reader {
	if r.nextAt == 0 {
		return r.table.Game()
	}
	return current.Earlier{Reader: r.table.Game(), Count: r.shown}
}

func (r *trail) start(from int) {
	r.interval = r.beat * min(max(longestTrail/float64(r.table.Game().Played()-from), fastestStep), slowestStep)
	r.show(from + 1)
}

func (r *trail) wake() {
	if r.nextAt != 0 && r.table.out.Now() >= r.nextAt {
		r.show(r.shown + 1)
	}
}

func (r *trail) catchUp() {
	if r.nextAt != 0 {
		r.show(r.table.Game().Played())
	}
}

func (r *trail) drop() { r.nextAt = 0 }

func (r *trail) show(played int) {
	t := r.table
	r.shown, r.nextAt = played, t.out.Now()+r.interval
	if played == t.Game().Played() {
		r.drop()
		t.Celebrate()
	}
	t.pieces.Arrange(r.game())
	t.out.Sound(SoundOf(r.game()))
}
