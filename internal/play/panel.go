package play

import "strconv"

// A Panel is everything on the screen but the cards, as named values. The
// markup says where each goes: see docs/architecture.md.
type Panel struct {
	Fields Fields
	Lights Fields              // more fields, which are only for show and so may trail the cards
	Lists  map[string][]Fields // rows are told apart by their field "key"
	Look   Fields              // attributes of <html>, less "data-"
	Dialog string              // the open one, if any
}

// Fields are values by name, each name once. A missing one is empty, which also means "no".
// They are a list because a map takes several times as long to fill and to compare in WebAssembly.
type Fields []Field

// A Field is one of [Fields].
type Field struct{ Name, Value string }

// Get returns the value of a name.
func (f Fields) Get(name string) string {
	for i := range f {
		if f[i].Name == name {
			return f[i].Value
		}
	}
	return ""
}

func (p *Panel) set(name, value string) { p.Fields = append(p.Fields, Field{name, value}) }

func (p *Panel) add(list string, row Fields) { p.Lists[list] = append(p.Lists[list], row) }

func itoa(n int) string { return strconv.Itoa(n) }

func flag(holds bool) string {
	if holds {
		return "yes"
	}
	return ""
}

func aria(holds bool) string { return strconv.FormatBool(holds) }

func (p *Player) makePanel() *Panel {
	panel := &Panel{Fields: make(Fields, 0, 80), Lists: map[string][]Fields{}, Look: make(Fields, 0, len(menu))}
	p.fillStatus(panel)
	p.fillColumns(panel)
	p.fillRuns(panel)
	p.fillNotice(panel)
	p.fillSettings(panel)
	// Fields that come and go stand last, where they put no others out of step.
	p.fillVerdict(panel)
	p.fillMarks(panel)
	p.fillWin(panel)
	p.fillDialog(panel)
	return panel
}
