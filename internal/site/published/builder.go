package published

import (
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/source"
)

// maxHeld is the size of the largest copied file that a build holds in memory.
const maxHeld = 256 << 10

// A Builder gathers a set of files. It is not safe for concurrent use.
type Builder struct {
	Set
	copies map[string]source.File
}

// NewBuilder starts with the publisher's files that are published as they are, by name.
func NewBuilder(copies map[string]source.File) *Builder {
	b := &Builder{Set{map[string][]byte{}, map[string]source.File{}}, copies}
	for name, file := range copies {
		if file.Size() > maxHeld && canStream(file) {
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

// CheckLetterCase warns of names that the disks of Windows and macOS take for one, and
// most hosts for two. Only a copied file can cause that, as pages' paths are in small letters.
func (b *Builder) CheckLetterCase(log *fault.Log) {
	if len(b.copies) == 0 {
		return
	}
	spellings := map[string]string{} // of every file and folder, by its name in small letters
	note := func(name string) (own, other string) {
		for ; name != "."; name = path.Dir(name) {
			if known, ok := spellings[strings.ToLower(name)]; !ok {
				spellings[strings.ToLower(name)] = name
			} else if known != name {
				own, other = name, known
			}
		}
		return own, other
	}
	for _, name := range b.Names() {
		if !b.IsCopy(name) {
			note(name)
		}
	}
	warned := map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(b.copies)) {
		if own, other := note(name); own != "" && !warned[own] {
			warned[own] = true
			log.Add(fault.In(b.copies[name].Path, fmt.Sprintf("/%s and /%s differ only in letter case", own, other),
				"Built on Windows or macOS, they become one, and links to the other break on most hosts. Rename this in small letters.").AsWarning())
		}
	}
}
