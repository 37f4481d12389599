package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"syscall"
	"time"

	"github.com/spinneret/spinneret/internal/site"
	"github.com/spinneret/spinneret/internal/site/preview"
)

func serveCommand(flags *flag.FlagSet, c console) func(context.Context) error {
	j := declareJob(flags, c)
	addr := flags.String("addr", "127.0.0.1:8080", "the `host:port` to listen on; port 0 picks a free one")
	return func(ctx context.Context) error {
		if err := j.findSources(); err != nil {
			return err
		}
		listener, err := listen(*addr)
		if err != nil {
			return err
		}
		fmt.Fprintf(c.stdout, "Serving at http://%s/ (Ctrl+C stops)\n", listener.Addr())

		previewer := preview.New(j.src, j.options, j.rebuild)
		server := &http.Server{Handler: previewer, ReadHeaderTimeout: 10 * time.Second}
		defer server.Close()
		go server.Serve(listener)
		return previewer.Run(ctx)
	}
}

// rebuild reports a build's outcome on the console, as the preview does in the page.
func (j *job) rebuild(ctx context.Context, options site.Options) (*site.Site, error) {
	start := time.Now()
	built, err := j.build(ctx, options, "")
	if err != nil {
		j.fail(err)
	} else {
		j.summarise("Built", built, "", start)
	}
	return built, err
}

// windowsAddressInUse is WSAEADDRINUSE, which Go does not take for EADDRINUSE.
const windowsAddressInUse = syscall.Errno(10048)

// listen stays on the loopback interface unless the address names another.
func listen(addr string) (net.Listener, error) {
	host, port, err := net.SplitHostPort(addr)
	if _, portErr := strconv.ParseUint(port, 10, 16); err != nil || portErr != nil {
		return nil, wrongCall{fmt.Errorf("-addr %q is not a host and a port, such as 127.0.0.1:8080", addr)}
	}
	host = cmp.Or(host, "127.0.0.1")
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse) {
		return nil, fmt.Errorf(`port %s is already in use, perhaps by another "site serve": stop that, or pick a free port with -addr %s`,
			port, net.JoinHostPort(host, "0"))
	}
	return listener, err
}
