package train

import (
	"math"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestResultsComeInOrderWhateverFinishesFirst(t *testing.T) {
	lastDone := make(chan struct{})
	var busy [3]atomic.Bool
	var got []int
	for _, square := range Batch(5, len(busy), func(worker, i int) int {
		assert.False(t, busy[worker].Swap(true), "a worker has two jobs")
		defer busy[worker].Store(false)
		switch i {
		case 0:
			<-lastDone
		case 4:
			close(lastDone)
		}
		return i * i
	}) {
		got = append(got, square)
	}
	assert.Equal(t, []int{0, 1, 4, 9, 16}, got)
}

func TestAnEndlessBatchCanBeLeft(t *testing.T) {
	var started atomic.Int64
	for range Batch(math.MaxInt32, 2, func(_, _ int) int64 { return started.Add(1) }) {
		break
	}
	assert.LessOrEqual(t, started.Load(), int64(lead+2))
}
