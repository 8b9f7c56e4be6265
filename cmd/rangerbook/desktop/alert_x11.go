//go:build !windows && !darwin

package desktop

/*
#cgo LDFLAGS: -lX11
#include <stdlib.h>
#include <string.h>
#include <X11/Xlib.h>

// X11 has no message box, and no dialog program is on every desktop.
static void alert(char *title, char **lines, int count, int columns) {
	Display *display = XOpenDisplay(NULL);
	if (!display) return;
	XFontStruct *font = XLoadQueryFont(display, "10x20");
	if (!font) font = XLoadQueryFont(display, "fixed");
	if (!font) return;
	int screen = DefaultScreen(display), margin = 24, leading = font->ascent + font->descent + 4;
	Window window = XCreateSimpleWindow(display, RootWindow(display, screen), 0, 0,
		2*margin + columns*font->max_bounds.width, 2*margin + count*leading, 0, 0, WhitePixel(display, screen));
	Atom closing = XInternAtom(display, "WM_DELETE_WINDOW", False);
	XSetWMProtocols(display, window, &closing, 1);
	XStoreName(display, window, title);
	XSelectInput(display, window, ExposureMask | KeyPressMask | ButtonPressMask);
	GC ink = XCreateGC(display, window, 0, NULL);
	XSetFont(display, ink, font->fid);
	XSetForeground(display, ink, BlackPixel(display, screen));
	XMapRaised(display, window);
	XEvent event;
	do {
		XNextEvent(display, &event);
		for (int i = 0; event.type == Expose && i < count; i++)
			XDrawString(display, window, ink, margin, margin + font->ascent + i*leading, lines[i], strlen(lines[i]));
	} while (event.type != KeyPress && event.type != ButtonPress && event.type != ClientMessage);
	XCloseDisplay(display);
}
*/
import "C"

import "strings"

// alert takes ASCII only, and frees nothing, as the program is ending.
func alert(title, message string) {
	const columns = 60
	var lines []*C.char
	for _, line := range append(wrap(message, columns), "", "Click here to close.") {
		lines = append(lines, C.CString(line))
	}
	C.alert(C.CString(title), &lines[0], C.int(len(lines)), columns)
}

func wrap(text string, columns int) (lines []string) {
	for _, word := range strings.Fields(text) {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(word) < columns {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
