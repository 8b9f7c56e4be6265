// Package files names, chooses and shows the files that the player takes away or brings.
package files

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"rangerbook/ui/widgets"
)

// Name turns a player's words into a file name that every system accepts.
func Name(words string) string {
	const longest = 50 // letters, of up to four bytes each
	letters := []rune(strings.Join(strings.FieldsFunc(words, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) && r != '-'
	}), " "))
	if len(letters) == 0 {
		return "Rangerbook"
	}
	return strings.TrimSpace(string(letters[:min(len(letters), longest)]))
}

// Free is a path in a folder that no file has yet, numbered if need be.
func Free(folder, name, extension string) string {
	path := filepath.Join(folder, name+extension)
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = filepath.Join(folder, fmt.Sprintf("%s %d%s", name, n, extension))
	}
}

// Open hands a file or folder to the system. A missing viewer is not reported,
// so always show the path as well.
func Open(path string) {
	// A Windows path needs a slash before its drive letter.
	_ = fyne.CurrentApp().OpenURL(&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")})
}

// Place shows where a file or folder is, with ways to get there.
func Place(path string) fyne.CanvasObject {
	folder := path
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		folder = filepath.Dir(path)
	}
	return widgets.Column(widgets.Strong(path), widgets.Flow(
		widgets.NewButton("Open the folder", func() { Open(folder) }).Small(),
		widgets.NewButton("Copy the path", func() { fyne.CurrentApp().Clipboard().SetContent(path) }).Small()))
}

// ChooseFile asks for a file with the given extension.
func ChooseFile(window fyne.Window, extension string, chosen func(path string, err error)) {
	chooser := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			chosen("", err)
		} else if file != nil {
			chosen(file.URI().Path(), file.Close())
		}
	}, window)
	chooser.SetFilter(storage.NewExtensionFileFilter([]string{extension}))
	show(chooser, window)
}

// ChooseFolder asks for a folder.
func ChooseFolder(window fyne.Window, chosen func(path string, err error)) {
	show(dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) {
		if err != nil {
			chosen("", err)
		} else if folder != nil {
			chosen(folder.Path(), nil)
		}
	}, window), window)
}

func show(chooser *dialog.FileDialog, window fyne.Window) {
	chooser.SetView(dialog.ListView)
	chooser.Show()
	chooser.Resize(window.Canvas().Size().SubtractWidthHeight(200, 120))
}
