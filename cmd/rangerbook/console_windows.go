package main

import (
	"os"
	"syscall"
)

// attachConsole lets the windowed exe print to the terminal that started it.
// A stream that was redirected already has a handle, and keeps it.
func attachConsole() {
	const parentProcess = ^uint32(0)
	streams := []struct {
		file   **os.File
		device string
	}{{&os.Stdin, "CONIN$"}, {&os.Stdout, "CONOUT$"}, {&os.Stderr, "CONOUT$"}}

	attach := syscall.NewLazyDLL("kernel32.dll").NewProc("AttachConsole")
	if attached, _, _ := attach.Call(uintptr(parentProcess)); attached == 0 {
		return
	}
	for _, stream := range streams {
		if _, err := syscall.GetFileType(syscall.Handle((*stream.file).Fd())); err == nil {
			continue
		}
		if console, err := os.OpenFile(stream.device, os.O_RDWR, 0); err == nil {
			*stream.file = console
		}
	}
}
