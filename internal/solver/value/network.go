// Package value estimates the chance of winning from what a player can see.
//
// The estimate comes from a small neural network with one hidden layer, trained
// by self-play (package train). All of its arithmetic is in integers, so every
// processor ranks positions alike.
package value

// Width is the number of hidden units.
const Width = 64

// Size is the number of weights: a row of [Width] for each [Feature].
const Size = int(features) * Width

// OutputScale is what the output layer's sum is divided by to give a [Score].
const OutputScale = 32

// Units holds a number for each hidden unit.
type Units [Width]int16

// A Network is a set of weights, ready for use. It is never changed.
type Network struct{ rows [features]vector }

// New returns the network with the given weights: [Size] signed bytes.
func New(weights []byte) *Network {
	n := new(Network)
	for i, w := range weights {
		n.rows[i/Width].set(i%Width, int8(w))
	}
	return n
}

// An Input is what the network sees of a position.
type Input struct {
	Features []Feature  // their rows add up to the hidden units
	Head     [3]Feature // their rows add up to the weights of the output
}

// Run returns the score of an input, with the sums of the hidden units and the
// output weights behind it, which training needs.
func (n *Network) Run(in Input) (score Score, hidden, head Units) {
	sum, outputs := n.sum(in.Features), n.sum(in.Head[:])
	head = outputs.units()
	return sum.score(&head), sum.units(), head
}

func (n *Network) sum(features []Feature) (v vector) {
	addRows(&v, n.rows[:], features)
	return v
}
