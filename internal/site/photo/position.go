package photo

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
	// EXIF's pointer to its GPS entries, in both byte orders and of both types, and BigTIFF's.
	"\x88\x25\x00\x04\x00\x00\x00\x01", "\x25\x88\x04\x00\x01\x00\x00\x00",
	"\x88\x25\x00\x0d\x00\x00\x00\x01", "\x25\x88\x0d\x00\x01\x00\x00\x00", "\x25\x88\x12\x00\x01\x00\x00\x00",
	// Canon's CR3 has no pointer, so this is the entry that says north, and then south.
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
type positionFinder struct{ window []byte }

func (f *positionFinder) Write(data []byte) (int, error) {
	const longestMark = 32
	overlap := f.window[max(len(f.window)-longestMark, 0):]
	f.window = append(append(f.window[:0], overlap...), data...)
	if slices.ContainsFunc(positionMarks, func(mark string) bool { return bytes.Contains(f.window, []byte(mark)) }) {
		return 0, errPosition
	}
	return len(data), nil
}
