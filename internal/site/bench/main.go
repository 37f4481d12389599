//go:build unix

// Bench times "site build" against Hugo on the same generated pages, and prints a
// Markdown table. Run it from the project's root:
//
//	go run ./internal/site/bench [-pages 1000,5000,10000] [-runs 7] [-hugo PATH]
//
// The two take turns, so that whatever else the machine is doing slows both alike.
// Every run writes to a new folder, and the player is compiled beforehand.
package main

import (
	"cmp"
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
)

func main() {
	flag.Parse()
	log.SetFlags(0)
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	version, err := exec.Command(*hugo, "version").Output()
	if err != nil {
		return fmt.Errorf("install Hugo, or name it with -hugo: %w", err)
	}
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
	buildHugo := func(src, out string) (cost, error) { return measure(*hugo, "--quiet", "-s", src, "-d", out) }

	builtIn, err := compare(contender{buildSite, scratch, filepath.Join(scratch, "dist")})
	if err != nil {
		return err
	}
	fmt.Printf("%s\nThe built-in site: %.2f s\n\n", version, builtIn[0].seconds)
	fmt.Println("| Pages | `site` | Memory | Hugo | Memory | Ratio of times |\n|---:|---:|---:|---:|---:|---:|")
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
		fmt.Printf("| %d | %s | %s | %.2f |\n", pages, costs[0], costs[1], costs[0].seconds/costs[1].seconds)
	}
	return nil
}

type contender struct {
	build    func(src, out string) (cost, error)
	src, out string
}

type cost struct {
	seconds, megabytes float64
}

func (c cost) String() string { return fmt.Sprintf("%.2f s | %.0f MB", c.seconds, c.megabytes) }

// compare returns each contender's median cost, after one round to warm the caches.
func compare(contenders ...contender) ([]cost, error) {
	costs := make([][]cost, len(contenders))
	for round := range *runs + 1 {
		for i, c := range contenders {
			syscall.Sync() // so that neither waits for the other's files to reach the disk
			cost, err := c.build(c.src, filepath.Join(c.out, strconv.Itoa(round)))
			if err != nil {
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
	return cost{time.Since(start).Seconds(), peak / 1e6}, nil
}
