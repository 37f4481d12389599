package words

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
)

// What the coach says.
const (
	NoHint      = "No move that I can see helps. Try undo."
	Stuck       = "Stuck: no moves turn a card up, clear a run or reach a deal."
	Searching   = "Looking for a win…"
	Reviewing   = "Looking back through the game…"
	Cancelled   = "Stopped looking."
	CanFinish   = "Every card is face up, and the way home is clear."
	AlreadyWon  = "This game is won."
	CoachFailed = "The solver stopped before it could answer. Your game is safe: try again."
	TookOver    = "Your move."
	Stopped     = "Back at your game."
	Finishing   = "Finishing…"
	Play        = "Play"
	Pause       = "Pause"
	RewindHere  = "Rewind here"
)

// Hint gives the next move of a plan and the reason for it. Option counts from 0.
func Hint(b game.Board, plan solver.Plan, option, options int) string {
	text := capital(Move(b, plan.Moves[0])) + ": " + purpose(plan) + "."
	if plan.Moves[0] == game.DealRow {
		text = "Nothing useful is left: deal."
		if option > 0 {
			text = "You could deal a row."
		}
	}
	if option > 0 {
		text = Join(text, "("+number(option+1)+" of "+number(options)+")")
	}
	return text
}

// LessonStep gives the next move of a lesson's solution.
func LessonStep(b game.Board, m game.Move) string { return "Next in this lesson: " + Move(b, m) + "." }

func purpose(plan solver.Plan) string {
	const followable = 5 // a longer count of moves is no help to a person
	does := func(soon, later string) string {
		switch moves := len(plan.Moves); {
		case moves == 1:
			return soon
		case moves <= followable:
			return soon + " in " + plural(moves, "move")
		}
		return "works towards " + later
	}
	switch plan.Reason {
	case solver.TurnsCard:
		return does("turns a card up", "turning a card up")
	case solver.EmptiesColumn:
		return does("empties "+column(plan.Column), "emptying "+column(plan.Column))
	case solver.JoinsSuit:
		return does("joins a suit", "joining a suit")
	case solver.ClearsRun:
		return does("clears a run", "clearing a run")
	case solver.Wins:
		return does("wins", "the win")
	case solver.PreparesDeal:
		return "gets ready for the deal"
	default:
		return "tidies the table"
	}
}

// Verdict answers "Can I still win?" in a sentence; moves is the length of the winning line.
func Verdict(v solver.Verdict, moves int) string {
	switch v {
	case solver.Won:
		return "Yes: there is a win from here in " + plural(moves, "move") + "."
	case solver.Lost:
		return "No: it is proved that nothing wins from here."
	default:
		return "No win was found in the time allowed. There may still be one."
	}
}

// VerdictInBrief answers it in a word or two.
func VerdictInBrief(v solver.Verdict) string {
	switch v {
	case solver.Won:
		return "Winnable"
	case solver.Lost:
		return "Lost"
	default:
		return "Not known"
	}
}

// WentWrong compares the nth move, played on b, with one that wins. After is
// the verdict on the position that the played move led to.
func WentWrong(b game.Board, n int, played, better game.Move, after solver.Verdict) string {
	fault := "Move " + number(n) + " lost the game: "
	if after != solver.Lost {
		fault = "No win was found after move " + number(n) + ": "
	}
	return fault + Move(b, played) + ". " + Better(b, better)
}

// Better names a move that starts a winning line.
func Better(b game.Board, m game.Move) string { return "This wins: " + Move(b, m) + "." }

// NeverWinnable reports a review that found no win even at the opening.
func NeverWinnable(opening solver.Verdict) string {
	if opening == solver.Lost {
		return "You did nothing wrong: this table could not be won from the start."
	}
	return "No win was found even from the start, in the time allowed."
}

// Playback says how far a playback has got.
func Playback(move, moves int) string { return "Move " + number(move) + " of " + number(moves) }

// Pace labels the button that changes a playback's speed.
func Pace(times int) string { return "Speed " + number(times) + "×" }

// FindingDeal shows the progress of the search for a deal.
func FindingDeal(tried int) string {
	return "Finding a deal: trying shuffle " + number(tried+1) + "…"
}
