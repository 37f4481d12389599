package output

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"runtime"
	"syscall"
	"time"
)

// compare reports whether the folder's file of this name is the same as the site's, and
// whether the site's is empty. Its error is that of reading the folder's.
func (u *update) compare(name string) (same, empty bool, err error) {
	present, err := u.root.Open(name)
	if err != nil {
		return false, false, err
	}
	defer present.Close()
	info, err := present.Stat()
	if err != nil {
		return false, false, err
	}
	if info.IsDir() {
		return false, false, syscall.EISDIR
	}
	wanted, err := u.site.Open(name)
	if err != nil {
		return false, false, nil // copying it will say why
	}
	defer wanted.Close()
	size, err := wanted.Seek(0, io.SeekEnd)
	_, rewindErr := wanted.Seek(0, io.SeekStart)
	if err != nil || rewindErr != nil {
		return false, false, nil
	}
	if size != info.Size() {
		return false, size == 0, nil
	}
	return sameBytes(present, wanted, size), size == 0, nil
}

func sameBytes(a, b io.Reader, size int64) bool {
	const chunk = 256 << 10
	x, y := make([]byte, min(size, chunk)), make([]byte, min(size, chunk))
	for ; size > 0; size -= chunk {
		n := min(size, chunk)
		_, errA := io.ReadFull(a, x[:n])
		_, errB := io.ReadFull(b, y[:n])
		if errA != nil || errB != nil || !bytes.Equal(x[:n], y[:n]) {
			return false
		}
	}
	return true
}

// copy writes one of the site's files to a place in the folder.
func (u *update) copy(name, to string) error {
	from, err := u.site.Open(name)
	if err != nil {
		return err
	}
	defer from.Close()
	file, err := u.root.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, from)
	return errors.Join(err, file.Close())
}

// isSameFile reports whether two names are one file, as they are on Windows and macOS
// if they differ only in letter case.
func isSameFile(root *os.Root, a, b string) bool {
	infoA, errA := root.Stat(a)
	infoB, errB := root.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// patiently repeats a rename or a removal that Windows refuses while a virus scanner or
// a web server has the file open.
func patiently(change func() error) error {
	const sharingViolation = syscall.Errno(32)
	err := change()
	for pause := time.Millisecond; runtime.GOOS == "windows" && pause < 2*time.Second; pause *= 2 {
		if !errors.Is(err, fs.ErrPermission) && !errors.Is(err, sharingViolation) {
			break
		}
		time.Sleep(pause)
		err = change()
	}
	return err
}
