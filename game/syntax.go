package game

// A SyntaxError says where a piece of notation is wrong, and why.
type SyntaxError struct {
	Offset int    // bytes into the text as it was given
	Place  string // such as "character 12" or "column 3, character 12"
	Cause  string
	Detail SyntaxDetail
}

func (e *SyntaxError) Error() string { return e.Place + ": " + e.Cause }

// A SyntaxDetail is the place and the cause as data, for wording them in another language.
type SyntaxDetail struct {
	// Rule names what was expected: level, dash, number, numberRange, end, moveEnd, column,
	// columnRange, columnDash, count, countRange, faceUp, card, unknown, ten, rank or suit.
	// For a position it may also be columns, slash, stock, cards or sets.
	// In a game that hides nothing, a ":" is refused under card.
	Rule string

	Part       string // move, column, stock, position or ""
	PartNumber int    // of the move or the column, from 1
	Character  int    // from 1; 0 for the position as a whole

	Found string // end, space, unreadable or character
	Typed string // that character

	// What was counted. For sets, a suit has Count of Card but only OtherCount of OtherCard.
	Count, OtherCount int
	Card, OtherCard   Card

	Rules Rules // the game, whose columns, cards and stock set the limits
}
