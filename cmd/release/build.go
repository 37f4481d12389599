package main

import (
	"bytes"
	"context"
	"debug/buildinfo"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/spinneret/spinneret"
	"github.com/spinneret/spinneret/internal/wasm"
)

// A builder compiles the site command without changing the clone: the compiler is told
// to read the player from elsewhere.
type builder struct {
	clone, scratch, overlay string
}

func newBuilder(ctx context.Context, scratch string) (*builder, error) {
	b := &builder{scratch: scratch, overlay: filepath.Join(scratch, "overlay.json")}
	goMod, err := b.goCommand(ctx, nil, "env", "GOMOD")
	if err != nil {
		return nil, err
	}
	b.clone = filepath.Dir(goMod)
	slot := filepath.Join(b.clone, wasm.ReleasedFile)
	if _, err := os.Stat(slot); err != nil {
		return nil, fmt.Errorf("run this in a clone of the project: %w", err)
	}

	player, err := wasm.Load(ctx, spinneret.Files, func() {})
	if err != nil {
		return nil, err
	}
	archive, err := player.Archive()
	if err != nil {
		return nil, err
	}
	filled := filepath.Join(scratch, "player.zip")
	if err := os.WriteFile(filled, archive, 0o666); err != nil {
		return nil, err
	}
	overlay, _ := json.Marshal(map[string]any{"Replace": map[string]string{slot: filled}}) // strings always marshal
	return b, os.WriteFile(b.overlay, overlay, 0o666)
}

func (b *builder) build(ctx context.Context, target string) (*bundle, error) {
	system, processor, _ := strings.Cut(target, "/")
	// Without cgo, the program needs no library of the system's. The processors are the oldest of their kinds.
	env := []string{"GOOS=" + system, "GOARCH=" + processor, "CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0"}
	name := filepath.Join(b.scratch, "site")
	// The linker drops what a debugger needs, so the compiler is spared making it.
	if _, err := b.goCommand(ctx, env, "build", "-overlay", b.overlay, "-trimpath", "-gcflags=all=-dwarf=false", "-ldflags=-s -w", "-o", name, "./cmd/site"); err != nil {
		return nil, err
	}
	program, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	info, err := buildinfo.Read(bytes.NewReader(program))
	if err != nil {
		return nil, err
	}
	licences, err := b.licences(ctx, env)
	if err != nil {
		return nil, err
	}
	// Go takes the version from the commit's tag. Without a repository it is "(devel)".
	version := strings.TrimPrefix(strings.Trim(info.Main.Version, "()"), "v")
	return &bundle{version, system, processor, program, licences}, nil
}

// licences joins ours, Go's and those of the linked modules, which ask to go with every copy.
func (b *builder) licences(ctx context.Context, env []string) (text []byte, err error) {
	goRoot, err := b.goCommand(ctx, env, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	modules, err := b.goCommand(ctx, env, "list", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}", "./cmd/site")
	if err != nil {
		return nil, err
	}
	done := map[string]bool{}
	for line := range strings.Lines("Spinneret " + b.clone + "\nGo " + goRoot + "\n" + modules) {
		module, dir, _ := strings.Cut(strings.TrimSpace(line), " ")
		if done[dir] {
			continue
		}
		done[dir] = true
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if !isLicence(entry.Name()) || entry.IsDir() {
				continue
			}
			licence, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "== %s: %s\n\n%s\n\n", module, entry.Name(), bytes.TrimSpace(licence))
		}
	}
	return text, nil
}

func isLicence(name string) bool {
	name = strings.ToUpper(name)
	return strings.HasPrefix(name, "LICEN") || strings.HasPrefix(name, "COPYING") || strings.HasPrefix(name, "NOTICE")
}

func (b *builder) goCommand(ctx context.Context, env []string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = b.clone
	cmd.Env = append(cmd.Environ(), env...)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(stderr.Bytes()))
	}
	return strings.TrimSpace(string(out)), nil
}
