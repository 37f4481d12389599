// Package spinneret carries the built-in site and the player's sources inside the
// site command, so that an installed command needs no clone of the project.
package spinneret

import "embed"

// Files holds the built-in site, in content, layouts and static, and the Go
// packages that the player is compiled from.
//
//go:embed content layouts messages static
//go:embed go.mod game internal/solver internal/message internal/play cmd/wasm
var Files embed.FS
