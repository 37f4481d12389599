package photo

import (
	"crypto/sha256"
	"sync"
)

// maxCached is how many bytes of scaled photos a [Cache] holds: about a thousand.
const maxCached = 256 << 20

// A Cache remembers what [Fit] made of each file, so that a preview does not scale
// every photo again at each save. It is safe for concurrent use, and its zero value is empty.
type Cache struct {
	mu     sync.Mutex
	photos map[[sha256.Size]byte]Photo
	size   int
}

// Fit is like the function of that name.
func (c *Cache) Fit(file []byte) (Photo, error) {
	key := sha256.Sum256(file)
	c.mu.Lock()
	photo, known := c.photos[key]
	c.mu.Unlock()
	if known {
		return photo, nil
	}

	photo, err := Fit(file)
	if err != nil {
		return photo, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.photos == nil || c.size > maxCached {
		c.photos, c.size = map[[sha256.Size]byte]Photo{}, 0
	}
	c.photos[key] = photo
	c.size += len(photo.Data)
	return photo, nil
}
