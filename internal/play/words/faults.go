package words

// Causes, which the functions below put into sentences.
const (
	TooLarge = "it is larger than 4 MB"

	LinkNeedsOneTable = "it needs exactly one deal or position"
	LinkRepeats       = "it is given twice"
	LinkUnknownPart   = "a link takes deal, position, moves, lesson or new"
	LinkBadLevel      = "it must be 1, 2 or 4"
	LinkBadLesson     = "there is no such lesson"
	LinkNoCards       = "there are no cards in it"
	LinkTooManyMoves  = "there are more than 100,000"

	SaveForeign          = "it does not start as a Spinneret backup does"
	SaveFromLaterVersion = "it comes from a later version of the game"
	SaveCutShort         = "it is cut short"
	SaveGoesOn           = "it goes on after its end"
	SaveMiscounted       = "lines were added or removed"
	SaveLineAltered      = "it has been changed or cut short"
	SaveBadValue         = "the value is not one that the game writes"
	FileUnreadable       = "the browser could not read it"
)

// What the player says about its storage.
const (
	CannotSave     = "This browser cannot save your game. You can play on, and export a backup from Stats."
	SavingAgain    = "Your game is being saved again."
	LaterSave      = "Your saved games are from a later version, and were left untouched. Update to open them."
	DamagedSave    = "Your save was damaged, and has been set aside. Whatever could be read is here."
	StatisticsGone = "Your statistics have been reset."
	Imported       = "The backup has been imported."
	Exported       = "The backup has been downloaded."
)

// At puts a place, which may be the user's own text, before a cause.
func At(place, cause string) string {
	const longest = 20
	if runes := []rune(place); len(runes) > longest {
		place = string(runes[:longest]) + "…"
	}
	return "in “" + place + "”, " + cause
}

// AtLine puts a line's number before a cause.
func AtLine(line int, cause string) string { return "at line " + number(line) + ", " + cause }

// BadLink explains a link that cannot be opened.
func BadLink(cause string) string { return "That link does not work: " + cause + "." }

// BadBackup explains a file that cannot be imported.
func BadBackup(cause string) string {
	return "That file cannot be imported: " + cause + ". Nothing was changed."
}

// Backup sums up a file that is about to be imported.
func Backup(played, unfinished int) string {
	return "It holds statistics for " + plural(played, "game") + ", " + plural(unfinished, "unfinished game") + " and its settings."
}
