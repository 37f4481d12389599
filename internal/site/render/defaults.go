package render

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/source"
)

const (
	levelDefault = "suits"
	gameDefault  = "game"
	gamesDefault = "games" // once for each
	backSetting  = "back"
)

// isLook tells the defaults that stand on <html> from those that only the player reads.
func isLook(name string) bool {
	return name != levelDefault && name != gameDefault && name != gamesDefault
}

var switchWords = map[string]string{"true": protocol.On, "yes": protocol.On, "false": protocol.Off, "no": protocol.Off}

// playerDefaults finds what site.yaml chooses for a player who has not chosen.
func playerDefaults(site source.Settings, log *fault.Log) url.Values {
	defaults := url.Values{}
	if site.Level != 0 {
		defaults.Set(levelDefault, strconv.Itoa(site.Level))
	}
	if site.Game != (game.Rules{}) {
		defaults.Set(gameDefault, site.Game.Name())
	}
	for _, rules := range site.Games {
		defaults.Add(gamesDefault, rules.Name())
	}
	choices := map[string][]string{}
	for _, s := range protocol.Declared().Settings {
		if s.Group != protocol.Unlisted {
			choices[s.Name] = s.Choices
		}
	}
	choose := func(name string, value source.Located, otherwise string) {
		written := strings.ToLower(value.Value)
		if choice := cmp.Or(switchWords[written], written); slices.Contains(choices[name], choice) {
			defaults.Set(name, choice)
		} else {
			log.Add(value.Fault(fmt.Sprintf("%q is not a choice of %q", value.Value, name),
				fmt.Sprintf("The choices are %s.%s", strings.Join(choices[name], ", "), otherwise)))
		}
	}

	// A colour or a picture is drawn by package assets.
	back := site.CardBack
	if _, isColour := source.ParseColour(back.Value); back.Value != "" && !isColour && !source.IsFileName(back.Value) {
		choose(backSetting, back, ` Or give a colour, or a picture such as "back.png".`)
	}
	for name, value := range site.Look {
		if choices[name] != nil {
			choose(name, value, "")
			continue
		}
		names := slices.Sorted(maps.Keys(choices))
		log.Add(value.Fault(fmt.Sprintf("the player has no setting %q", name),
			fault.DidYouMean(name, names, "It has "+strings.Join(names, ", ")+".")).AsWarning())
	}
	return defaults
}
