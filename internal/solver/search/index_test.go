package search

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestIndexActsLikeAMap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	var index Index
	for range 3 {
		index.Reset(4)
		want := map[uint64]int32{}
		for i := range int32(3000) {
			key := random.Uint64N(40)<<40 | random.Uint64N(40)<<8 // many clash, and one is zero
			require.Equal(t, want[key], index.Get(key))
			require.Equal(t, want[key] == 0, index.Add(key))
			index.Set(key, i+1)
			want[key] = i + 1
		}
	}
}

func TestQueueSortsByCostThenItem(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	var q Queue
	costs, want := make([]int32, 500), make([]int, 500)
	for item := range costs {
		costs[item], want[item] = random.Int32N(100)-50, item
		q.Push(item, costs[item])
	}
	slices.SortStableFunc(want, func(a, b int) int { return cmp.Compare(costs[a], costs[b]) })
	var got []int
	for q.Len() > 0 {
		got = append(got, q.Pop())
	}
	assert.Equal(t, want, got)
}
