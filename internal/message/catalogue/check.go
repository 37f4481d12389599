package catalogue

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/internal/message"
)

// A Problem is something wrong with a translated pattern.
type Problem struct {
	Message, Suggestion string
	Fatal               bool // the message could not be shown at all
}

// Check compares a translated pattern with its original, and with the plural rules of its locale.
func (l Locale) Check(original, translated message.Pattern) (problems []Problem) {
	given, used := usesIn(original), usesIn(translated)
	names := slices.Sorted(maps.Keys(given))
	for _, name := range slices.Sorted(maps.Keys(used)) {
		switch theirs, known := given[name]; {
		case !known:
			problems = append(problems, Problem{fmt.Sprintf("there is no argument {%s}", name), listArguments(names), true})
		case theirs.date != used[name].date:
			problems = append(problems, Problem{fmt.Sprintf("{%s} is a date in only one of the two languages", name), "Give it the type that the original does.", true})
		}
	}
	for _, name := range names {
		if _, kept := used[name]; given[name].shown && !kept {
			problems = append(problems, Problem{Message: fmt.Sprintf("the argument {%s} is left out", name), Suggestion: "The original shows it."})
		}
	}
	walk(translated, func(part message.Part) {
		if part.Kind == message.Plural {
			problems = append(problems, l.checkPlural(part)...)
		}
	})
	return problems
}

func listArguments(names []string) string {
	if len(names) == 0 {
		return "This message has none."
	}
	return fmt.Sprintf("This message has %q.", names)
}

// A use is what a pattern does with an argument.
type use struct{ shown, date bool }

func usesIn(pattern message.Pattern) map[string]use {
	uses := map[string]use{}
	walk(pattern, func(part message.Part) {
		if part.Name == "" || part.Name == message.FormArgument {
			return
		}
		shown := part.Branches == nil
		for _, branch := range part.Branches {
			shown = shown || part.Kind == message.Plural && slices.ContainsFunc(branch.Pattern, func(p message.Part) bool { return p.Kind == message.Count })
		}
		before := uses[part.Name]
		uses[part.Name] = use{before.shown || shown, before.date || part.Kind == message.Date}
	})
	return uses
}

func walk(pattern message.Pattern, visit func(message.Part)) {
	for _, part := range pattern {
		visit(part)
		for _, branch := range part.Branches {
			walk(branch.Pattern, visit)
		}
	}
}

// CLDR's rules for whole numbers repeat by the hundred, but for those of millions, which no count here reaches.
const countsToTry = 200

// checkPlural allows a form to be missing if every number of it has a branch of its own, such as =1.
func (l Locale) checkPlural(part message.Part) []Problem {
	covered := map[string]bool{}
	for _, branch := range part.Branches {
		covered[branch.Key] = true
	}
	var forms, examples []string
	for n := range countsToTry {
		if form := l.Plural(n); !covered[form] && !covered[fmt.Sprint("=", n)] {
			covered[form] = true
			forms, examples = append(forms, strconv.Quote(form)), append(examples, fmt.Sprintf("%q for %d", form, n))
		}
	}
	if forms == nil {
		return nil
	}
	return []Problem{{
		Message:    fmt.Sprintf("the plural of {%s} is missing the form %s", part.Name, strings.Join(forms, ", and ")),
		Suggestion: fmt.Sprintf("This language uses %s.", strings.Join(examples, ", ")),
	}}
}
