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
		for name, data := range site.Starter(spinneret.Files) {
			if err := writeSource(dir, name, data); err != nil {
				return err
			}
		}
		fmt.Fprintf(c.stdout, "Copied the guide and site.yaml to %s. Edit them, and see the result with:\n  site serve -src \"%s\"\n", into, dir)
		return nil
	}
}

// writeSource writes a file among a site's sources, by its slash-separated name.
func writeSource(src, name string, data []byte) error {
	file := filepath.Join(src, name)
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		return err
	}
	return os.WriteFile(file, data, 0o666)
}
