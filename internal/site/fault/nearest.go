package fault

import (
	"fmt"
	"strings"
)

// Nearest returns the candidate that is fewest typing slips from word, and how
// many slips that is. Capitals count for nothing. Of equals it takes the first.
func Nearest(word string, candidates []string) (nearest string, slips int) {
	typed := []rune(strings.ToLower(word))
	slips = -1
	for _, candidate := range candidates {
		meant := []rune(strings.ToLower(candidate))
		if slips >= 0 && max(len(typed)-len(meant), len(meant)-len(typed)) >= slips {
			continue
		}
		if d := distance(typed, meant); slips < 0 || d < slips {
			nearest, slips = candidate, d
		}
	}
	return nearest, slips
}

// DidYouMean suggests the candidate that word is likely to be a slip for, and
// gives the fallback if there is none.
func DidYouMean(word string, candidates []string, fallback string) string {
	if nearest, slips := Nearest(word, candidates); slips >= 0 && slips <= max(2, len(nearest)/3) {
		return fmt.Sprintf("Did you mean %q?", nearest)
	}
	return fallback
}

// distance is the fewest characters to add, drop, replace or swap with a neighbour.
func distance(a, b []rune) int {
	older, last, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, last, row = last, row, older
		row[0] = i + 1
		for j := range b {
			row[j+1] = min(last[j], last[j+1], row[j]) + 1
			if a[i] == b[j] {
				row[j+1] = last[j]
			} else if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
