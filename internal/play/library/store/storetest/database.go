// Package storetest stands in for the browser's database in tests.
package storetest

import (
	"slices"
	"strings"

	"github.com/spinneret/spinneret/internal/play/library/store"
)

// A Database holds texts in the order of their keys, as IndexedDB does, and the rescue copies beside them.
type Database struct {
	items   []store.Item
	Rescues []store.Item

	Read, Written int // bytes so far
}

func (d *Database) seek(key string) (int, bool) {
	return slices.BinarySearchFunc(d.items, key, func(item store.Item, key string) int { return strings.Compare(item.Key, key) })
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
		d.items = slices.Insert(d.items, i, store.Item{Key: key, Text: text})
	}
}

// Delete deletes the database. The rescue copies are kept elsewhere, and stay.
func (d *Database) Delete() { d.items = nil }

// Under returns the items whose keys start with a prefix.
func (d *Database) Under(prefix string) []store.Item {
	from, _ := d.seek(prefix)
	to, _ := d.seek(prefix + "\xff")
	return d.items[from:to]
}

// Find answers a request.
func (d *Database) Find(r *store.Request) (items []store.Item, last string) {
	for _, key := range r.Keys {
		if text := d.Get(key); text != "" {
			items = append(items, store.Item{Key: key, Text: text})
		}
	}
	for _, prefix := range r.Prefixes {
		items = append(items, d.Under(prefix)...)
	}
	if r.After != "" {
		from, _ := d.seek(r.After + "\x00")
		to, _ := d.seek(store.RecordPrefix + "\xff")
		if to-from >= store.PageSize {
			to = from + store.PageSize
			last = d.items[to-1].Key
		}
		items = append(items, d.items[from:to]...)
	}
	for _, item := range items {
		d.Read += len(item.Text)
	}
	return items, last
}

// Apply commits a write.
func (d *Database) Apply(w store.Write) {
	if w.Clear {
		d.items = slices.DeleteFunc(d.items, func(item store.Item) bool { return strings.HasPrefix(item.Key, store.RecordPrefix) })
	}
	for _, item := range w.Items {
		d.Put(item.Key, item.Text)
		d.Written += len(item.Text)
	}
}

// Rescue makes or removes a rescue copy.
func (d *Database) Rescue(r *store.Rescue) {
	if r == nil {
		return
	}
	d.Rescues = slices.DeleteFunc(slices.Clone(d.Rescues), func(item store.Item) bool { return slices.Contains(r.Replaces, item.Key) })
	if r.Text != "" {
		d.Rescues = append(d.Rescues, r.Item)
	}
}
