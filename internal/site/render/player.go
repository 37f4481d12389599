package render

import (
	"fmt"
	"html/template"
	"io/fs"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message/catalogue"
	"github.com/spinneret/spinneret/internal/play/protocol/markup"
	"github.com/spinneret/spinneret/internal/site/assets"
	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/parallel"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// Player lays out each edition's player, and finds the names on which its page and the compiled player disagree.
func (r *Renderer) Player(module assets.Player) {
	players := r.where((*page).isPlayer)
	parallel.Each(players, func(p *page) { p.applyLayout(playerLayout, p.playerView(module), p.fallbackScript()) })
	if r.site.Log.List().Errors() > 0 {
		return // the page may be incomplete
	}
	for _, mismatch := range markup.Check(players[0].document) {
		r.site.Log.Add(fault.In("layouts/player", mismatch, "The player's names are declared in internal/play/protocol."))
	}
}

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
	Play  markup.Tables
	First markup.First
}

func (p *page) playerView(module assets.Player) playerView {
	v := playerView{view: p.view(), Play: markup.All(), First: firstGame(p.Edition.Site)}
	v.Player.Wasm = link.Target{Path: module.Plain.Path}.URL(p.root())
	v.Player.WasmGzip = link.Target{Path: module.Gzip.Path}.URL(p.root())
	v.Player.Messages = p.Edition.ForPlayer()
	v.Player.WasmSize = len(module.Plain.Data)
	v.Player.EarlyScript = template.JS(p.inlineScript("static/scripts/early.ts"))
	v.Player.Styles = template.CSS(p.inlineStyles(assets.PlayerStyles, sizeStyles(v.First)))
	return v
}

// SolverFile publishes one of the solver's files, which the player fetches only when it
// needs them, and returns its URL. They must match the compiled player, so a publisher
// cannot replace them.
func (v playerView) SolverFile(name string) (string, error) {
	s, file := v.page.site, "internal/solver/train/data/"+name
	data, err := fs.ReadFile(s.Project, file)
	if err != nil {
		return "", err
	}
	asset := s.Bundler.Add(name, data)
	return link.Target{Path: asset.Path}.URL(v.root), nil
}

// Judges publishes the games' own networks, and returns their URLs by game, as the query of a URL.
func (v playerView) Judges() (string, error) {
	var pairs []string
	for _, rules := range game.AllRules() {
		if name := hint.SecondFile(rules); name != "" {
			url, err := v.SolverFile(name)
			if err != nil {
				return "", err
			}
			pairs = append(pairs, rules.Name()+"="+url)
		}
	}
	return strings.Join(pairs, "&"), nil
}

// fallbackScript returns the script that gives the player's untranslated messages their language, if it has any.
func (p *page) fallbackScript() string {
	tags := p.Edition.FallbackTags()
	if len(tags) == 0 {
		return ""
	}
	return fmt.Sprintf("<script async src=\"%s\" data-languages=\"%s\"></script>\n",
		p.site.script("static/scripts/borrowed.ts").URL(p.root()), strings.Join(tags, " "))
}
