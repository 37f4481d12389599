package input

import (
	"strings"
	"unicode/utf8"

	"github.com/spinneret/spinneret/internal/play/protocol"
)

// Key returns the action that a key is bound to, if any, and whether holding the key repeats it.
// Letters says whether single letters are shortcuts.
func (g *Gestures) Key(e protocol.KeyPressed, letters bool) (acted protocol.Acted, repeats, bound bool) {
	g.byKeys = true
	chord, column := chordOf(e)
	switch {
	case chord.Command:
	case e.Focus == protocol.OnButton && (chord.Key == "Space" || chord.Key == "Enter"):
		return acted, false, false // the browser presses the button
	case e.Focus == protocol.OnSlider && (strings.HasPrefix(e.Key, "Arrow") || e.Key == "Home" || e.Key == "End"):
		return acted, false, false // or moves the slider
	case !letters && (len(chord.Key) == 1 || chord.Key == protocol.Digits && e.Focus != protocol.OnTable):
		return acted, false, false
	}
	for _, binding := range protocol.Bindings {
		for _, key := range binding.Keys {
			if key == chord {
				return protocol.Acted{Action: binding.Action, Value: column}, binding.Repeats, true
			}
		}
	}
	return acted, false, false
}

// chordOf returns a key as the table of bindings writes it and, for a digit, its column.
func chordOf(e protocol.KeyPressed) (chord protocol.Chord, column string) {
	name := meaning(e)
	switch {
	case name == "0":
		name, column = protocol.Digits, "10"
	case len(name) == 1 && name >= "1" && name <= "9":
		name, column = protocol.Digits, name
	case len(name) == 1 && name >= "a" && name <= "z":
		name = string(rune(name[0] - 'a' + 'A'))
	case keyNames[name] != "":
		name = keyNames[name]
	}
	return protocol.Chord{Key: name, Command: e.Command, Shift: e.Command && e.Shift}, column
}

// meaning goes by a key's place where the layout has no Latin letter or no digit to press.
func meaning(e protocol.KeyPressed) string {
	const greek = 0x370 // the Latin letters come before it
	first, _ := utf8.DecodeRuneInString(e.Key)
	if letter, ok := strings.CutPrefix(e.Code, "Key"); ok && (first >= greek || e.Key == "Process") {
		return letter
	}
	if digit, ok := strings.CutPrefix(e.Code, "Digit"); ok && !e.Shift && (first < '0' || first > '9') {
		return digit
	}
	return e.Key
}

var keyNames = map[string]string{"ArrowLeft": "←", "ArrowRight": "→", "ArrowUp": "↑", "ArrowDown": "↓", "Escape": "Esc", " ": "Space", "؟": "?"}
