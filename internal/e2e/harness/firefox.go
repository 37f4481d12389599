package harness

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Firefox starts a headless Firefox with a new profile. It is driven through
// Marionette, the WebDriver server built into it, and so needs no geckodriver.
func Firefox(t testing.TB, device Device) *Page {
	t.Helper()
	program := Need(t, "install Firefox (Debian: apt install firefox-esr)",
		"firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
	profile := ProfileFolder(t)
	var preferences strings.Builder
	for name, value := range (object{
		"marionette.port":         0, // any free one
		"network.dns.disabled":    true,
		"ui.systemUsesDarkTheme":  either(device.Dark, 1, 0),
		"ui.prefersReducedMotion": either(device.Motion, 0, 1),
	}) {
		fmt.Fprintf(&preferences, "user_pref(%q, %v);\n", name, value)
	}
	require.NoError(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences.String()), 0o644))
	start(t, exec.Command(program, "--headless", "--marionette", "--no-remote", "--profile", profile))

	var conn net.Conn
	var err error
	Until(t, "Firefox to listen", func() bool {
		port, _ := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if len(port) == 0 {
			return false
		}
		conn, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		return err == nil
	})
	t.Cleanup(func() { conn.Close() })

	m := &marionette{conn: conn, reader: bufio.NewReader(conn)}
	var greeting object
	require.NoError(t, m.read(&greeting))
	_, err = m.send(command{marionette: "WebDriver:NewSession"}, object{})
	require.NoError(t, err)
	return openWindow(t, m.send, device)
}

// A marionette is a connection on which each message is "length:JSON".
type marionette struct {
	conn   net.Conn
	reader *bufio.Reader
	sent   int
}

func (m *marionette) send(c command, params object) (json.RawMessage, error) {
	m.sent++
	request, err := json.Marshal([]any{0, m.sent, c.marionette, params})
	if err != nil {
		return nil, err
	}
	if _, err := fmt.Fprintf(m.conn, "%d:%s", len(request), request); err != nil {
		return nil, err
	}
	var failure struct{ Error, Message string }
	var answer reply
	if err := m.read(&[]any{new(int), new(int), &failure, &answer}); err != nil {
		return nil, err
	}
	if failure.Error != "" {
		return nil, fmt.Errorf("%s: %s", failure.Error, failure.Message)
	}
	return answer.Value, nil
}

func (m *marionette) read(message any) error {
	m.conn.SetDeadline(time.Now().Add(*patience))
	var length int
	if _, err := fmt.Fscanf(m.reader, "%d:", &length); err != nil {
		return err
	}
	text := make([]byte, length)
	if _, err := io.ReadFull(m.reader, text); err != nil {
		return err
	}
	return json.Unmarshal(text, message)
}
