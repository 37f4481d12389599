package source

import (
	"slices"
	"strings"
	"unicode"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/site/fault"
)

// gameSettings reads "game" and "games", which are judged together once the whole file is read.
type gameSettings struct {
	site  *Settings
	first *setting // nil unless the file names a first game
}

func (g *gameSettings) readFirst(s setting) {
	rules, known := s.game()
	if known {
		g.site.Game, g.first = rules, &s
	}
}

func (g *gameSettings) readOffered(s setting) {
	rules, known := s.game()
	if known && !slices.Contains(g.site.Games, rules) {
		g.site.Games = append(g.site.Games, rules)
	}
}

// reconcile makes the first game one of those that are offered.
func (g *gameSettings) reconcile() {
	switch {
	case len(g.site.Games) == 0:
	case g.first == nil:
		g.site.Game = g.site.Games[0]
	case !slices.Contains(g.site.Games, g.site.Game):
		g.first.refuse(`one of the "games"`, "Add "+g.site.Game.Name()+" to that list, or choose another.")
	}
}

// game reads a game's name in the notation, alone or among the words of its title, as in "Will o' the Wisp".
func (s setting) game() (named game.Rules, known bool) {
	written := strings.ToLower(s.value.Value)
	words := strings.FieldsFunc(written, func(r rune) bool { return !unicode.IsLetter(r) })
	var names []string
	for _, rules := range game.AllRules() {
		names = append(names, rules.Name())
		if slices.Contains(words, rules.Name()) {
			named, known = rules, true // the last wins, as Spider is in the titles of others
		}
	}
	if !known {
		s.refuse("the name of a game", fault.DidYouMean(written, names, "The games are "+strings.Join(names, ", ")+"."))
	}
	return named, known
}
