package library

import (
	"strconv"
	"strings"
)

// A vector is a version vector, such as "417:3,902:12". Each entry is a [writer],
// and how many of its changes this version has seen. The one that made the version is last.
type vector string

func (v vector) each(visit func(writer, count int)) {
	for rest := string(v); rest != ""; {
		var entry string
		entry, rest, _ = strings.Cut(rest, ",")
		writerText, countText, _ := strings.Cut(entry, ":")
		writer, _ := strconv.Atoi(writerText)
		count, _ := strconv.Atoi(countText)
		visit(writer, count)
	}
}

func (v vector) count(of int) (found int) {
	v.each(func(writer, count int) {
		if writer == of {
			found = max(found, count)
		}
	})
	return found
}

func (v vector) head() (last int) {
	v.each(func(writer, _ int) { last = writer })
	return last
}

// includes reports whether v has seen every change that other has.
func (v vector) includes(other vector) bool {
	all := true
	other.each(func(writer, count int) { all = all && v.count(writer) >= count })
	return all
}

// with returns v after it has seen a writer's changes, and with that writer last.
func (v vector) with(last, seen int) vector {
	text := ""
	v.each(func(writer, count int) {
		if writer != last {
			text += strconv.Itoa(writer) + ":" + strconv.Itoa(count) + ","
		}
	})
	return vector(text + strconv.Itoa(last) + ":" + strconv.Itoa(max(seen, v.count(last))))
}
