package source

import (
	"bytes"
	"crypto/sha256"
	"fmt"

	"github.com/spinneret/spinneret/internal/message/catalogue"
)

const stampsFolder = "stamps"

// Stamps tell which version of its original each translation was made from. They
// are by a message's id, or by a page's address, such as "/rules/".
type Stamps map[string]string

// StampsFile returns where a language's stamps are kept. They stand apart, so that
// the catalogue stays one that translators' tools read.
func StampsFile(code string) string { return "messages/" + stampsFolder + "/" + code + ".json" }

// Stamp returns the stamp of an original. How its lines are wrapped makes no difference.
func Stamp(original []byte) string {
	sum := sha256.Sum256(bytes.Join(bytes.Fields(original), []byte(" ")))
	return fmt.Sprintf("%x", sum[:4])
}

// HowToStamp is the advice that goes with a translation that may be out of date.
func HowToStamp(code string) string {
	return fmt.Sprintf(`Once the translation is right, run "site stamp %s".`, code)
}

// stamped returns the stamp that a translation was last given, or "".
func (c *catalogues) stamped(code, name string) string {
	for _, code := range []string{code, baseCode(code)} {
		if e, ok := c.read(stampsFolder + "/" + code)[name]; ok {
			return e.value
		}
	}
	return ""
}

// messageStamps returns the stamps that a language's messages would have if they
// were current. A message's original is the publisher's own wording in the main
// language, or else the English.
func (c *catalogues) messageStamps(lang, english, main *Language) Stamps {
	stamps := Stamps{}
	for id := range lang.own {
		origin := english
		if e, has := main.own[id]; has && !e.builtin {
			origin = main
		}
		if e, has := origin.own[id]; has && origin.Code != lang.Code && baseCode(lang.Code) != origin.Code && id != catalogue.LocaleID {
			stamps[id] = Stamp([]byte(e.value))
		}
	}
	return stamps
}
