package view

import (
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// A Patcher writes the difference between one frame and the next as a single text, since
// every call from WebAssembly into the page is slow. Its zero value stands for a blank page.
//
// The text is a series of changes, each of five parts that end in NUL: a list's
// name, a row's number, a field's name, its value, and the milliseconds that it
// is to wait. The page's own fields are row 0 of the list "". A change with no
// field cuts a list to that many rows, and a change to a row beyond the last adds
// it. The cards are the list "cards". static/scripts/player/draw.ts applies it.
type Patcher struct {
	cards [game.Cards]Card
	spots [game.Cards]spot
	panel *Panel
	saved bool

	text []byte
	list protocol.List // where the changes that are being written go
	row  int
	wait float64 // and after how many beats
	beat float64
}

// Next returns the changes that bring the page up to a frame.
func (w *Patcher) Next(frame *Frame) string {
	w.text, w.list, w.beat = w.text[:0], protocol.Cards, frame.Beat
	pace := paceOf(&w.cards, &frame.Cards)
	for w.row = range w.cards {
		if was, now := &w.cards[w.row], &frame.Cards[w.row]; *was != *now {
			w.card(was, now, &pace)
			*was = *now
		}
	}
	if w.panel == nil {
		w.panel = &Panel{}
	}
	w.list, w.row, w.wait = protocol.List{}, 0, 0
	change(w, protocol.Saved, w.saved, frame.Saved, yes)
	if was, now := w.panel, frame.Panel; was != now {
		w.fields(was.Fields, now.Fields)
		w.wait = pace.bystanders
		w.fields(was.Lights, now.Lights)
		w.lists(was.Lists, now.Lists, &pace)
	}
	w.panel, w.saved = frame.Panel, frame.Saved
	return string(w.text)
}

func (w *Patcher) lists(was, now map[protocol.List][]Fields, pace *pace) {
	for name, rows := range now {
		w.wait = 0
		if name == protocol.Runs && pace.clearing {
			w.wait = kingArrives
		}
		w.rows(name, was[name], rows)
	}
	for name, rows := range was {
		if _, stays := now[name]; !stays {
			w.rows(name, rows, nil)
		}
	}
}

// rows keeps those whose keys have not changed, and so the focus on them.
func (w *Patcher) rows(list protocol.List, was, now []Fields) {
	kept := 0
	for kept < min(len(was), len(now)) && was[kept].Get(protocol.Key) == now[kept].Get(protocol.Key) {
		kept++
	}
	w.list, w.row = list, kept
	if kept < len(was) {
		w.set(protocol.Field{}, "")
	}
	for w.row = range now {
		if w.row < kept {
			w.fields(was[w.row], now[w.row])
		} else {
			w.fields(nil, now[w.row])
		}
	}
}

func (w *Patcher) fields(was, now Fields) {
	for ; len(was) > 0 && len(now) > 0 && was[0].Name == now[0].Name; was, now = was[1:], now[1:] {
		change(w, now[0].Name, was[0].Value, now[0].Value, same)
	}
	for _, field := range now {
		if field.Value != "" && field.Value != was.Get(field.Name) {
			w.set(field.Name, field.Value)
		}
	}
	for _, field := range was {
		if field.Value != "" && now.Get(field.Name) == "" {
			w.set(field.Name, "")
		}
	}
}

func (w *Patcher) set(field protocol.Field, value string) {
	if strings.IndexByte(value, 0) >= 0 { // a message may quote a link or a file
		value = strings.ReplaceAll(value, "\x00", "\uFFFD")
	}
	w.text = append(append(w.text, w.list.String()...), 0)
	w.text = append(strconv.AppendInt(w.text, int64(w.row), 10), 0)
	w.text = append(append(w.text, field.String()...), 0)
	w.text = append(append(w.text, value...), 0)
	w.text = append(strconv.AppendInt(w.text, int64(w.wait*w.beat), 10), 0)
}
