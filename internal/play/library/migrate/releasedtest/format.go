package releasedtest

import (
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
)

// Version is the version of the text format, which docs/storage.md describes.
const Version = 1

const heading = "spinneret "

// ErrLaterVersion is the error for a save that a later player wrote.
var ErrLaterVersion = error(Fault{Cause: Later})

// Encode returns the profile as text.
func (p *Profile) Encode() string {
	var out strings.Builder
	out.WriteString(heading + strconv.Itoa(Version) + "\n")
	for _, suits := range game.Levels() {
		writeLine(&out, "level", func(l *line) { p.Level(suits).fields(l, &suits) })
	}
	for i := range p.Settings {
		writeLine(&out, "setting", p.Settings[i].fields)
	}
	for i := range p.Games {
		writeLine(&out, "game", p.Games[i].fields)
	}
	for i := range p.Ready {
		writeLine(&out, "ready", p.Ready[i].fields)
	}
	records := len(p.Levels) + len(p.Settings) + len(p.Games) + len(p.Ready)
	writeLine(&out, "end", func(l *line) { l.number("records", &records) })
	return out.String()
}

// Decode reads a profile. If the text is damaged, the error names the first
// fault and the profile holds the records that are still whole.
func Decode(text string) (*Profile, error) {
	d := decoder{profile: &Profile{}}
	// An editor or a mail program may change the line ends.
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	for raw := range strings.SplitSeq(text, "\n") {
		d.lineNumber++
		if raw = strings.TrimSpace(raw); raw == "" {
			continue
		}
		if !d.begun {
			if d.readHeading(raw) > Version {
				return d.profile, ErrLaterVersion
			}
		} else if err := d.readRecord(raw); err != nil {
			fault, ours := err.(Fault)
			if !ours {
				fault = Fault{Cause: BadValue, Field: "moves"}
			}
			fault.Line = d.lineNumber
			d.fail(fault)
		}
	}
	if !d.begun {
		d.fail(Fault{Cause: Foreign})
	}
	if !d.ended {
		d.fail(Fault{Cause: CutShort})
	}
	return d.profile, d.err
}

type decoder struct {
	profile             *Profile
	lineNumber, records int
	begun, ended        bool
	err                 error
}

func (d *decoder) fail(fault Fault) {
	if d.err == nil {
		d.err = fault
	}
}

func (d *decoder) readHeading(text string) (version int) {
	d.begun = true
	if number, isOurs := strings.CutPrefix(text, heading); isOurs {
		version, _ = count(number)
	}
	if version == 0 {
		d.fail(Fault{Cause: Foreign})
	}
	return version
}

func (d *decoder) readRecord(text string) error {
	recordType, l, err := readLine(text)
	if err != nil {
		return err
	}
	if d.ended {
		return Fault{Cause: GoesOn}
	}
	p := d.profile
	switch recordType {
	case "level":
		var level Level
		var suits int
		if level.fields(l, &suits); l.err == nil {
			*p.Level(suits) = level
		}
	case "setting":
		var setting Setting
		setting.fields(l)
		p.Set(setting.Name, setting.Value)
	case "game":
		var g Game
		g.fields(l)
		l.require("id", p.Find(g.ID) == nil)
		if g.verify(l); l.err == nil {
			p.Games = append(p.Games, g)
		}
	case "ready":
		var ready ReadyDeal
		if ready.fields(l); l.err == nil {
			p.Ready = append(p.Ready, ready)
		}
	case "end":
		var records int
		l.number("records", &records)
		if d.ended = true; records != d.records {
			return Fault{Cause: Miscounted}
		}
	default:
		l.require(recordType, false)
	}
	d.records++
	return l.err
}
