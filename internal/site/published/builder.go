package published

import (
	"io"
	"maps"
	"slices"

	"github.com/spinneret/spinneret/internal/site/parallel"
	"github.com/spinneret/spinneret/internal/site/source"
)

// maxHeld is the size of the largest copied file that a build holds in memory.
const maxHeld = 256 << 10

// A Builder gathers a set of files. It is not safe for concurrent use.
type Builder struct {
	Set
	copies map[string]source.File
}

// NewBuilder starts with the publisher's files that are published as they are, by name, but
// for what cleaned gives in a file's place.
func NewBuilder(copies map[string]source.File, cleaned func(source.File) []byte) *Builder {
	b := &Builder{Set{map[string][]byte{}, map[string]source.File{}}, copies}
	names := slices.Collect(maps.Keys(copies))
	for i, data := range parallel.Map(names, func(name string) []byte { return cleaned(copies[name]) }) {
		name, file := names[i], copies[names[i]]
		if data != nil {
			b.Files[name] = data
		} else if file.Size() > maxHeld && canStream(file) {
			b.Large[name] = file
		} else {
			b.Files[name] = file.Read() // which says why, if it cannot be opened
		}
	}
	return b
}

func canStream(file source.File) bool {
	opened, err := file.Open()
	if err != nil {
		return false
	}
	defer opened.Close()
	_, ok := opened.(io.Seeker)
	return ok
}

// Add publishes a file that the tool has made, unless the publisher has one of their own.
func (b *Builder) Add(name string, data []byte) {
	if !b.IsCopy(name) {
		b.Files[name] = data
	}
}

// AddAll adds several.
func (b *Builder) AddAll(files map[string][]byte) {
	for name, data := range files {
		b.Add(name, data)
	}
}

// IsCopy reports whether a file is the publisher's own.
func (b *Builder) IsCopy(name string) bool {
	_, ok := b.copies[name]
	return ok
}

// SizeOf returns the size of a file, or 0 if there is none.
func (b *Builder) SizeOf(name string) int64 {
	if file, large := b.Large[name]; large {
		return file.Size()
	}
	return int64(len(b.Files[name]))
}

// Read returns a file whole.
func (b *Builder) Read(name string) []byte {
	if file, large := b.Large[name]; large {
		return file.Read()
	}
	return b.Files[name]
}
