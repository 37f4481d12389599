package tighten

import "slices"

const headerSize = 8

// The sections that are rewritten, in the order that a module has them.
const (
	typeSection     = 1
	importSection   = 2
	functionSection = 3
	startSection    = 8
	codeSection     = 10
	dataSection     = 11
)

type module struct {
	header   []byte
	sections []section
	failed   bool
}

type section struct {
	id       byte
	contents []byte
}

func readModule(binary []byte) *module {
	r := reader{rest: binary}
	m := &module{header: r.take(headerSize)}
	for r.more() {
		m.sections = append(m.sections, section{r.byte(), r.take(r.number())})
	}
	m.failed = r.failed
	return m
}

func (m *module) bytes() []byte {
	out := slices.Clone(m.header)
	for _, s := range m.sections {
		out = appendSized(append(out, s.id), s.contents)
	}
	return out
}

// rewrite replaces a section, which has to be there.
func (m *module) rewrite(id byte, with func(*reader) []byte) {
	at := slices.IndexFunc(m.sections, func(s section) bool { return s.id == id })
	m.failed = m.failed || at < 0
	if !m.failed {
		r := &reader{rest: m.sections[at].contents}
		m.sections[at].contents = with(r)
		m.failed = r.failed
	}
}

// add puts an entry at the end of a section, and returns its index.
func (m *module) add(id byte, entry []byte) (index int) {
	m.rewrite(id, func(r *reader) []byte {
		index = r.number()
		return slices.Concat(appendNumber(nil, index+1), r.rest, entry)
	})
	return index
}

// addStart adds a function that runs before any other. Go's linker makes none.
func (m *module) addStart(body []byte) {
	takesAndGivesNothing := []byte{0x60, 0, 0}
	index := m.importedFunctions() + m.add(functionSection, appendNumber(nil, m.add(typeSection, takesAndGivesNothing)))
	m.add(codeSection, appendSized(nil, body))
	at := slices.IndexFunc(m.sections, func(s section) bool { return s.id >= startSection })
	m.failed = m.failed || m.sections[at].id == startSection
	if !m.failed {
		m.sections = slices.Insert(m.sections, at, section{startSection, appendNumber(nil, index)})
	}
}

// importedFunctions fails if anything else is imported.
func (m *module) importedFunctions() (count int) {
	m.rewrite(importSection, func(r *reader) []byte {
		same := r.rest
		for count = r.number(); r.more(); r.number() { // each ends with its type
			r.take(r.number()) // where it is from
			r.take(r.number()) // its name
			r.expect(0)
		}
		return same
	})
	return count
}
