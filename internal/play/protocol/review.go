package protocol

// The review screen.
var (
	Analyse       = ForReview.gameAction("analyse")
	StopAnalysis  = ForReview.action("stop-analysis")
	GoOnAnalysing = ForReview.action("go-on-analysing")
	PickDecision  = ForReview.action("pick-decision") // its value counts decisions from 0
	PickPlan      = ForReview.action("pick-plan")     // and this one's, plans
	ShowBetter    = ForReview.action("show-better")
	BackToGame    = ForReview.action("back-to-game")
	TryAgain      = ForReview.action("try-again")
	WatchCoach    = ForReview.action("watch-coach")
	WatchAnyway   = ForReview.action("watch-anyway")

	AnalysisState    = field("analysis") // running, stopped or done
	AnalysisRunning  = field("analysis-running")
	AnalysisStopped  = field("analysis-stopped")
	AnalysisTitle    = field("analysis-title")
	AnalysisProgress = field("analysis-progress")
	AnalysisSummary  = field("analysis-summary")

	GraphLine     = field("graph-line")
	GraphArea     = field("graph-area")
	GraphLosses   = field("graph-losses")
	GraphOther    = field("graph-other")
	GraphCursor   = field("graph-cursor")
	GraphLast     = field("graph-last")
	GraphPosition = ForReview.control("decision")
	MarkKind      = rowField("kind") // deal, run or a grade
	MarkX, MarkY  = rowField("x"), rowField("y")
	GraphMarks    = list("graph-marks", MarkKind, MarkX, MarkY)

	DecisionTitle = field("decision-title")
	DecisionText  = field("decision-text")
	DecisionSaid  = field("decision-said")
	DecisionGrade = field("decision-grade")
	StudyOffers   = list("study-offers", OfferLabel)

	RowTitle, RowText, RowGrade, RowMove = rowField("title"), rowField("text"), rowField("grade"), rowField("move")

	PlanChance, PlanPicked = rowField("chance"), rowField("picked")

	AnyDecisions = field("any-decisions")
	AnyPlans     = field("any-plans")
	Plans        = list("plans", RowTitle, RowText, PlanChance, PlanPicked)
	AnyMistakes  = field("any-mistakes")
	Mistakes     = list("mistakes", RowTitle, RowText, RowGrade, RowMove)
	Decisions    = list("decisions", RowTitle, RowText)
)

// The lines of a game.
var (
	VariationsDialog = dialog("variations")
	ShowVariations   = ForVariations.action("variations")
	PickVariation    = ForVariations.action("pick-variation") // its value counts the listed ones from 0
	MoreVariations   = ForVariations.action("more-variations")

	Variations      = list("variations", RowTitle, RowText, RowMove)
	OtherVariations = field("other-variations")
)

// ShowCaption scrolls the review's words back to those about the board.
func ShowCaption() Effect { return slowCall("showCaption") }

// FocusGraph moves the keyboard's focus to the review's graph.
func FocusGraph() Effect { return call("focusGraph") }
