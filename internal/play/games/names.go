package games

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/message/phrase"
	"github.com/spinneret/spinneret/internal/play/lesson"
	"github.com/spinneret/spinneret/internal/play/library/record"
)

// Name returns what the table calls a game.
func Name(g *record.Try) message.Message {
	switch remaining := len(lesson.From(g.Lesson)); {
	case remaining > 0:
		return message.New("game.lesson", "number", len(lesson.All())-remaining+1)
	case g.Kind == record.Practice:
		return message.New("game.practice")
	default:
		return message.New("game.deal", "deal", g.Deal.String())
	}
}

// Title is [Name], but a daily deal goes by its date.
func Title(g *record.Try) message.Message {
	if g.Kind == record.Daily {
		return message.New("game.daily", "day", message.Day(g.Day))
	}
	return Name(g)
}

// Progress says how far a game has got.
func Progress(t *record.Try) message.Message {
	return message.New("game.progress", "moves", t.Played, "time", phrase.Clock(t.Millis))
}

// Assisted reports whether a game bears that mark. What is asked after a win does not change it.
func Assisted(t *record.Try) bool {
	if t.Won() && t.Played == t.Result.Moves {
		return t.Result.Help == record.Assisted
	}
	return t.Assisted
}
