package render

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/internal/site/fault"
)

// A templateError is an error that a method of the data returns to its template.
type templateError struct {
	message, suggestion string
}

func (m templateError) Error() string { return m.message }

// The template packages give places and causes only as text.
var (
	errorPlace   = regexp.MustCompile(`(?s)^(?:html/)?template: ?([^:]*):(?:(\d+):)?(?:(\d+):)? (?:executing ".*?" at <.*?>: )?(.*)`)
	unknownField = regexp.MustCompile(`^can't evaluate field (\w+)`)
	unknownPart  = regexp.MustCompile(`^no such template "(.*)"`)
)

// explain turns an error from parsing a template, or from running it on data,
// into a fault.
func (l *layout) explain(err error, data any) fault.Fault {
	file, message, line, column := l.files[len(l.files)-1], err.Error(), 1, ""
	if parts := errorPlace.FindStringSubmatch(message); parts != nil {
		for _, candidate := range l.files {
			if templateName(candidate.File) == parts[1] {
				file = candidate
			}
		}
		line, _ = strconv.Atoi(parts[2])
		column, message = parts[3], parts[4]
	}
	offset, _ := strconv.Atoi(column)
	if column == "" {
		offset = max(strings.Index(string(file.Line(line)), "{{"), 0)
	}
	offset += file.Offset(line, 1)

	if mistake, ok := errors.AsType[templateError](err); ok {
		return file.At(offset, mistake.message, mistake.suggestion)
	}
	message, suggestion := l.advise(message, data)
	return file.At(offset, "bad template: "+message, suggestion)
}

func (l *layout) advise(cause string, data any) (message, suggestion string) {
	if m := unknownField.FindStringSubmatch(cause); m != nil {
		return fmt.Sprintf("there is no .%s here", m[1]),
			fault.DidYouMean("."+m[1], fieldNames(reflect.TypeOf(data), 2), "The manual's page on publishing lists what a layout is given.")
	}
	if m := unknownPart.FindStringSubmatch(cause); m != nil {
		var names []string
		for _, t := range l.template.Templates() {
			names = append(names, t.Name())
		}
		slices.Sort(names)
		return cause, fault.DidYouMean(m[1], names, fmt.Sprintf("Add layouts/%s.html.", m[1]))
	}
	switch {
	case strings.HasSuffix(cause, "not defined"):
		return cause, "A field begins with a dot, as in {{.Title}}. The only functions are t and Go's own."
	case strings.HasPrefix(cause, "nil pointer"):
		return cause, "Some pages have none: wrap this in {{with …}} and {{end}}."
	case strings.Contains(cause, "non-text context"):
		return "it ends inside a tag, a comment or a script", `Look for a missing quote or ">".`
	}
	return cause, "Check that each {{ has its }}, and each if, range, with and define its {{end}}."
}

// fieldNames lists what a template may ask of a type and, to a depth, of its parts.
func fieldNames(t reflect.Type, depth int) []string {
	if t == nil || depth == 0 {
		return nil
	}
	var names []string
	for method := range t.Methods() {
		names = append(names, "."+method.Name)
	}
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	if t.Kind() == reflect.Struct {
		for _, field := range reflect.VisibleFields(t) {
			if field.IsExported() {
				names = append(append(names, "."+field.Name), fieldNames(field.Type, depth-1)...)
			}
		}
	}
	return names
}
