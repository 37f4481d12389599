package protocol

// The events of the store, of files and of the clipboard.
type (
	// StoreRead answers a [Transact], from inside its transaction.
	StoreRead struct {
		Text  string // what is in the slot
		Aside string // the damaged saves that were set aside, if any
	}
	// StoreDone ends a [Transact]. If the store cannot be opened, it comes without a [StoreRead].
	StoreDone struct{ Committed bool }
	// StoreChanged reports that another tab has written.
	StoreChanged struct{}
	// FileChosen brings a backup to import. A file that is too large is not read.
	FileChosen struct {
		Size       int
		Text       string
		Unreadable bool
	}
	// Copied answers a [Copy].
	Copied struct{ OK bool }
)

// MaxFileBytes is the size of the largest backup that the player reads.
const MaxFileBytes = 4 << 20

func init() {
	report("read", func(a Args) Event { return StoreRead{a.String("text"), a.String("aside")} })
	report("done", func(a Args) Event { return StoreDone{a.Bool("committed")} })
	report("changed", func(Args) Event { return StoreChanged{} })
	report("file", func(a Args) Event { return FileChosen{a.Int("size"), a.String("text"), a.Bool("unreadable")} })
	report("copied", func(a Args) Event { return Copied{a.Bool("ok")} })
}

// Transact starts a transaction that reads a slot of the store.
func Transact(slot string) Effect { return slowCall("transact", slot) }

// Write fills the slot, inside the transaction of the [StoreRead] that caused it.
// Aside, if not empty, replaces the damaged saves.
func Write(text, aside string) Effect { return call("write", text, aside) }

// TellTabs lets other tabs know of a write.
func TellTabs() Effect { return call("tellTabs") }

// Rescue stores text at once, without a transaction, or removes it if it is empty.
func Rescue(text string) Effect { return call("rescue", text) }

// Rescued returns the last text given to [Rescue].
func Rescued(h Host) string { return h.Call("rescued").String() }

// Persist asks the browser not to evict the store.
func Persist() Effect { return call("persist") }

// MarkTab takes any link out of the address, and notes which game this tab shows.
func MarkTab(game int) Effect { return call("markTab", game) }

// TabGame returns the game given to [MarkTab] before a reload, or 0.
func TabGame(h Host) int { return h.Call("tabGame").Int() }

// Copy puts text on the clipboard.
func Copy(text string) Effect { return call("copy", text) }

// Download hands the player a file.
func Download(name, text string) Effect { return call("download", name, text) }

// LimitFiles tells the page how large a file it may read.
func LimitFiles(bytes int) Effect { return call("limitFiles", bytes) }
