package coach

import (
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library"
)

// A Kind says where an exercise comes from.
type Kind string

// The kinds.
const (
	Puzzle  Kind = "puzzle"  // the site's list
	Made    Kind = "made"    // the [PuzzleMaker]
	Mistake Kind = "mistake" // a past game, met again among the puzzles
	Retry   Kind = "retry"   // the same, met in its review
)

// An Exercise is a practice table on which the coach judges one decision: a puzzle, a past mistake, or a
// second try from a review. Its text is saved with the table, in the place of a lesson's ID.
type Exercise struct {
	Kind   Kind
	Group  string // a puzzle's grade or, if it was made, its theme; or else the game's deal
	Number int    // a puzzle's place in its grade or, if it was made, its level; or else the decision's first move
	Source string // a puzzle's deal, or else the game's ID
}

// ExerciseOf names a decision of a kept game by its first move.
func ExerciseOf(kind Kind, try *library.Try, first int) Exercise {
	id := Exercise{Kind: kind, Number: first, Source: strconv.Itoa(try.ID)}
	if try.Deal.Valid() {
		id.Group = try.Deal.String()
	}
	return id
}

// IsFrom reports whether the exercise is a decision of a kept game.
func (id Exercise) IsFrom(try *library.Try) bool {
	return !try.Deleted && id.Source == strconv.Itoa(try.ID)
}

// Try returns the practice table on which the exercise is played. Hints keep to its answer, as to a promised win.
func (id Exercise) Try(rules game.Rules, position string, answer []game.Move) library.Try {
	return library.Try{Kind: library.Practice, Deal: game.Deal{Rules: rules}, Position: position, Lesson: id.String(), Promise: game.FormatMoves(answer)}
}

func (id Exercise) String() string {
	return string(id.Kind) + ":" + id.Group + ":" + strconv.Itoa(id.Number) + ":" + id.Source
}

// ParseExercise returns the zero ID for a text that is none.
func ParseExercise(text string) Exercise {
	parts := strings.Split(text, ":")
	if len(parts) != 4 {
		return Exercise{}
	}
	number, _ := strconv.Atoi(parts[2])
	return Exercise{Kind(parts[0]), parts[1], number, parts[3]}
}

// Note names the library's note that an exercise is solved. A puzzle keeps it when the list changes.
func (id Exercise) Note() string {
	if id.Kind == Puzzle {
		return "solved-" + id.Source
	}
	return "solved-" + id.Source + "-" + strconv.Itoa(id.Number)
}

// Title names an exercise.
func (id Exercise) Title() message.Message {
	switch id.Kind {
	case Puzzle:
		return message.New("puzzle.title", "grade", id.Group, "number", id.Number)
	case Made:
		return message.New("puzzle.made", "level", id.Number, "theme", message.New("puzzle.theme", "theme", id.Group))
	}
	return message.New("puzzle.own", "deal", id.Group, "practice", id.Group == "", "number", id.Number)
}

// PracticePosition returns a position with a view's face-up cards. The hidden ones are put in an order that
// follows from the view alone, so that practice gives nothing away about a game that goes on.
func PracticePosition(v game.View) string {
	var unseen []game.Card
	for suit := range game.Clubs + 1 {
		for rank := game.Ace; rank <= game.King; rank++ {
			card := game.NewCard(rank, suit)
			for range v.Unseen(card) {
				unseen = append(unseen, card)
			}
		}
	}
	position, rest := "", strings.Split(v.Board().String(), game.Unknown.String())
	random := uint32(len(unseen))
	for _, faceUp := range rest[:len(rest)-1] {
		random = random*1664525 + 1013904223
		i, last := int(random>>16)%len(unseen), len(unseen)-1
		position += faceUp + unseen[i].String()
		unseen[i], unseen = unseen[last], unseen[:last]
	}
	return position + rest[len(rest)-1]
}
