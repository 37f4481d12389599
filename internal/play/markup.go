package play

import (
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/words"
)

// Tables is what the generator needs to write the player's page and the guide's table of keys.
type Tables struct {
	Words    map[string]string
	Keys     []Key
	Choices  []Option // settings with several values
	Switches []Option // settings that are on or off
	Levels   []Level
	Kinds    []Option
	Figures  []Option // the rows of the statistics
	Weekdays []string
	Opening  []Pile // drawn face down while the game loads
}

// A Key is a row in the table of keys. Any of its Keys does it.
type Key struct {
	Keys []string
	Does string
}

// An Option is something to choose, with its name in the markup and its words.
type Option struct {
	Name, Label, Note string
	Values            []Option
}

// A Level is a count of suits to choose.
type Level struct {
	Suits       int
	Label, Note string
	Cards       []string // one of each suit
}

// A Pile is a column, counted from 1, and how many cards it starts with.
type Pile struct{ Column, Cards int }

// Markup returns the player's own tables, so that its page cannot disagree with it.
func Markup() Tables {
	labels := words.Labels()
	label := func(name string) string {
		if labels[name] == "" {
			panic("play: no label for " + name)
		}
		return labels[name]
	}
	t := Tables{Words: labels, Weekdays: strings.Fields(label("weekdays"))}
	for _, b := range bindings {
		t.Keys = append(t.Keys, Key{b.keys, label("key-" + string(b.action))})
	}
	for _, s := range menu {
		option := Option{Name: s.name, Label: label(s.name)}
		if s.choices[1] == on {
			option.Note = label(s.name + "-note")
			t.Switches = append(t.Switches, option)
			continue
		}
		for _, choice := range s.choices {
			option.Values = append(option.Values, Option{Name: choice, Label: label(s.name + "-" + choice)})
		}
		t.Choices = append(t.Choices, option)
	}
	for _, suits := range game.Levels() {
		level := Level{Suits: suits, Label: words.Level(suits), Note: label("level-" + itoa(suits))}
		for suit := range game.Suit(suits) {
			level.Cards = append(level.Cards, game.NewCard(game.Ace, suit).String())
		}
		t.Levels = append(t.Levels, level)
	}
	for _, kind := range kinds {
		t.Kinds = append(t.Kinds, Option{Name: string(kind), Label: label(string(kind)), Note: label(string(kind) + "-note")})
	}
	for _, f := range figures {
		t.Figures = append(t.Figures, Option{Name: f.name, Label: label("stat-" + f.name)})
	}
	opening := game.Deal{Suits: 1, Number: 1}.Board()
	for column := range game.Columns {
		t.Opening = append(t.Opening, Pile{column + 1, opening.Height(column)})
	}
	return t
}
