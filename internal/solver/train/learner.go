package train

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/spinneret/spinneret/internal/solver/value"
)

// The parts of a sample's error, against 1 for the contrast between two goals that met the same luck.
const (
	unpairedShare = 0.2 // the contrast between a deal and another kind of goal
	nextShare     = 0.1 // the chosen goal against the one after it
	outcomeShare  = 0.2 // the chosen goal against the rest of the game
)

// The settings of Adam. Rates are in units of a rounded weight.
const (
	batchSize     = 1024
	momentumDecay = 0.9
	varianceDecay = 0.995
	warmUp        = 300    // steps over which the rate rises
	damping       = 20     // slows the weights of rare features, whose gradients are mostly noise
	pull          = 0.0005 // towards the prior
	jitter        = 0.5    // of the first weights, or equal units would stay equal
	smoothing     = 0.005  // the share of each step in the mean weights
)

// errorScale is the fixed-point size of an error of 1.
const errorScale = 1 << 13

// A learner fits the network to samples. It keeps exact weights but always runs
// the rounded ones, so the network learns to live with its rounding.
type learner struct {
	weights, prior     []float32
	mean               []float32 // of the latest steps; it plays better than any one of them
	momentum, variance [value.Size]float32
	gradient           [value.Size / value.Width]packed

	steps   int
	network *value.Network
	random  *rand.Rand
}

// newLearner starts from the given weights, or from the prior if there are none.
func newLearner(start []byte) *learner {
	l := &learner{weights: value.Prior(), prior: value.Prior(), random: rand.New(rand.NewPCG(FirstDeal, 0))}
	for i := range l.weights {
		l.weights[i] += float32(jitter * l.random.NormFloat64())
	}
	for i, w := range start {
		l.weights[i] = float32(int8(w))
	}
	l.mean, l.network = slices.Clone(l.weights), value.New(rounded(l.weights))
	return l
}

// result returns the weights to play with.
func (l *learner) result() []byte { return rounded(l.mean) }

// fit takes steps of learning, each from a batch of the samples.
func (l *learner) fit(samples []sample, steps int, rate float64) {
	for range steps {
		clear(l.gradient[:])
		for range batchSize {
			l.addGradient(&samples[l.random.IntN(len(samples))])
		}
		l.steps++
		l.descend(float32(rate * min(float64(l.steps)/warmUp, 1)))
	}
}

func (l *learner) descend(rate float32) {
	const tiny = 1e-9 // keeps idle averages out of the slow, denormal range
	for i, w := range l.weights {
		g := float32(l.gradient[i/value.Width].get(i%value.Width))/errorScale + pull*(w-l.prior[i])
		l.momentum[i] += (1-momentumDecay)*(g-l.momentum[i]) + tiny
		l.variance[i] += (1-varianceDecay)*(g*g-l.variance[i]) + tiny
		w -= rate * l.momentum[i] / (float32(math.Sqrt(float64(l.variance[i]))) + damping)
		l.weights[i] = min(max(w, -math.MaxInt8), math.MaxInt8)
		l.mean[i] += smoothing * (l.weights[i] - l.mean[i])
	}
	l.network = value.New(rounded(l.weights))
}

func rounded(weights []float32) []byte {
	bytes := make([]byte, len(weights))
	for i, w := range weights {
		bytes[i] = byte(int(w+128.5) - 128)
	}
	return bytes
}

// addGradient adds the gradient of a sample. Most of it comes from the error in the
// contrast between its two goals, from which their shared luck cancels.
func (l *learner) addGradient(s *sample) {
	chosen, next := l.run(s.chosen.input), l.worth(&s.chosen.next)
	excess := nextShare*(chosen.chance-next) + outcomeShare*(chosen.chance-s.outcome)
	if s.rival.input.Features != nil {
		rival := l.run(s.rival.input)
		contrast := (chosen.chance - next) - (rival.chance - l.worth(&s.rival.next))
		if !s.sameLuck {
			contrast *= unpairedShare
		}
		excess += contrast
		l.backpropagate(&rival, -contrast)
	}
	l.backpropagate(&chosen, excess)
}

// worth values a successor by the present network, so that old samples stay true.
func (l *learner) worth(s *successor) float64 {
	if s.input.Features == nil {
		return s.scale
	}
	return s.scale * l.run(s.input).chance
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

// chance turns a score into a probability.
func chance(s value.Score) float64 { return 1 / (1 + math.Exp(-float64(s)/float64(value.Unit))) }
