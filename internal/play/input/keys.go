package input

import "github.com/spinneret/spinneret/internal/play/protocol"

// Key returns the action that a key is bound to, if any, and whether holding the key repeats it.
// Letters says whether single letters are shortcuts.
func (g *Gestures) Key(e protocol.KeyPressed, letters bool) (acted protocol.Acted, repeats, bound bool) {
	g.byKeys = true
	chord, column := chordOf(e)
	switch {
	case chord.Command:
	case e.Focus == protocol.OnButton && (chord.Key == "Space" || chord.Key == "Enter"):
		return acted, false, false // the browser presses the button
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
	name := e.Key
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

var keyNames = map[string]string{"ArrowLeft": "←", "ArrowRight": "→", "ArrowUp": "↑", "ArrowDown": "↓", "Escape": "Esc", " ": "Space"}
