package judge

import (
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/table"
	"github.com/spinneret/spinneret/internal/solver/value"
)

// An Evaluator scores the positions of one [table.Store]. It adds up the rows of
// each pile's own features once, and those sums hold whatever cards are unseen.
type Evaluator struct {
	network *Network
	store   *table.Store

	places  []int32 // by pile: one more than where it is in known, or 0 if it is new
	known   []knownPile
	columns [game.Columns]*pile
	sums    [game.Columns]*vector
	survey  survey
	scratch []Feature
}

type knownPile struct {
	pile
	sum vector
}

// Reset forgets every pile. Call it whenever the store has been loaded or compacted.
func (e *Evaluator) Reset(network *Network, store *table.Store) {
	e.network, e.store = network, store
	e.places, e.known = e.places[:0], e.known[:0]
}

// Score returns the worth of a position.
func (e *Evaluator) Score(pos *table.Position, unseen *value.Cards, moment value.Moment) value.Score {
	var pools [Pools]vector
	var blank, whole vector
	rows, s := e.network.rows[:], &e.survey
	for i, p := range e.read(pos, unseen) {
		e.scratch = s.describeColumn(e.scratch[:0], p, i)
		addRectified(&pools[0], e.sums[i], rows, e.scratch)
	}
	for rank := game.Ace; rank <= game.King; rank++ {
		addRectified(&pools[1], &blank, rows, s.describeRank(e.scratch[:0], rank))
	}
	for suit, left := range s.runsLeft {
		if left > 0 {
			addRectified(&pools[1], &blank, rows, s.describeSuit(e.scratch[:0], suit))
		}
	}
	addRows(&whole, rows, s.describeTable(e.scratch[:0]))
	return e.network.finish(&pools, &whole, moment)
}

// read surveys a position, and returns its columns.
func (e *Evaluator) read(pos *table.Position, unseen *value.Cards) []*pile {
	e.places = append(e.places, make([]int32, e.store.Len()-len(e.places))...)
	width := e.store.Width()
	for i, p := range pos.Piles[:width] {
		if e.places[p] == 0 {
			e.learn(p)
		}
		k := &e.known[e.places[p]-1]
		e.columns[i], e.sums[i] = &k.pile, &k.sum
	}
	e.survey.take(e.columns[:width], int(pos.Rows), unseen)
	return e.columns[:width]
}

func (e *Evaluator) learn(p table.Pile) {
	e.known = append(e.known, knownPile{})
	e.places[p] = int32(len(e.known))
	k := &e.known[len(e.known)-1]
	e.scratch = k.read(e.scratch[:0], e.store, p)
	addRows(&k.sum, e.network.rows[:], e.scratch)
}

// An Input is all that the network sees of a position, for training.
type Input struct {
	Features []Feature
	// Sizes cuts the features into bags: the columns, then the ranks and suits, and last the table.
	Sizes   [game.Columns + game.RunLength + suits + 1]uint8
	Bags    uint8
	Columns uint8
	Moment  value.Moment
}

// Input lists every feature of a position.
func (e *Evaluator) Input(pos *table.Position, unseen *value.Cards, moment value.Moment) Input {
	columns, s := e.read(pos, unseen), &e.survey
	in, fs := Input{Columns: uint8(len(columns)), Moment: moment}, e.scratch[:0]
	add := func(longer []Feature) {
		in.Sizes[in.Bags] = uint8(len(longer) - len(fs))
		in.Bags++
		fs = longer
	}
	for i, p := range columns {
		add(s.describeColumn(new(pile).read(fs, e.store, pos.Piles[i]), p, i))
	}
	for rank := game.Ace; rank <= game.King; rank++ {
		add(s.describeRank(fs, rank))
	}
	for suit, left := range s.runsLeft {
		if left > 0 {
			add(s.describeSuit(fs, suit))
		}
	}
	add(s.describeTable(fs))
	in.Features, e.scratch = slices.Clone(fs), fs
	return in
}
