package assets

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"slices"
)

var errPosition = errors.New("it holds a position, in a format that cannot be cleaned here")

// positionMarks are the ways in which a position begins, in whatever format it stands: a HEIC, a raw
// photo, a film, or a PDF with a photo in it. Each is long enough to be met by chance only in terabytes.
var positionMarks = []string{
	// EXIF's entry that says north or south, and the start of the latitude. Canon's CR3 has no pointer to them.
	"\x01\x00\x02\x00\x02\x00\x00\x00N\x00\x00\x00\x02\x00\x05", "\x01\x00\x02\x00\x02\x00\x00\x00S\x00\x00\x00\x02\x00\x05",
	// XMP.
	":GPSLatitude", ":GpsLatitude", "photoshop:City", "Iptc4xmpCore:Location", "Iptc4xmpExt:Location",
	// JPEG XL's compressed metadata, which cannot be looked into.
	"brobExif", "brobxml ",
	// MP4 and QuickTime, as Apple, Android, 3GPP and action cameras write it.
	"quicktime.location.", "loci\x00\x00\x00\x00", "GPS5l\x14", "GPS9?\x20",
	"\xa9xyz\x00",
	// Matroska and WebM.
	"\x45\xa3\x88LOCATION", "RECORDING_LOCATION",
}

// Any EXIF has a position if it has both of these. A camera that knows no position may write the pointer
// alone, and a table of small numbers may look like the entry. They come in both byte orders, and as BigTIFF has them.
var (
	gpsPointers = []string{
		"\x88\x25\x00\x04\x00\x00\x00\x01", "\x25\x88\x04\x00\x01\x00\x00\x00",
		"\x88\x25\x00\x0d\x00\x00\x00\x01", "\x25\x88\x0d\x00\x01\x00\x00\x00", "\x25\x88\x12\x00\x01\x00\x00\x00",
	}
	latitudeEntries = []string{
		"\x00\x02\x00\x05\x00\x00\x00\x03", "\x02\x00\x05\x00\x03\x00\x00\x00",
		"\x00\x02\x00\x0a\x00\x00\x00\x03", "\x02\x00\x0a\x00\x03\x00\x00\x00",
	}
)

// refusePosition returns an error if a file that cannot be cleaned holds a position. It
// looks inside archives too, and so inside the documents of office programs.
func refusePosition(file *io.SectionReader, kind string) error {
	if kind == "application/x-gzip" {
		if unpacked, err := gzip.NewReader(file); err == nil {
			return onlyPosition(findPosition(unpacked))
		}
	}
	if kind == "application/zip" {
		if archive, err := zip.NewReader(file, file.Size()); err == nil {
			return findInArchive(archive)
		}
	}
	return findPosition(file)
}

func findInArchive(archive *zip.Reader) error {
	for _, entry := range archive.File {
		unpacked, err := entry.Open()
		if err != nil {
			continue
		}
		err = onlyPosition(findPosition(unpacked))
		unpacked.Close()
		if err != nil {
			return errors.New(entry.Name + ", which is inside it, holds a position")
		}
	}
	return nil
}

// onlyPosition drops the error of an archive that is damaged or locked, which tells nobody anything.
func onlyPosition(err error) error {
	if err == errPosition {
		return err
	}
	return nil
}

// findPosition returns errPosition at the first mark. It holds little in memory, as a film may be large.
func findPosition(file io.Reader) error {
	_, err := io.Copy(new(positionFinder), file)
	return err
}

// A positionFinder is written to, and fails once it has been given a mark.
type positionFinder struct {
	window            []byte
	pointer, latitude bool
}

func (f *positionFinder) Write(data []byte) (int, error) {
	const longestMark = 32
	overlap := f.window[max(len(f.window)-longestMark, 0):]
	f.window = append(append(f.window[:0], overlap...), data...)
	f.pointer = f.pointer || containsAny(f.window, gpsPointers)
	f.latitude = f.latitude || containsAny(f.window, latitudeEntries)
	if f.pointer && f.latitude || containsAny(f.window, positionMarks) {
		return 0, errPosition
	}
	return len(data), nil
}

func containsAny(data []byte, marks []string) bool {
	return slices.ContainsFunc(marks, func(mark string) bool { return bytes.Contains(data, []byte(mark)) })
}
