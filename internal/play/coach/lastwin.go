package coach

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
	"github.com/spinneret/spinneret/internal/solver"
)

// lastWin answers "Where did it go wrong?". It looks for the latest position of the game
// from which a win is found. Every position before a winnable one is winnable, so it can halve.
type lastWin struct {
	*common
	search   *search
	playback *playback

	won      int    // the latest position known to be winnable; -1 for none
	win      proof  // and its proof
	unsolved []miss // later positions, the earliest last
}

// A miss is a position where no win was found.
type miss struct {
	position int
	proof
}

// start first says what it will cost the game, unless the player has agreed to that.
func (r *lastWin) start(agreed bool) {
	g, about := r.table.Game(), r.table.About()
	if g.Played() == 0 || g.Board().Won() {
		return
	}
	if !agreed && about.Rated() && !about.Assisted && g.Opening().Hidden() > 0 {
		r.notices.Tell(message.New("wrong.warning"),
			view.Button(protocol.Cancel, message.New("offer.cancel")), view.Button(protocol.LookAnyway, message.New("offer.look-anyway")))
		return
	}
	r.search.begin(seekingMistake)
	// One past the end bounds the search, and is never itself looked at.
	r.won, r.unsolved = -1, []miss{{position: g.Played() + 1}}
	r.probe()
}

func (r *lastWin) earliestMiss() *miss { return &r.unsolved[len(r.unsolved)-1] }

// next returns the position to search and the budget for it, or false when the search is done.
func (r *lastWin) next(played int) (position int, work int64, more bool) {
	bound := r.earliestMiss()
	if bound.position-r.won > 1 {
		return (r.won + bound.position) / 2, probeWork, true
	}
	// Before blaming a move, give the position after it a full search.
	return bound.position, verdictWork, bound.position <= played && bound.verdict == solver.Unknown && bound.work < verdictWork
}

func (r *lastWin) note(position int, found proof) {
	if r.earliestMiss().position == position {
		r.unsolved = r.unsolved[:len(r.unsolved)-1]
	}
	if found.verdict == solver.Won {
		r.won, r.win = position, found
	} else {
		r.unsolved = append(r.unsolved, miss{position, found})
	}
	r.probe()
}

func (r *lastWin) probe() {
	g := r.table.Game()
	position, work, more := r.next(g.Played())
	if !more {
		r.conclude()
		return
	}
	// If the move that was played is the winning line's own, the win carries over for nothing.
	if position == r.won+1 && r.won >= 0 {
		if carried := r.win.after(r.win.board, g.Step(position)); carried.verdict == solver.Won {
			r.note(position, carried)
			return
		}
	}
	r.workers.solve(searchLane, g.Step(position).Board, work, func(found proof) { r.note(position, found) }, r.search.failed)
}

func (r *lastWin) conclude() {
	r.search.busy = idle
	g, after := r.table.Game(), r.earliestMiss().proof
	proved := after.verdict == solver.Lost
	switch r.won {
	case -1:
		r.search.markAssisted(after)
		r.notices.Tell(message.New("wrong.never", "proved", proved))
	case g.Played():
		r.search.reveal(r.win)
		r.notices.Tell(r.win.sentence())
	default:
		r.search.markAssisted(r.win)
		blame := message.New("wrong.move", "proved", proved, "number", r.won+1, "move", message.Move(r.win.board, g.Step(r.won+1).Move))
		r.playback.preview(r.won, r.win, message.Join(blame, thisWins(r.win.board, r.win.line[0])))
	}
}

func thisWins(b game.Board, m game.Move) message.Message {
	return message.New("wrong.better", "move", message.Move(b, m))
}
