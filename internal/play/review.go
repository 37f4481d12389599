package play

import (
	"github.com/spinneret/spinneret/internal/play/words"
	"github.com/spinneret/spinneret/internal/solver"
)

// A reviewer looks for the latest position of the game from which a win is
// found. Every position before a winnable one is winnable, so it can halve.
type reviewer struct {
	won      int   // the latest position known to be winnable; -1 for none
	win      proof // and its proof
	unsolved []int // later positions where no win was found, the earliest last
	proofs   map[int]proof
}

func (p *Player) startReview() {
	if p.game.Played() == 0 || p.game.Board().Won() {
		return
	}
	p.beginSearch(words.Reviewing)
	// One past the end bounds the search, and is never itself looked at.
	p.probe(&reviewer{won: -1, unsolved: []int{p.game.Played() + 1}, proofs: map[int]proof{}})
}

// next returns the position to search and the budget for it, or false when the review is done.
func (r *reviewer) next(played int) (position int, work int64, more bool) {
	bound := r.unsolved[len(r.unsolved)-1]
	if bound-r.won > 1 {
		return (r.won + bound) / 2, probeWork, true
	}
	// Before blaming a move, give the position after it a full search.
	blamed := r.proofs[bound]
	return bound, verdictWork, bound <= played && blamed.verdict == solver.Unknown && blamed.work < verdictWork
}

func (r *reviewer) note(position int, found proof) {
	r.proofs[position] = found
	if last := len(r.unsolved) - 1; r.unsolved[last] == position {
		r.unsolved = r.unsolved[:last]
	}
	if found.verdict == solver.Won {
		r.won, r.win = position, found
	} else {
		r.unsolved = append(r.unsolved, position)
	}
}

func (p *Player) probe(r *reviewer) {
	position, work, more := r.next(p.game.Played())
	if !more {
		p.concludeReview(r)
		return
	}
	note := func(found proof) {
		r.note(position, found)
		p.probe(r)
	}
	// If the move that was played is the winning line's own, the win carries over for nothing.
	if position == r.won+1 && r.won >= 0 {
		if carried := r.win.after(r.win.board, p.game.Step(position)); carried.verdict == solver.Won {
			note(carried)
			return
		}
	}
	p.solve(searchLane, p.game.Step(position).Board, work, note, p.searchFailed)
}

func (p *Player) concludeReview(r *reviewer) {
	p.search.busy = ""
	switch after := r.proofs[r.won+1]; r.won {
	case -1:
		p.markAssisted(after)
		p.tell(words.NeverWinnable(after.verdict))
	case p.game.Played():
		p.reveal(r.win)
		p.tell(r.win.sentence())
	default:
		p.markAssisted(r.win)
		played := p.game.Step(r.won + 1).Move
		p.preview(r.won, r.win, words.WentWrong(r.win.board, r.won+1, played, r.win.line[0], after.verdict))
	}
}
