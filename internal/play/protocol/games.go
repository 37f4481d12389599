package protocol

// Going from one game to another.
var (
	Restart = ForOpener.action("restart")
	Today   = ForOpener.action("daily")
	Resume  = ForOpener.action("resume")
	GoBack  = ForOpener.gameAction("back")
	Leave   = ForOpener.gameAction("leave")
)

// The new-game screen.
var (
	NewGameDialog = dialog("new")
	NewGame       = ForNewGame.action("new")
	Start         = ForNewGame.action("start")
	PickDay       = ForNewGame.action("pick-day")
	TurnMonth     = ForNewGame.action("turn-month")

	Level, Kind, DealNumber = ForNewGame.control("level"), ForNewGame.control("kind"), ForNewGame.control("number")

	Game       = ForNewGame.control("game")
	Offered    = perGame("offered")
	ManyGames  = field("many-games")
	ChosenGame = field("chosen-game")

	DailyChosen, NumberChosen = field("kind-daily"), field("kind-number")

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

// What the table shows of the game's rules.
var (
	Stockless  = field("stockless")
	HidesCards = field("hides-cards")
	ToldOfGaps = toggle(Unlisted, "told-of-gaps", Off) // that another game deals onto them
)

// Kinds are the kinds of deal that the new-game screen offers, in order.
var Kinds = []string{"random", "winnable", "gentle", "daily", "number"}

// The statistics screen, and the two questions that it asks.
var (
	StatisticsDialog, ResetDialog, ImportDialog = dialog("stats"), dialog("reset"), dialog("import")

	ShowStatistics = ForStatistics.action("stats")
	Reset          = ForStatistics.action("reset")
	ConfirmReset   = ForStatistics.action("confirm-reset")
	Export         = ForStatistics.action("export")
	ConfirmImport  = ForStatistics.action("confirm-import")
	MergeImport    = ForStatistics.action("merge-import")
	SendBackup     = ForStatistics.action("send-backup")
	CanSendBackup  = field("can-send-backup")
	SaveAside      = ForStatistics.action("save-aside")
	CancelImport   = ForStatistics.action("cancel-import")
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
	Share       = ForShare.action("share")
	CopyDeal    = ForShare.action("copy-deal")
	CopyGame    = ForShare.action("copy-game")
	CopyResult  = ForShare.action("copy-result")
	Send        = ForShare.action("send")
	ShareSheet  = field("share-sheet")
	ShareNote   = field("share-note")
	CopiedText  = ForShare.control("copied")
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

	PlayAgain, CanPlayAgain = ForNewGame.action("play-again"), field("can-play-again")
)

// The daily deal: on the table, and in its result.
var (
	TodayWaits = field("today-waits")
	DailyName  = field("daily-name")

	NextDaily, NextLevel = ForResult.action("next-daily"), field("next-level")
	WinMonth             = field("win-month")
	WinDaysNote          = field("win-days-note")
	FullMonth            = field("full-month")
	WinDays              = list("win-days", DayWeekday, DayWon, DayChosen)
)
