package tune

import (
	"math"
	"math/rand/v2"

	"github.com/spinneret/spinneret/internal/solver/value"
)

const (
	batchSize  = 1024
	memorySize = 1_500_000 // the latest samples, from which batches are drawn

	// Adam's usual constants, and a pull towards zero for weights that do nothing.
	momentumDecay = 0.9
	varianceDecay = 0.995
)

// A learner fits the network to samples with Adam. It keeps exact weights, but
// always runs the rounded ones, so the network learns to live with its rounding.
type learner struct {
	weights, momentum, variance [value.Size]float32
	gradient                    [value.Size / value.Width]packed
	steps                       int

	rounded []byte
	network *value.Network
	memory  []sample
	stored  int
	random  *rand.Rand
}

// errorScale is the fixed-point size of an error of 1.
const errorScale = 1 << 13

// newLearner starts from the given weights, or from random ones if there are none.
func newLearner(start []byte, seed uint64) *learner {
	l := &learner{random: rand.New(rand.NewPCG(seed, 0))}
	for i := range l.weights {
		switch {
		case start == nil && i < value.Width: // the output weights that all positions share
			l.weights[i] = float32(20 - 40*(i%2))
		case start == nil:
			l.weights[i] = float32(l.random.NormFloat64()*0.7) + float32(value.Prior(value.Feature(i/value.Width))*(1-2*(i%2)))
		case i < len(start):
			l.weights[i] = float32(int8(start[i]))
		}
	}
	l.round()
	return l
}

func (l *learner) remember(samples []sample) {
	for _, s := range samples {
		if len(l.memory) < memorySize {
			l.memory = append(l.memory, s)
		} else {
			l.memory[l.stored%memorySize] = s
		}
		l.stored++
	}
}

// step learns from one batch. The rate is in units of a rounded weight.
func (l *learner) step(rate float64) {
	clear(l.gradient[:])
	for range batchSize {
		l.study(&l.memory[l.random.IntN(len(l.memory))])
	}
	l.steps++
	size := float32(rate * math.Sqrt(1-math.Pow(varianceDecay, float64(l.steps))))
	eps := float32(K.Eps * errorScale)
	keep := float32(1 - rate*K.Decay)
	for i, w := range &l.weights {
		g := float32(l.gradient[i/value.Width].get(i % value.Width))
		if g == 0 && l.variance[i] == 0 {
			l.weights[i] = w * keep
			continue
		}
		l.momentum[i] += (1-momentumDecay)*(g-l.momentum[i]) + 1e-9
		l.variance[i] += (1-varianceDecay)*(g*g-l.variance[i]) + 1e-9
		w = w*keep - size*l.momentum[i]/(float32(math.Sqrt(float64(l.variance[i])))+eps)
		l.weights[i] = min(max(w, -127), 127)
	}
	l.round()
}

// study adds the gradient of a sample. Most of it comes from the error in the
// difference between the two goals, from which their shared luck cancels.
func (l *learner) study(s *sample) {
	chosen := l.run(s.chosen.input)
	next := l.worth(&s.chosen.next)
	miss := K.Level*(chosen.chance-s.outcome) + K.TD*(chosen.chance-next)
	if s.rival.input.Features != nil {
		rival := l.run(s.rival.input)
		contrast := (chosen.chance - next) - (rival.chance - l.worth(&s.rival.next))
		if !s.sameLuck {
			contrast *= K.Unpaired
		}
		miss += contrast
		l.backpropagate(&rival, -contrast)
	}
	l.backpropagate(&chosen, miss)
}

// worth values a sequel by the present network, so that old samples stay true.
func (l *learner) worth(s *sequel) float64 {
	if s.input.Features == nil {
		return s.scale
	}
	score, _, _ := l.network.Run(s.input)
	return s.scale * chance(score)
}

// A pass is one run of the network.
type pass struct {
	input        value.Input
	chance       float64
	hidden, head value.Units
}

func (l *learner) run(in value.Input) pass {
	score, hidden, head := l.network.Run(in)
	return pass{in, chance(score), hidden, head}
}

// backpropagate adds the gradient of a pass whose chance was too high by excess.
func (l *learner) backpropagate(p *pass, excess float64) {
	miss := int32(math.Floor(excess*errorScale + l.random.Float64()))
	if miss == 0 {
		return
	}
	var byInput, byHead packed
	for i, unit := range &p.hidden {
		if unit > 0 {
			byInput.set(i, miss*int32(p.head[i]))
			byHead.set(i, miss*int32(unit))
		}
	}
	byInput.addTo(l.gradient[:], p.input.Features)
	byHead.addTo(l.gradient[:], p.input.Head[:])
}

func (l *learner) round() {
	l.rounded = make([]byte, value.Size)
	for i, w := range &l.weights {
		l.rounded[i] = byte(int(w+128.5) - 128)
	}
	l.network = value.New(l.rounded)
}

var K = struct{ TD, Level, Unpaired, Decay, Eps, Lambda, Steps float64 }{0.1, 0.1, 0.2, 2e-4, 10, 0.85, 80}
