package coach

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/message/phrase"
	"github.com/spinneret/spinneret/internal/play/notice"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/solver"
)

// lastWin answers "Where did it go wrong?". It looks for the latest position of the game
// from which a win is found. Every position before a winnable one is winnable, so it can halve.
type lastWin struct {
	*desk
	search   *search
	playback *playback

	won      int   // the latest position known to be winnable; -1 for none
	win      proof // and its proof
	unsolved []int // later positions where no win was found, the earliest last
	proofs   map[int]proof
}

// start first says what it will cost the game, unless the player has agreed to that.
func (r *lastWin) start(agreed bool) {
	g, about := r.table.Game(), r.table.About()
	if g.Played() == 0 || g.Board().Won() {
		return
	}
	if !agreed && about.Rated() && !about.Assisted && g.Opening().Hidden() > 0 {
		r.notices.Tell(message.New("wrong.warning"),
			notice.Button(protocol.Cancel, message.New("offer.cancel")), notice.Button(protocol.LookAnyway, message.New("offer.look-anyway")))
		return
	}
	r.search.begin(seekingMistake)
	// One past the end bounds the search, and is never itself looked at.
	r.won, r.unsolved, r.proofs = -1, []int{g.Played() + 1}, map[int]proof{}
	r.probe()
}

// next returns the position to search and the budget for it, or false when the search is done.
func (r *lastWin) next(played int) (position int, work int64, more bool) {
	bound := r.unsolved[len(r.unsolved)-1]
	if bound-r.won > 1 {
		return (r.won + bound) / 2, probeWork, true
	}
	// Before blaming a move, give the position after it a full search.
	blamed := r.proofs[bound]
	return bound, verdictWork, bound <= played && blamed.verdict == solver.Unknown && blamed.work < verdictWork
}

func (r *lastWin) note(position int, found proof) {
	r.proofs[position] = found
	if last := len(r.unsolved) - 1; r.unsolved[last] == position {
		r.unsolved = r.unsolved[:last]
	}
	if found.verdict == solver.Won {
		r.won, r.win = position, found
	} else {
		r.unsolved = append(r.unsolved, position)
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
	g, after := r.table.Game(), r.proofs[r.won+1]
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
		blame := message.New("wrong.move", "proved", proved, "number", r.won+1, "move", phrase.Move(r.win.board, g.Step(r.won+1).Move))
		r.playback.preview(r.won, r.win, message.Join(blame, thisWins(r.win.board, r.win.line[0])))
	}
}

func thisWins(b game.Board, m game.Move) message.Message {
	return message.New("wrong.better", "move", phrase.Move(b, m))
}
