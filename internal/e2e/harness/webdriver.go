package harness

import (
	"cmp"
	"encoding/json"
	"errors"
	"math"
	"os/exec"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

type object = map[string]any

// A command is a W3C WebDriver command, as HTTP and as Firefox's Marionette name it.
type command struct{ method, path, marionette string }

var (
	navigateTo     = command{"POST", "/url", "WebDriver:Navigate"}
	executeScript  = command{"POST", "/execute/async", "WebDriver:ExecuteAsyncScript"}
	performActions = command{"POST", "/actions", "WebDriver:PerformActions"}
	takeScreenshot = command{"GET", "/screenshot", "WebDriver:TakeScreenshot"}
	setWindowRect  = command{"POST", "/window/rect", "WebDriver:SetWindowRect"}
)

// A webDriver drives a browser by sending it commands, and returns the "value" of each answer.
type webDriver func(c command, params object) (json.RawMessage, error)

// A reply is what both transports wrap an answer in.
type reply struct{ Value json.RawMessage }

// openWindow returns the page of a session, with the window fitted round a viewport of the device's size.
func openWindow(t testing.TB, send webDriver, device Device) *Page {
	t.Helper()
	device.Touch = false // these are desktop browsers, whatever the size
	page := newPage(t, send, device)
	frame := Eval[Point](page, `({ x: outerWidth - innerWidth, y: outerHeight - innerHeight })`)
	_, err := send(setWindowRect, object{"width": device.Width + int(frame.X), "height": device.Height + int(frame.Y)})
	require.NoError(t, err, "sizing the window")
	return page
}

// start runs a program until the test ends.
func start(t testing.TB, cmd *exec.Cmd) {
	t.Helper()
	require.NoError(t, cmd.Start())
	t.Cleanup(func() {
		// A browser asked to end takes its helper processes with it.
		if cmd.Process.Signal(syscall.SIGTERM) != nil {
			cmd.Process.Kill()
		}
		defer time.AfterFunc(*patience, func() { cmd.Process.Kill() }).Stop()
		cmd.Wait()
	})
}

func (send webDriver) navigate(url string) error {
	_, err := send(navigateTo, object{"url": url})
	return err
}

// reload leaves it to the page, since Firefox's own command bypasses the service worker.
func (send webDriver) reload() error {
	if _, err := send.evaluate(`(setTimeout(() => location.reload()), ` + markLeaving + `)`); err != nil {
		return err
	}
	return awaitLoad(send)
}

func (send webDriver) evaluate(expression string) (string, error) {
	raw, err := send(executeScript, object{"args": []any{}, "script": `const done = arguments[0];
		(async () => ` + expression + `)().then((value) => done({ text: value }), (e) => done({ thrown: String(e) }));`})
	if err != nil {
		return "", err
	}
	var outcome struct{ Text, Thrown string }
	if err := json.Unmarshal(raw, &outcome); err != nil || outcome.Thrown == "" {
		return outcome.Text, err
	}
	return "", errors.New(outcome.Thrown)
}

func (send webDriver) screenshot() (picture []byte, err error) {
	raw, err := send(takeScreenshot, object{"full": false})
	if err != nil {
		return nil, err
	}
	return picture, json.Unmarshal(raw, &picture)
}

func (send webDriver) stroke(pointer Pointer, steps []Step) error {
	var actions []object
	for _, step := range steps {
		if step.wait > 0 {
			actions = append(actions, object{"type": "pause", "duration": step.wait.Milliseconds()})
		}
		if step.phase != up {
			actions = append(actions, object{"type": "pointerMove", "duration": 0, "x": math.Round(step.at.X), "y": math.Round(step.at.Y)})
		}
		if step.phase != move {
			actions = append(actions, object{"type": either(step.phase == down, "pointerDown", "pointerUp"), "button": 0})
		}
	}
	return send.perform(object{"type": "pointer", "id": pointer, "parameters": object{"pointerType": pointer}, "actions": actions})
}

// keyCodes holds the characters that WebDriver uses for keys with longer names.
var keyCodes = map[string]string{
	"Tab": "\uE004", "Enter": "\uE006", "Shift": "\uE008", "Control": "\uE009", "Alt": "\uE00A", "Escape": "\uE00C",
	"ArrowLeft": "\uE012", "ArrowUp": "\uE013", "ArrowRight": "\uE014", "ArrowDown": "\uE015", "Meta": "\uE03D",
}

func (send webDriver) press(c chord) error {
	var actions []object
	for i, name := range append(c.modifiers, c.key) {
		code := cmp.Or(keyCodes[name], name)
		actions = slices.Insert(actions, i, object{"type": "keyDown", "value": code}, object{"type": "keyUp", "value": code})
	}
	return send.perform(object{"type": "key", "id": "keyboard", "actions": actions})
}

func (send webDriver) perform(source object) error {
	_, err := send(performActions, object{"actions": []object{source}})
	return err
}
