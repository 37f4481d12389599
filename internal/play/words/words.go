// Package words holds all that the player shows or speaks, so that a
// translation has one place to go: fixed labels in [Labels], and the sentences
// that depend on the game in the other files.
package words

import (
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/internal/play/calendar"
)

func number(n int) string { return strconv.Itoa(n) }

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return number(n) + " " + noun + "s"
}

func column(index int) string { return "column " + number(index+1) }

func capital(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return string(rune(text[0]-'a'+'A')) + text[1:]
}

// list joins items as "a, b and c".
func list(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

func columns(indexes []int) string {
	if len(indexes) == 1 {
		return column(indexes[0])
	}
	numbers := make([]string, len(indexes))
	for i, index := range indexes {
		numbers[i] = number(index + 1)
	}
	return "columns " + list(numbers)
}

// Join puts sentences together, leaving out empty ones.
func Join(sentences ...string) string {
	joined := ""
	for _, sentence := range sentences {
		if joined != "" && sentence != "" {
			joined += " "
		}
		joined += sentence
	}
	return joined
}

func twoDigits(n int) string { return number(100 + n)[1:] }

// Clock returns a time as 4:07, or 1:04:07.
func Clock(millis int) string {
	seconds := millis / 1000
	if seconds < 3600 {
		return number(seconds/60) + ":" + twoDigits(seconds%60)
	}
	return number(seconds/3600) + ":" + twoDigits(seconds/60%60) + ":" + twoDigits(seconds%60)
}

// Percent returns a share such as 42%.
func Percent(n int) string { return number(n) + "%" }

// Month returns a month's name with its year.
func Month(m calendar.Month) string {
	return [...]string{
		"January", "February", "March", "April", "May", "June",
		"July", "August", "September", "October", "November", "December",
	}[m.Number()-1] + " " + number(m.Year())
}

// Date returns a date such as 25 December 2026.
func Date(d calendar.Day) string { return number(d.Number()) + " " + Month(d.Month()) }
