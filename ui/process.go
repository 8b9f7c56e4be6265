package ui

import (
	"os"
	"os/signal"
	"runtime/debug"
	"sync"
	"syscall"
	"time"

	"fyne.io/fyne/v2"

	"rangerbook/core/pack"
	"rangerbook/resources"
)

// pauseCollecting holds off the garbage collector, which would otherwise run
// six times before the first frame.
func pauseCollecting() (resume func()) {
	// Most of the heap is parsed fonts, which never change, so the usual headroom is wasted.
	const headroom = 50
	debug.SetGCPercent(-1)
	return func() {
		debug.SetGCPercent(headroom)
		go debug.FreeOSMemory()
	}
}

// warmUp does on a spare core what the first frame would otherwise wait for,
// while the main thread waits for the display.
func warmUp(a fyne.App) {
	if content, err := resources.Content(); err == nil {
		_, _ = content.Game(pack.Rangers) // opening a campaign reports any fault
	}
	// The toolkit scans the system's fonts at its first text, and a letter that
	// ours lack sets that off. This copy of the face is never shared with the main thread.
	face := fyne.NewStaticResource("warm-up.ttf", resources.FontDisplay)
	a.Driver().RenderedTextSize("⅓", 1, fyne.TextStyle{}, face)
}

// guardExit ends the process if the toolkit deadlocks on its way out, as it
// does now and then when its last event races with the closing of its queue.
func guardExit(window fyne.Window, finish func() error) {
	const patience = 3 * time.Second
	leaving := make(chan os.Signal, 1)
	signal.Notify(leaving, os.Interrupt, syscall.SIGTERM)
	closed := make(chan struct{})
	window.SetOnClosed(sync.OnceFunc(func() { close(closed) }))
	go func() {
		select {
		case <-leaving:
		case <-closed:
		}
		time.Sleep(patience)
		_ = finish() // there is nobody left to tell
		os.Exit(0)
	}()
}
