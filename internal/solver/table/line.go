package table

import "slices"

// A Trail records how a search reached each of its positions.
type Trail struct{ steps []step }

// A Mark names a place on a [Trail].
type Mark int32

// Start marks the position that a search began from.
const Start Mark = 0

type step struct {
	from Mark
	move Move
}

// Reset forgets every mark but [Start].
func (t *Trail) Reset() { t.steps = t.steps[:0] }

// Add returns the mark of the position that a move leads to.
func (t *Trail) Add(from Mark, m Move) Mark {
	t.steps = append(t.steps, step{from, m})
	return Mark(len(t.steps))
}

// Line returns the moves from the start to a mark.
func (t *Trail) Line(to Mark) []Move {
	var line []Move
	for ; to != Start; to = t.steps[to-1].from {
		line = append(line, t.steps[to-1].move)
	}
	slices.Reverse(line)
	return line
}

// Shorten returns a line that leads to the same position in as few or fewer moves:
// cards that move twice go straight to where they end up, or stay where they
// are.
func (s *Store) Shorten(start Position, line []Move) []Move {
	for length := 0; length != len(line); {
		length = len(line)
		pos := start
		for i := 0; i < len(line); {
			if span, shorter, ok := s.shortcut(pos, line[i:]); ok {
				line = slices.Concat(line[:i], shorter, line[i+span:])
			} else {
				s.Play(&pos, line[i])
				i++
			}
		}
	}
	return line
}

// shortcut looks for a shorter way to play the first span moves of a line.
func (s *Store) shortcut(pos Position, line []Move) (span int, shorter []Move, ok bool) {
	out := line[0]
	again := slices.IndexFunc(line, func(m Move) bool {
		return m == Deal || m.From == out.To && m.Count == out.Count
	})
	if again < 0 || line[again] == Deal {
		return 0, nil, false
	}
	goal, _ := s.replay(pos, line[:again+1])
	between := line[1:again]
	var direct []Move
	if to := line[again].To; to != out.From {
		direct = []Move{{out.From, to, out.Count}}
	}
	for _, way := range [...][]Move{slices.Concat(direct, between), slices.Concat(between, direct)} {
		if end, legal := s.replay(pos, way); legal && end == goal {
			return again + 1, way, true
		}
	}
	return 0, nil, false
}

func (s *Store) replay(pos Position, line []Move) (end Position, legal bool) {
	for _, m := range line {
		if !s.Legal(&pos, m) {
			return pos, false
		}
		s.Play(&pos, m)
	}
	return pos, true
}
