package site

import (
	"bytes"
	"io"
	"io/fs"
	"maps"
	"slices"

	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/source"
)

// maxHeld is the size of the largest copied file that a build holds in memory.
const maxHeld = 256 << 10

// A Site is a finished build. Its files have slash-separated names.
type Site struct {
	Files    map[string][]byte
	Large    map[string]source.File // copies that stay in the sources until they are opened
	Pages    int
	Warnings fault.List
}

// Names lists every file, sorted.
func (s *Site) Names() []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(s.Files)), maps.Keys(s.Large))
	slices.Sort(names)
	return names
}

// Has reports whether there is a file of this name.
func (s *Site) Has(name string) bool {
	_, held := s.Files[name]
	_, large := s.Large[name]
	return held || large
}

// Open opens any of the files.
func (s *Site) Open(name string) (io.ReadSeekCloser, error) {
	if data, held := s.Files[name]; held {
		return heldFile{bytes.NewReader(data)}, nil
	}
	large, ok := s.Large[name]
	if !ok {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	file, err := large.Open()
	if err != nil {
		return nil, err
	}
	return file.(io.ReadSeekCloser), nil // as addCopy found it
}

type heldFile struct{ *bytes.Reader }

func (heldFile) Close() error { return nil }

// Size returns the number of bytes in all the files.
func (s *Site) Size() (size int64) {
	for _, data := range s.Files {
		size += int64(len(data))
	}
	for _, file := range s.Large {
		size += file.Size()
	}
	return size
}

// addCopy publishes one of the publisher's files as it is.
func (b *build) addCopy(name string, file source.File) {
	if file.Size() > maxHeld && canStream(file) {
		b.large[name] = file
	} else {
		b.files[name] = file.Read() // which says why, if it cannot be opened
	}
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

// sizeOf returns the size of a published file.
func (b *build) sizeOf(name string) int64 {
	if file, large := b.large[name]; large {
		return file.Size()
	}
	return int64(len(b.files[name]))
}

// contentOf returns a published file whole.
func (b *build) contentOf(name string) []byte {
	if file, large := b.large[name]; large {
		return file.Read()
	}
	return b.files[name]
}
