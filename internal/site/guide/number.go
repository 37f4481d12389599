package guide

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/internal/site/fault"
)

// number is the directive {{number fair.4.rate}}: one measurement, in running text.
func (m measurements) number(name string) (string, error) {
	numbers := m.numbers()
	if value, found := numbers[name]; found {
		return value, nil
	}
	return "", unmeasured(name, slices.Sorted(maps.Keys(numbers)))
}

func (m measurements) numbers() map[string]string {
	numbers := map[string]string{}
	for _, level := range m.Levels {
		for player, t := range map[string]tally{"solver": level.Solver, "fair": level.Fair} {
			prefix := fmt.Sprintf("%s.%d.", player, level.Suits)
			numbers[prefix+"deals"] = thousands(t.Deals)
			numbers[prefix+"won"] = thousands(t.Won)
			numbers[prefix+"rate"] = t.Rate()
		}
	}
	if len(m.Habits) > 0 {
		numbers["habits.level"] = suitsInWords(m.Habits[0].Suits)
	}
	return numbers
}

func unmeasured(name string, measured []string) error {
	suggestion := "Write that file with cmd/solve."
	if len(measured) > 0 {
		suggestion = fault.DidYouMean(name, measured, "It has "+strings.Join(measured, ", ")+".")
	}
	return mistake{fmt.Sprintf("measurements.json has nothing called %q", name), suggestion}
}

// Rate writes the share won, with as many decimals as it takes to keep "nearly all"
// from reading as 100% and "hardly any" as 0%.
func (t tally) Rate() string {
	if t.Won == 0 || t.Won == t.Deals {
		return fmt.Sprintf("%.0f%%", t.Percent())
	}
	for decimals := 1; ; decimals++ {
		rate := strconv.FormatFloat(t.Percent(), 'f', decimals, 64)
		if rounded, _ := strconv.ParseFloat(rate, 64); (rounded > 0 && rounded < 100) || rounded == t.Percent() {
			return rate + "%"
		}
	}
}

// thousands writes a count with commas, as in 31,999.
func thousands(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", thousands(n/1000), n%1000)
}
