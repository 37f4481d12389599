package protocol

// The history screen. The buttons of a row have its try's reference as their value.
var (
	HistoryDialog = dialog("history")
	ShowHistory   = ForHistory.action("history")
	TurnPage      = ForHistory.action("turn-page")

	HistoryLevel, HistoryResult, HistoryDeal = ForHistory.control("history-level"), ForHistory.control("history-result"), ForHistory.control("history-deal")

	HistoryRange = field("history-range")
	ManyPages    = field("many-pages")
	FirstPage    = field("first-page")
	LastPage     = field("last-page")

	PickGame      = ForHistory.action("pick-game")
	ReplayGame    = ForHistory.action("replay-game")
	ReviewGame    = ForHistory.action("review-game")
	DealAgain     = ForHistory.action("deal-again")
	ShareGame     = ForShare.action("share-game")
	DeleteGame    = ForHistory.action("delete-game")
	ConfirmDelete = ForHistory.action("confirm-delete")

	TryRef      = rowField("ref")
	TryDeal     = rowField("deal")
	TryResult   = rowField("result")
	TryPlayed   = rowField("played")
	TryTitle    = rowField("title")
	TryDetails  = rowField("details")
	TryOutcome  = rowField("outcome")
	TryExpanded = rowField("expanded")
	TryOpen     = rowField("open")
	TryUnwon    = rowField("unwon")
	TryDoomed   = rowField("doomed")
	TryRival    = rowField("rival")
	Tries       = list("tries", TryRef, TryDeal, TryResult, TryPlayed, TryTitle, TryDetails, TryOutcome, TryExpanded, TryOpen, TryUnwon, TryDoomed, TryRival)
)

// FocusGame puts the focus on a row of the history, or on the nearest that there is.
func FocusGame(row int) Effect { return call("focusGame", row) }
