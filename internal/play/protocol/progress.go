package protocol

// The progress screen.
var (
	ProgressDialog = dialog("progress")
	ShowProgress   = ForProgress.action("progress")
	HideProgress   = toggle(PlayGroup, "hide-progress", Off)

	RunOfDays, LongestRun = field("run-of-days"), field("longest-run")
	ThisMonth             = field("this-month")

	MedalYear    = rowField("year") // set in the row that heads a year
	MedalName    = rowField("name")
	MedalDrawing = rowField("drawing")
	MedalMonth   = rowField("month")
	MedalColumn  = rowField("column")
	Medals       = list("medals", MedalYear, MedalName, MedalDrawing, MedalMonth, MedalColumn)
	MedalSteps   = list("medal-steps", MedalName, MedalDrawing)

	FeatCount  = field("feat-count")
	FeatTask   = rowField("task")
	FeatEarned = rowField("earned") // by which game
	Feats      = list("feats", FeatTask, FeatEarned)

	BestsGame, BestsLevel, BestsOrder = ForProgress.control("bests-game"), ForProgress.control("bests-level"), ForProgress.control("bests-order")

	ManyGamesWon = field("many-games-won")
	Averages     = field("averages")
	ReplayBest   = ForProgress.action("replay-best")
	BestFigure   = rowField("figure")
	BestDetails  = rowField("details")
	BestHinted   = rowField("hinted")
	BestGames    = list("best-games", TryRef, BestFigure, BestDetails, BestHinted)
)

// Progress elsewhere: in the calendar, and in the result of a win.
var (
	CalendarRun   = field("calendar-run")
	CalendarMedal = field("calendar-medal")
	WinMedal      = field("win-medal")
	WinFeat       = field("win-feat")
)
