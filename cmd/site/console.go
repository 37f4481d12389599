package main

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/spinneret/spinneret/internal/site"
	"github.com/spinneret/spinneret/internal/site/fault"
)

// A console takes results on stdout, and faults and progress on stderr.
type console struct {
	stdout, stderr io.Writer
}

func (c console) fail(err error) {
	if faults, ok := errors.AsType[fault.List](err); ok {
		fmt.Fprintf(c.stderr, "%ssite: found %s\n", faults.Error(), count(faults.Errors(), "fault"))
	} else {
		fmt.Fprintf(c.stderr, "site: %v\n", err)
	}
}

// summarise ends a build with its warnings, what it withheld, and one line of pages, size and time.
func (c console) summarise(verb string, built *site.Site, where string, start time.Time) {
	fmt.Fprint(c.stderr, built.Warnings.Error())
	if withheld := built.Withheld; len(withheld) > 0 {
		fmt.Fprintf(c.stderr, "Withheld %s, as drafts, their files or old copies:\n    %s\n", count(len(withheld), "file"), strings.Join(withheld, "\n    "))
	}
	fmt.Fprintf(c.stdout, "%s %s (%.1f MB)%s in %.2f s\n",
		verb, count(built.Pages, "page"), float64(built.Size())/1e6, where, time.Since(start).Seconds())
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// locate names the faults' files from the working folder, for an editor to open.
func locate(faults fault.List, src string) {
	for i := range faults {
		faults[i].File = filepath.Join(src, faults[i].File)
	}
}

// A quick build says nothing until it is done. A long one says what it is doing
// after firstReport, and again every laterReports.
const (
	firstReport  = time.Second
	laterReports = 3 * time.Second
)

type progress struct {
	stage    atomic.Value
	finished chan struct{}
	reporter sync.WaitGroup
}

func (c console) startProgress() *progress {
	p, start := &progress{finished: make(chan struct{})}, time.Now()
	p.enter("Starting")
	p.reporter.Go(func() {
		for wait := firstReport; ; wait = laterReports {
			select {
			case <-p.finished:
				return
			case <-time.After(wait):
				fmt.Fprintf(c.stderr, "%s (%.0f s)\n", p.stage.Load(), time.Since(start).Seconds())
			}
		}
	})
	return p
}

func (p *progress) enter(stage string) { p.stage.Store(stage) }

func (p *progress) stop() {
	close(p.finished)
	p.reporter.Wait()
}
