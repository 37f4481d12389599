package coach

import (
	"errors"
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// A Question is about the position that Moves lead to from Opening.
// For a hint, Opening is the table at the game's last progress.
type Question struct {
	Topic   Topic
	Work    int64 // the budget of Solve
	Opening game.Board
	Moves   []game.Move
	Kept    hint.Plan // the last hint's plan
}

// An Answer has the fields that its [Topic] names.
type Answer struct {
	Yes          bool
	Verdict      solver.Verdict
	Work         int64
	Chance, Best hint.Chance
	Line         []game.Move
	Review       string // see [Analysis]
	Plans        []hint.Plan
}

var errGarbled = errors.New("coach: garbled message")

func (q Question) String() string {
	return strings.Join([]string{
		string(q.Topic), strconv.FormatInt(q.Work, 10), q.Opening.Rules().Name(), q.Opening.String(), game.FormatMoves(q.Moves), q.Kept.String(),
	}, " ")
}

// ParseQuestion reads what [Question.String] wrote.
func ParseQuestion(text string) (q Question, err error) {
	r := wordReader{words: strings.Split(text, " ")}
	q.Topic, q.Work = Topic(r.word()), r.number()
	q.Opening, q.Moves, q.Kept = r.board(), r.moves(), r.plan()
	return q, r.err
}

func (a Answer) String() string {
	text := strconv.FormatBool(a.Yes)
	for _, n := range [...]int64{int64(a.Verdict), a.Work, int64(a.Chance), int64(a.Best)} {
		text += " " + strconv.FormatInt(n, 10)
	}
	text += " " + game.FormatMoves(a.Line) + " " + a.Review
	for _, plan := range a.Plans {
		text += " " + plan.String()
	}
	return text
}

// ParseAnswer reads what [Reply] wrote.
func ParseAnswer(text string) (Answer, error) {
	r := wordReader{words: strings.Split(text, " ")}
	a := Answer{
		Yes: r.word() == "true", Verdict: solver.Verdict(r.number()), Work: r.number(),
		Chance: hint.Chance(r.number()), Best: hint.Chance(r.number()), Line: r.moves(), Review: r.word(),
	}
	for len(r.words) > 0 {
		a.Plans = append(a.Plans, r.plan())
	}
	return a, r.err
}

// A reader takes words in turn, and remembers a failure.
type wordReader struct {
	words []string
	err   error
}

func (r *wordReader) check(err error) {
	if err != nil {
		r.err = err
	}
}

func (r *wordReader) word() (word string) {
	if len(r.words) == 0 {
		r.err = errGarbled
		return ""
	}
	word, r.words = r.words[0], r.words[1:]
	return word
}

func (r *wordReader) number() int64 {
	n, err := strconv.ParseInt(r.word(), 10, 64)
	r.check(err)
	return n
}

// board reads a game's name, and a position of that game.
func (r *wordReader) board() game.Board {
	rules, known := game.RulesNamed(r.word())
	if !known {
		r.err = errGarbled
	}
	b, err := rules.ParsePosition(r.word())
	r.check(err)
	return b
}

func (r *wordReader) moves() []game.Move {
	moves, err := game.ParseMoves(r.word())
	r.check(err)
	return moves
}

func (r *wordReader) plan() hint.Plan {
	plan, err := hint.ParsePlan(r.word())
	r.check(err)
	return plan
}
