package plan

import (
	"github.com/spinneret/spinneret/internal/solver/table"
	"github.com/spinneret/spinneret/internal/solver/value"
)

// A Style changes one habit of the planner, so that its worth can be measured.
type Style uint8

// The styles.
const (
	Usual           Style = iota
	TidiesFirst           // while there is stock, turns a card only by a move that also joins a suit
	DeepestFirst          // leans towards turning cards in the columns that hide the most
	ShallowestFirst       // leans towards those that hide the fewest
	BlindToSuits          // values cards in order alike, whatever their suits
	BlindToGaps           // values a gap no more than a column of one card
	Parks                 // leaves what it puts in a gap there until the plan is over
	DealsEarly            // while there is stock and no gap, looks only one move ahead
)

// lean is what each face-down card adds to a goal, or takes from it, in the two styles that lean.
const lean = value.Unit / 8

// shuns reports whether the style rules out a move.
func (s *search) shuns(n *node, m table.Move, events table.Events) bool {
	switch s.style {
	case TidiesFirst:
		from, to := s.store.Top(n.table.Piles[m.From]), s.store.Top(n.table.Piles[m.To])
		joins := to.Height > 0 && to.Card.Suit() == from.Card.Suit()
		return events == table.Turned && !joins && n.table.Rows > 0
	case Parks:
		return n.parked&(1<<m.From) != 0
	case DealsEarly:
		return n.depth > 0 && s.store.CanDeal(&s.nodes[0].table)
	}
	return false
}

// leaning returns what the style adds to a goal that a move reaches.
func (s *search) leaning(n *node, m table.Move) value.Score {
	const deepest = 5
	faceDown := value.Score(s.store.Top(n.table.Piles[m.From]).FaceDown)
	switch s.style {
	case DeepestFirst:
		return lean * (faceDown - 1)
	case ShallowestFirst:
		return lean * (deepest - faceDown)
	}
	return 0
}
