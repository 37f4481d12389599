package table

import "slices"

// Postpone takes the steps of carries, of which the last turns a card or clears
// a run, and leaves out those that could as well be played after it. Then they
// are chosen with one more card known, and need not be taken back.
func (s *Store) Postpone(start Position, steps []Move) []Move {
	goal := start
	for _, m := range steps {
		s.Play(&goal, m)
	}
	needed := len(steps)
	for length := 1; length < needed; length++ {
		for end := needed - 1; end >= length; end = min(end, needed) - 1 {
			block := steps[end-length : end]
			order := slices.Concat(steps[:end-length], steps[end:needed], block, steps[needed:])
			if s.leadsTo(start, order, needed-length-1, goal) {
				steps, needed = order, needed-length
			}
		}
	}
	return steps[:needed]
}

// leadsTo reports whether every step has a route, only the one at event sets
// anything off, and they end at a goal.
func (s *Store) leadsTo(pos Position, steps []Move, event int, goal Position) bool {
	var line []Move
	for i, m := range steps {
		var ok bool
		line, ok = s.Route(line[:0], &pos, m)
		if !ok {
			return false
		}
		events := s.Play(&pos, m)
		if (events != 0) != (i == event) {
			return false
		}
	}
	return pos == goal
}
