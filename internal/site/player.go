package site

import (
	"fmt"
	"html/template"
	"strings"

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

func (p *page) playerView() playerView {
	b := p.build
	v := playerView{view: p.view(), Play: markup.All()}
	v.Player.Wasm = link.Target{Path: b.wasm.plain.Path}.URL(p.root())
	v.Player.WasmGzip = link.Target{Path: b.wasm.gzip.Path}.URL(p.root())
	v.Player.Messages = p.edition.ForPlayer()
	v.Player.WasmSize = len(b.wasm.plain.Data)
	v.Player.EarlyScript = template.JS(p.inlineScript("static/scripts/early.ts"))
	v.Player.Styles = template.CSS(p.inlineStyles("static/styles/player.css"))
	return v
}

// markBorrowed returns the script that gives the player's untranslated messages their language, if it has any.
func (p *page) markBorrowed() string {
	lenders := p.edition.Lenders()
	if len(lenders) == 0 {
		return ""
	}
	return fmt.Sprintf("<script async src=\"%s\" data-languages=\"%s\"></script>\n",
		p.build.script("static/scripts/borrowed.ts").URL(p.root()), strings.Join(lenders, " "))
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
