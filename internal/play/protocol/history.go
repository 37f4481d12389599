package protocol

// The history screen. The buttons of a row have its try's reference as their value.
var (
	HistoryDialog = dialog("history")
	ShowHistory   = action("history")
	TurnPage      = action("turn-page")

	HistoryLevel, HistoryResult, HistoryDeal = control("history-level"), control("history-result"), control("history-deal")

	HistoryRange = field("history-range")
	ManyPages    = field("many-pages")
	FirstPage    = field("first-page")
	LastPage     = field("last-page")

	PickGame      = action("pick-game")
	ReplayGame    = action("replay-game")
	ReviewGame    = action("review-game")
	DealAgain     = action("deal-again")
	ShareGame     = action("share-game")
	DeleteGame    = action("delete-game")
	ConfirmDelete = action("confirm-delete")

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
	Tries       = list("tries", TryRef, TryDeal, TryResult, TryPlayed, TryTitle, TryDetails, TryOutcome, TryExpanded, TryOpen, TryUnwon, TryDoomed)
)

// FocusGame puts the focus on a row of the history, or on the nearest that there is.
func FocusGame(row int) Effect { return call("focusGame", row) }
