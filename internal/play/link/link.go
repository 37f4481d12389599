// Package link reads and writes the part of a link to the player after the #.
package link

import (
	"errors"
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/lesson"
	"github.com/spinneret/spinneret/internal/play/words"
)

// MaxBytes is the size of the longest link, or backup file, that the player reads.
const MaxBytes = 4 << 20

// maxMoves bounds a link's history, as each position takes memory.
const maxMoves = 100_000

// A Link asks for a table: a fresh game if NewSuits is set, and otherwise Game.
type Link struct {
	NewSuits int
	Game     *game.Game
	Deal     game.Deal // zero for a practice table
	Lesson   string
}

// Parse reads a link's fragment, and plays its moves. It returns nil for one
// that asks for nothing, such as a plain anchor.
func Parse(fragment string) (*Link, error) {
	if len(fragment) > MaxBytes {
		return nil, errors.New(words.TooLarge)
	}
	fields, err := split(fragment)
	if err != nil || len(fields) == 0 {
		return nil, err
	}
	moves, hasMoves := fields["moves"]
	delete(fields, "moves")
	if len(fields) != 1 {
		return nil, errors.New(words.LinkNeedsOneTable)
	}
	l := &Link{}
	for key, value := range fields {
		if err := l.setTable(key, value); err != nil {
			return nil, errors.New(words.At(key, err.Error()))
		}
	}
	if hasMoves {
		if err := l.play(moves); err != nil {
			return nil, errors.New(words.At("moves", err.Error()))
		}
	}
	return l, nil
}

func split(fragment string) (map[string]string, error) {
	// Chat programs and shorteners encode even the signs that hold a link together.
	for _, pair := range [...][2]string{{"%3D", "="}, {"%3d", "="}, {"%26", "&"}, {"&amp;", "&"}, {"+", " "}} {
		fragment = strings.ReplaceAll(fragment, pair[0], pair[1])
	}
	fields := map[string]string{}
	for part := range strings.SplitSeq(strings.TrimPrefix(fragment, "#"), "&") {
		key, value, hasValue := strings.Cut(part, "=")
		if !hasValue {
			continue
		}
		key = strings.ToLower(strings.TrimSpace(key))
		if _, seen := fields[key]; seen {
			return nil, errors.New(words.At(key, words.LinkRepeats))
		}
		switch key {
		case "deal", "position", "lesson", "new", "moves":
			fields[key] = value
		default:
			return nil, errors.New(words.At(key, words.LinkUnknownPart))
		}
	}
	return fields, nil
}

func (l *Link) setTable(key, value string) (err error) {
	var opening game.Board
	switch key {
	case "new":
		l.NewSuits, _ = strconv.Atoi(value)
		if !(game.Deal{Suits: l.NewSuits, Number: 1}).Valid() {
			return errors.New(words.LinkBadLevel)
		}
		return nil
	case "deal":
		if l.Deal, err = game.ParseDeal(value); err == nil {
			opening = l.Deal.Board()
		}
	case "lesson":
		lessons := lesson.From(value)
		if len(lessons) == 0 {
			return errors.New(words.LinkBadLesson)
		}
		l.Lesson = value
		opening, err = game.ParsePosition(lessons[0].Position)
	default:
		if opening, err = game.ParsePosition(value); err == nil && opening.Won() {
			return errors.New(words.LinkNoCards)
		}
	}
	l.Game = game.New(opening)
	return err
}

func (l *Link) play(text string) error {
	moves, err := game.ParseMoves(text)
	switch {
	case err != nil:
		return err
	case l.Game == nil:
		return errors.New(words.LinkNeedsOneTable)
	case len(moves) > maxMoves:
		return errors.New(words.LinkTooManyMoves)
	}
	l.Game, err = game.Replay(l.Game.Opening(), moves)
	return err
}

// Format returns the fragment, with its #, that opens a deal after some moves.
// For the zero deal it opens the position instead.
func Format(deal game.Deal, position game.Board, moves []game.Move) string {
	fragment := "#position=" + position.String()
	if deal.Valid() {
		fragment = "#deal=" + deal.String()
	}
	if len(moves) > 0 {
		fragment += "&moves=" + game.FormatMoves(moves)
	}
	return fragment
}
