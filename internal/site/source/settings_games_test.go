package source

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestGamesAsPeopleWriteThem(t *testing.T) {
	for source, want := range map[string]string{
		"game:\ngames:":                                  "spider []",
		"game: Spiderette":                               "spiderette []",
		"game: Relaxed Spider":                           "relaxed []",
		"game: Spider Solitaire":                         "spider []",
		"games: simple-simon, Will o' the Wisp, simon":   "simon [simon wisp]",
		"game: will-o-the-wisp\ngames: [spider, wisp]":   "wisp [spider wisp]",
		"games:\n- spiderette\n- spider\ngame: 'spider'": "spider [spiderette spider]",
	} {
		site, faults := readSite(source)
		assert.Empty(t, faults, source)
		assert.Equal(t, want, fmt.Sprint(site.Game, site.Games), source)
	}
}

func TestFaultsInGames(t *testing.T) {
	for _, c := range [][3]string{
		{"game: spiderete", `f:1:7: error: "game" must be the name of a game`, "spiderette"},
		{"games: [spider, klondike]", `f:1:17: error: "games" must be the name of a game`, "wisp, simon"},
		{"game: wisp\ngames: [spider]", `f:1:7: error: "game" must be one of the "games"`, "Add wisp"},
	} {
		_, faults := readSite(c[0])
		oneFault(t, faults, c[1], c[2])
	}
}
