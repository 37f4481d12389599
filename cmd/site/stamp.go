package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spinneret/spinneret"
	"github.com/spinneret/spinneret/internal/site"
	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/source"
)

func stampCommand(flags *flag.FlagSet, c console) func(context.Context) error {
	j := &job{console: c, options: site.Options{Builtin: spinneret.Files}}
	flags.StringVar(&j.src, "src", ".", srcHelp)
	return func(context.Context) error {
		if err := j.findSources(); err != nil {
			return err
		}
		j.options.Source, j.options.Only = os.DirFS(j.src), flags.Arg(0)
		code, stamps, err := site.Stamps(j.options)
		if err != nil {
			faults, _ := errors.AsType[fault.List](err)
			locate(faults, j.src)
			return err
		}
		data, _ := json.MarshalIndent(stamps, "", "  ") // strings always marshal
		name := source.StampsFile(code)
		if err := writeSource(j.src, name, append(data, '\n')); err != nil {
			return err
		}
		fmt.Fprintf(c.stdout, "Stamped %s as up to date, in %s\n", count(len(stamps), "translation"), filepath.Join(j.src, name))
		return nil
	}
}
