package value

import "sync"

// Weights returns the weights that `solve tune` fitted.
func Weights() []byte { return []byte(weights) }

// Trained returns the network with those weights.
var Trained = sync.OnceValue(func() *Network { return New(Weights()) })
