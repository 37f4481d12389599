// Package published holds the files that a build makes or copies.
package published

import (
	"bytes"
	"io"
	"io/fs"
	"maps"
	"slices"

	"github.com/spinneret/spinneret/internal/site/source"
)

// A Set is the files of a site, by their slash-separated names.
type Set struct {
	Files map[string][]byte
	Large map[string]source.File // copies that stay in the sources until they are opened
}

// Names lists every file, sorted.
func (s *Set) Names() []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(s.Files)), maps.Keys(s.Large))
	slices.Sort(names)
	return names
}

// Has reports whether there is a file of this name.
func (s *Set) Has(name string) bool {
	_, held := s.Files[name]
	_, large := s.Large[name]
	return held || large
}

// Open opens any of the files.
func (s *Set) Open(name string) (io.ReadSeekCloser, error) {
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
	return file.(io.ReadSeekCloser), nil // as the builder found it
}

type heldFile struct{ *bytes.Reader }

func (heldFile) Close() error { return nil }

// Size returns the number of bytes in all the files.
func (s *Set) Size() (size int64) {
	for _, data := range s.Files {
		size += int64(len(data))
	}
	for _, file := range s.Large {
		size += file.Size()
	}
	return size
}
