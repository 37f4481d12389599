package play

// An Effect is something for the browser to do, besides drawing the frame. It
// is a [Sound], or one of the types in this file.
type Effect any

// Say speaks through the live region.
type Say struct{ Text string }

// ConsumeKey keeps the browser from acting on the key that is being handled.
type ConsumeKey struct{}

// FocusColumn moves the keyboard's focus.
type FocusColumn struct{ Column int }

// MarkTab takes any link out of the address, and notes which game this tab
// shows. It comes back as [Start.TabGame] after a reload.
type MarkTab struct{ Game int }

// Copy puts text on the clipboard.
type Copy struct{ Text string }

// Download hands the player a file.
type Download struct{ Name, Text string }

// ApplyUpdate switches to the waiting version of the site.
type ApplyUpdate struct{}

// Transact starts a transaction that reads a slot of the store.
type Transact struct{ Slot string }

// Write fills the slot, inside the transaction of the [StoreRead] that caused
// it. Aside, if not empty, replaces the damaged saves.
type Write struct{ Text, Aside string }

// TellTabs lets other tabs know of a write.
type TellTabs struct{}

// Rescue stores text at once, without a transaction, or removes it if Text is
// empty. It comes back as [Start.Rescue].
type Rescue struct{ Text string }

// Persist asks the browser not to evict the store.
type Persist struct{}

// Ask puts a question to a lane's worker, starting one if need be.
type Ask struct {
	Lane     Lane
	Job      int
	Question string
}

// EndWorker ends a lane's worker, which is the only way to stop a search or to
// give its memory back.
type EndWorker struct{ Lane Lane }

// CanWait reports whether an effect of an input may be put off until its frame is on the screen.
func CanWait(effect Effect) bool {
	switch effect.(type) {
	case Say, Sound, Ask, EndWorker, Transact:
		return true
	}
	return false
}
