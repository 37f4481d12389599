package coach

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// A Topic is what a question asks.
type Topic string

// The topics, and the fields of their answers.
const (
	AskStuck   Topic = "stuck"   // is the table stuck? Yes
	AskSolve   Topic = "solve"   // can it be won, with every card known? Verdict, Line and Work
	AskHint    Topic = "hint"    // what would a player do who sees only the face-up cards? Plans
	AskPromise Topic = "promise" // does following the hints win? Yes, and Line from the opening
	AskGame    Topic = "game"    // how does the hint play on to the end? Plans, and Yes if they win
	AskChoices Topic = "choices" // which plans really differ? Plans
	Review     Topic = "review"  // how good were the moves? Review
	Try        Topic = "try"     // do the moves solve the opening as a puzzle, whose answer is Kept? Yes, Chance and Best
	MakePuzzle Topic = "puzzle"  // where has the hint's game a puzzle of Work steps? Line, its theme as Work, and its answer in Plans
)

// NeedsJudge reports whether the answer takes the network's weights.
func (t Topic) NeedsJudge() bool { return t != AskStuck && t != AskSolve }

// Reply answers a question, in a worker. Both travel as text, as a worker shares no memory with the page.
// It calls pulse every few milliseconds of a long search.
// The judge may be nil for a topic that needs none.
func Reply(question string, j *hint.Judge, pulse func()) (string, error) {
	q, err := ParseQuestion(question)
	if err != nil {
		return "", err
	}
	g, err := game.Replay(q.Opening, q.Moves)
	if err != nil {
		return "", err
	}
	if q.Topic.NeedsJudge() {
		if j == nil {
			return "", hint.ErrWeights
		}
		j.Pulse = pulse
	}
	var a Answer
	switch q.Topic {
	case AskStuck:
		a.Yes = solver.Stuck(g.Board().View())
	case AskSolve:
		result := solver.Solve(g.Board(), solver.Budget{Work: q.Work, Cancel: func() bool { pulse(); return false }})
		a = Answer{Verdict: result.Verdict, Line: result.Line, Work: result.Work}
	case AskHint:
		if len(q.Kept.Moves) == 0 && g.Played() > 0 { // one who followed the hint before a reload is on this plan
			q.Kept = j.Best(g.Opening().View())
		}
		a.Plans = j.Advise(g.Board().View(), q.Kept)
	case AskPromise:
		a.Line, a.Yes = j.Promise(g)
	case AskGame:
		a.Plans, a.Yes = j.Play(g.Board())
	case AskChoices:
		a.Plans = j.Choices(g.Board().View())
	case Review:
		graded := analyse(j, g)
		a.Review = graded.Text(q.Moves)
	case Try:
		attempt := j.Try(g.Opening().View(), q.Moves, q.Kept.Moves...)
		a = Answer{Yes: attempt.Solved, Chance: attempt.Chance, Best: attempt.Best.Chance}
	case MakePuzzle:
		a = makePuzzle(j, q)
	default:
		return "", errGarbled
	}
	return a.String(), nil
}
