package solver

import (
	"math/bits"
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/plan"
)

const (
	maxPlans = 4
	// quickEffort is for the further searches that one call may need.
	quickEffort = fullEffort / 5
	// tracedDetours is how many departures from the advice are traced one by one.
	tracedDetours = 6
)

// Advise returns what to do next, given the views of a game from its opening to
// now. The best plan comes first, and each has a different first move. There is
// none if the game is won, or if no way forward was found.
//
// The advice depends on the history alone, and following it never loops.
func Advise(history []game.View) []Plan {
	if len(history) == 0 {
		return nil
	}
	var plans []Plan
	now := history[len(history)-1].Board()
	for _, line := range newFairPlayer(plan.Usual).resume(sinceProgress(history)) {
		known := slices.ContainsFunc(plans, func(p Plan) bool { return p.Moves[0] == line[0] })
		if !known && len(plans) < maxPlans {
			plans = append(plans, explain(now, slices.Clone(line)))
		}
	}
	return plans
}

// sinceProgress returns the end of a history, from the view after its last progress.
func sinceProgress(history []game.View) []game.View {
	start := len(history) - 1
	for start > 0 && !progressed(history[start-1].Board(), history[start].Board()) {
		start--
	}
	return history[start:]
}

// resume returns the lines from the last of some views, between which there is
// no progress. Planning afresh after every move could change its mind for ever,
// so it works out which line the player is on, and puts the rest of that first.
func (p *fairPlayer) resume(views []game.View) [][]game.Move {
	now := len(views) - 1
	origin, effort := 0, fullEffort
	for detours := 0; origin < now; detours++ {
		played := 0
		if now-origin < longestLine {
			if lines := p.recall(views[origin], effort); len(lines) > 0 {
				if played = followed(lines[0], views[origin:]); origin+played == now {
					return append([][]game.Move{lines[0][played:]}, p.alternatives(views[now])...)
				}
			}
		}
		origin, effort = origin+played+1, quickEffort
		if detours >= tracedDetours {
			origin = checkpoint(origin, now)
		}
	}
	return p.recall(views[now], effort)
}

// alternatives returns other lines for a player who is on one. There are none
// once nothing is hidden: the line may be a win, which they would put at risk.
func (p *fairPlayer) alternatives(v game.View) [][]game.Move {
	if v.Board().Hidden() == 0 {
		return nil
	}
	return p.recall(v, quickEffort)
}

// followed returns how many moves of a line the views went through.
func followed(line []game.Move, views []game.View) int {
	played := 0
	for ; played < len(line) && played+1 < len(views); played++ {
		if after, _, _ := views[played].Board().Play(line[played]); after != views[played+1].Board() {
			break
		}
	}
	return played
}

// checkpoint returns the roundest binary number from first to last. It bounds the
// searches after a long wander, and still lets a line finish: a player who
// follows the advice is given a new line only at a rounder checkpoint, which
// lasts twice as long as the one before.
func checkpoint(first, last int) int {
	return last &^ (1<<(bits.Len(uint((first-1)^last))-1) - 1)
}
