package files

import (
	"io/fs"
	"path/filepath"
	"runtime"
	"syscall"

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

// userFolder asks Windows, since OneDrive moves these folders.
func userFolder(home, name string) string {
	id := map[string]*windows.KNOWNFOLDERID{
		Desktop: windows.FOLDERID_Desktop, Documents: windows.FOLDERID_Documents, Downloads: windows.FOLDERID_Downloads, Pictures: windows.FOLDERID_Pictures,
	}[name]
	if path, err := windows.KnownFolderPath(id, 0); err == nil {
		return path
	}
	return filepath.Join(home, name)
}

// drives lists the letters in use without touching them, as one may be a network's or empty.
func drives() (found []place) {
	inUse, err := windows.GetLogicalDrives()
	if err != nil {
		inUse = 1 << ('C' - 'A')
	}
	for letter := 'A'; letter <= 'Z'; letter++ {
		if inUse>>(letter-'A')&1 == 1 {
			found = append(found, place{"Drive " + string(letter) + ":", string(letter) + `:\`})
		}
	}
	return found
}

func markedHidden(info fs.FileInfo) bool {
	data, ok := info.Sys().(*syscall.Win32FileAttributeData)
	return ok && data.FileAttributes&windows.FILE_ATTRIBUTE_HIDDEN != 0
}
