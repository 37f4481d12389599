package parallel

import "sync"

// A Cache makes each value once, however many goroutines ask for it. Its zero value is empty.
type Cache[K comparable, V any] struct{ made sync.Map }

// Get returns a key's value. The first caller makes it, and the others wait for that.
func (c *Cache[K, V]) Get(key K, create func() V) V {
	made, ok := c.made.Load(key)
	if !ok {
		made, _ = c.made.LoadOrStore(key, sync.OnceValue(create))
	}
	return made.(func() V)()
}

// Values returns all that have been asked for, in no particular order.
func (c *Cache[K, V]) Values() (values []V) {
	for _, made := range c.made.Range {
		values = append(values, made.(func() V)())
	}
	return values
}
