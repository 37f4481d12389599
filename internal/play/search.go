package play

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/words"
	"github.com/spinneret/spinneret/internal/solver"
)

// Budgets for the solver, which runs about three times slower in a browser.
const (
	verdictWork = solver.WorkPerSecond
	mostWork    = 64 * verdictWork // where "keep looking" stops growing
	finishWork  = verdictWork / 2
	probeWork   = verdictWork / 4 // for each position of a review, and each candidate deal
	bigSearch   = verdictWork / 3
)

// search is what the coach has found by looking at every card.
type search struct {
	proof proof
	busy  string // what the player is waiting for, in words
}

// A proof is a verdict on one position.
type proof struct {
	board   game.Board
	verdict solver.Verdict
	line    []game.Move // the win
	work    int64       // the budget that it was given
	told    bool        // the player knows of it
}

func (f proof) sentence() string { return words.Verdict(f.verdict, len(f.line)) }

// after returns what is still proved one step on: a lost game stays lost, and a
// won one stays won along its line.
func (f proof) after(before game.Board, step game.Step) proof {
	switch {
	case f.board != before:
		return proof{}
	case f.verdict == solver.Won && len(f.line) > 1 && f.line[0] == step.Move:
		f.line = f.line[1:]
	case f.verdict != solver.Lost:
		return proof{}
	}
	f.board = step.Board
	return f
}

// solve searches a position, and passes on a win only once the rules have confirmed it.
func (p *Player) solve(lane Lane, board game.Board, work int64, then func(proof), failed func()) {
	p.ask(lane, coach.Question{Topic: coach.Solve, Opening: board, Work: work}, func(a coach.Answer) {
		if a.Verdict == solver.Won {
			if g, err := game.Replay(board, a.Line()); err != nil || !g.Board().Won() {
				failed()
				return
			}
		}
		then(proof{board: board, verdict: a.Verdict, line: a.Line(), work: work})
	}, failed)
}

// resetSearch carries a proof over to the new position, if it still holds there.
func (p *Player) resetSearch() {
	var known proof
	if n := p.game.Played(); n > 0 {
		known = p.search.proof.after(p.game.Step(n-1).Board, p.game.Step(n))
	}
	p.search.proof = known
	p.searchUnasked()
}

// searchUnasked starts the search, if any, that the position and the settings call for.
func (p *Player) searchUnasked() {
	p.stopSearch()
	switch board, known := p.game.Board(), p.search.proof; {
	case board.Won():
	case known.verdict != solver.Unknown:
		if p.is(liveVerdict) {
			p.reveal(known)
		}
	case p.is(liveVerdict):
		p.solve(searchLane, board, verdictWork, func(found proof) {
			p.reveal(found)
			p.say(words.VerdictInBrief(found.verdict) + ".")
		}, p.searchFailed)
	case board.Hidden() == 0:
		p.solve(searchLane, board, finishWork, func(found proof) {
			if p.search.proof = found; p.canFinish() && p.record.Lesson == "" {
				p.say(words.CanFinish)
			}
		}, func() {})
	}
}

// askVerdict answers "Can I still win?". Asked again without an answer, it looks for longer.
func (p *Player) askVerdict() {
	answer := func(found proof) {
		p.reveal(found)
		p.tell(found.sentence())
	}
	switch known := p.search.proof; {
	case p.game.Board().Won():
		p.tell(words.AlreadyWon)
	case known.verdict != solver.Unknown:
		answer(known)
	case p.search.busy != words.Searching:
		p.beginSearch(words.Searching)
		p.search.proof.told = false
		p.solve(searchLane, p.game.Board(), min(max(4*known.work, verdictWork), mostWork), answer, p.searchFailed)
	}
}

func (p *Player) stopSearch() {
	p.drop(searchLane)
	p.search.busy = ""
}

func (p *Player) beginSearch(what string) {
	p.stopSearch()
	p.notice.clear()
	p.search.busy = what
	p.say(what)
}

// reveal lets the player know a verdict on the position in hand.
func (p *Player) reveal(found proof) {
	found.told = true
	p.search = search{proof: found}
	p.markAssisted(found)
}

// markAssisted marks the game if a proof says something about cards that the player cannot see.
func (p *Player) markAssisted(found proof) {
	if found.verdict != solver.Unknown && found.board.Hidden() > 0 && !p.record.Assisted {
		p.record.Assisted = true
		p.keep(false)
	}
}

func (p *Player) searchFailed() {
	p.search.busy = ""
	p.tell(words.CoachFailed)
}

func (p *Player) cancelSearch() {
	if p.search.busy != "" {
		p.stopSearch()
		p.tell(words.Cancelled)
	}
}

// canFinish reports whether nothing is hidden and a winning line is in hand.
func (p *Player) canFinish() bool {
	return p.search.proof.verdict == solver.Won && p.game.Board().Hidden() == 0
}

func (p *Player) fillVerdict(panel *Panel) {
	known := p.search.proof
	if known.told && p.playback == nil {
		panel.set("verdict", [...]string{solver.Unknown: "unknown", solver.Won: "winnable", solver.Lost: "lost"}[known.verdict])
		panel.set("verdict-words", words.VerdictInBrief(known.verdict))
	}
	panel.set("searching", flag(p.search.busy != ""))
}
