package play

// A binding ties keys to an action. This one table feeds the key handler, the
// help screen and the guide; its description is the label "key-" and the action.
type binding struct {
	action  action
	keys    []string // as keyName writes them
	repeats bool     // holding the key does it again
}

var bindings = []binding{
	{goLeft, []string{"←"}, true},
	{goRight, []string{"→"}, true},
	{goFirst, []string{"Home"}, false},
	{goLast, []string{"End"}, false},
	{more, []string{"↑"}, true},
	{fewer, []string{"↓"}, true},
	{choose, []string{"Enter"}, false},
	{chooseColumn, []string{digitKeys}, false},
	{putBack, []string{"Esc"}, false},
	{best, []string{"B"}, false},
	{deal, []string{"Space"}, false},
	{undo, []string{"U", "Ctrl+Z"}, true},
	{redo, []string{"R", "Ctrl+Shift+Z", "Ctrl+Y"}, true},
	{hint, []string{"H"}, false},
	{playHint, []string{"P"}, false},
	{newGame, []string{"N"}, false},
	{mute, []string{"M"}, false},
	{readColumn, []string{"C"}, false},
	{readTable, []string{"T"}, false},
	{showKeys, []string{"?"}, false},
}

const digitKeys = "1 … 0"

// keyName returns a key's name in the table of bindings and, for a digit, its column.
func keyName(e KeyPressed) (name, column string) {
	switch name = e.Key; {
	case name == "0":
		name, column = digitKeys, "10"
	case len(name) == 1 && name >= "1" && name <= "9":
		name, column = digitKeys, name
	case len(name) == 1 && name >= "a" && name <= "z":
		name = string(rune(name[0] - 'a' + 'A'))
	case keyNames[name] != "":
		name = keyNames[name]
	}
	if e.Command && e.Shift {
		return "Ctrl+Shift+" + name, column
	} else if e.Command {
		return "Ctrl+" + name, column
	}
	return name, column
}

var keyNames = map[string]string{"ArrowLeft": "←", "ArrowRight": "→", "ArrowUp": "↑", "ArrowDown": "↓", "Escape": "Esc", " ": "Space"}

func (e KeyPressed) happen(p *Player) {
	if !p.isOpen() || p.dialog.name != "" || e.Alt {
		return
	}
	p.byKeys = true
	name, column := keyName(e)
	switch {
	case e.Focus == OnButton && (name == "Space" || name == "Enter"):
		return // the browser presses the button
	case !p.is(letters) && (len(name) == 1 || name == digitKeys && e.Focus != OnTable):
		return
	}
	for _, b := range bindings {
		for _, key := range b.keys {
			if key != name {
				continue
			}
			p.emit(ConsumeKey{})
			// A held-down undo stops at the opening, short of bringing the last game back.
			if !e.Repeat || b.repeats && (b.action != undo || p.shown().Played() > 0) {
				p.act(b.action, column)
			}
			return
		}
	}
}
