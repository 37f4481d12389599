package protocol

// An Owner is the part of the player that answers an action or a control. Each has exactly one.
type Owner uint8

// The owners.
const (
	ForNobody Owner = iota // the zero Action and Control
	ForTable
	ForHands
	ForCoach
	ForOpener
	ForLine    // the line under the table
	ForDialogs // whichever is open

	// The screens.
	ForSettings
	ForTray
	ForNewGame
	ForResult
	ForHistory
	ForStatistics
	ForProgress
	ForChallenge
	ForShare
	ForReview
	ForVariations
	ForPuzzles
)
