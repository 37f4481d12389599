package protocol

import (
	"strconv"

	"github.com/spinneret/spinneret/internal/play/geometry"
)

// The events of the page as a whole.
type (
	// Resized reports the table's measurements.
	Resized struct {
		Layout geometry.Layout
		Beat   float64 // the style sheet's unit of time, in milliseconds; 0 if nothing is to move
	}
	// Shown reports that the page became visible or hidden.
	Shown struct{ Visible bool }
	// Woke reports that the time given to [WakeAt] has come.
	Woke struct{}
	// LinkFollowed reports a new fragment in the address, without its percent-encoding.
	LinkFollowed struct{ Fragment string }
	// Acted reports a pressed button. Value says which, where several share an action.
	Acted struct {
		Action Action
		Value  string
	}
	// Changed reports a form control's new value; a checkbox is "on" or "off".
	Changed struct {
		Control Control
		Value   string
	}
	// UpdateReady reports that a new version of the site is waiting.
	UpdateReady struct{}
	// SiteMoved reports that the host now redirects the whole site.
	SiteMoved struct{}
)

// Number returns the button's value as a number, or 0.
func (e Acted) Number() int {
	number, _ := strconv.Atoi(e.Value)
	return number
}

func point(a Args, name string) geometry.Point {
	return geometry.Point{X: a.Float(name + "X"), Y: a.Float(name + "Y")}
}

func init() {
	report("resized", func(a Args) Event {
		return Resized{Beat: a.Float("beat"), Layout: geometry.Layout{
			Width: a.Float("width"), Height: a.Float("height"), CardWidth: a.Float("cardWidth"), CardHeight: a.Float("cardHeight"),
			PixelRatio: a.Float("pixelRatio"), Stock: point(a, "stock"), Runs: point(a, "runs"), LargePrint: a.Bool("largePrint"),
			Covered: a.Float("covered"),
		}}
	})
	report("shown", func(a Args) Event { return Shown{a.Bool("visible")} })
	report("woke", func(Args) Event { return Woke{} })
	report("link", func(a Args) Event { return LinkFollowed{a.String("fragment")} })
	report("acted", func(a Args) Event { return Acted{ActionNamed(a.String("action")), a.String("value")} })
	report("input", func(a Args) Event { return Changed{ControlNamed(a.String("control")), a.String("value")} })
	report("update", func(Args) Event { return UpdateReady{} })
	report("moved", func(Args) Event { return SiteMoved{} })
}

// The line under the table, and what every dialog has.
var (
	Message    = field("message")
	OfferLabel = rowField("label")
	Offers     = list("offers", OfferLabel) // keyed by action
	Dismiss    = ForLine.action("dismiss")
	Update     = ForLine.action("update")
	FollowMove = ForLine.action("new-address")

	Note  = field("note")
	Close = ForDialogs.action("close")
)

// Say speaks through the live region.
func Say(text string) Effect { return slowCall("say", text) }

// A Sound is one that static/scripts/player/sound.ts makes.
type Sound string

// The sounds.
const (
	SoundMove    Sound = "move"
	SoundTurn    Sound = "turn"
	SoundDeal    Sound = "deal"
	SoundClear   Sound = "clear"
	SoundRefusal Sound = "refusal"
	SoundWin     Sound = "win"
)

// PlaySound plays a sound, if the browser allows it yet.
func PlaySound(sound Sound) Effect { return slowCall("playSound", string(sound)) }

// ApplyUpdate switches to the waiting version of the site.
func ApplyUpdate() Effect { return call("applyUpdate") }

// GoToNewAddress follows the redirect of a site that has moved.
func GoToNewAddress() Effect { return call("goToNewAddress") }

// Draw applies a patch: see view.Patcher.
func Draw(patch string) Effect { return call("draw", patch) }

// AddDialogs makes the dialogs part of the page, if they are not yet.
func AddDialogs() Effect { return call("addDialogs") }

// ShowDialog closes the open dialog, and opens the one named, if any.
func ShowDialog(name string) Effect { return call("showDialog", name) }

// SetLook puts the settings on <html>. They are written as the query of a URL.
func SetLook(settings string) Effect { return call("setLook", settings) }

// WakeAt has [Woke] sent at a time, in place of any earlier request; 0 is never.
func WakeAt(time float64) Effect { return call("wakeAt", time) }

// Crash reports a panic.
func Crash(cause string) Effect { return call("crash", cause) }

// Address returns the player's URL, without a query or a fragment.
func Address(h Host) string { return h.Call("address").String() }

// Fragment returns the link that the page was opened with, without its percent-encoding.
func Fragment(h Host) string { return h.Call("fragment").String() }

// DrawnDeal returns the deal that the page is showing a newcomer, a space and the moves that win it; or else "".
func DrawnDeal(h Host) string { return h.Call("drawnDeal").String() }

// ActOnEarlyTaps has the page report what was tapped on that deal while the player loaded.
func ActOnEarlyTaps() Effect { return call("actOnEarlyTaps") }

// Build returns a word that differs between versions of the player.
func Build(h Host) string { return h.Call("build").String() }

// Defaults returns the publisher's settings, as the query of a URL.
func Defaults(h Host) string { return h.Call("defaults").String() }

// Random returns 31 random bits.
func Random(h Host) int { return h.Call("random").Int() }

// LocalDay returns the date of a time where the player is, in days from 1 January 1970.
func LocalDay(h Host, millis int) int { return h.Call("localDay", millis).Int() }

// FirstWeekday returns the day with which the reader's week begins, from 1 for Monday to 7 for Sunday.
func FirstWeekday(h Host) int { return h.Call("firstWeekday").Int() }

// Pattern returns a message of the page's catalogue, or "".
func Pattern(h Host, id string) string { return h.Call("pattern", id).String() }

// Plural returns CLDR's category of a count.
func Plural(h Host, n int) string { return h.Call("plural", n).String() }

// FormatNumber writes a number in one of package message's styles.
func FormatNumber(h Host, n int, style string) string {
	return h.Call("formatNumber", n, style).String()
}

// FormatDate writes a day in one of package message's styles.
func FormatDate(h Host, day int, style string) string {
	return h.Call("formatDate", day, style).String()
}

// FormatList joins items, given one to a line, with the language's "and".
func FormatList(h Host, items string) string { return h.Call("formatList", items).String() }

// Upper returns the language's capital of a letter.
func Upper(h Host, letter string) string { return h.Call("upper", letter).String() }
