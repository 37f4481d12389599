package main

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spinneret/spinneret"
	"github.com/spinneret/spinneret/internal/site"
	"github.com/spinneret/spinneret/internal/site/fault"
)

func ejectCommand(flags *flag.FlagSet, c console) func(context.Context) error {
	src := flags.String("src", ".", srcHelp)
	return func(context.Context) error {
		files := site.Overridable(spinneret.Files)
		names := slices.Sorted(maps.Keys(files))
		if flags.NArg() == 0 {
			fmt.Fprintln(c.stdout, strings.Join(names, "\n"))
			return nil
		}
		chosen, err := chooseFiles(names, flags.Args())
		if err != nil {
			return err
		}
		var kept []string
		wanted := map[string][]byte{}
		for _, name := range chosen {
			if _, err := os.Lstat(filepath.Join(*src, name)); err == nil {
				kept = append(kept, filepath.Join(*src, name))
			} else {
				wanted[name] = files[name]
			}
		}
		if err := createAll(*src, wanted); err != nil {
			return err
		}
		for _, name := range slices.Sorted(maps.Keys(wanted)) {
			fmt.Fprintln(c.stdout, "Copied", filepath.Join(*src, name))
		}
		if len(kept) > 0 {
			return fmt.Errorf("left as it is, as you already have it: %s. To start again from the built-in file, move yours away first", strings.Join(kept, ", "))
		}
		return nil
	}
}

// chooseFiles returns the names that some paths stand for. A folder stands for all that is under it.
func chooseFiles(names, paths []string) (chosen []string, err error) {
	for _, written := range paths {
		wanted, before := path.Clean(strings.ReplaceAll(written, `\`, "/")), len(chosen)
		for _, name := range names {
			if strings.HasPrefix(name+"/", wanted+"/") {
				chosen = append(chosen, name)
			}
		}
		if len(chosen) == before {
			return nil, fmt.Errorf("%q is not among the files that can be overridden. %s", written, suggestFile(names, wanted))
		}
	}
	slices.Sort(chosen)
	return slices.Compact(chosen), nil
}

func suggestFile(names []string, wanted string) string {
	if strings.HasPrefix(wanted, "layouts/player") || strings.HasPrefix(wanted, "static/scripts") {
		return "The player's markup and scripts always come from the tool."
	}
	for _, name := range names {
		if at := strings.Index(name+"/", "/"+wanted+"/"); at >= 0 {
			return fmt.Sprintf("Did you mean %q?", name[:at+1]+wanted)
		}
	}
	return fault.DidYouMean(wanted, names, `"site eject" lists them.`)
}
