package words

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/calendar"
)

// Starting, leaving and sharing games.
const (
	Welcome       = "Drag or tap cards to build down, King to Ace. The stock deals a row."
	Restarted     = "Restarted the deal."
	NotStarted    = "This game is already at its start."
	BroughtBack   = "Your game is back."
	OtherTab      = "Caught up with your other tab."
	UpdateReady   = "A new version is ready. Your game is kept."
	Practice      = "Practice table"
	PracticeNote  = "A practice table: it stays out of your statistics."
	SharedNote    = "This link came with moves, so the game stays out of your statistics."
	AssistedNote  = "The solver helped, so this win is not counted."
	UnratedNote   = "This game is outside your statistics."
	BeforeRestart = "Before the restart"
	BadNumber     = "Enter a deal number from 1 to 2,147,483,647."
	Copied        = "Copied."
	NotCopied     = "The browser would not copy it. Select the text above and copy it yourself."
	NoFigure      = "–"
)

// Level names a count of suits.
func Level(suits int) string { return plural(suits, "suit") }

// Deal names a deal by its number.
func Deal(d game.Deal) string { return "Deal " + d.String() }

// Lesson names the nth lesson.
func Lesson(n int) string { return "Lesson " + number(n) }

// Opened announces a table that has just been laid out.
func Opened(name string, b game.Board) string { return Join(name+".", Table(b)) }

// NewGame says that a game has started.
func NewGame(d game.Deal) string { return "New game: " + Level(d.Suits) + "." }

// KeptGame sums up a game that can be resumed.
func KeptGame(moves, millis int) string { return plural(moves, "move") + ", " + Clock(millis) }

// Won announces a win; bests name the marks that were new bests.
func Won(score, moves, millis int, bestScore, bestTime, bestMoves bool) string {
	text := "You won! Score " + number(score) + ", in " + plural(moves, "move") + " and " + Clock(millis) + "."
	var bests []string
	for i, isBest := range [...]bool{bestScore, bestTime, bestMoves} {
		if isBest {
			bests = append(bests, [...]string{"score", "time", "moves"}[i])
		}
	}
	if len(bests) > 0 {
		text = Join(text, "New best "+list(bests)+".")
	}
	return text
}

// WinNote is the line under a counted win.
func WinNote(undos, streak int) string {
	text := "No undos."
	if undos > 0 {
		text = plural(undos, "undo") + "."
	}
	if streak > 1 {
		text = Join(text, number(streak)+" wins in a row.")
	}
	return text
}

// Daily names a date's deal.
func Daily(day calendar.Day) string { return "Daily deal, " + Date(day) }

// Result is the text to share after a win.
func Result(name string, suits, score, moves, millis int, assisted bool) string {
	how := "won"
	if assisted {
		how = "won with help"
	}
	return "Spider Solitaire. " + name + ", " + Level(suits) + ": " + how + " in " + plural(moves, "move") +
		" and " + Clock(millis) + ", scoring " + number(score) + "."
}

// CalendarDay names a day of the daily calendar.
func CalendarDay(day calendar.Day, won bool) string {
	if won {
		return Date(day) + ", won"
	}
	return Date(day)
}

// RecentGames is the text alternative of a level's chart.
func RecentGames(suits, won, gaveUp, assisted int) string {
	return "Recent games with " + Level(suits) + ": " + number(won) + " won, " + number(gaveUp) + " given up, " + number(assisted) + " assisted."
}
