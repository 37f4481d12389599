package main

import (
	"context"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spinneret/spinneret"
)

func initCommand(flags *flag.FlagSet, c console) func(context.Context) error {
	return func(context.Context) error {
		dir := flags.Arg(0)
		into := filepath.Join(dir, "content")
		if present, _ := os.ReadDir(into); len(present) > 0 {
			return fmt.Errorf("%s already has files in it, which init will not touch: choose another folder", into)
		}
		content, err := fs.Sub(spinneret.Files, "content")
		if err != nil {
			return err
		}
		if err := os.CopyFS(into, content); err != nil {
			return err
		}
		fmt.Fprintf(c.stdout, "Copied the guide and site.yaml to %s. Edit them, and see the result with:\n  site serve -src %q\n", into, dir)
		return nil
	}
}
