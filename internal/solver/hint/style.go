package hint

import (
	"github.com/spinneret/spinneret/internal/solver/search"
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

// deepColumnBonus is what each face-down card adds to a goal in [DeepestFirst].
const deepColumnBonus = value.Unit / 8

func (s Style) blindness() value.Blindness {
	return value.Blindness{ToSuits: s == BlindToSuits, ToGaps: s == BlindToGaps}
}

// searchOrder returns the disorder that steers the search, less what the style is blind to.
func (s Style) searchOrder() search.Weights {
	weights := searchOrder
	switch s {
	case BlindToSuits:
		weights[search.OffSuit] = 0
	case BlindToGaps:
		weights[search.Ground], weights[search.GroundKing] = 0, 0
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

// forbids reports whether the style rules out a carry.
func (s *goalSearch) forbids(n *node, c table.Carry, events table.Events) bool {
	switch s.style {
	case TidiesFirst:
		head := s.store.Top(n.pos.Piles[c.From])
		for range c.Count - 1 {
			head = s.store.Top(head.Under)
		}
		joins := head.Card.Continues(s.store.Top(n.pos.Piles[c.To]).Card)
		return events == table.Turned && !joins && n.pos.Rows > 0
	case Parks:
		return n.parked&(1<<c.From) != 0
	case DealsEarly:
		return n.depth+uint16(c.Moves) > 1 && s.store.CanDeal(&s.nodes[0].pos)
	}
	return false
}

// bonus returns what the style adds to a goal that a carry reaches.
func (s *goalSearch) bonus(n *node, c table.Carry) value.Score {
	if s.style != DeepestFirst {
		return 0
	}
	return deepColumnBonus * (value.Score(s.store.Top(n.pos.Piles[c.From]).FaceDown) - 1)
}
