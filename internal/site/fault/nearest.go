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

// distance is Levenshtein's: the fewest characters to add, drop or replace.
func distance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		diagonal := row[0]
		row[0] = i + 1
		for j := range b {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
