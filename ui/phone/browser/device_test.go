package browser

import (
	"context"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"

	. "rangerbook/persistence/shelftest"
)

// patience is generous, for a busy machine. No test waits it out unless it fails.
const patience = 40 * time.Second

// browser is shared by all the tests, for it is slow to start. It is nil without Chromium.
var browser context.Context

// TestMain starts a browser that can reach nothing but loopback.
func TestMain(m *testing.M) {
	path, err := exec.LookPath("chromium")
	if err != nil {
		m.Run()
		return
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	if os.Geteuid() == 0 { // it will not start as root otherwise
		options = append(options, chromedp.NoSandbox)
	}
	allocated, release := chromedp.NewExecAllocator(context.Background(), options...)
	defer release()
	ctx, quit := chromedp.NewContext(allocated)
	defer quit()
	if err := chromedp.Do(ctx); err != nil {
		panic(err)
	}
	browser = ctx
	m.Run()
}

// wifi carries one device's requests to the host, and to nowhere else.
type wifi struct {
	*httptest.Server
	down atomic.Bool
	// dropsReply has the link go down once the next tap has reached the host.
	dropsReply atomic.Bool
	received   atomic.Int64
}

func newWifi(t *testing.T, host string) *wifi {
	w := &wifi{}
	proxy := &httputil.ReverseProxy{
		Rewrite: func(*httputil.ProxyRequest) {}, FlushInterval: -1, ErrorLog: log.New(io.Discard, "", 0),
		ErrorHandler: func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) },
		ModifyResponse: func(r *http.Response) error {
			if r.Request.Method == http.MethodPost && w.dropsReply.Swap(false) {
				w.down.Store(true)
				return io.ErrUnexpectedEOF
			}
			r.Body = counted{r.Body, &w.received}
			return nil
		},
	}
	w.Server = httptest.NewServer(http.HandlerFunc(func(rw http.ResponseWriter, r *http.Request) {
		if w.down.Load() || r.URL.Host != host {
			panic(http.ErrAbortHandler)
		}
		proxy.ServeHTTP(rw, r)
	}))
	t.Cleanup(func() {
		w.cut()
		w.Close()
	})
	return w
}

func (w *wifi) cut() {
	w.down.Store(true)
	w.CloseClientConnections()
}

type counted struct {
	io.ReadCloser
	bytes *atomic.Int64
}

func (c counted) Read(p []byte) (int, error) {
	n, err := c.ReadCloser.Read(p)
	c.bytes.Add(int64(n))
	return n, err
}

// device is a phone or a tablet, with its own cookies and its own link to the host.
type device struct {
	t    *testing.T
	ctx  context.Context
	wifi *wifi
}

// scan joins by the invitation's link, on a screen of 360 by 640.
func scan(t *testing.T, link string) *device {
	t.Helper()
	if browser == nil {
		t.Skip("chromium is not on the PATH; make test installs it")
	}
	d := &device{t: t, wifi: newWifi(t, Must(url.Parse(link)).Host)}
	ctx, cancel := chromedp.NewContext(browser, chromedp.WithNewWindow(true), chromedp.WithNewBrowserContext(func(p *target.CreateBrowserContextParams) {
		p.ProxyServer, p.ProxyBypassList = d.wifi.URL, "<-loopback>"
	}))
	t.Cleanup(cancel)
	d.ctx = ctx
	d.resize(360, 640)
	d.theme("dark")
	OK(t, chromedp.Do(ctx, chromedp.Navigate(link)))
	d.settle()
	return d
}

func (d *device) resize(width, height int64) {
	OK(d.t, chromedp.Do(d.ctx, chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch)))
}

func (d *device) theme(name string) {
	_, err := chromedp.Call(d.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: name}},
	})
	OK(d.t, err)
}

func evaluate[T any](d *device, script string, args ...any) T {
	d.t.Helper()
	value, err := chromedp.Run(d.ctx, chromedp.Evaluate[T](fmt.Sprintf(script, args...)))
	OK(d.t, err)
	return value
}

func (d *device) text() string { return evaluate[string](d, "document.body.innerText") }

func (d *device) until(what, script string, args ...any) {
	d.t.Helper()
	for start := time.Now(); !evaluate[bool](d, "!!("+script+")", args...); time.Sleep(15 * time.Millisecond) {
		if time.Since(start) > patience {
			d.picture("failure-" + d.t.Name())
			d.t.Fatalf("waited in vain for %s, on a page that says %q", what, d.text())
		}
	}
}

func (d *device) settle() {
	d.t.Helper()
	d.until("the page to settle", `document.body.getAttribute("aria-busy") == "false" && document.getElementById("link").hidden`)
}

func (d *device) sees(words string) {
	d.t.Helper()
	d.until(fmt.Sprintf("%q", words), "document.body.innerText.includes(%q)", words)
}

// finder gives the middle of the first control in some part of the page that has a label, if a finger can reach it.
const finder = `((part, label) => {
	for (const e of document.querySelectorAll(part + " :is(button, a[href], input, textarea)")) {
		const name = e.getAttribute("aria-label") ?? e.labels?.[0]?.textContent ?? (e.querySelector("b") ?? e).textContent;
		if (name != label || !e.checkVisibility({visibilityProperty: true})) continue;
		e.scrollIntoView({block: "nearest"});
		const box = e.getBoundingClientRect(), at = [box.x + box.width / 2, box.y + box.height / 2];
		if (e.contains(document.elementFromPoint(...at))) return at;
	}
	return null;
})(%q, %q)`

// touch taps a control, as a player who has had time to read the page.
func (d *device) touch(part, label string) {
	d.t.Helper()
	d.touchAfter(time.Minute, part, label)
}

// touchAfter moves the page's last change into the past, which is quicker than waiting and exact.
func (d *device) touchAfter(wait time.Duration, part, label string) {
	d.t.Helper()
	const listen = `(window.tapped = false, addEventListener("click", (event) => {
		tapped = true;
		changedAt = performance.now() - %d;
		const button = event.target.closest("button");
		if (movedAt.has(button)) movedAt.set(button, changedAt);
	}, {once: true, capture: true}))`
	d.until(fmt.Sprintf("%q in %s", label, part), "window.spot = "+finder, part, label)
	at := evaluate[[]float64](d, "("+listen+", spot)", wait.Milliseconds())
	OK(d.t, chromedp.Do(d.ctx, chromedp.TapXY(at[0], at[1])))
	d.until("the tap to land", "tapped")
}

func (d *device) tapIn(part string, labels ...string) {
	d.t.Helper()
	for _, label := range labels {
		d.touch(part, label)
		d.settle()
	}
}

func (d *device) tap(labels ...string) {
	d.t.Helper()
	d.tapIn("body", labels...)
}

func (d *device) write(label, words string) {
	d.t.Helper()
	d.touch("body", label)
	OK(d.t, chromedp.Do(d.ctx, chromedp.KeyEvent(words)))
}

// look checks that the page fits the screen, and that no control is too small for a thumb.
func (d *device) look(name string) {
	d.t.Helper()
	faults := evaluate[[]string](d, `[...document.querySelectorAll(".pane, .scroll, .column, #screen, .tile, button, a[href]")].flatMap((e) => {
		const box = e.getBoundingClientRect(), name = e.id || e.textContent;
		if (!e.checkVisibility({visibilityProperty: true}) || e.matches(".name, .whole")) return [];
		if (e.scrollWidth > e.clientWidth + 1 || box.right > innerWidth + 1) return [name + " is too wide"];
		return e.matches("button, a:not(.latest)") && Math.min(box.width, box.height) < 32 ? [name + " is too small"] : [];
	})`)
	if len(faults) > 0 {
		d.t.Errorf("on the page %s: %q", name, faults)
	}
	d.picture(name)
}

func (d *device) picture(name string) {
	if dir := os.Getenv("SHOTS"); dir != "" {
		d.until("the fonts", `document.fonts.status == "loaded"`)
		OK(d.t, os.WriteFile(filepath.Join(dir, name+".png"), Must(chromedp.Run(d.ctx, chromedp.CaptureScreenshot())), 0o600))
	}
}
