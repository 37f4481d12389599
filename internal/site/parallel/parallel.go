// Package parallel spreads a loop over the processors, and lets its goroutines share what they make.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Each calls do for every item, in no particular order, and waits for them all.
func Each[T any](items []T, do func(T)) {
	upTo(len(items), func(i int) { do(items[i]) })
}

// Map is like Each, and returns the results in the order of the items.
func Map[T, R any](items []T, do func(T) R) []R {
	results := make([]R, len(items))
	upTo(len(items), func(i int) { results[i] = do(items[i]) })
	return results
}

func upTo(count int, do func(int)) {
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := int(taken.Add(1)); i <= count; i = int(taken.Add(1)) {
				do(i - 1)
			}
		})
	}
	workers.Wait()
}
