package phone

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	. "rangerbook/persistence/shelftest"
)

// wired is a host on pipes, so that its callers can have any address and its clock can jump.
type wired struct {
	*Host
	t      *testing.T
	calls  chan net.Conn
	cookie string
}

var hostAddress = &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 7316}

func (w *wired) Addr() net.Addr { return hostAddress }

func (w *wired) Close() error {
	close(w.calls)
	return nil
}

func (w *wired) Accept() (net.Conn, error) {
	if conn, open := <-w.calls; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

type line struct {
	net.Conn
	caller byte
}

func (line) LocalAddr() net.Addr    { return hostAddress }
func (l line) RemoteAddr() net.Addr { return &net.TCPAddr{IP: net.IPv4(127, 0, 1, l.caller), Port: 1} }

func onPipes(t *testing.T, test func(*testing.T, *wired)) {
	l := Rangers(t)
	synctest.Test(t, func(t *testing.T) {
		h, _, err := newHost(l, Options{Dir: t.TempDir()})
		OK(t, err)
		guest := Must(h.guests.join(h.guests.secret(), "Browser", func(guest) bool { return false }))
		w := &wired{h, t, make(chan net.Conn), "rangerbook-7316=" + guest.Token}
		go func() { _ = h.server.Serve(w) }() // it ends with the host
		ctx, stop := context.WithCancel(t.Context())
		go func() {
			for ctx.Err() == nil { // not Serve, whose ticks would reach a database from outside this clock
				select {
				case job := <-h.jobs:
					job()
				case <-ctx.Done():
				}
			}
		}()
		test(t, w)
		stop()
		synctest.Wait()
		h.Close()
		time.Sleep(time.Second) // a closed connection lingers
	})
}

func (w *wired) dial(caller byte) net.Conn {
	near, far := net.Pipe()
	w.calls <- line{far, caller}
	w.t.Cleanup(func() { OK(w.t, near.Close()) })
	return near
}

func (w *wired) request(start string, more ...string) string {
	return strings.Join(append([]string{start + " HTTP/1.1", "Host: " + hostAddress.String()}, more...), "\r\n") + "\r\n\r\n"
}

// status is 0 if the connection is closed with no answer.
func (w *wired) status(conn net.Conn, request string) int {
	_, _ = io.WriteString(conn, request) // it may be closed already
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		return 0
	}
	defer response.Body.Close()
	Must(io.ReadAll(response.Body))
	return response.StatusCode
}

func (w *wired) asGuest(start string, more ...string) string {
	return w.request(start, append(more, "Cookie: "+w.cookie)...)
}

func TestConnectionsAreLimitedForEachAddressAndInAll(t *testing.T) {
	onPipes(t, func(t *testing.T, w *wired) {
		served := func(conn net.Conn) bool { return w.status(conn, w.asGuest("GET /assets/none")) != 0 }
		var last net.Conn
		for caller := range byte(4) {
			for range 48 {
				last = w.dial(caller)
			}
			Same(t, "the 48th of an address is served", served(last), true)
			Same(t, "the 49th is served", served(w.dial(caller)), false)
			synctest.Wait()
		}
		Same(t, "the 193rd is served", served(w.dial(9)), false)
		OK(t, last.Close())
		synctest.Wait()
		Same(t, "one is served when another has gone", served(w.dial(9)), true)
	})
}

func TestJoinsAndPortraitsHaveTheirOwnRates(t *testing.T) {
	onPipes(t, func(t *testing.T, w *wired) {
		for _, limit := range []struct {
			request string
			burst   int
			every   time.Duration
		}{
			{w.asGuest("POST /portrait", "Content-Length: 0"), 8, 2 * time.Second},
			{w.request("GET /join/" + w.guests.secret()), 24, time.Second},
		} {
			passing := func() (passed int) {
				for ; passed < 100; passed++ {
					conn := w.dial(1)
					status := w.status(conn, limit.request)
					if OK(t, conn.Close()); status == http.StatusTooManyRequests {
						break
					}
				}
				return passed
			}
			Same(t, "the burst of "+limit.request, passing(), limit.burst)
			time.Sleep(limit.every)
			Same(t, fmt.Sprint("those that pass after ", limit.every), passing(), 1)
		}
	})
}

func TestASlowOrIdleConnectionIsClosed(t *testing.T) {
	onPipes(t, func(t *testing.T, w *wired) {
		lasts := func(sent string) time.Duration {
			conn, start := w.dial(1), time.Now()
			Must(io.WriteString(conn, sent))
			Must(io.ReadAll(conn))
			return time.Since(start).Truncate(time.Second)
		}
		Same(t, "half a header", lasts("GET / HTTP/1.1\r\nHo"), 5*time.Second)
		Same(t, "half a body", lasts(w.asGuest("POST /do", "Content-Type: application/x-www-form-urlencoded", "Content-Length: 9")+"tap="), 30*time.Second)
		Same(t, "after a request", lasts(w.asGuest("GET /assets/none")), time.Minute)
	})
}

func TestAStreamLastsWhileItIsReadAndNoLonger(t *testing.T) {
	onPipes(t, func(t *testing.T, w *wired) {
		open := func() (is bool) {
			OK(t, w.Own(t.Context(), func() error { is = w.streams.has(1); return nil }))
			return is
		}
		conn := w.dial(1)
		Must(io.WriteString(conn, w.asGuest("GET /events")))
		OK(t, conn.SetReadDeadline(time.Now().Add(5*time.Minute+time.Second)))
		heard, _ := io.ReadAll(conn) // until the deadline
		Same(t, "the pings in five minutes", strings.Count(string(heard), "event: ping"), 30)
		time.Sleep(38 * time.Second) // 9 to the next ping, and 29 of its write
		Same(t, "it is open", open(), true)
		time.Sleep(2 * time.Second)
		Same(t, "it is open once a write has waited 30 seconds", open(), false)
	})
}
