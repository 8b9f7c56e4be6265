package main

import (
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"

	"rangerbook/core/pack"
	"rangerbook/resources"
	"rangerbook/ui/theme"
)

// pauseCollecting holds off the garbage collector, which would otherwise run
// six times before the first frame.
func pauseCollecting() (resume func()) {
	// Most of the heap is parsed fonts, which never change, so the usual headroom is wasted.
	const headroom = 50
	// Reading the first screen's photos leaves garbage too, so that is waited for.
	const photosRead = 200 * time.Millisecond
	debug.SetGCPercent(-1)
	return func() {
		debug.SetGCPercent(headroom)
		time.AfterFunc(photosRead, debug.FreeOSMemory)
	}
}

// warmUp does on a spare core what the first frame would otherwise wait for,
// while the main thread waits for the display. Nothing may be painted until it has closed facesRead.
func warmUp(a fyne.App, facesRead chan<- struct{}) {
	if content, err := resources.Content(); err == nil {
		_, _ = content.Game(pack.Rangers) // opening a campaign reports any fault
	}
	for _, face := range theme.NamedFaces() {
		a.Driver().RenderedTextSize(" ", 1, fyne.TextStyle{}, face)
	}
	close(facesRead)
	// The toolkit scans the system's fonts at its first text, and a letter that
	// ours lack sets that off. This copy of the face is never shared with the main thread.
	face := fyne.NewStaticResource("warm-up.ttf", resources.FontDisplay)
	a.Driver().RenderedTextSize("⅓", 1, fyne.TextStyle{}, face)
}

// dropStopHook takes away the toolkit's last event, which saves preferences that
// we do not keep. Another goroutine sends it to the main thread's queue just as
// that is being closed, and so now and then panics or never returns.
func dropStopHook(a fyne.App) {
	if lifecycle, ok := a.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		lifecycle.SetOnStoppedHookExecuted(nil)
	}
}
