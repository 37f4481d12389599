package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spinneret/spinneret"
	"github.com/spinneret/spinneret/internal/site"
)

func initCommand(flags *flag.FlagSet, c console) func(context.Context) error {
	return func(context.Context) error {
		dir := flags.Arg(0)
		into := filepath.Join(dir, "content")
		if present, _ := os.ReadDir(into); len(present) > 0 {
			return fmt.Errorf("%s already has files in it, which init will not touch: choose another folder", into)
		}
		if err := createAll(dir, site.Starter(spinneret.Files)); err != nil {
			return err
		}
		fmt.Fprintf(c.stdout, "Copied the guide and site.yaml to %s. Edit them, and see the result with:\n  site serve -src \"%s\"\n", into, dir)
		return nil
	}
}
