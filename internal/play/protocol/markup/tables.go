// Package markup joins the player's page to package protocol, for the generator: it
// gives the templates their tables, and checks the page that they make.
package markup

import (
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// Tables are what the player's templates, and the guide's table of keys, are given.
type Tables struct {
	Keys     []Key
	Settings []Option // the groups of the settings screen
	Looks
	Games     []Game
	Levels    []Level
	Kinds     []Option
	Figures   []Option         // the rows of the statistics
	Ranks     []Option         // from the Ace
	Counts    []protocol.Field // of unseen cards, for each rank
	StockRows int              // the most that any game has
}

// A Key is a row in the table of keys. Any of its Keys does it.
type Key struct {
	Keys []message.Message
	Does message.Message
}

// An Option is something to choose, with its name in the markup and its words.
type Option struct {
	Name        string
	Label, Note message.Message
	Values      []Option
}

// All returns the tables.
func All() Tables {
	t := Tables{Keys: Keys(), Settings: settingGroups(), Looks: looks(), Games: games(), Levels: levels(), Kinds: kinds(), Figures: figures()}
	t.Counts = protocol.UnseenCounts[:]
	for rank := game.Ace; rank <= game.King; rank++ {
		t.Ranks = append(t.Ranks, Option{Name: rank.String(), Label: message.Rank(rank)})
	}
	t.StockRows = game.Deal{Suits: 1, Number: 1}.Board().RowsLeft()
	return t
}

// Keys returns the table of keys.
func Keys() (keys []Key) {
	for _, binding := range protocol.Bindings {
		key := Key{Does: label("key", binding.Action.String())}
		for _, chord := range binding.Keys {
			key.Keys = append(key.Keys, message.New("label.keycap", "key", chord.Key, "command", chord.Command, "shift", chord.Shift))
		}
		keys = append(keys, key)
	}
	return keys
}

// label makes an id of names. The test of the catalogue finds these by walking [Tables].
func label(names ...string) message.Message {
	return message.Named("label." + strings.Join(names, "."))
}
