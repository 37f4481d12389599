// Release packs the site command, with the compiled player inside, for each system.
// Run it in a clone:
//
//	go run ./cmd/release -out DIR [-only linux/amd64]
package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
)

var targets = []string{"darwin/amd64", "darwin/arm64", "linux/amd64", "linux/arm64", "windows/amd64", "windows/arm64"}

// checksumsFile is as "sha256sum -c" reads it.
const checksumsFile = "checksums.txt"

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	status := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	flags := flag.NewFlagSet("release", flag.ContinueOnError)
	flags.SetOutput(stderr)
	out := flags.String("out", "", "the `folder` for the archives and "+checksumsFile)
	chosen := targets
	flags.Func("only", "pack only these `systems`, with commas between: "+strings.Join(targets, ", "), func(list string) error {
		chosen = slices.Compact(slices.Sorted(strings.SplitSeq(list, ",")))
		for _, target := range chosen {
			if !slices.Contains(targets, target) {
				return fmt.Errorf("there is no release for %q", target)
			}
		}
		return nil
	})
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		return 0
	case err != nil:
		return 2
	case *out == "" || flags.NArg() > 0:
		fmt.Fprintln(stderr, "Usage: release -out DIR [-only linux/amd64]")
		return 2
	}
	if err := release(ctx, *out, chosen, stdout); err != nil {
		fmt.Fprintln(stderr, "release:", err)
		return 1
	}
	return 0
}

// release names each file on stdout as it is written.
func release(ctx context.Context, out string, targets []string, stdout io.Writer) error {
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	write := func(name string, data []byte) error {
		name = filepath.Join(out, name)
		err := os.WriteFile(name, data, 0o666)
		if err == nil {
			fmt.Fprintln(stdout, name)
		}
		return err
	}
	scratch, err := os.MkdirTemp("", "spinneret-release-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	b, err := newBuilder(ctx, scratch)
	if err != nil {
		return err
	}

	var checksums []byte
	for _, target := range targets {
		built, err := b.build(ctx, target)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		name, data, err := built.pack()
		if err != nil {
			return err
		}
		if err := write(name, data); err != nil {
			return err
		}
		checksums = fmt.Appendf(checksums, "%x  %s\n", sha256.Sum256(data), name)
	}
	return write(checksumsFile, checksums)
}
