package protocol

// A challenge: on the table, in its result, and the screen that compares the two games.
var (
	RivalScore, RivalWords = field("rival"), field("rival-words")
	CanCompare             = field("can-compare")

	ChallengeDialog = dialog("challenge")
	Compare         = ForChallenge.action("compare")
	GiveUp          = ForChallenge.action("give-up")
	WatchRival      = ForChallenge.action("watch-rival")
	SendBack        = ForShare.action("send-back")

	Standing      = field("standing")
	RivalHidden   = field("rival-hidden")
	RivalShown    = field("rival-shown")
	CanSendBack   = field("can-send-back")
	Parted        = field("parted")
	PartedAt      = field("parted-at")
	Comparing     = field("comparing") // how the grading stands, unless it is done
	ComparedLines = [...]Field{field("my-line"), field("their-line")}

	ComparedName, ComparedMine, ComparedTheirs = rowField("name"), rowField("mine"), rowField("theirs")
	Compared                                   = list("compared", ComparedName, ComparedMine, ComparedTheirs)
)

// The result of a game that a link brought already won.
var (
	Accept, CanAccept = ForChallenge.action("accept"), field("can-accept")
	Theirs, Mine      = field("their-win"), field("my-win")
)

// Carrying the game in hand to another device.
var CopyHandOff, CanHandOff = ForShare.action("copy-handoff"), field("can-hand-off")
