//go:build unix

// Bench times "site build" against Hugo on the same generated pages, or against itself
// at ten times the size, and prints a Markdown table. Run it from the project's root:
//
//	go run ./internal/site/bench [-pages 1000,5000,10000] [-runs 7] [-hugo PATH]
//	go run ./internal/site/bench -growth [-runs 7]
//
// The two take turns, so that whatever else the machine is doing slows both alike.
// Every run writes to a new folder, and the player is compiled beforehand.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

var (
	sizes = flag.String("pages", "1000,5000,10000", "the sizes of site to time")
	runs  = flag.Int("runs", 7, "how many times to build each; the table gives medians")
	hugo  = flag.String("hugo", "hugo", "the Hugo to compare with")

	growth = flag.Bool("growth", false, "time each kind of input at two sizes, in place of Hugo")
)

func main() {
	flag.Parse()
	log.SetFlags(0)
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	scratch, err := os.MkdirTemp("", "spinneret-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	site := filepath.Join(scratch, "site")
	if _, err := measure("go", "build", "-o", site, "./cmd/site"); err != nil {
		return err
	}
	buildSite := func(src, out string) (cost, error) { return measure(site, "build", "-src", src, "-out", out) }
	if *growth {
		return showGrowth(buildSite, scratch)
	}
	return raceHugo(buildSite, scratch)
}

func raceHugo(buildSite builder, scratch string) error {
	version, err := exec.Command(*hugo, "version").Output()
	if err != nil {
		return fmt.Errorf("install Hugo, or name it with -hugo: %w", err)
	}
	buildHugo := func(src, out string) (cost, error) { return measure(*hugo, "--quiet", "-s", src, "-d", out) }

	builtIn, err := compare(contender{buildSite, scratch, filepath.Join(scratch, "dist")})
	if err != nil {
		return err
	}
	fmt.Printf("%s\nThe built-in site: %s\n\n", version, builtIn[0])
	fmt.Println("| Pages | `site` | Hugo | Ratio of times | Of processor times |\n|---:|---|---|---:|---:|")
	for size := range strings.SplitSeq(*sizes, ",") {
		pages, err := strconv.Atoi(size)
		if err != nil {
			return err
		}
		ours, theirs := filepath.Join(scratch, size, "site"), filepath.Join(scratch, size, "hugo")
		if err := writeSources(pages, ours, theirs); err != nil {
			return err
		}
		costs, err := compare(contender{buildSite, ours, ours + "-out"}, contender{buildHugo, theirs, theirs + "-out"})
		if err != nil {
			return err
		}
		fmt.Printf("| %d | %s | %s | %.2f | %.2f |\n", pages, costs[0], costs[1], costs[0].seconds/costs[1].seconds, costs[0].busy/costs[1].busy)
	}
	return nil
}

type builder func(src, out string) (cost, error)

type contender struct {
	build    builder
	src, out string
}

type cost struct {
	seconds, megabytes float64
	busy               float64 // seconds of processor time, on all cores together
}

func (c cost) String() string {
	return fmt.Sprintf("%.2f s (%.2f s), %.0f MB", c.seconds, c.busy, c.megabytes)
}

// compare returns each contender's median cost, after one round to warm the caches.
func compare(contenders ...contender) ([]cost, error) {
	costs := make([][]cost, len(contenders))
	for range *runs + 1 {
		for i, c := range contenders {
			syscall.Sync() // so that neither waits for the other's files to reach the disk
			cost, err := c.build(c.src, c.out)
			if err := errors.Join(err, os.RemoveAll(c.out)); err != nil {
				return nil, err
			}
			costs[i] = append(costs[i], cost)
		}
	}
	var medians []cost
	for _, samples := range costs {
		timed := samples[1:]
		slices.SortFunc(timed, func(a, b cost) int { return cmp.Compare(a.seconds, b.seconds) })
		medians = append(medians, timed[len(timed)/2])
	}
	return medians, nil
}

func measure(program string, args ...string) (cost, error) {
	cmd, start := exec.Command(program, args...), time.Now()
	if output, err := cmd.CombinedOutput(); err != nil {
		return cost{}, fmt.Errorf("%s: %w\n%s", cmd, err, output)
	}
	peak := float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" {
		peak *= 1024
	}
	return cost{time.Since(start).Seconds(), peak / 1e6, (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()}, nil
}
