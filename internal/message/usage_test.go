package message_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"text/template/parse"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/message/catalogue"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play/protocol/markup"
)

// A use is one place that asks for a message, and the names of the arguments that it gives.
type use struct {
	place, id string
	names     []string
}

func TestTheCatalogueHasWhatIsUsedAndNothingElse(t *testing.T) {
	sources, used := messagetest.Sources(), map[string]bool{catalogue.LocaleID: true}
	for _, u := range allUses(t) {
		used[u.id] = true
		source, found := sources[u.id]
		if !assert.True(t, found, "%s: there is no message %q", u.place, u.id) {
			continue
		}
		pattern, err := message.Parse(source)
		require.NoError(t, err, u.id)
		for _, name := range argumentsOf(pattern) {
			assert.Contains(t, u.names, name, "%s: %q needs this argument", u.place, u.id)
		}
	}
	for id := range sources {
		assert.True(t, used[id], "nothing uses the message %q", id)
	}
}

func argumentsOf(pattern message.Pattern) (names []string) {
	for _, part := range pattern {
		if part.Name != "" && part.Name != message.FormArgument {
			names = append(names, part.Name)
		}
		for _, branch := range part.Branches {
			names = append(names, argumentsOf(branch.Pattern)...)
		}
	}
	return names
}

func allUses(t *testing.T) []use {
	uses := usesInTables(reflect.ValueOf(markup.All()))
	project := os.DirFS(messagetest.Root())
	for _, folder := range []string{"cmd", "internal", "layouts"} {
		require.NoError(t, fs.WalkDir(project, folder, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || strings.Contains(name, "testdata") || strings.HasSuffix(name, "_test.go") {
				return err
			}
			text, err := fs.ReadFile(project, name)
			switch {
			case strings.HasSuffix(name, ".go") && !strings.HasPrefix(name, "internal/message/catalogue/"):
				uses = append(uses, usesInGo(t, name, text)...)
			case strings.HasSuffix(name, ".html"):
				uses = append(uses, usesInTemplate(t, name, string(text))...)
			}
			return err
		}))
	}
	return uses
}

func usesInGo(t *testing.T, name string, text []byte) (uses []use) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, name, text, parser.SkipObjectResolution)
	require.NoError(t, err)
	for node := range ast.Preorder(file) {
		call, isCall := node.(*ast.CallExpr)
		if !isCall {
			continue
		}
		callee := string(text[call.Fun.Pos()-file.FileStart : call.Fun.End()-file.FileStart])
		if callee != "message.New" && (callee != "New" || file.Name.Name != "message") {
			continue
		}
		place := files.Position(call.Pos()).String()
		assert.True(t, len(call.Args)%2 == 1 && !call.Ellipsis.IsValid(), "%s: each argument needs a name and a value", place)
		literal := func(arg ast.Expr) string {
			value, err := strconv.Unquote(string(text[arg.Pos()-file.FileStart : arg.End()-file.FileStart]))
			assert.NoError(t, err, "%s: an id or a name must be a literal", place)
			return value
		}
		u := use{place: place, id: literal(call.Args[0])}
		for i := 1; i < len(call.Args); i += 2 {
			u.names = append(u.names, literal(call.Args[i]))
		}
		uses = append(uses, u)
	}
	return uses
}

func usesInTemplate(t *testing.T, name, text string) (uses []use) {
	tree, defined := parse.New(name), map[string]*parse.Tree{}
	tree.Mode = parse.SkipFuncCheck
	_, err := tree.Parse(text, "", "", defined)
	require.NoError(t, err)
	for _, tree := range defined {
		for _, command := range valuesOf[parse.CommandNode](reflect.ValueOf(tree.Root)) {
			args := command.Interface().(parse.CommandNode).Args
			if len(args) < 2 || args[0].String() != "t" || args[1].Type() != parse.NodeString {
				continue
			}
			u := use{place: name, id: args[1].(*parse.StringNode).Text}
			for i := 2; i < len(args); i += 2 {
				u.names = append(u.names, strings.Trim(args[i].String(), `"`))
			}
			uses = append(uses, u)
		}
	}
	return uses
}

func usesInTables(tables reflect.Value) (uses []use) {
	for _, m := range valuesOf[message.Message](tables) {
		if m.IsZero() {
			continue
		}
		u, args := use{place: "package markup", id: m.FieldByName("id").String()}, m.FieldByName("args")
		for i := 0; i < args.Len(); i += 2 {
			u.names = append(u.names, args.Index(i).Elem().String())
		}
		uses = append(uses, u)
	}
	return uses
}

// valuesOf finds every T that exported fields lead to.
func valuesOf[T any](v reflect.Value) (found []reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		return valuesOf[T](v.Elem())
	case reflect.Slice, reflect.Array, reflect.Map:
		for _, item := range v.Seq2() {
			found = append(found, valuesOf[T](item)...)
		}
	case reflect.Struct:
		if v.Type() == reflect.TypeFor[T]() {
			found = append(found, v)
		}
		for i := range v.NumField() {
			if v.Type().Field(i).IsExported() {
				found = append(found, valuesOf[T](v.Field(i))...)
			}
		}
	}
	return found
}
