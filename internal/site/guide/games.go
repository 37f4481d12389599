package guide

import (
	"fmt"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/site/fault"
)

// gameNamed reads a game's name as the notation has it. No name is Spider.
func gameNamed(name string) (game.Rules, error) {
	rules, known := game.RulesNamed(name)
	if known {
		return rules, nil
	}
	var names []string
	for _, rules := range game.AllRules() {
		names = append(names, rules.Name())
	}
	return rules, mistake{fmt.Sprintf("there is no game %q", name), fault.DidYouMean(name, names, "The games are "+strings.Join(names, ", ")+".")}
}
