package play_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

// wordedFields matches the names of the fields that the markup shows, or has a screen reader speak.
func wordedFields() *regexp.Regexp {
	binding, variable := regexp.MustCompile(`(?:data-text="|aria-label=|aria-valuetext=|title=)([a-z-]+)(\{\{)?`), `.*`
	var names []string
	for _, file := range must(filepath.Glob(filepath.Join(messagetest.Root(), "layouts/player/*.html"))) {
		for _, match := range binding.FindAllStringSubmatch(string(must(os.ReadFile(file))), -1) {
			names = append(names, match[1]+strings.ReplaceAll(match[2], "{{", variable))
		}
	}
	return regexp.MustCompile("^(" + strings.Join(names, "|") + ")$")
}

func TestNoEnglishIsLeftInAPseudoLanguage(t *testing.T) {
	if testing.Short() {
		t.Skip("it presses every button in seven games")
	}
	b := newBrowser(t)
	b.messages, b.reply = must(messagetest.Pseudo().Compile()), hasty(b.reply)
	tab, worded, opened := b.open(""), wordedFields(), map[string]bool{}
	english, quoted := regexp.MustCompile(`[A-Za-z][a-z]{2,}|[{}]`), regexp.MustCompile(`https://\S+|“[a-z]+”`) // links, and parts of them
	read := func(where, text string) {
		require.Empty(t, english.FindString(quoted.ReplaceAllString(text, "")), "%s: %s", where, text)
	}
	look := func() {
		opened[tab.dialog()] = true
		read("speech", tab.speech())
		rows := []view.Fields{tab.frame.Panel.Fields}
		for _, list := range tab.frame.Panel.Lists {
			rows = append(rows, list...)
		}
		for _, row := range rows {
			for _, field := range row {
				if worded.MatchString(field.Name.String()) {
					read(field.Name.String(), field.Value)
				}
			}
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	// Two buttons in a row reach the dialogs that open from another.
	pressButtons := func() {
		for _, first := range protocol.Declared().Actions {
			tab.do(protocol.Acted{Action: first, Value: strconv.Itoa(random.IntN(10))})
			look()
			if offers := tab.offers(); len(offers) > 0 {
				tab.act(offers[random.IntN(len(offers))])
				look()
			}
		}
		tab.act("close")
	}

	tab.follow("#deal=1-5")
	for _, move := range solution(t, "1-5") {
		tab.wait(1000).play(move)
		look()
	}
	pressButtons()
	for _, link := range []string{"#deal=1-4&moves=d", "#deal=1-5&moves=1-1", "#deal=9", "#position=x", "#lesson=x", stuckTable} {
		tab.follow(link)
		look()
		pressButtons()
	}
	assert.Greater(t, len(opened), len(protocol.Declared().Dialogs)/2, "most dialogs open from a button; the browser's test has them all")
}
