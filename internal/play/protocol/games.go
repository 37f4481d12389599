package protocol

// Going from one game to another.
var (
	Restart = action("restart")
	Today   = action("daily")
	Resume  = action("resume")
	GoBack  = gameAction("back")
	Leave   = gameAction("leave")
)

// The new-game screen.
var (
	NewGameDialog = dialog("new")
	NewGame       = action("new")
	Start         = action("start")
	PickDay       = action("pick-day")
	TurnMonth     = action("turn-month")

	Level, Kind, DealNumber = control("level"), control("kind"), control("number")

	KindChosen = map[string]Field{
		"random": field("kind-random"), "winnable": field("kind-winnable"), "gentle": field("kind-gentle"),
		"daily": field("kind-daily"), "number": field("kind-number"),
	}
	GivesUp = field("gives-up")
	Finding = field("finding")

	Month      = field("month")
	LastMonth  = field("last-month")
	DayNumber  = rowField("number")
	DayName    = rowField("name")
	DayWeekday = rowField("weekday")
	DayWon     = rowField("won")
	DayChosen  = rowField("chosen")
	DayFuture  = rowField("future")
	Days       = list("days", DayNumber, DayName, DayWeekday, DayWon, DayChosen, DayFuture)
	Initial    = rowField("initial")
	Weekdays   = list("weekdays", Initial)

	AnyUnfinished = field("any-unfinished")
	KeptName      = rowField("name")
	KeptProgress  = rowField("progress")
	Unfinished    = list("unfinished", KeptName, KeptProgress)

	LastLevel = setting(Unlisted, "last-level", "1", "1", "2", "4")
	LastKind  = setting(Unlisted, "last-kind", "random", "random", "winnable", "gentle")
)

// Kinds are the kinds of deal that the new-game screen offers, in order.
var Kinds = []string{"random", "winnable", "gentle", "daily", "number"}

// The statistics screen, and the two questions that it asks.
var (
	StatisticsDialog, ResetDialog, ImportDialog = dialog("stats"), dialog("reset"), dialog("import")

	ShowStatistics = action("stats")
	Reset          = action("reset")
	ConfirmReset   = action("confirm-reset")
	Export         = action("export")
	ConfirmImport  = action("confirm-import")
	MergeImport    = action("merge-import")
	SendBackup     = action("send-backup")
	CanSendBackup  = field("can-send-backup")
	SaveAside      = action("save-aside")
	CancelImport   = action("cancel-import")
	ImportProgress = field("import-progress") // in per cent, during a long import
	Unread         = field("unread")          // the stored games could not be read
	FiguresOf      = perGame("figures-of")    // the game whose statistics are shown

	Played, WonGames, Rate      = perLevel("played"), perLevel("won"), perLevel("rate")
	Streak, Longest             = perLevel("streak"), perLevel("longest")
	TopScore, TopTime, TopMoves = perLevel("score"), perLevel("time"), perLevel("moves")

	// WinsBy has the wins by the help that they had, from the least.
	WinsBy                = [...]PerLevel[Field]{perLevel("own"), perLevel("undo"), perLevel("hints"), perLevel("assisted")}
	Unsorted, AnyUnsorted = perLevel("unsorted"), field("any-unsorted")

	LinePoints       = rowField("points")
	LineTop          = rowField("top")
	LineCaption      = rowField("caption")
	Trends, AnyTrend = list("trends", LinePoints, LineTop, LineCaption), field("any-trend")
	Losses, AnyLoss  = list("losses", LinePoints, LineTop, LineCaption), field("any-loss")

	Chart        = perLevel("chart")
	RecentEnding = rowField("ending")
	RecentHeight = rowField("height")
	Recent       = eachLevel("recent", recent)
	AnyAside     = field("any-aside")
)

func recent(name string) List { return list(name, RecentEnding, RecentHeight) }

// The share screen.
var (
	ShareDialog = dialog("share")
	Share       = action("share")
	CopyDeal    = action("copy-deal")
	CopyGame    = action("copy-game")
	CopyResult  = action("copy-result")
	Send        = action("send")
	ShareSheet  = field("share-sheet")
	ShareNote   = field("share-note")
	CopiedText  = control("copied")
	AnyMoves    = field("any-moves")
	AnyResult   = field("any-result")
)

// The result of a won game.
var (
	Won       = field("won")
	WinScore  = field("win-score")
	WinTime   = field("win-time")
	WinMoves  = field("win-moves")
	WinNote   = field("win-note")
	BestScore = field("best-score")
	BestTime  = field("best-time")
	BestMoves = field("best-moves")

	PlayAgain, CanPlayAgain = action("play-again"), field("can-play-again")
)

// The daily deal: on the table, and in its result.
var (
	TodayWaits = field("today-waits")
	DailyName  = field("daily-name")

	NextDaily, NextLevel = action("next-daily"), field("next-level")
	WinMonth             = field("win-month")
	WinDaysNote          = field("win-days-note")
	FullMonth            = field("full-month")
	WinDays              = list("win-days", DayWeekday, DayWon, DayChosen)
)
