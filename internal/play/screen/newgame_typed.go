package screen

import (
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
)

// typedDeal reads a bare number, or a whole deal among the words that the table shows it with in any language.
func typedDeal(rules game.Rules, suits int, typed string) (game.Deal, error) {
	text := plainDigits(typed)
	if whole := strings.TrimFunc(text, func(r rune) bool { return r < '0' || r > '9' }); strings.Contains(whole, "-") {
		text = namedRules(text).Prefix() + whole
	} else {
		text = rules.Prefix() + strconv.Itoa(suits) + "-" + text
	}
	// A point is taken for a thousands separator only where it could be one.
	groups := strings.Split(text, ".")
	for _, group := range groups[1:] {
		if len(group) != 3 {
			return game.ParseDeal(text)
		}
	}
	return game.ParseDeal(strings.Join(groups, ""))
}

// namedRules returns the game whose name comes just before the numbers of a deal. Spider goes without one.
func namedRules(text string) (named game.Rules) {
	words := text[:strings.IndexAny(text, "0123456789")]
	for _, rules := range game.AllRules() {
		if prefix := rules.Prefix(); prefix != "" && strings.EqualFold(words[max(len(words)-len(prefix), 0):], prefix) {
			named = rules
		}
	}
	return named
}

// plainDigits gives digits and dashes their ASCII forms, and drops what groups digits or marks direction.
func plainDigits(typed string) string {
	var text []byte
	for _, r := range typed {
		for _, zero := range "٠۰०０" {
			if r >= zero && r <= zero+9 {
				r = '0' + r - zero
			}
		}
		if char := string(r); strings.Contains("‐‑‒–—−－ー", char) {
			text = append(text, '-')
		} else if !strings.Contains(" ,'’\t\u00a0\u202f\u200e\u200f\u2066\u2067\u2068\u2069", char) {
			text = append(text, char...)
		}
	}
	return string(text)
}
