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

// ShowPicture scrolls the review's table into view.
func ShowPicture() Effect { return slowCall("showPicture") }
