// Package librarytest stands in for the browser's database in tests, and writes backups for them.
package librarytest

import (
	"slices"
	"strings"

	"github.com/spinneret/spinneret/internal/play/protocol"
)

// RecordPrefix starts the key of each record.
const RecordPrefix = "2/"

// An Item is a key and its text.
type Item struct{ Key, Text string }

// Pairs returns keys and texts in turn, as store.ts hands them on.
func Pairs(items []Item) (texts []string) {
	for _, item := range items {
		texts = append(texts, item.Key, strings.ReplaceAll(item.Text, "\x00", "\ufffd"))
	}
	return texts
}

// A Database holds texts in the order of their keys, as IndexedDB does, and the rescue copies beside them.
type Database struct {
	Rescues []Item

	Blocked bool // it cannot be opened
	Stalled bool // it never answers
	Full    bool // it can be read, but not written
	Quota   int  // unless 0, how many bytes it holds at most

	Read, Written int // bytes so far

	items []Item
}

func (d *Database) seek(key string) (int, bool) {
	return slices.BinarySearchFunc(d.items, key, func(item Item, key string) int { return strings.Compare(item.Key, key) })
}

// Get returns the text under a key.
func (d *Database) Get(key string) string {
	if i, found := d.seek(key); found {
		return d.items[i].Text
	}
	return ""
}

// Put stores a text, or deletes the key if it is empty.
func (d *Database) Put(key, text string) {
	switch i, found := d.seek(key); {
	case found && text == "":
		d.items = slices.Delete(d.items, i, i+1)
	case found:
		d.items[i].Text = text
	case text != "":
		d.items = slices.Insert(d.items, i, Item{key, text})
	}
}

// Delete deletes the database. The rescue copies are kept elsewhere, and stay.
func (d *Database) Delete() { d.items = nil }

// Under returns the items whose keys start with a prefix.
func (d *Database) Under(prefix string) []Item {
	from, _ := d.seek(prefix)
	to, _ := d.seek(prefix + "\xff")
	return d.items[from:to]
}

// Records returns the lines of every record.
func (d *Database) Records() string {
	var text strings.Builder
	for _, item := range d.Under(RecordPrefix) {
		text.WriteString(item.Text)
	}
	return text.String()
}

func (d *Database) size() (bytes int) {
	for _, item := range d.items {
		bytes += len(item.Key) + len(item.Text)
	}
	return bytes
}

// A Connection is one tab's side of a database: it does what store.ts does.
type Connection struct {
	Database *Database

	running *transaction
}

type transaction struct {
	keys, prefixes []string // to read next
	pagePrefix     string
	after          string
	pageSize       int

	erased  string
	writes  []Item
	aborted bool
}

// Busy reports whether a transaction has been asked for, and has not ended.
func (c *Connection) Busy() bool { return c.running != nil }

// Perform carries out an effect, if it is one of the store's.
func (c *Connection) Perform(effect protocol.Effect) {
	text := func(i int) string { return effect.Args[i].(string) }
	switch t, d := c.running, c.Database; effect.Name {
	case "transact":
		if t != nil {
			panic("two transactions at once")
		}
		c.running = &transaction{keys: protocol.Unpack(text(0)), prefixes: protocol.Unpack(text(1)), pagePrefix: text(2), after: text(3), pageSize: effect.Args[4].(int)}
	case "readMore":
		t.keys = protocol.Unpack(text(0))
	case "erase":
		t.erased = text(0)
	case "write":
		for pair := range slices.Chunk(protocol.Unpack(text(0)), 2) {
			t.writes = append(t.writes, Item{pair[0], pair[1]})
		}
	case "abort":
		t.aborted = true
	case "rescue":
		replaced := protocol.Unpack(text(2))
		d.Rescues = slices.DeleteFunc(slices.Clone(d.Rescues), func(item Item) bool { return slices.Contains(replaced, item.Key) })
		if text(1) != "" {
			d.Rescues = append(d.Rescues, Item{text(0), text(1)})
		}
	}
}

// Step takes the running transaction on, and returns the event that reports it.
func (c *Connection) Step() protocol.Event {
	t, d := c.running, c.Database
	if len(t.keys) > 0 && !d.Blocked && !d.Stalled {
		return d.read(t)
	}
	c.running = nil
	if d.Blocked || d.Stalled || t.aborted {
		return protocol.StoreDone{Stalled: d.Stalled}
	}
	return d.commit(t)
}

func (d *Database) read(t *transaction) (e protocol.StoreRead) {
	var items []Item
	for _, key := range t.keys {
		if t.erased == "" || !strings.HasPrefix(key, t.erased) {
			items = append(items, Item{key, d.Get(key)})
		}
	}
	for _, prefix := range t.prefixes {
		items = append(items, d.Under(prefix)...)
	}
	if t.after != "" {
		from, _ := d.seek(t.after + "\x00")
		to, _ := d.seek(t.pagePrefix + "\xff")
		if to-from >= t.pageSize {
			to = from + t.pageSize
			e.Last = d.items[to-1].Key
		}
		items = append(items, d.items[from:to]...)
	}
	for _, item := range items {
		d.Read += len(item.Text)
	}
	t.keys, t.prefixes, t.after = nil, nil, ""
	e.Found = Pairs(items)
	return e
}

func (d *Database) commit(t *transaction) protocol.StoreDone {
	if d.Full && len(t.writes) > 0 {
		return protocol.StoreDone{Full: true}
	}
	before := d.items
	if d.Quota > 0 {
		before = slices.Clone(before)
	}
	if t.erased != "" {
		d.items = slices.DeleteFunc(d.items, func(item Item) bool { return strings.HasPrefix(item.Key, t.erased) })
	}
	for _, item := range t.writes {
		d.Put(item.Key, item.Text)
		d.Written += len(item.Text)
	}
	if d.Quota > 0 && len(t.writes) > 0 && d.size() > d.Quota {
		d.items = before
		return protocol.StoreDone{Full: true}
	}
	return protocol.StoreDone{Committed: true}
}
