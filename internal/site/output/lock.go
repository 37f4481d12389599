package output

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

const (
	lockFile     = ".spinneret-lock"
	lockInterval = 50 * time.Millisecond
)

// lock waits until no other build is writing to dir. The system ends the lock with the
// process, so a build that is killed holds up no other.
func lock(ctx context.Context, dir string, waiting func()) (unlock func(), err error) {
	name := filepath.Join(dir, lockFile)
	for {
		file := flock.New(name, flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(0o666))
		locked, err := file.TryLock()
		if err == nil && !locked {
			waiting()
			_, err = file.TryLockContext(ctx, lockInterval)
		}
		switch {
		case errors.Is(err, errors.ErrUnsupported), errors.Is(err, syscall.ENOLCK):
			return func() { _ = os.Remove(name) }, nil // some network disks have no locks
		case err != nil:
			return nil, err
		case isStillThere(file):
			return func() { release(file) }, nil
		}
		_ = file.Unlock()
	}
}

// isStillThere is false if the last holder removed the file just as this one opened it.
func isStillThere(file *flock.Flock) bool {
	held, err := file.Stat()
	if err != nil {
		return false
	}
	named, err := os.Stat(file.Path())
	return err == nil && os.SameFile(held, named)
}

// release removes the file, which would otherwise be published. Windows allows that only
// once nobody has it open, and elsewhere it is safe only while it is held.
func release(file *flock.Flock) {
	err := os.Remove(file.Path())
	_ = file.Unlock()
	if err != nil {
		_ = os.Remove(file.Path())
	}
}
