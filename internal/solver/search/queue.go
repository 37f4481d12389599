package search

// A Queue hands out items, which are numbers from zero up, cheapest first, and
// lowest first among equals. It is a binary heap.
type Queue struct{ heap []int64 }

// Reset empties the queue.
func (q *Queue) Reset() { q.heap = q.heap[:0] }

// Len returns the number of items that wait.
func (q *Queue) Len() int { return len(q.heap) }

// Push adds an item.
func (q *Queue) Push(item int, cost int32) {
	entry := int64(cost)<<32 | int64(item)
	q.heap = append(q.heap, entry)
	i := len(q.heap) - 1
	for ; i > 0 && q.heap[(i-1)/2] > entry; i = (i - 1) / 2 {
		q.heap[i] = q.heap[(i-1)/2]
	}
	q.heap[i] = entry
}

// Pop removes the cheapest item and returns it.
func (q *Queue) Pop() int {
	heap, last := q.heap, len(q.heap)-1
	cheapest, entry := heap[0], heap[last]
	i := 0
	for child := 1; child < last; child = 2*i + 1 {
		if heap[child+1] < heap[child] {
			child++
		}
		if entry <= heap[child] {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i], q.heap = entry, heap[:last]
	return int(uint32(cheapest))
}
