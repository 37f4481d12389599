package opener

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/lesson"
	"github.com/spinneret/spinneret/internal/play/library"
)

// TableName returns what stands above the table: the game and its level, without the deal's number.
func TableName(g *library.Try) message.Message {
	if g.Kind == library.Practice {
		return Name(g)
	}
	return message.GameAndLevel(g.Deal)
}

// Name tells a game from all others.
func Name(g *library.Try) message.Message {
	switch remaining := len(lesson.From(g.Lesson)); {
	case remaining > 0:
		return message.New("game.lesson", "number", len(lesson.All())-remaining+1)
	case g.Kind == library.Practice:
		return message.New("game.practice")
	default:
		return message.New("game.deal", "deal", g.Deal.String())
	}
}

// Title is [Name], but a daily deal goes by its date.
func Title(g *library.Try) message.Message {
	if g.Kind == library.Daily {
		return message.New("game.daily", "day", message.Day(g.Day))
	}
	return Name(g)
}

// newGameLine names a new deal's level, and its game unless that is the site's own.
func (o *Opener) newGameLine(deal game.Deal) message.Message {
	if deal.Rules == o.library.FirstGame() {
		return message.New("game.new", "level", message.Level(deal.Suits))
	}
	return message.New("game.new-named", "game", message.Game(deal.Rules), "level", message.Level(deal.Suits))
}

// Progress says how far a game has got.
func Progress(t *library.Try) message.Message {
	return message.New("game.progress", "moves", t.Played, "time", message.Clock(t.Millis))
}

// Assisted reports whether a game bears that mark. What is asked after a win does not change it.
func Assisted(t *library.Try) bool {
	if t.Won() && t.Played == t.Result.Moves {
		return t.Result.Help == library.Assisted
	}
	return t.Assisted
}
