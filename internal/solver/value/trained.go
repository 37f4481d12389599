package value

import (
	"sync"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/table"
)

// Weights returns the weights that `solve tune` fitted.
func Weights() []byte { return []byte(weights) }

// Polish returns what `solve tune -polish` adds to each weight.
func Polish() []byte { return []byte(polish) }

// Fitted returns the network with the fitted weights.
var Fitted = sync.OnceValue(func() *Network { return New(Weights()) })

var polished = sync.OnceValue(func() *Network {
	sums := Weights()
	for i := range sums {
		sums[i] += polish[i]
	}
	return New(sums)
})

// For returns the network that plays a view best. The polish is made on 4-suit
// games, and does harm with only one or two suits in play.
func For(v game.View) *Network {
	var store table.Store
	t, unseen := store.Load(v.Board()), Unseen(v)
	if takeCensus(&store, &t, &unseen).level < 2 {
		return Fitted()
	}
	return polished()
}
