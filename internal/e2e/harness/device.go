package harness

import "fmt"

// A Device is a screen and its owner's preferences.
type Device struct {
	Width, Height int
	Scale         float64 // device pixels to a CSS pixel; 0 means 1
	Touch         bool    // a phone or tablet
	Dark          bool
	ForcedColours bool
	Motion        bool // without it the device prefers reduced motion, which is quicker to test
	NoScript      bool
}

// The screens that the design is held to.
var (
	SmallPhone = Device{Width: 320, Height: 568, Touch: true}
	Phone      = Device{Width: 390, Height: 844, Touch: true}
	Landscape  = Device{Width: 844, Height: 390, Touch: true}
	Tablet     = Device{Width: 820, Height: 1180, Touch: true}
	Desktop    = Device{Width: 1440, Height: 900}

	Screens = []Device{SmallPhone, Phone, Landscape, Tablet, Desktop}
)

// InDark returns the device with the system's dark theme.
func (d Device) InDark() Device { d.Dark = true; return d }

// InForcedColours returns the device with a high-contrast palette.
func (d Device) InForcedColours() Device { d.ForcedColours = true; return d }

// WithMotion returns the device with animations allowed.
func (d Device) WithMotion() Device { d.Motion = true; return d }

// WithoutScript returns the device with JavaScript switched off for pages.
func (d Device) WithoutScript() Device { d.NoScript = true; return d }

// String names the device in a subtest.
func (d Device) String() string {
	return fmt.Sprintf("%dx%d", d.Width, d.Height) + either(d.Dark, "-dark", "") + either(d.ForcedColours, "-forced", "")
}

func either[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
