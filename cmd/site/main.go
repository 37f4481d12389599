// Site builds, previews and checks a Spider Solitaire site. Run "site -h" for how.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/spinneret/spinneret/internal/site/fault"
)

const usage = `Site makes a Spider Solitaire site, with its guide, for any static host.

Usage:
  site build [-src DIR] [-out DIR] [-base-url URL] [-drafts] [-lang CODE] [-force]   write the site to a folder
  site serve [-src DIR] [-addr HOST:PORT] [-drafts] [-lang CODE]                     preview it, rebuilding on change
  site check [-src DIR] [-drafts] [-lang CODE]                                       run every check, write nothing
  site init DIR                                                                      copy the content there, to edit
  site eject [-src DIR] [PATH…]                                                      copy built-in files, or list them
  site stamp [-src DIR] CODE                                                         mark a translation as up to date
  site -version

Files in content, layouts, messages and static under -src override the built-in ones;
with none, the built-in site is built. "site COMMAND -h" explains a command's flags.

Exit status: 0 done, 1 a fault in the input, 2 a wrong call.
`

const (
	exitDone = iota
	exitFault
	exitWrongCall
)

// A command declares its flags, and returns what to run once they are parsed.
type command struct {
	operands []string
	variadic bool // it takes any number
	declare  func(*flag.FlagSet, console) func(context.Context) error
}

var commands = map[string]command{
	"build": {declare: buildCommand},
	"serve": {declare: serveCommand},
	"check": {declare: checkCommand},
	"init":  {declare: initCommand, operands: []string{"DIR"}},
	"eject": {declare: ejectCommand, variadic: true},
	"stamp": {declare: stampCommand, operands: []string{"CODE"}},
}

// A wrongCall is an error in the command line, rather than in the site.
type wrongCall struct{ error }

func main() {
	// Most of what a build allocates is garbage at once, so collecting it less often saves much time.
	debug.SetGCPercent(200)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the program at once
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	c := console{stdout, stderr}
	if len(args) == 0 {
		fmt.Fprint(stderr, usage)
		return exitWrongCall
	}
	switch args[0] {
	case "-h", "-help", "--help", "help":
		fmt.Fprint(stdout, usage)
		return exitDone
	case "-version", "--version", "version":
		info, _ := debug.ReadBuildInfo()
		fmt.Fprintf(stdout, "site (Spinneret) %s, built with %s\n", info.Main.Version, info.GoVersion)
		return exitDone
	}

	err := runCommand(ctx, args[0], args[1:], c)
	if err == nil {
		return exitDone
	}
	c.fail(err)
	if errors.As(err, new(wrongCall)) {
		fmt.Fprintln(stderr, `Run "site -h" for how to call it.`)
		return exitWrongCall
	}
	return exitFault
}

func runCommand(ctx context.Context, name string, args []string, c console) error {
	command, ok := commands[name]
	if !ok {
		suggestion := fault.DidYouMean(name, slices.Sorted(maps.Keys(commands)), "The command comes first.")
		return wrongCall{fmt.Errorf("there is no command %q. %s", name, suggestion)}
	}
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	action := command.declare(flags, c)
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		for line := range strings.Lines(usage) {
			if strings.HasPrefix(line, "  site "+name) {
				fmt.Fprint(c.stdout, "Usage:\n", line, "\n")
			}
		}
		flags.SetOutput(c.stdout)
		flags.PrintDefaults()
		return nil
	case err != nil:
		return wrongCall{err}
	case flags.NArg() > len(command.operands) && !command.variadic:
		return wrongCall{fmt.Errorf("%s did not expect %q", name, flags.Arg(len(command.operands)))}
	case flags.NArg() < len(command.operands):
		return wrongCall{fmt.Errorf("%s needs %s", name, command.operands[flags.NArg()])}
	}
	return action(ctx)
}
