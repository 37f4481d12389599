//go:build unix

package main

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
)

// A load is one kind of input that a site may have much of.
type load struct {
	name  string
	size  int // the smaller of the two
	write func(src string, size int) error
}

var loads = []load{
	{"Pages", 1000, func(src string, size int) error { return writeSources(size, src, src+"-hugo") }},
	{"Navigation entries", 1000, func(src string, size int) error {
		return writePages(src, size, func(n int) string { return fmt.Sprintf("---\nweight: %d\n---\nText.\n", n) })
	}},
	{"Dated pages in one folder", 1000, func(src string, size int) error {
		return writePages(src, size, func(n int) string { return fmt.Sprintf("---\ndate: %d-%d-1\n---\nText.\n", 2000+n%25, 1+n%12) })
	}},
	{"Footnotes on one page", 10_000, func(src string, size int) error {
		var page strings.Builder
		for n := range size {
			fmt.Fprintf(&page, "Text.[^%d]\n\n[^%[1]d]: Note.\n\n", n)
		}
		return writePages(src, 1, func(int) string { return page.String() })
	}},
	{"Diagrams, 100 to a page", 1000, func(src string, size int) error {
		const diagram = "```spider\nposition: ??:9S8S/TH/8S\nmoves: 1-2x2\n```\n\n"
		return writePages(src, size/100, func(int) string { return strings.Repeat(diagram, 100) })
	}},
	{"Megabytes in one file", 50, writeLargeFile},
}

func writePages(src string, count int, page func(n int) string) (err error) {
	for n := 0; n < count && err == nil; n++ {
		err = writeFile(src, fmt.Sprintf("content/pages/page-%d.md", n), []byte(page(n)))
	}
	return err
}

func writeLargeFile(src string, megabytes int) error {
	const name = "static/film.mp4"
	if err := writeFile(src, name, nil); err != nil {
		return err
	}
	file, err := os.Create(filepath.Join(src, name))
	if err != nil {
		return err
	}
	_, err = io.CopyN(file, rand.NewChaCha8([32]byte{}), int64(megabytes)*1e6)
	return errors.Join(err, file.Close())
}

func showGrowth(buildSite builder, scratch string) error {
	fmt.Println("| Input | Size | Cost | At ten times the size | Ratio of processor times |\n|---|---:|---|---|---:|")
	for _, l := range loads {
		folder := filepath.Join(scratch, "load")
		small, large := filepath.Join(folder, "small"), filepath.Join(folder, "large")
		if err := errors.Join(l.write(small, l.size), l.write(large, 10*l.size)); err != nil {
			return err
		}
		costs, err := compare(contender{buildSite, small, small + "-out"}, contender{buildSite, large, large + "-out"})
		if err := errors.Join(err, os.RemoveAll(folder)); err != nil {
			return err
		}
		fmt.Printf("| %s | %d | %s | %s | %.1f |\n", l.name, l.size, costs[0], costs[1], costs[1].busy/costs[0].busy)
	}
	return nil
}
