package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/spinneret/spinneret"
	"github.com/spinneret/spinneret/internal/site"
	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/output"
)

// A job is what build, check and serve have in common.
type job struct {
	console
	src     string
	options site.Options
	force   bool
}

const srcHelp = "the `folder` that holds your content, layouts, messages and static"

func declareJob(flags *flag.FlagSet, c console) *job {
	j := &job{console: c, options: site.Options{Builtin: spinneret.Files}}
	flags.StringVar(&j.src, "src", ".", srcHelp)
	flags.BoolVar(&j.options.Drafts, "drafts", false, "include the pages marked as drafts")
	flags.StringVar(&j.options.Only, "lang", "", "take only the language of this `code`, beside the main one")
	return j
}

func buildCommand(flags *flag.FlagSet, c console) func(context.Context) error {
	j := declareJob(flags, c)
	out := flags.String("out", "dist", "the `folder` to write the site to")
	flags.BoolVar(&j.force, "force", false, "replace another site that was built into that folder")
	flags.Var(&j.options.BaseURL, "base-url", "the `address` that the site will have, if not the one in site.yaml")
	return func(ctx context.Context) error {
		if *out == "" {
			return wrongCall{errors.New("-out needs a folder")}
		}
		if err := output.RefuseSources(*out, j.src); err != nil {
			return err
		}
		start := time.Now()
		built, err := j.build(ctx, j.options, *out)
		if err == nil {
			c.summarise("Built", built, " into "+*out, start)
		}
		return err
	}
}

func checkCommand(flags *flag.FlagSet, c console) func(context.Context) error {
	j := declareJob(flags, c)
	j.options.CheckOnly = true
	return func(ctx context.Context) error {
		start := time.Now()
		built, err := j.build(ctx, j.options, "")
		if err == nil {
			c.summarise("Checked", built, "", start)
		}
		return err
	}
}

// build makes the site and, unless out is empty, writes it there, showing progress meanwhile.
func (j *job) build(ctx context.Context, options site.Options, out string) (*site.Site, error) {
	if err := j.findSources(); err != nil {
		return nil, err
	}
	progress := j.startProgress()
	defer progress.stop()
	options.Source, options.Progress = os.DirFS(j.src), progress.enter

	built, err := site.Build(ctx, options)
	if ctx.Err() != nil {
		return nil, errors.New("interrupted")
	}
	if err != nil {
		faults, _ := errors.AsType[fault.List](err)
		locate(faults, j.src)
		return nil, err
	}
	locate(built.Warnings, j.src)
	for i, name := range built.Withheld {
		built.Withheld[i] = filepath.Join(j.src, name)
	}
	if out == "" {
		return built, nil
	}
	if !j.force {
		if err := output.RefuseOtherSite(out, j.src, built, built.Origin); err != nil {
			return nil, err
		}
	}
	progress.enter("Writing " + count(len(built.Files)+len(built.Large), "file"))
	return built, output.Write(ctx, out, built, func() { progress.enter("Waiting for another build into " + out) })
}

func (j *job) findSources() error {
	if info, err := os.Stat(j.src); err != nil || !info.IsDir() {
		return fmt.Errorf("there is no folder %q to take the sources from", j.src)
	}
	return nil
}
