// Package worker is the workers' side of the coach. It answers questions with
// the solver; both travel as text, as a worker shares no memory with the page.
package worker

import (
	"errors"
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
)

// A Topic is what a question asks.
type Topic string

// The topics.
const (
	Hint   Topic = "hint"   // what would a player do who sees only the face-up cards?
	Stuck  Topic = "stuck"  // is the table stuck?
	Solve  Topic = "solve"  // can it be won, with every card known?
	Gentle Topic = "gentle" // does following the hints win it?
)

// A Question is about the position that Moves lead to from Opening.
type Question struct {
	Topic   Topic
	Opening game.Board
	Moves   []game.Move
	Work    int64 // the budget of Solve
}

// An Answer to Hint has Plans. One to Solve has a Verdict, and for a win its line
// as the only plan. One to Stuck or Gentle has Yes.
type Answer struct {
	Yes     bool
	Verdict solver.Verdict
	Plans   []solver.Plan
	Work    int64
}

// Line returns the moves of the first plan, if there is one.
func (a Answer) Line() []game.Move {
	if len(a.Plans) == 0 {
		return nil
	}
	return a.Plans[0].Moves
}

var errGarbled = errors.New("coach: garbled message")

// Reply answers a question. It calls pulse every few milliseconds of a long search.
func Reply(question string, pulse func()) (string, error) {
	q, err := parseQuestion(question)
	if err != nil {
		return "", err
	}
	g, err := game.Replay(q.Opening, q.Moves)
	if err != nil {
		return "", err
	}
	carryOn := func() (cancel bool) { pulse(); return false }
	var a Answer
	switch q.Topic {
	case Hint:
		a.Plans = solver.Advise(g.Views())
	case Stuck:
		a.Yes = solver.Stuck(g.Board().View())
	case Solve:
		result := solver.Solve(g.Board(), solver.Budget{Work: q.Work, Cancel: carryOn})
		a = Answer{Verdict: result.Verdict, Work: result.Work}
		if result.Verdict == solver.Won {
			a.Plans = []solver.Plan{{Moves: result.Line}}
		}
	case Gentle:
		_, a.Yes = solver.PlayFair(g.Board(), carryOn)
	default:
		return "", errGarbled
	}
	return a.String(), nil
}

func (q Question) String() string {
	return string(q.Topic) + " " + strconv.FormatInt(q.Work, 10) + " " + q.Opening.String() + " " + game.FormatMoves(q.Moves)
}

func parseQuestion(text string) (q Question, err error) {
	parts := strings.Split(text, " ")
	if len(parts) != 4 {
		return q, errGarbled
	}
	q.Topic = Topic(parts[0])
	if q.Work, err = strconv.ParseInt(parts[1], 10, 64); err != nil {
		return q, err
	}
	if q.Opening, err = game.ParsePosition(parts[2]); err != nil {
		return q, err
	}
	q.Moves, err = game.ParseMoves(parts[3])
	return q, err
}

func (a Answer) String() string {
	text := strconv.FormatBool(a.Yes) + " " + strconv.Itoa(int(a.Verdict)) + " " + strconv.FormatInt(a.Work, 10)
	for _, plan := range a.Plans {
		text += " " + game.FormatMoves(plan.Moves) + " " + strconv.Itoa(int(plan.Reason)) + " " + strconv.Itoa(plan.Column)
	}
	return text
}

// ParseAnswer reads what [Reply] wrote.
func ParseAnswer(text string) (Answer, error) {
	parts := strings.Split(text, " ")
	if len(parts)%3 != 0 {
		return Answer{}, errGarbled
	}
	var garbled error
	number := func(text string) int64 {
		n, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			garbled = err
		}
		return n
	}
	a := Answer{Yes: parts[0] == "true", Verdict: solver.Verdict(number(parts[1])), Work: number(parts[2])}
	for plan := parts[3:]; len(plan) > 0; plan = plan[3:] {
		moves, err := game.ParseMoves(plan[0])
		if err != nil {
			return Answer{}, err
		}
		a.Plans = append(a.Plans, solver.Plan{Moves: moves, Reason: solver.Reason(number(plan[1])), Column: int(number(plan[2]))})
	}
	return a, garbled
}
