package train

import "iter"

// lead is how far the workers may run ahead of the slowest job.
const lead = 4096

// Batch yields job(worker, 0) to job(worker, n-1), in that order, as the workers
// finish them. Workers count from 0, and each runs one job at a time.
func Batch[T any](n, workers int, job func(worker, i int) T) iter.Seq2[int, T] {
	return func(yield func(int, T) bool) {
		idle := make(chan int, workers)
		for worker := range workers {
			idle <- worker
		}
		results, stop := make(chan chan T, lead), make(chan struct{})
		defer close(stop)
		go func() {
			for i := range n {
				worker, result := <-idle, make(chan T, 1)
				select {
				case <-stop:
					return
				case results <- result:
				}
				go func() {
					result <- job(worker, i)
					idle <- worker
				}()
			}
		}()
		for i := range n {
			if !yield(i, <-<-results) {
				return
			}
		}
	}
}
