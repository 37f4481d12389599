package harness

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
)

// WebKit starts WebKitGTK, which shares Safari's engine, on a virtual screen.
// It follows the device's size and theme, and always allows motion.
func WebKit(t testing.TB, device Device) *Page {
	t.Helper()
	program := Need(t, "install WebKitGTK's driver (Debian: apt install webkit2gtk-driver)", "WebKitWebDriver")
	home := ProfileFolder(t)

	port := FreePort(t)
	server := exec.Command(program, "--host=127.0.0.1", "--port="+strconv.Itoa(port))
	server.Env = append(os.Environ(), "DISPLAY="+virtualScreen(t), "GDK_BACKEND=x11", "HOME="+home, "NO_AT_BRIDGE=1",
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "GTK_THEME=Adwaita"+either(device.Dark, ":dark", ""))
	// Without a graphics card, WebKit would paint with an emulated one.
	server.Env = append(server.Env, "WEBKIT_SKIA_ENABLE_CPU_RENDERING=1")
	start(t, server)

	base := fmt.Sprintf("http://127.0.0.1:%d", port)
	Until(t, "WebKitWebDriver to listen", func() bool {
		_, err := request("GET", base+"/status", nil)
		return err == nil
	})
	raw, err := request("POST", base+"/session", object{"capabilities": object{}})
	require.NoError(t, err, "starting WebKit")
	var session struct{ SessionID string }
	require.NoError(t, json.Unmarshal(raw, &session))
	base += "/session/" + session.SessionID
	t.Cleanup(func() { request("DELETE", base, nil) })

	return openWindow(t, func(c command, params object) (json.RawMessage, error) {
		return request(c.method, base+c.path, params)
	}, device)
}

// FreePort returns a loopback port, for a program that cannot choose its own.
func FreePort(t testing.TB) int {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

// virtualScreen starts an X server and returns its display.
func virtualScreen(t testing.TB) string {
	t.Helper()
	program := Need(t, "install Xvfb (Debian: apt install xvfb)", "Xvfb")
	server := exec.Command(program, "-displayfd", "1", "-screen", "0", "1920x1440x24", "-nolisten", "tcp")
	output, err := server.StdoutPipe()
	require.NoError(t, err)
	start(t, server)
	var number int
	_, err = fmt.Fscan(output, &number)
	require.NoError(t, err, "reading Xvfb's display")
	return ":" + strconv.Itoa(number)
}

// request sends one WebDriver command over HTTP.
func request(method, url string, params object) (json.RawMessage, error) {
	var body bytes.Buffer
	if method == "POST" {
		if err := json.NewEncoder(&body).Encode(params); err != nil {
			return nil, err
		}
	}
	req, err := http.NewRequest(method, url, &body)
	if err != nil {
		return nil, err
	}
	response, err := (&http.Client{Timeout: *patience}).Do(req)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var answer reply
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s", response.Status, answer.Value)
	}
	return answer.Value, nil
}
