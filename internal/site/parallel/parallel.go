// Package parallel spreads a loop over the processors.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Each calls do for every item, in no particular order, and waits for them all.
func Each[T any](items []T, do func(T)) {
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := taken.Add(1); i <= int64(len(items)); i = taken.Add(1) {
				do(items[i-1])
			}
		})
	}
	workers.Wait()
}
