package hint

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
)

// A Difficulty says how hard a puzzle is, by the moves that it takes.
type Difficulty uint8

// The difficulties.
const (
	Easy Difficulty = iota
	Medium
	Hard
	Difficulties // the number of difficulties
)

var difficultyNames = [Difficulties]string{"easy", "medium", "hard"}

// String returns easy, medium or hard.
func (d Difficulty) String() string { return difficultyNames[d] }

// A Puzzle is a position with one clearly best result, which can be found from the face-up cards.
type Puzzle struct {
	Difficulty Difficulty
	Deal       game.Deal   // whose game it comes from; no two puzzles share one, so it serves as a name
	Opening    game.Board  // with its hidden cards, so that play can go on
	Answer     []game.Move // the hint's plan, or a shorter one that solves it too
}

// String returns the puzzle's line in the list: its four fields, with tabs between them.
func (p Puzzle) String() string {
	return p.Difficulty.String() + "\t" + p.Deal.String() + "\t" + p.Opening.String() + "\t" + game.FormatMoves(p.Answer)
}

// ParsePuzzles reads puzzles.txt, which has a puzzle on each line, the easiest first.
func ParsePuzzles(text string) (puzzles []Puzzle, err error) {
	for line := range strings.Lines(text) {
		p, ok := parsePuzzle(strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
		if !ok {
			return nil, errors.New("puzzle: line " + strconv.Itoa(len(puzzles)+1) + " is not a puzzle")
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}

func parsePuzzle(fields []string) (p Puzzle, ok bool) {
	if len(fields) != 4 {
		return p, false
	}
	difficulty := slices.Index(difficultyNames[:], fields[0])
	deal, badDeal := game.ParseDeal(fields[1])
	opening, badOpening := deal.Rules.ParsePosition(fields[2])
	answer, badAnswer := game.ParseMoves(fields[3])
	_, illegal := game.Replay(opening, answer)
	return Puzzle{Difficulty(difficulty), deal, opening, answer}, difficulty >= 0 && badDeal == nil && badOpening == nil && badAnswer == nil && illegal == nil
}

// An Attempt is the verdict on a line.
type Attempt struct {
	Finished bool   // it turned a card, cleared a run or dealt
	Solved   bool   // it is finished, and a review would call it good
	Chance   Chance // after it
	Best     Plan   // the answer, with its chance
}

// Try judges moves from any position: a puzzle's opening, or the table of a past
// mistake. Any line that reaches as good a table as the hint's solves it, or as a given
// answer's, which may be a shorter plan. Moves past the first progress are ignored, so ask as soon
// as [Progressed] holds.
func (j *Judge) Try(v game.View, moves []game.Move, answer ...game.Move) Attempt {
	a := Attempt{Best: j.Best(v)}
	a.Chance = j.After(v, a.Best, moves)
	a.Finished = UntilProgress(v.Board(), moves) != nil
	a.Solved = a.Finished && GradeOf(a.Best.Chance, a.Chance) == Good
	if a.Finished && !a.Solved && len(answer) > 0 && a.Chance > 0 {
		a.Solved = a.Chance >= j.After(v, a.Best, answer)
	}
	return a
}
