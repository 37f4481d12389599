package plan

import (
	"github.com/spinneret/spinneret/internal/solver/disorder"
	"github.com/spinneret/spinneret/internal/solver/table"
	"github.com/spinneret/spinneret/internal/solver/value"
)

// A Style changes one habit of the planner, so that its worth can be measured.
type Style uint8

// The styles.
const (
	Usual        Style = iota
	TidiesFirst        // while there is stock, turns a card only by a move that also joins a suit
	DeepestFirst       // leans towards turning cards in the columns that hide the most
	BlindToSuits       // values cards in order alike, whatever their suits
	BlindToGaps        // values a gap no more than a column of one card
	Parks              // leaves what it puts in a gap there until the plan is over
	DealsEarly         // while there is stock and no gap, looks only one move ahead
)

// lean is what each face-down card adds to a goal in [DeepestFirst].
const lean = value.Unit / 8

func (s Style) blindness() value.Blindness {
	return value.Blindness{ToSuits: s == BlindToSuits, ToGaps: s == BlindToGaps}
}

// compass returns the disorder that steers the search, less what the style is blind to.
func (s Style) compass() disorder.Weights {
	weights := compass
	switch s {
	case BlindToSuits:
		weights[disorder.OffSuit] = 0
	case BlindToGaps:
		weights[disorder.Ground], weights[disorder.GroundKing] = 0, 0
	}
	return weights
}

// spareGaps returns how many gaps a carry may park cards in.
func (s Style) spareGaps() int {
	if s == Parks {
		return 0
	}
	return 3
}

// shuns reports whether the style rules out a carry.
func (s *search) shuns(n *node, c table.Carry, events table.Events) bool {
	switch s.style {
	case TidiesFirst:
		head := s.store.Top(n.table.Piles[c.From])
		for range c.Count - 1 {
			head = s.store.Top(head.Under)
		}
		joins := head.Card.Continues(s.store.Top(n.table.Piles[c.To]).Card)
		return events == table.Turned && !joins && n.table.Rows > 0
	case Parks:
		return n.parked&(1<<c.From) != 0
	case DealsEarly:
		return n.depth+uint16(c.Moves) > 1 && s.store.CanDeal(&s.nodes[0].table)
	}
	return false
}

// leaning returns what the style adds to a goal that a carry reaches.
func (s *search) leaning(n *node, c table.Carry) value.Score {
	if s.style != DeepestFirst {
		return 0
	}
	return lean * (value.Score(s.store.Top(n.table.Piles[c.From]).FaceDown) - 1)
}
