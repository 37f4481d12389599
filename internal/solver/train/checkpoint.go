package train

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math/rand/v2"

	"github.com/spinneret/spinneret/internal/solver/value"
)

// A Checkpoint is a run between two generations. It leaves out the samples,
// which take gigabytes and are soon replaced, so a run that was broken off
// ends with weights as good as an unbroken one's, but not the same ones.
type Checkpoint struct {
	Played, Steps                     int64 // games, and steps of learning
	Rate                              float64
	Weights, Mean, Momentum, Variance [value.Size]float32
}

// Bytes returns the content of a checkpoint's file.
func (c *Checkpoint) Bytes() []byte {
	file, _ := binary.Append(nil, binary.LittleEndian, c) // every field has a fixed size
	return file
}

// ParseCheckpoint reads what [Checkpoint.Bytes] wrote.
func ParseCheckpoint(file []byte) (*Checkpoint, error) {
	c := new(Checkpoint)
	if len(file) != binary.Size(c) {
		return nil, errors.New("it is not a checkpoint of this network")
	}
	return c, binary.Read(bytes.NewReader(file), binary.LittleEndian, c)
}

func (t *trainer) checkpoint() *Checkpoint {
	l := t.learner
	return &Checkpoint{
		int64(t.played), int64(l.steps), t.rate,
		[value.Size]float32(l.weights), [value.Size]float32(l.mean), l.momentum, l.variance,
	}
}

func (t *trainer) restore(c *Checkpoint) {
	l := t.learner
	t.played, l.steps, t.rate = int(c.Played), int(c.Steps), c.Rate
	copy(l.weights, c.Weights[:])
	copy(l.mean, c.Mean[:])
	l.momentum, l.variance = c.Momentum, c.Variance
	l.network, l.random = value.New(rounded(l.weights)), rand.New(rand.NewPCG(FirstDeal, uint64(c.Played)))
}
