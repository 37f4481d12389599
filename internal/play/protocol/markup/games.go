package markup

import (
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// A Game is one of the family.
type Game struct {
	Name        string
	Prefix      string // what stands before a count of suits in a hook or a deal
	Label, Note message.Message
	Picture     Picture
}

func games() (all []Game) {
	for _, rules := range game.AllRules() {
		all = append(all, Game{rules.Name(), rules.Prefix(), message.Game(rules), label("game", rules.Name()), pictureOf(rules)})
	}
	return all
}

// A Level is a count of suits to choose.
type Level struct {
	Suits       int
	Label, Note message.Message
	Cards       []string // one of each suit
}

func levels() (all []Level) {
	for _, suits := range game.Levels() {
		level := Level{Suits: suits, Label: message.Level(suits), Note: label("level", strconv.Itoa(suits))}
		for suit := range game.Suit(suits) {
			level.Cards = append(level.Cards, game.NewCard(game.Ace, suit).String())
		}
		all = append(all, level)
	}
	return all
}

func kinds() (all []Option) {
	for _, kind := range protocol.Kinds {
		all = append(all, Option{Name: kind, Label: label("kind", kind), Note: label("kind", kind, "note")})
	}
	return all
}

func figures() (all []Option) {
	for name := range strings.FieldsSeq("played won own undo hints unsorted assisted rate streak longest score time moves") {
		all = append(all, Option{Name: name, Label: label("stat", name)})
	}
	return all
}
