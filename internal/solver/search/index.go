package search

// An Index maps well-mixed 64-bit keys to numbers above zero. It is several
// times faster than a Go map, and keeps its memory from one search to the next.
// Call [Index.Reset] before the first use.
type Index struct {
	slots []slot // open addressing, at most half full
	used  int
}

type slot struct {
	low, high uint32 // the key, in halves so that a slot takes 12 bytes
	value     int32
}

func (s *slot) key() uint64 { return uint64(s.high)<<32 | uint64(s.low) }

// Reset empties the index, and makes room for the expected number of keys.
func (x *Index) Reset(expected int) {
	size := 16
	for size < 2*expected {
		size *= 2
	}
	x.used = 0
	if size > cap(x.slots) {
		x.slots = make([]slot, size)
		return
	}
	x.slots = x.slots[:size]
	clear(x.slots)
}

// Get returns the value of a key, or zero if it has none.
func (x *Index) Get(key uint64) int32 { return x.find(key).value }

// Set gives a key a value above zero.
func (x *Index) Set(key uint64, value int32) {
	s := x.find(key)
	if s.value == 0 {
		x.used++
	}
	*s = slot{uint32(key), uint32(key >> 32), value}
	if 2*x.used > len(x.slots) {
		x.grow()
	}
}

// Add gives a key the value 1 if it has none, and reports whether it did.
func (x *Index) Add(key uint64) bool {
	if x.Get(key) != 0 {
		return false
	}
	x.Set(key, 1)
	return true
}

func (x *Index) find(key uint64) *slot {
	mask := uint64(len(x.slots) - 1)
	for i := key >> 8; ; i++ {
		if s := &x.slots[i&mask]; s.value == 0 || s.key() == key {
			return s
		}
	}
}

func (x *Index) grow() {
	old := x.slots
	x.slots = make([]slot, 2*len(old))
	for _, s := range old {
		if s.value != 0 {
			*x.find(s.key()) = s
		}
	}
}
