package protocol

import "strings"

// The events of the store, of files and of the clipboard.
type (
	// StoreRead answers a [Transact] or a [ReadMore], from inside its transaction.
	StoreRead struct {
		Found []string // keys and their texts, in turn
		Last  string   // the last key of the page, if that was full
	}
	// StoreDone ends a [Transact]. If the store cannot be opened, it comes without a [StoreRead].
	StoreDone struct {
		Committed bool
		Stalled   bool // it passed the time limit
		Full      bool // the browser had no room
	}
	// StoreChanged reports that another tab has written.
	StoreChanged struct{}
	// FileChosen brings a backup to import. A file that is too large is not read.
	FileChosen struct {
		Size       int
		Text       string
		Unreadable bool
	}
	// Travelled reports that Back or Forward has led to where [MarkTab] left a mark.
	Travelled struct{ Mark string }
	// Copied answers a [Copy].
	Copied struct{ OK bool }
)

func init() {
	report("read", func(a Args) Event { return StoreRead{Unpack(a.String("found")), a.String("last")} })
	report("done", func(a Args) Event { return StoreDone{a.Bool("committed"), a.Bool("stalled"), a.Bool("full")} })
	report("changed", func(Args) Event { return StoreChanged{} })
	report("file", func(a Args) Event { return FileChosen{a.Int("size"), a.String("text"), a.Bool("unreadable")} })
	report("travelled", func(a Args) Event { return Travelled{a.String("mark")} })
	report("copied", func(a Args) Event { return Copied{a.Bool("ok")} })
}

// Pack makes one text of several, which crosses to the script in one call.
func Pack(texts []string) string { return strings.Join(texts, "\x00") }

// Unpack undoes [Pack].
func Unpack(packed string) []string {
	if packed == "" {
		return nil
	}
	return strings.Split(packed, "\x00")
}

// Transact starts a transaction. It reads the packed keys, all under the packed prefixes,
// and, unless after is empty, a page of the keys that follow it under pagePrefix.
func Transact(keys, prefixes, pagePrefix, after string, pageSize int) Effect {
	return slowCall("transact", keys, prefixes, pagePrefix, after, pageSize)
}

// Write stores packed keys and texts, inside the transaction of the [StoreRead] that caused it. An empty text deletes its key.
func Write(pairs string) Effect { return call("write", pairs) }

// Erase deletes every key under a prefix, in the same way.
func Erase(prefix string) Effect { return call("erase", prefix) }

// ReadMore keeps that transaction going: it reads the packed keys, and the page answers meanwhile.
func ReadMore(keys string) Effect { return call("readMore", keys) }

// Abort ends it, and undoes all that it wrote.
func Abort() Effect { return call("abort") }

// TellTabs lets other tabs know of a write.
func TellTabs() Effect { return call("tellTabs") }

// Rescue stores text at once, without a transaction, unless it is empty. Then it removes the copies with the packed names.
func Rescue(name, text, replaces string) Effect { return call("rescue", name, text, replaces) }

// Rescued returns the names and texts given to [Rescue], packed.
func Rescued(h Host) string { return h.Call("rescued").String() }

// Persist asks the browser not to evict the store, unless it has been asked before.
func Persist() Effect { return call("persist") }

// MarkTab takes any link out of the address, and notes which game this tab shows: for a
// reload and, if lasting, for its return from another page.
func MarkTab(mark string, lasting bool) Effect { return slowCall("markTab", mark, lasting) }

// TabGame returns the mark given to [MarkTab] by this tab, or "".
func TabGame(h Host) string { return h.Call("tabGame").String() }

// WallClock returns the time, in milliseconds from 1970.
func WallClock(h Host) int { return h.Call("wallClock").Int() }

// Copy puts text on the clipboard.
func Copy(text string) Effect { return call("copy", text) }

// CanShare reports whether the device has a share sheet, for links or for files.
func CanShare(h Host, files bool) bool { return h.Call("canShare", files).Bool() }

// ShareLink opens the share sheet. If that fails, it is as [Copy].
func ShareLink(text, url string) Effect { return call("shareLink", text, url) }

// ShareFile opens the share sheet with a file. If that fails, it is as [Download].
func ShareFile(name, text string) Effect { return call("shareFile", name, text) }

// Download hands the player a file.
func Download(name, text string) Effect { return call("download", name, text) }

// LimitFiles tells the page how large a file it may read.
func LimitFiles(bytes int) Effect { return call("limitFiles", bytes) }
