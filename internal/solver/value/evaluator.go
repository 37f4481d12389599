package value

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/table"
)

// A Moment says what happens next on a table that is being scored.
type Moment uint8

// The moments.
const (
	PlayingOn Moment = iota // play goes on, perhaps with a card just being turned
	Dealing                 // a row is dealt
)

// Blindness hides things from the network, to measure what seeing them is worth.
type Blindness struct {
	ToSuits bool // cards in order look like a run, whatever their suits
	ToGaps  bool // an empty column looks like one that holds a single card
}

// An Evaluator scores the tables of one search. Nearly all features belong to a
// single column, so it adds up each pile's rows once and keeps the sum.
type Evaluator struct {
	Blind Blindness

	network *Network
	store   *table.Store
	census  census
	rows    int // of stock, as far as the features count
	stock   int // its cards
	fixed   vector
	heads   [2]Units // by Moment

	places  []Feature // by pile: where it is in sums and columns, or 0 if it is new
	sums    []vector
	columns []column
	scratch []Feature
}

// Reset prepares to score the tables that moves, but no deal, lead to from start.
func (e *Evaluator) Reset(network *Network, store *table.Store, start *table.Position, unseen *Cards) {
	e.network, e.store = network, store
	e.census, e.rows = takeCensus(store, start, unseen), min(int(start.Rows), game.StockRows)
	e.stock = store.StockSize(start)
	e.fixed = network.sum(e.describeFixed(e.scratch[:0]))
	for moment := range e.heads {
		head := e.head(Moment(moment))
		sum := network.sum(head[:])
		e.heads[moment] = sum.units()
	}
	e.places = e.places[:0]
	e.sums, e.columns = append(e.sums[:0], vector{}), append(e.columns[:0], column{})
}

func (e *Evaluator) describeFixed(fs []Feature) []Feature {
	return append(fs, stage+e.census.level*6+Feature(e.rows), shortfall+upTo(e.census.shortfall(), 19))
}

func (e *Evaluator) head(moment Moment) [3]Feature {
	rows := Feature(e.rows)
	return [...]Feature{headShared, headLevel + e.census.level*6 + rows, headMoment + Feature(moment)*6 + rows}
}

// Full reports whether the evaluator is about to run out of numbers for piles.
func (e *Evaluator) Full() bool { return len(e.sums) > 60_000 }

// A Reading is a table as the hidden layer sees it.
type Reading struct{ sum vector }

// Read fills in the reading of a table.
func (e *Evaluator) Read(r *Reading, pos *table.Position) {
	if missing := e.store.Len() - len(e.places); missing > 0 {
		e.places = append(e.places, make([]Feature, missing)...)
	}
	var places [game.Columns]Feature
	var cs [game.Columns]*column
	width := e.store.Width()
	for i, p := range pos.Piles[:width] {
		if e.places[p] == 0 {
			e.learn(p)
		}
		places[i] = e.places[p]
		cs[i] = &e.columns[places[i]]
	}
	e.scratch = e.describeTable(e.scratch[:0], cs[:width])
	r.sum = e.fixed
	addRows(&r.sum, e.sums, places[:width])
	addRows(&r.sum, e.network.rows[:], e.scratch)
}

func (e *Evaluator) learn(p table.Pile) {
	var c column
	e.scratch, c = e.describeColumn(e.scratch[:0], p)
	e.places[p] = Feature(len(e.sums))
	e.sums, e.columns = append(e.sums, e.network.sum(e.scratch)), append(e.columns, c)
}

// Score returns the worth of a table that has been read.
func (e *Evaluator) Score(r *Reading, moment Moment) Score { return r.sum.score(&e.heads[moment]) }

// Input lists every feature of a table, for training.
func (e *Evaluator) Input(pos *table.Position, moment Moment) Input {
	fs := e.describeFixed(e.scratch[:0])
	cs := make([]*column, e.store.Width())
	for i, p := range pos.Piles[:len(cs)] {
		cs[i] = new(column)
		fs, *cs[i] = e.describeColumn(fs, p)
	}
	e.scratch = e.describeTable(fs, cs)
	return Input{append([]Feature(nil), e.scratch...), e.head(moment)}
}
