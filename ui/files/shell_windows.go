package files

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"golang.org/x/sys/windows"
)

// openInShell gives Windows the plain path, because it finds no file by a URL with an
// escaped letter such as é. It declines for an app with no desktop, as in a test.
func openInShell(path string) bool {
	_, onDesktop := fyne.CurrentApp().Driver().(desktop.Driver)
	file, err := windows.UTF16PtrFromString(path)
	if !onDesktop || err != nil {
		return false
	}
	go func() {
		runtime.LockOSThread() // the shell wants COM, which belongs to a thread
		if windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED|windows.COINIT_DISABLE_OLE1DDE) == nil {
			defer windows.CoUninitialize()
		}
		_ = windows.ShellExecute(0, nil, file, nil, nil, windows.SW_SHOWNORMAL)
	}()
	return true
}
