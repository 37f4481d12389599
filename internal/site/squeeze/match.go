package squeeze

const (
	windowSize = 32 << 10
	minLength  = 3
	maxLength  = 258
)

// A token is a copy of earlier bytes or, if its distance is 0, one literal byte.
type token struct {
	length, distance uint16
	literal          byte
}

// maxDepth bounds the search for one position's matches.
const maxDepth = 100

// A matchFinder keeps the last window of positions in binary trees, one for each
// hash of three bytes, sorted by what follows and with the newest at the root.
// Positions are stored plus one, so that zero is an empty tree.
type matchFinder struct {
	data            []byte
	roots           [1 << 16]int32
	lesser, greater [windowSize]int32
}

// next adds a position, which must follow the last, and appends its matches: each
// is longer and further back than the one before.
func (f *matchFinder) next(at int, matches []token) []token {
	ahead := f.data[at:min(at+maxLength, len(f.data))]
	if len(ahead) < minLength {
		return matches
	}
	hash := (uint32(ahead[0]) | uint32(ahead[1])<<8 | uint32(ahead[2])<<16) * 0x9e3779b1 >> 16
	node := int(f.roots[hash]) - 1
	f.roots[hash] = int32(at + 1)

	// The walk down the old tree splits it into the two sides of the new root.
	lesser, greater := &f.lesser[at%windowSize], &f.greater[at%windowSize]
	lesserShares, greaterShares, longest := 0, 0, minLength-1
	for depth := 0; node >= 0 && at-node < windowSize && depth < maxDepth; depth++ {
		length := min(lesserShares, greaterShares)
		for length < len(ahead) && f.data[node+length] == ahead[length] {
			length++
		}
		if length > longest {
			longest, matches = length, append(matches, token{length: uint16(length), distance: uint16(at - node)})
		}
		switch slot := node % windowSize; {
		case length == len(ahead): // the same as far as a match can tell, so this one takes its place
			*lesser, *greater = f.lesser[slot], f.greater[slot]
			return matches
		case f.data[node+length] < ahead[length]:
			*lesser, lesser, lesserShares = int32(node+1), &f.greater[slot], length
			node = int(*lesser) - 1
		default:
			*greater, greater, greaterShares = int32(node+1), &f.lesser[slot], length
			node = int(*greater) - 1
		}
	}
	*lesser, *greater = 0, 0
	return matches
}
