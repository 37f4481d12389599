package protocol

import "strconv"

// The timeline.
var (
	ShowsTimeline  = toggle(Unlisted, "timeline", Off)
	ToggleTimeline = ForTray.action("timeline")
	LastDeal       = ForTray.gameAction("last-deal")

	Timeline       = ForTray.control("timeline") // the count of moves that stand
	TimelineOpen   = field("timeline-open")
	TimelineEnd    = field("timeline-end")
	TimelineWords  = field("timeline-words")
	TimelineLocked = field("timeline-locked")
	TickKind       = rowField("kind") // deal or run
	TickAt         = rowField("at")   // in thousandths of the line
	TimelineMarks  = list("timeline-marks", TickKind, TickAt)
)

// FocusTimeline moves the keyboard's focus to the timeline.
func FocusTimeline() Effect { return call("focusTimeline") }

// The count of unseen cards.
var (
	ShowsUnseen  = toggle(Unlisted, "unseen", Off)
	ToggleUnseen = ForTray.action("unseen")

	UnseenOpen     = field("unseen-open")
	UnseenSuit     = rowField("suit") // as a card's face
	UnseenSuitName = rowField("suit-name")
	UnseenCounts   = perRank("count")
	UnseenSuits    = list("unseen", append(UnseenCounts[:], UnseenSuit, UnseenSuitName)...)
)

// perRank makes the row fields name-1 to name-13.
func perRank(name string) (fields [13]Field) {
	for i := range fields {
		fields[i] = rowField(name + "-" + strconv.Itoa(i+1))
	}
	return fields
}

// The pause.
var (
	Pause       = ForTray.action("pause-game")
	PauseDialog = dialog("paused")
	Paused      = field("paused")
)
