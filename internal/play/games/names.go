package games

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/lesson"
	"github.com/spinneret/spinneret/internal/play/save"
)

// Name returns what the table calls a game.
func Name(g *save.Game) message.Message {
	switch remaining := len(lesson.From(g.Lesson)); {
	case remaining > 0:
		return message.New("game.lesson", "number", len(lesson.All())-remaining+1)
	case g.Kind == save.Practice:
		return message.New("game.practice")
	default:
		return message.New("game.deal", "deal", g.Deal.String())
	}
}

// Title is [Name], but a daily deal goes by its date.
func Title(g *save.Game) message.Message {
	if g.Kind == save.Daily {
		return message.New("game.daily", "day", message.Day(g.Day))
	}
	return Name(g)
}
