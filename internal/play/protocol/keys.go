package protocol

// A Binding ties keys to an action. Its description is the message "label.key." and the action's name.
type Binding struct {
	Action  Action
	Keys    []Chord
	Repeats bool // holding the key does it again
}

// A Chord is a key, and what is held with it.
type Chord struct {
	Key            string // a capital letter, a sign, or a name such as "Esc"
	Command, Shift bool
}

// Digits stands for the keys 1 to 0, which name the columns.
const Digits = "1 … 0"

func plain(key string) []Chord { return []Chord{{Key: key}} }

// Bindings feeds the key handler, the help screen and the guide.
var Bindings = []Binding{
	{Left, plain("←"), true},
	{Right, plain("→"), true},
	{First, plain("Home"), false},
	{Last, plain("End"), false},
	{More, plain("↑"), true},
	{Fewer, plain("↓"), true},
	{Choose, plain("Enter"), false},
	{Column, plain(Digits), false},
	{PutBack, plain("Esc"), false},
	{Best, plain("B"), false},
	{Carry, plain("Y"), false},
	{Find, plain("F"), false},
	{Deal, plain("Space"), false},
	{Undo, []Chord{{Key: "U"}, {Key: "Z", Command: true}}, true},
	{Redo, []Chord{{Key: "R"}, {Key: "Z", Command: true, Shift: true}, {Key: "Y", Command: true}}, true},
	{LastDeal, plain("D"), false},
	{ToggleTimeline, plain("L"), false},
	{Hint, plain("H"), false},
	{PlayHint, plain("P"), false},
	{PlayPlan, plain("A"), false},
	{NewGame, plain("N"), false},
	{Pause, plain("S"), false},
	{Mute, plain("M"), false},
	{ReadColumn, plain("C"), false},
	{ReadTable, plain("T"), false},
	{ToggleUnseen, plain("V"), false},
	{ShowKeys, plain("?"), false},
}
