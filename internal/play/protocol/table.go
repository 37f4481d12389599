package protocol

// How the game stands.
var (
	Ready       = field("ready")
	Saved       = field("saved")
	Status      = field("status") // playing, stuck or won
	Faces       = field("faces")
	Strip       = field("strip")
	CountHeight = field("count-height")
	Snap        = field("snap")
	Playback    = field("playback")
	GameName    = field("deal")
	TableName   = field("table-name")
	Assisted    = field("assisted")
	Unsaved     = field("unsaved")
	Stock       = field("stock")
	RowsLeft    = field("rows-left")
	StockMark   = field("stock-mark")
	NoUndo      = field("no-undo")
	NoRedo      = field("no-redo")

	Score, ScoreWidth = field("score"), field("width-score")
	Moves, MovesWidth = field("moves"), field("width-moves")
	Clock, ClockWidth = field("clock"), field("width-clock")
)

// The columns.
var (
	Columns        = field("columns")
	ColumnAbsent   = perColumn("absent")
	ColumnName     = perColumn("name")
	ColumnTab      = perColumn("tab")
	ColumnLegal    = perColumn("legal")
	ColumnMarked   = perColumn("marked")
	ColumnLight    = perColumn("light")
	ColumnRing     = perColumn("ring")
	ColumnFaceDown = perColumn("face-down")
	HintedMove     = field("hint")
)

// The cleared runs.
var (
	RunCount    = field("run-count")
	RunsCleared = field("cleared")
	RunKing     = rowField("card")
	RunThere    = rowField("there")
	Runs        = list("runs", RunKing, RunThere)
)

// The wheel of cards that a win ends with.
var (
	WheelRun, WheelPlace = rowField("run"), rowField("place")
	Wheel                = list("wheel", CardFace, WheelRun, WheelPlace)
)

// Celebrate spins the wheel before the result is shown, unless nothing is to move.
func Celebrate() Effect { return call("celebrate") }

// The cards.
var (
	CardHook    = rowField("card")
	CardColumn  = rowField("column")
	CardRow     = rowField("row")
	CardAt      = rowField("at")
	CardZone    = rowField("zone")
	CardHeld    = rowField("held")
	CardMark    = rowField("mark")
	CardCursor  = rowField("cursor")
	CardLayer   = rowField("layer")
	CardBlocked = rowField("blocked")
	CardFace    = rowField("face")
	CardStrip   = rowField("strip")
	CardTurned  = rowField("turned")
	CardCovered = rowField("covered")

	Cards = list("cards", CardHook, CardColumn, CardRow, CardAt, CardZone, CardHeld, CardMark, CardCursor,
		CardLayer, CardBlocked, CardFace, CardStrip, CardTurned, CardCovered)
)
