package save

import (
	"slices"
	"strconv"
	"strings"
)

// The slots of the store. A later version's save is left in the main slot, and
// this version then keeps its own beside it.
const mainSlot = "save"

var ownSlot = mainSlot + "-" + strconv.Itoa(Version)

// A Keeper holds one tab's copy of the profile. It remembers each change until
// it is stored, so that when another tab has written in between, the changes can
// be made again on top of that tab's.
//
// A transaction is [Keeper.Begin], [Keeper.Merge] with what the store holds,
// and [Keeper.End].
type Keeper struct {
	Profile *Profile // what is stored, with the pending changes made

	slot    string
	stored  string // the text that Profile grew from
	pending []change
	rescue  string
	due     bool // a transaction is wanted

	busy    bool   // a transaction is under way
	written string // what it is writing
	carried int    // and how many pending changes that includes
}

type change struct {
	key   string
	apply func(*Profile)
}

// NewKeeper returns a keeper that has yet to read the store. Rescue is the last
// [Keeper.Rescue] of a tab that closed, if there is one.
func NewKeeper(rescue string) *Keeper {
	return &Keeper{Profile: &Profile{}, slot: mainSlot, rescue: rescue, due: true}
}

// Change alters the profile. A change supersedes a waiting one with the same
// non-empty key, which bounds memory while the store is out of order.
func (k *Keeper) Change(key string, apply func(*Profile)) {
	apply(k.Profile)
	for i := k.carried; key != "" && i < len(k.pending); i++ {
		if k.pending[i].key == key {
			k.pending = slices.Delete(k.pending, i, i+1)
			break
		}
	}
	k.pending = append(k.pending, change{key, apply})
	k.due = true
}

// Refresh asks for a transaction even if nothing changed, to see what other tabs wrote.
func (k *Keeper) Refresh() { k.due = true }

// Saved reports whether every change is stored.
func (k *Keeper) Saved() bool { return len(k.pending) == 0 }

// Begin reports whether a transaction should start now, and on which slot.
func (k *Keeper) Begin() (slot string, start bool) {
	if k.busy || !k.due {
		return "", false
	}
	k.busy, k.due = true, false
	return k.slot, true
}

// Expects reports whether a stored text is the one that this tab last saw, and so brings no news.
func (k *Keeper) Expects(stored string) bool { return stored == k.stored && k.rescue == "" }

// Merged is the result of [Keeper.Merge].
type Merged struct {
	Write   string // the text to put in the slot, if any
	Aside   string // a damaged text to keep, in the same transaction
	Foreign bool   // the profile now holds changes that this tab did not make
	Fault   error  // why the stored text could not be read
}

// Merge takes the text that is in the slot, and says what to write.
func (k *Keeper) Merge(stored string) (m Merged) {
	source, found := k.rescued(stored)
	if source != k.stored && source != "" {
		var err error
		if found == nil {
			found, err = Decode(source)
		}
		if m.Fault = err; err == ErrLaterVersion && k.slot == mainSlot {
			k.slot, k.stored, k.due = ownSlot, "", true
			return m
		}
		if err != nil {
			m.Aside = source
		}
		// A tab that already holds a whole profile has more than can be salvaged.
		if m.Foreign = err == nil || k.stored == ""; m.Foreign {
			for _, change := range k.pending {
				change.apply(found)
			}
			k.Profile = found
		}
		if err == nil {
			k.stored = source
		}
	}
	if len(k.pending) > 0 || stored != k.stored {
		m.Write = k.Profile.Encode()
	}
	k.written, k.carried = m.Write, len(k.pending)
	return m
}

// End closes the transaction, and reports whether it stored anything. After a
// failure the changes stay pending, and go with the next one.
func (k *Keeper) End(committed bool) (wrote bool) {
	if wrote = committed && k.written != ""; wrote {
		k.stored, k.rescue = k.written, ""
		k.pending = slices.Delete(k.pending, 0, k.carried)
	}
	k.busy, k.written, k.carried = false, "", 0
	return wrote
}

// Rescue returns a copy of the profile for a closing tab, which has no time for
// a transaction. It names the stored texts that it may replace, so that it never
// undoes what another tab wrote later.
func (k *Keeper) Rescue() string {
	replaces := checksum(k.stored)
	if k.written != "" {
		replaces += " " + checksum(k.written)
	}
	return replaces + "\n" + k.Profile.Encode()
}

// rescued returns the rescue copy and its profile, if it is whole and follows on
// from stored. Otherwise it returns stored and nil.
func (k *Keeper) rescued(stored string) (string, *Profile) {
	replaces, text, found := strings.Cut(k.rescue, "\n")
	if found && strings.Contains(replaces, checksum(stored)) {
		if profile, err := Decode(text); err == nil {
			return text, profile
		}
	}
	return stored, nil
}
