package source

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/message/catalogue"
	"github.com/spinneret/spinneret/internal/site/fault"
)

// checkMessages reports messages whose arguments or plurals are wrong, and ids that
// neither the tool nor, as isUsed tells, a layout has. Unless it is thorough, it
// trusts the built-in ones.
func (c *catalogues) checkMessages(lang, main *Language, thorough bool, isUsed func(id string) bool) {
	shipped := c.builtinEnglish()
	locale := lang.Messages.Locale.(catalogue.Locale)
	for id, e := range lang.own {
		if e.builtin && !thorough {
			continue
		}
		written, known := shipped[id]
		if !known && !isUsed(id) {
			c.log.Add(e.fault(fmt.Sprintf("unknown message %q", id),
				fault.DidYouMean(id, slices.Sorted(maps.Keys(shipped)), "Nothing shows it, so it can go.")).AsWarning())
			continue
		}
		translated, err := message.Parse(e.value)
		if err != nil {
			continue // load has said so
		}
		original, _ := message.Parse(cmp.Or(written.value, main.own[id].value, e.value))
		for _, problem := range locale.Check(original, translated) {
			f := e.fault(fmt.Sprintf("in %q, %s", id, problem.Message), problem.Suggestion)
			f.Warning = !problem.Fatal
			c.log.Add(f)
		}
	}
}

// builtinEnglish returns the built-in English, whose arguments are those that the code gives.
func (c *catalogues) builtinEnglish() entries {
	const name = "built-in English"
	if c.files[name] == nil {
		c.files[name] = slices.DeleteFunc(slices.Clone(c.files[English]), func(f File) bool { return !f.Builtin })
	}
	return c.read(name)
}

// checkCurrent reports the messages that a language lacks, and those whose
// originals have changed since they were stamped.
func (c *catalogues) checkCurrent(lang, english, main *Language) {
	file := "messages/" + lang.Code + ".json"
	warn := func(ids []string, problem, suggestion string) {
		if len(ids) > 0 {
			slices.Sort(ids)
			c.log.Add(fault.In(file, fmt.Sprintf("%s (%d): %s", problem, len(ids), strings.Join(ids, " ")), suggestion).AsWarning())
		}
	}
	if len(lang.own) == 0 {
		c.log.Add(fault.In(file, fmt.Sprintf("missing translation: there are no messages in %q", lang.Tag),
			`Run "site eject messages/en.json", give the file this name, and translate it.`).AsWarning())
		return
	}
	warn(slices.Collect(maps.Keys(lang.fallbacks)), "missing translations", "Visitors see these in the main language.")

	var stale, unstamped []string
	for id, stamp := range c.messageStamps(lang, english, main) {
		switch c.stamped(lang.Code, id) {
		case stamp:
		case "":
			unstamped = append(unstamped, id)
		default:
			stale = append(stale, id)
		}
	}
	warn(stale, "stale translations", "Their originals have changed. "+HowToStamp(lang.Code))
	if len(unstamped) > 0 {
		c.log.Add(fault.In(file, fmt.Sprintf("translations that have never been stamped (%d)", len(unstamped)), HowToStamp(lang.Code)).AsWarning())
	}
}
