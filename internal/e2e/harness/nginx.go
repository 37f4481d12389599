package harness

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
)

// nginxConfig is like Debian's default server, with what owners commonly add: a header,
// a location for some types of file, and one that denies hidden files.
const nginxConfig = `
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
	types { text/html html; text/css css; application/javascript js; application/wasm wasm; image/svg+xml svg; image/png png; image/jpeg jpg; }
	default_type application/octet-stream;
	access_log off;
	client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
	server {
		listen %s;
		root html;
		index home.html;
		add_header X-Servers-Own kept always;
		location / { try_files $uri $uri/ =404; }
		location ~ \.(js|css)$ { expires 30d; }
		location ~ /\. { deny all; }
		include spider.conf;
	}
}
`

// Nginx serves a folder with docs/deploy/nginx.conf, in a server that has a home page of
// its own. It returns the site's URL, which ends in /spider/, and a function that stops it.
func Nginx(t testing.TB, site string) (url string, stop func()) {
	t.Helper()
	program := Need(t, "apt-get install nginx-light", "nginx", "/usr/sbin/nginx")
	manual, err := os.ReadFile(filepath.Join(Root(), "docs", "deploy", "nginx.conf"))
	require.NoError(t, err)
	dir, address := t.TempDir(), fmt.Sprintf("127.0.0.1:%d", FreePort(t))
	require.NoError(t, os.Mkdir(filepath.Join(dir, "html"), 0o777))
	for name, text := range map[string]string{
		"nginx.conf":     fmt.Sprintf(nginxConfig, address),
		"spider.conf":    strings.ReplaceAll(string(manual), "/var/www/spider/", fmt.Sprintf("%q", site+"/")),
		"html/home.html": "The server's own page",
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}

	server := exec.Command(program, "-p", dir, "-c", "nginx.conf", "-e", "stderr")
	server.Stderr = t.Output()
	require.NoError(t, server.Start())
	stop = sync.OnceFunc(func() {
		server.Process.Kill()
		server.Wait()
	})
	t.Cleanup(stop)
	url = "http://" + address + "/spider/"
	Until(t, "nginx to answer", func() bool {
		_, err := http.Head(url)
		return err == nil
	})
	return url, stop
}
