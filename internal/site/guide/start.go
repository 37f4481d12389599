package guide

import (
	"fmt"
	"strconv"

	"github.com/spinneret/spinneret/game"
)

// start is the directive {{start 2}}: a button that begins a game with that many suits.
func start(at place, argument string) (view, error) {
	suits, err := strconv.Atoi(argument)
	if err != nil || !isLevel(suits) {
		return view{}, mistake{fmt.Sprintf("%q is not a count of suits", argument), "Write {{start 1}}, {{start 2}} or {{start 4}}."}
	}
	button := struct {
		Suits int
		URL   string
		Aces  []game.Card
	}{Suits: suits, URL: at.link("/#new=" + strconv.Itoa(suits))}
	for suit := range game.Suit(suits) {
		button.Aces = append(button.Aces, game.NewCard(game.Ace, suit))
	}
	return view{"start", button}, nil
}
