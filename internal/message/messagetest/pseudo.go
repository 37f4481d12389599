package messagetest

import (
	"strings"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/message/catalogue"
)

// Pseudo returns English in Greek letters, with each word 40% longer. Any Latin
// word that then shows did not come from the catalogue.
func Pseudo() catalogue.Sources {
	pseudo := catalogue.Sources{}
	for id, source := range Sources() {
		pseudo[id] = disguise(must(message.Parse(source)))
	}
	pseudo[catalogue.LocaleID] = "el"
	return pseudo
}

var kindNames = map[message.Kind]string{
	message.Number: "number", message.Date: "date", message.Plural: "plural", message.Select: "select",
}

func disguise(pattern message.Pattern) string {
	var out strings.Builder
	for _, part := range pattern {
		switch part.Kind {
		case message.Text:
			out.WriteString(inGreek(part.Text))
		case message.Count:
			out.WriteString("#")
		default:
			out.WriteString("{" + argument(part) + "}")
		}
	}
	return out.String()
}

func argument(part message.Part) string {
	text := part.Name
	if part.Capital {
		text = strings.ToUpper(text[:1]) + text[1:]
	}
	if part.Form != "" {
		text += "_" + part.Form
	}
	if part.Kind == message.Argument {
		return text
	}
	text += ", " + kindNames[part.Kind]
	if part.Text != "" || part.Branches != nil {
		text += ", " + part.Text
	}
	for _, branch := range part.Branches {
		text += branch.Key + " {" + disguise(branch.Pattern) + "} "
	}
	return text
}

func inGreek(text string) string {
	const small, capital = "αβςδεφγηιξκλμνοπθρστυϋωχψζ", "ΑΒΣΔΕΦΓΗΙΞΚΛΜΝΟΠΘΡΣΤΥΫΩΧΨΖ"
	var out []rune
	letters := 0
	for _, char := range text {
		switch {
		case 'a' <= char && char <= 'z':
			char = []rune(small)[char-'a']
		case 'A' <= char && char <= 'Z':
			char = []rune(capital)[char-'A']
		case strings.ContainsRune("'{}", char):
			char = '’'
			fallthrough
		default:
			out = append(out, char)
			continue
		}
		out = append(out, char)
		letters++
		if letters%5 == 2 || letters%5 == 4 {
			out = append(out, char)
		}
	}
	return string(out)
}
