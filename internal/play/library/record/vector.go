package record

import (
	"strconv"
	"strings"
)

// A vector is a version vector, such as "417:3,902:12". Each entry is a stint,
// which is one tab's unbroken run of changes to a try, and how many of that
// stint's changes this version has seen. The stint that made the version is last.
type vector string

func (v vector) each(visit func(stint, count int)) {
	for rest := string(v); rest != ""; {
		var entry string
		entry, rest, _ = strings.Cut(rest, ",")
		stintText, countText, _ := strings.Cut(entry, ":")
		stint, _ := strconv.Atoi(stintText)
		count, _ := strconv.Atoi(countText)
		visit(stint, count)
	}
}

func (v vector) count(of int) (found int) {
	v.each(func(stint, count int) {
		if stint == of {
			found = max(found, count)
		}
	})
	return found
}

func (v vector) head() (last int) {
	v.each(func(stint, _ int) { last = stint })
	return last
}

// includes reports whether v has seen every change that other has.
func (v vector) includes(other vector) bool {
	all := true
	other.each(func(stint, count int) { all = all && v.count(stint) >= count })
	return all
}

// with returns v after it has seen a stint's changes, and with that stint last.
func (v vector) with(last, seen int) vector {
	text := ""
	v.each(func(stint, count int) {
		if stint != last {
			text += strconv.Itoa(stint) + ":" + strconv.Itoa(count) + ","
		}
	})
	return vector(text + strconv.Itoa(last) + ":" + strconv.Itoa(max(seen, v.count(last))))
}
