package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"time"
)

// A bundle is what one system's archive holds.
type bundle struct {
	version, system, processor string
	program, licences          []byte
}

type entry struct {
	name string
	mode fs.FileMode
	data []byte
}

// entryTime is fixed, so that the same commit gives the same checksums.
var entryTime = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// pack makes the kind of archive that the system opens by itself.
func (b *bundle) pack() (name string, data []byte, err error) {
	program, extension, write := "site", "tar.gz", writeTar
	if b.system == "windows" {
		program, extension, write = "site.exe", "zip", writeZip
	}
	var archive bytes.Buffer
	err = write(&archive, []entry{{program, 0o755, b.program}, {"LICENSES.txt", 0o644, b.licences}})
	return fmt.Sprintf("site_%s_%s_%s.%s", b.version, b.system, b.processor, extension), archive.Bytes(), err
}

func writeTar(w io.Writer, entries []entry) error {
	packer := gzip.NewWriter(w)
	archive := tar.NewWriter(packer)
	for _, e := range entries {
		if err := archive.WriteHeader(&tar.Header{Name: e.name, Mode: int64(e.mode), Size: int64(len(e.data)), ModTime: entryTime}); err != nil {
			return err
		}
		if _, err := archive.Write(e.data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), packer.Close())
}

func writeZip(w io.Writer, entries []entry) error {
	archive := zip.NewWriter(w)
	for _, e := range entries {
		header := &zip.FileHeader{Name: e.name, Method: zip.Deflate, Modified: entryTime}
		header.SetMode(e.mode)
		file, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := file.Write(e.data); err != nil {
			return err
		}
	}
	return archive.Close()
}
