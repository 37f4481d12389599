package site

import (
	"html/template"

	"github.com/spinneret/spinneret/internal/message/catalogue"
	"github.com/spinneret/spinneret/internal/play/protocol/markup"
	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/link"
)

// A playerView is what the player's layout is given.
type playerView struct {
	*view
	Player struct {
		Wasm, WasmGzip string
		WasmSize       int
		EarlyScript    template.JS
		Styles         template.CSS
		Messages       catalogue.Sources
	}
	Play markup.Tables
}

func (b *build) playerView() playerView {
	v := playerView{view: b.player.view(), Play: markup.All()}
	v.Player.Wasm = link.Target{Path: b.wasm.plain.Path}.URL(b.player.root())
	v.Player.WasmGzip = link.Target{Path: b.wasm.gzip.Path}.URL(b.player.root())
	v.Player.Messages = b.patterns.ForPlayer()
	v.Player.WasmSize = len(b.wasm.plain.Data)
	v.Player.EarlyScript = template.JS(b.player.inlineScript("static/scripts/early.ts"))
	v.Player.Styles = template.CSS(b.player.inlineStyles("static/styles/player.css"))
	return v
}

// checkPlayer finds the names on which the player's page and the player disagree.
func (b *build) checkPlayer() {
	if b.log.List().Errors() > 0 {
		return // the page may be incomplete
	}
	for _, mismatch := range markup.Check(b.player.document) {
		b.log.Add(fault.In("layouts/player", mismatch, "The player's names are declared in internal/play/protocol."))
	}
}
