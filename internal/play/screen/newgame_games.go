package screen

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

// gameInHand returns the game on the table, unless the site does not offer it.
func (s *newGameScreen) gameInHand() game.Rules {
	if rules := s.table.Game().Opening().Rules(); s.library.Offers(rules) {
		return rules
	}
	return s.library.FirstGame()
}

// shownGame returns the game that Start would deal. The daily deal has only one, and
// leaves the player's own choice as it was for the other kinds.
func (c *choice) shownGame() game.Rules {
	if c.kind == library.Daily {
		return game.Rules{}
	}
	return c.rules
}

func (s *newGameScreen) chooseGame(name string) {
	rules, known := game.RulesNamed(name)
	if !known || !s.library.Offers(rules) {
		return
	}
	c := &s.choice
	c.rules = rules
	if c.shownGame() != rules {
		c.kind = library.Kind(s.library.Setting(protocol.LastKind))
	}
}

func (s *newGameScreen) fillGames(panel *view.Panel) {
	offered := 0
	for _, rules := range game.AllRules() {
		if s.library.Offers(rules) {
			panel.Flag(protocol.Offered[rules], true)
			offered++
		}
	}
	shown := s.choice.shownGame()
	panel.Flag(protocol.ManyGames, offered > 1)
	panel.Set(protocol.Game.Field, shown.Name())
	panel.Say(protocol.ChosenGame, message.Game(shown))
}
