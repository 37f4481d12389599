// Command typescript writes package protocol's reports, effects and queries as
// TypeScript types, for "npm run check". Run it from the project's root.
package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/internal/play/protocol"
)

const source, target = "internal/play/protocol", "generated/protocol.d.ts"

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run() error {
	names, err := filepath.Glob(source + "/*.go")
	if err != nil {
		return err
	}
	d := declarations{methods: map[string][]string{}, unions: map[string][]string{}}
	for _, name := range names {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			return err
		}
		ast.Inspect(file, d.visit)
	}
	for _, action := range protocol.Declared().Actions {
		d.unions["Action"] = append(d.unions["Action"], strconv.Quote(action.String()))
	}
	for _, report := range protocol.Declared().Reports {
		args := tuple{"kind: " + strconv.Quote(report.Name)}
		report.Read(&args)
		d.unions["Report"] = append(d.unions["Report"], "["+strings.Join(args, ", ")+"]")
	}
	if err := os.MkdirAll(filepath.Dir(target), 0o777); err != nil {
		return err
	}
	return os.WriteFile(target, d.text(), 0o666)
}

type declarations struct {
	methods map[string][]string // by interface
	unions  map[string][]string // by type
}

func (d declarations) text() []byte {
	text := []byte("// Generated from " + source + ".\ndeclare module \"go:protocol\" {\n")
	for _, name := range slices.Sorted(maps.Keys(d.unions)) {
		text = fmt.Appendf(text, "  export type %s =\n    | %s;\n", name, strings.Join(d.unions[name], "\n    | "))
	}
	for _, name := range slices.Sorted(maps.Keys(d.methods)) {
		text = fmt.Appendf(text, "  export interface %s {\n    %s;\n  }\n", name, strings.Join(d.methods[name], ";\n    "))
	}
	return append(text, "}\n"...)
}

func (d declarations) visit(node ast.Node) bool {
	switch n := node.(type) {
	case *ast.ValueSpec: // a typed string constant is a member of that type's union
		if kind, named := n.Type.(*ast.Ident); named && len(n.Values) == 1 {
			if literal, is := n.Values[0].(*ast.BasicLit); is && literal.Kind == token.STRING {
				d.unions[kind.Name] = append(d.unions[kind.Name], literal.Value)
			}
		}
	case *ast.FuncDecl:
		if n.Recv == nil && n.Name.IsExported() {
			d.addMethod(n)
		}
		return false
	}
	return true
}

// addMethod passes over a function that is neither an effect nor a query.
func (d declarations) addMethod(f *ast.FuncDecl) {
	host, result, params := "", "void", f.Type.Params.List
	if f.Type.Results != nil {
		result = typeOf(f.Type.Results.List[0].Type)
	}
	switch {
	case result == "Effect":
		host, result = "Host", "void"
	case len(params) > 0 && strings.HasSuffix(typeOf(params[0].Type), "Host"):
		host, params = typeOf(params[0].Type), params[1:]
	default:
		return
	}
	var written []string
	for _, param := range params {
		for _, name := range param.Names {
			written = append(written, name.Name+": "+typeOf(param.Type))
		}
	}
	d.methods[host] = append(d.methods[host], firstString(f.Body)+"("+strings.Join(written, ", ")+"): "+result)
}

// firstString returns the name that a function calls the host by.
func firstString(body ast.Node) string {
	for node := range ast.Preorder(body) {
		if literal, is := node.(*ast.BasicLit); is && literal.Kind == token.STRING {
			return literal.Value
		}
	}
	return ""
}

func typeOf(expr ast.Expr) string {
	name := types.ExprString(expr)
	return cmp.Or(map[string]string{"int": "number", "float64": "number", "bool": "boolean"}[name], name)
}

// A tuple notes the arguments that a report reads.
type tuple []string

func (t *tuple) add(name, kind string) { *t = append(*t, name+": "+kind) }

func (t *tuple) Int(name string) int       { t.add(name, "number"); return 0 }
func (t *tuple) Float(name string) float64 { t.add(name, "number"); return 0 }
func (t *tuple) Bool(name string) bool     { t.add(name, "boolean"); return false }

func (t *tuple) String(name string) string {
	if name == "action" {
		t.add(name, "Action")
	} else {
		t.add(name, "string")
	}
	return ""
}
