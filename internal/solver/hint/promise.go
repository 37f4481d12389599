package hint

import "github.com/spinneret/spinneret/game"

// Promise returns the line that a Gentle game promises: moves from its opening
// to a win. It is the game so far and then the hint's play, or else the hint's
// play from the opening. It reports false if the hint wins from neither.
func (j *Judge) Promise(g *game.Game) (line []game.Move, ok bool) {
	plans, won := j.Play(g.Board())
	if won {
		return append(append(line, g.Moves()...), Line(plans)...), true
	}
	if g.Played() > 0 {
		return j.Promise(game.New(g.Opening()))
	}
	return nil, false
}

// Promised returns the plan that keeps to a promised line, and false if the
// game's table is not on that line or the line does not win. Hand it to
// [Judge.Advise] as the kept plan, and the hints win whatever has become of the
// hint since the promise. It needs no search, and no weights.
func Promised(g *game.Game, line []game.Move) (p Plan, ok bool) {
	b, now := g.Opening(), g.Board()
	var rest []game.Move
	for i, m := range line {
		if b == now {
			rest = line[i:] // the last visit counts, so a line that dithers cannot loop
		}
		var err error
		if b, _, err = b.Play(m); err != nil {
			return Plan{}, false
		}
	}
	if rest == nil || !b.Won() {
		return Plan{}, false
	}
	return Plan{From: now.View().Board(), Moves: UntilProgress(now, rest), Chance: Sure}, true
}
