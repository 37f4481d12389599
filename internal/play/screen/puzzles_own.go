package screen

import (
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

const (
	perGame     = 3  // the most puzzles that one line gives
	mostOwn     = 12 // and that are listed
	mostReviews = 20 // the latest, which are read for puzzles and habits
)

// readReviews lists the costliest decisions of the latest reviews, the unsolved first, and counts their faults.
func (s *puzzlesScreen) readReviews() {
	counted := func(t *library.Try) bool { return t.Deal.Valid() && !t.Deleted }
	lines := s.library.Tries(func(t *library.Try) bool { return t.Review != "" && counted(t) })
	lines = append(lines, s.library.Variations.ReviewedLines(counted)...)
	slices.SortStableFunc(lines, func(a, b *library.Try) int { return b.Changed - a.Changed })

	s.own, s.habits, s.reviewed = nil, coach.Habits{}, len(lines) > 0
	seen := map[coach.Exercise]bool{} // the lines of a game share their first decisions
	for _, try := range lines[:min(len(lines), mostReviews)] {
		s.readReview(try, seen)
	}
	solved := slices.DeleteFunc(slices.Clone(s.own), func(e puzzleEntry) bool { return !s.solved(&e) })
	s.own = append(slices.DeleteFunc(s.own, func(e puzzleEntry) bool { return s.solved(&e) }), solved...)
	s.own = s.own[:min(len(s.own), mostOwn)]
}

func (s *puzzlesScreen) readReview(try *library.Try, seen map[coach.Exercise]bool) {
	g, err := try.Replay()
	if err != nil {
		return
	}
	decisions, taken := coach.ReadAnalysis(try.Review, g.Line()).Decisions, 0
	for _, d := range hint.Costliest(decisions, len(decisions)) {
		id := coach.ExerciseOf(coach.Mistake, try, d.First)
		if seen[id] {
			continue
		}
		seen[id] = true
		s.habits.Add(g, d)
		v := g.Step(d.First - 1).Board.View()
		if taken < perGame && len(d.Coach) > 0 && hint.Steps(v, d.Coach) <= hint.FindableSteps {
			taken++
			s.own = append(s.own, puzzleEntry{id: id, try: id.Try(v.Rules(), coach.PracticePosition(v), d.Coach), cost: costOf(try.Deal, d)})
		}
	}
}

func costOf(deal game.Deal, d hint.Decision) message.Message {
	if !deal.Rules.HidesCards() {
		return message.Message{}
	}
	return message.New("puzzle.cost", "points", d.Best.Percent()-d.Played.Percent())
}
