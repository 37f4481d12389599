package coach

import (
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// MayTell reports whether some chances of a game may be told. Where nothing is hidden, those are the ones that are proved.
func MayTell(rules game.Rules, chances ...hint.Chance) bool {
	estimated := slices.ContainsFunc(chances, func(c hint.Chance) bool { return c > 0 && c < hint.Sure })
	return rules.HidesCards() || !estimated
}
