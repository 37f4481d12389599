// Package link reads and writes the part of a link to the player after the #.
package link

import (
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/daily"
	"github.com/spinneret/spinneret/internal/play/lesson"
)

// The limits of a link. Each position of its history takes memory.
const maxBytes, maxMoves = 4 << 20, 100_000

// A Link asks for a table: Game if that is set, or else a day's deal, or else a fresh one.
type Link struct {
	Suits int        // of a daily or fresh deal; 0 for the player's own level, and for today
	Rules game.Rules // of a fresh deal or a practice table
	Daily bool
	Day   daily.Day

	Game   *game.Game
	Deal   game.Deal // zero for a practice table
	Lesson string
}

// Parse reads a link's fragment, which the browser has percent-decoded, and plays
// its moves. It returns nil for one that asks for nothing, such as a plain anchor.
func Parse(fragment string) (*Link, *Fault) {
	if len(fragment) > maxBytes {
		return nil, &Fault{Cause: message.New("fault.too-large", "megabytes", maxBytes>>20)}
	}
	parts, fault := split(fragment)
	if fault != nil || len(parts) == 0 {
		return nil, fault
	}
	rules, known := game.RulesNamed(strings.TrimSpace(parts["game"]))
	if !known {
		return nil, &Fault{"game", message.New("link.bad-game")}
	}
	if _, practice := parts["position"]; practice {
		delete(parts, "game")
	}
	moves, hasMoves := parts["moves"]
	delete(parts, "moves")
	if len(parts) != 1 {
		return nil, &Fault{Cause: message.New("link.one-table")}
	}
	l := &Link{Rules: rules}
	for key, value := range parts {
		if cause := l.setTable(key, value); !cause.Empty() {
			return nil, &Fault{key, cause}
		}
	}
	if hasMoves {
		if cause := l.play(moves); !cause.Empty() {
			return nil, &Fault{"moves", cause}
		}
	}
	return l, nil
}

func split(fragment string) (map[string]string, *Fault) {
	// Chat programs and mailers change even the signs that hold a link together.
	fragment = strings.ReplaceAll(strings.ReplaceAll(fragment, "&amp;", "&"), "+", " ")
	parts := map[string]string{}
	for _, part := range strings.Split(strings.TrimPrefix(fragment, "#"), "&") {
		key, value, hasValue := strings.Cut(part, "=")
		key = strings.ToLower(strings.TrimSpace(key))
		if !hasValue && key != "daily" && key != "new" {
			continue
		}
		if _, seen := parts[key]; seen {
			return nil, &Fault{key, message.New("link.repeats")}
		}
		switch key {
		case "deal", "position", "lesson", "new", "daily", "moves", "game":
			parts[key] = value
		default:
			return nil, &Fault{key, message.New("link.unknown-part")}
		}
	}
	return parts, nil
}

func (l *Link) setTable(key, value string) (cause message.Message) {
	var opening game.Board
	var err error
	switch key {
	case "new", "daily":
		return l.setLevel(key == "daily", strings.TrimSpace(value))
	case "deal":
		l.Deal, err = game.ParseDeal(value)
		if err == nil {
			opening = l.Deal.Board()
		}
	case "lesson":
		lessons := lesson.From(value)
		if len(lessons) == 0 {
			return message.New("link.bad-lesson")
		}
		l.Lesson = value
		opening, err = game.ParsePosition(lessons[0].Position)
	default:
		opening, err = l.Rules.ParsePosition(value)
		if err == nil && opening.Won() {
			return message.New("link.no-cards")
		}
	}
	l.Game = game.New(opening)
	return causeOf(err)
}

func (l *Link) setLevel(isDaily bool, value string) (cause message.Message) {
	l.Daily = isDaily
	if value == "" {
		return cause
	}
	if name, level, named := strings.Cut(value, "-"); named && !isDaily {
		rules, known := game.RulesNamed(name)
		if !known {
			return message.New("link.bad-game")
		}
		l.Rules, value = rules, level
	}
	if isDaily {
		var date string
		var ok bool
		value, date, _ = strings.Cut(value, "-")
		l.Day, ok = daily.ParseDay(date)
		if !ok || value != "1" && value != "2" && value != "4" {
			return message.New("link.bad-day")
		}
	}
	l.Suits, _ = strconv.Atoi(value)
	if !(game.Deal{Suits: l.Suits, Number: 1}).Valid() {
		cause = message.New("link.bad-level")
	}
	return cause
}

func (l *Link) play(text string) (cause message.Message) {
	moves, err := game.ParseMoves(text)
	switch {
	case err != nil:
	case l.Game == nil:
		return message.New("link.one-table")
	case len(moves) > maxMoves:
		return message.New("link.too-many-moves", "most", maxMoves)
	default:
		l.Game, err = game.Replay(l.Game.Opening(), moves)
	}
	return causeOf(err)
}

// Format returns the fragment, with its #, that opens a deal after some moves.
// For the zero deal it opens the position instead.
func Format(deal game.Deal, position game.Board, moves []game.Move) string {
	fragment := "#position=" + position.String()
	if deal.Valid() {
		fragment = "#deal=" + deal.String()
	} else if rules := position.Rules(); rules.Prefix() != "" {
		fragment += "&game=" + rules.Name()
	}
	if len(moves) > 0 {
		fragment += "&moves=" + game.FormatMoves(moves)
	}
	return fragment
}

// FormatDaily returns the fragment that opens a day's deal as a daily.
func FormatDaily(suits int, day daily.Day) string {
	return "#daily=" + strconv.Itoa(suits) + "-" + day.String()
}
