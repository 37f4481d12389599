package protocol

// The review screen.
var (
	ReviewDialog  = dialog("analysis")
	Analyse       = ForReview.gameAction("analyse")
	StopAnalysis  = ForReview.action("stop-analysis")
	GoOnAnalysing = ForReview.action("go-on-analysing")
	PickDecision  = ForReview.action("pick-decision") // its value counts decisions from 0
	StepDecision  = ForReview.action("step-decision") // its value is 1 or -1
	ShowBetter    = ForReview.action("show-better")   // the same as PickDecision, with the coach's plan
	ToggleBetter  = ForReview.action("toggle-better")
	MoreSteps     = ForReview.action("more-steps")
	TryAgain      = ForReview.action("try-again")

	AnalysisState    = field("analysis") // running, stopped or done
	AnalysisRunning  = field("analysis-running")
	AnalysisStopped  = field("analysis-stopped")
	AnalysisTitle    = field("analysis-title")
	AnalysisProgress = field("analysis-progress")
	AnalysisSummary  = field("analysis-summary")

	GraphLine     = field("graph-line")
	GraphArea     = field("graph-area")
	GraphLosses   = field("graph-losses")
	GraphCursor   = field("graph-cursor")
	GraphLast     = field("graph-last")
	GraphPosition = ForReview.control("decision")
	MarkKind      = rowField("kind") // deal, run or a grade
	MarkX, MarkY  = rowField("x"), rowField("y")
	GraphMarks    = list("graph-marks", MarkKind, MarkX, MarkY)

	PictureName   = field("picture-name")
	PicturePage   = field("picture-page")
	PictureStock  = field("picture-stock")
	PictureFace   = rowField("face")
	PictureX      = rowField("x")
	PictureY      = rowField("y")
	PictureStrip  = rowField("strip")
	PictureCards  = list("picture-cards", PictureFace, PictureX, PictureY, PictureStrip)
	PictureSketch = sketch("picture-sketch")

	DecisionTitle  = field("decision-title")
	DecisionText   = field("decision-text")
	DecisionSaid   = field("decision-said")
	DecisionGrade  = field("decision-grade")
	DecisionFaulty = field("decision-faulty") // the picked decision's index, if it was not good
	DecisionBetter = field("decision-better")

	RowTitle, RowText, RowGrade, RowMove = rowField("title"), rowField("text"), rowField("grade"), rowField("move")

	AnyMistakes = field("any-mistakes")
	Mistakes    = list("mistakes", RowTitle, RowText, RowGrade, RowMove)
	Decisions   = list("decisions", RowTitle, RowText)
)

// The puzzles screen, and the table of an exercise.
var (
	PuzzlesDialog = dialog("puzzles")
	ShowPuzzles   = ForPuzzles.action("puzzles")
	OpenPuzzle    = ForPuzzles.action("open-puzzle") // its value is an exercise's ID
	NextPuzzle    = ForPuzzles.gameAction("next-puzzle")
	BackToReview  = ForReview.gameAction("back-to-review")
	ShowAnswer    = ForCoach.gameAction("show-answer")

	PuzzleNumber, PuzzleSolved = rowField("number"), rowField("solved")

	OwnPuzzles   = list("own-puzzles", RowTitle, RowText, PuzzleSolved)
	NoOwnPuzzles = field("no-own-puzzles")
	PuzzleCounts = [...]Field{field("solved-easy"), field("solved-medium"), field("solved-hard")}
	Puzzles      = [...]List{puzzles("easy"), puzzles("medium"), puzzles("hard")}
)

func puzzles(grade string) List { return list("puzzles-"+grade, RowTitle, PuzzleNumber, PuzzleSolved) }

// PuzzlesFetched answers [FetchPuzzles]. Its text is empty after a failure.
type PuzzlesFetched struct{ Text string }

func init() {
	report("puzzles", func(a Args) Event { return PuzzlesFetched{a.String("text")} })
}

// ShowPicture scrolls the review's table into view.
func ShowPicture() Effect { return slowCall("showPicture") }

// FetchPuzzles asks for the site's list of puzzles.
func FetchPuzzles() Effect { return slowCall("fetchPuzzles") }
