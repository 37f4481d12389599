package protocol

// The puzzles screen, and the table of an exercise.
var (
	PuzzlesDialog = dialog("puzzles")
	ShowPuzzles   = ForPuzzles.action("puzzles")
	OpenPuzzle    = ForPuzzles.action("open-puzzle") // its value is an exercise's ID
	NewPuzzle     = ForPuzzles.action("new-puzzle")
	NextPuzzle    = ForPuzzles.gameAction("next-puzzle")
	BackToReview  = ForReview.gameAction("back-to-review")
	ShowAnswer    = ForCoach.gameAction("show-answer")

	PuzzleNumber, PuzzleSolved = rowField("number"), rowField("solved")

	PuzzleLevel = field("puzzle-level")
	AnyHabits   = field("any-habits")
	// Habits are the player's commonest faults, by the solver's themes; the first theme is none.
	Habits = [...]Habit{{}, habit("deal"), habit("gap"), habit("park"), habit("suit"), habit("free")}

	OwnPuzzles   = list("own-puzzles", RowTitle, RowText, PuzzleSolved)
	NoOwnPuzzles = field("no-own-puzzles")
	PuzzleCounts = [...]Field{field("solved-easy"), field("solved-medium"), field("solved-hard")}
	Puzzles      = [...]List{puzzles("easy"), puzzles("medium"), puzzles("hard")}
)

// A Habit is the row of one theme. Only a shown one has a title.
type Habit struct{ Title, Text, Rank Field }

func habit(theme string) Habit {
	return Habit{field("habit-" + theme), field("habit-" + theme + "-text"), field("habit-" + theme + "-rank")}
}

func puzzles(grade string) List { return list("puzzles-"+grade, RowTitle, PuzzleNumber, PuzzleSolved) }

// PuzzlesFetched answers [FetchPuzzles]. Its text is empty after a failure.
type PuzzlesFetched struct{ Text string }

func init() {
	report("puzzles", func(a Args) Event { return PuzzlesFetched{a.String("text")} })
}

// FetchPuzzles asks for the site's list of puzzles.
func FetchPuzzles() Effect { return slowCall("fetchPuzzles") }
