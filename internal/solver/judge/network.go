// Package judge is the hint's second opinion: a deeper network than that of
// package value, too slow to order a search, which scores its leading goals.
//
// Each column, rank and suit is a bag of features with a hidden layer of its own,
// whose weights it shares with the others of its kind. The columns' layers are
// summed into one pool and the rest into another, so the shape does not depend on
// the width of the table. Two dense layers lie over the pools. All of the
// arithmetic is in integers, so every processor gives the same score.
package judge

import (
	"errors"
	"math"

	"github.com/spinneret/spinneret/internal/solver/value"
)

const (
	// Width is the number of units in a layer, and of weights in a row.
	Width = 64
	// Pools is the number of pools.
	Pools = 2
)

// The weights are rows, starting with one for each [Feature].
const (
	BiasRow   = int(features)           // of the upper layer; the table's bag is that of the lower
	LowerRows = BiasRow + 1             // one for each unit of the pools
	UpperRows = LowerRows + Pools*Width // one for each unit of the lower layer
	ScoreRow  = UpperRows + Width       // weighs the sum of the two layers
	RegretRow = ScoreRow + 1            // the same, for what is lost by dealing now
	Rows      = RegretRow + 1
)

// These stand for 1.
const (
	UnitScale   = 1 << 9  // in a unit, and in the rows before [LowerRows], which are added
	FactorScale = 1 << 12 // in the other rows, which multiply
)

// Size is the length of a file of weights. A row is a byte that is its step, and
// then [Width] signed bytes, which count steps.
const Size = Rows * (1 + Width)

type units = [Width]int16

// A pairRow holds two rows of a dense layer, interleaved as vector instructions want them.
type pairRow [Width][2]int16

// A Network is a set of weights, ready for use. It is never changed.
type Network struct {
	rows                [BiasRow]vector
	dense               [(ScoreRow - LowerRows) / 2]pairRow
	bias, score, regret units
}

// ErrWeights means that a file is not the network that this program was built for.
var ErrWeights = errors.New("judge: the weights do not fit the network")

// New returns the network in a file of weights.
func New(file []byte) (*Network, error) {
	if len(file) != Size {
		return nil, ErrWeights
	}
	row := func(i int) (u units) {
		bytes := file[i*(1+Width):]
		for unit := range u {
			u[unit] = int16(bytes[0]) * int16(int8(bytes[1+unit]))
		}
		return u
	}
	n := &Network{bias: row(BiasRow), score: row(ScoreRow), regret: row(RegretRow)}
	for i := range n.rows {
		n.rows[i] = pack(row(i))
	}
	for i := range 2 * len(n.dense) {
		for unit, w := range row(LowerRows + i) {
			n.dense[i/2][unit][i%2] = w
		}
	}
	return n, nil
}

// finish runs the dense layers.
func (n *Network) finish(pools *[Pools]vector, whole *vector, moment value.Moment) value.Score {
	var sums [Width]int32
	var in, lower, upper units
	for i := range pools {
		pools[i].unpack(&in)
		multiply(&sums, &in, n.layer(i))
	}
	whole.unpack(&in)
	activate(&lower, &sums, &in)
	clear(sums[:])
	multiply(&sums, &lower, n.layer(Pools))
	activate(&upper, &sums, &n.bias)

	score := weigh(&lower, &upper, &n.score)
	if moment == value.Dealing {
		score -= regret(weigh(&lower, &upper, &n.regret))
	}
	return score
}

// A block is the weights from [Width] units to as many others.
type block = [Width / 2]pairRow

func (n *Network) layer(i int) *block { return (*block)(n.dense[i*Width/2:]) }

func activate(out *units, sums *[Width]int32, bias *units) {
	for i, sum := range sums {
		out[i] = int16(min(max(int32(bias[i])+(sum+FactorScale/2)>>12, 0), math.MaxInt16))
	}
}

func weigh(lower, upper, weights *units) value.Score {
	var sum int64
	for i, w := range weights {
		sum += (int64(lower[i]) + int64(upper[i])) * int64(w)
	}
	return value.Score(sum / (UnitScale * FactorScale / int64(value.Unit)))
}

// regret bends an output into a positive amount: (1+x)/2 from zero up, and 2/(2-x)² below.
// A deal is one of the ways to play on, so it cannot be worth more than the table is.
func regret(x value.Score) value.Score {
	if x >= 0 {
		return (value.Unit + x) / 2
	}
	const unit = int64(value.Unit)
	d := 2*unit - int64(x)
	return value.Score(2 * unit * unit * unit / (d * d))
}
