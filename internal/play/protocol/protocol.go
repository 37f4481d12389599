// Package protocol declares, once, every name that crosses between Go, TypeScript
// and the player's markup.
//
// The names are values that only this package can make, so Go cannot misspell one.
// Package markup checks the page against them as the site is built, and the command
// typescript turns the reports, effects and queries into the scripts' types.
package protocol

import (
	"slices"
	"strconv"

	"github.com/spinneret/spinneret/game"
)

// A symbol stands for a name. The player passes and compares names all the time,
// which takes far less code with a number than with a string.
type symbol uint16

var symbols = []string{""}

func symbolFor(name string) symbol {
	symbols = append(symbols, name)
	return symbol(len(symbols) - 1)
}

// An Action is something that a button or a key does. Its name is the button's data-action or data-offer.
type Action struct {
	name   symbol
	owner  Owner
	onGame bool
}

func (a Action) String() string { return symbols[a.name] }

// OnGame reports whether the action needs the current game on the table, and so interrupts a playback.
func (a Action) OnGame() bool { return a.onGame }

// Owner returns the part of the player that answers the action.
func (a Action) Owner() Owner { return a.owner }

// A Field is a value that the markup can show. An empty one also means "no".
type Field struct{ name symbol }

func (f Field) String() string { return symbols[f.name] }

// A List is rows of fields, each shown by a copy of one template.
type List struct{ name symbol }

func (l List) String() string { return symbols[l.name] }

// A Control is a form control whose changes come back as [Changed]. Its field is its value.
type Control struct {
	Field
	owner Owner
}

// Owner returns the part of the player that answers a change.
func (c Control) Owner() Owner { return c.owner }

// A Dialog is a screen over the table. The zero Dialog is none.
type Dialog struct{ name symbol }

func (d Dialog) String() string { return symbols[d.name] }

// Names is all that has been declared.
type Names struct {
	Actions  []Action
	Fields   []Field // of the page
	Controls []Control
	Lists    map[List][]Field
	Dialogs  []Dialog
	Settings []*Setting
	Reports  []Report
}

var declared = Names{Lists: map[List][]Field{}}

// Declared returns all the names, for reading only.
func Declared() *Names { return &declared }

func (o Owner) action(name string) Action { return declareAction(Action{symbolFor(name), o, false}) }

func (o Owner) gameAction(name string) Action { return declareAction(Action{symbolFor(name), o, true}) }

func declareAction(a Action) Action {
	declared.Actions = append(declared.Actions, a)
	return a
}

// ActionNamed returns the zero Action for a name that is none.
func ActionNamed(name string) Action {
	for _, a := range declared.Actions {
		if a.String() == name {
			return a
		}
	}
	return Action{}
}

func field(name string) Field {
	f := rowField(name)
	declared.Fields = append(declared.Fields, f)
	return f
}

func (o Owner) control(name string) Control {
	c := Control{field(name), o}
	declared.Controls = append(declared.Controls, c)
	return c
}

// ControlNamed returns the zero Control for a name that is none.
func ControlNamed(name string) Control {
	for _, c := range declared.Controls {
		if c.String() == name {
			return c
		}
	}
	return Control{}
}

// perColumn declares name-1 and so on, for the widest table.
func perColumn(name string) (fields [game.Columns]Field) {
	for column := range fields {
		fields[column] = field(name + "-" + strconv.Itoa(column+1))
	}
	return fields
}

// PerLevel is something for each count of suits in each game.
type PerLevel[T any] map[game.Rules][]T

// Of returns the one for a game at 1, 2 or 4 suits.
func (p PerLevel[T]) Of(rules game.Rules, suits int) T {
	levels := game.Levels()
	return p[rules][slices.Index(levels[:], suits)]
}

// eachLevel declares name-1, name-2 and name-4 for Spider, and such as name-wisp-2 for the other games.
func eachLevel[T any](name string, declare func(name string) T) PerLevel[T] {
	all := PerLevel[T]{}
	for _, rules := range game.AllRules() {
		for _, suits := range game.Levels() {
			all[rules] = append(all[rules], declare(name+"-"+rules.Prefix()+strconv.Itoa(suits)))
		}
	}
	return all
}

func perLevel(name string) PerLevel[Field] { return eachLevel(name, field) }

// perGame declares such as name-spider and name-wisp.
func perGame(name string) map[game.Rules]Field {
	all := map[game.Rules]Field{}
	for _, rules := range game.AllRules() {
		all[rules] = field(name + "-" + rules.Name())
	}
	return all
}

// Key tells a list's rows apart: a row keeps its element, and so the focus, while its key stays.
var Key = rowField("key")

// rowField makes a field that [list] then declares.
func rowField(name string) Field { return Field{symbolFor(name)} }

func list(name string, fields ...Field) List {
	l := List{symbolFor(name)}
	declared.Lists[l] = append(append([]Field{}, fields...), Key)
	return l
}

func dialog(name string) Dialog {
	d := Dialog{symbolFor(name)}
	declared.Dialogs = append(declared.Dialogs, d)
	return d
}
