package guide

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
)

// start is the directive {{start 2}} or {{start wisp-2}}: a button that begins a game with that many suits.
func start(at place, argument string) (view, error) {
	name, level, named := strings.Cut(argument, "-")
	if !named {
		name, level = "", argument
	}
	rules, err := gameNamed(name)
	if err != nil {
		return view{}, err
	}
	suits, err := strconv.Atoi(level)
	if err != nil || !isLevel(suits) {
		return view{}, mistake{fmt.Sprintf("%q is not a count of suits", level), "Write {{start 1}}, {{start 2}} or {{start 4}}, with any other game's name first, as in {{start wisp-2}}."}
	}
	button := struct {
		Suits int
		URL   string
		Aces  []game.Card
	}{Suits: suits, URL: at.link("/#new=" + rules.Prefix() + strconv.Itoa(suits))}
	for suit := range game.Suit(suits) {
		button.Aces = append(button.Aces, game.NewCard(game.Ace, suit))
	}
	return view{"start", button}, nil
}
