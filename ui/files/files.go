// Package files names, chooses and shows the files that the player takes away or brings.
package files

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"rangerbook/ui/paint"
	"rangerbook/ui/widgets"
)

// Name turns a player's words into a file name that every system accepts.
func Name(words string) string {
	const longest = 50                                           // letters, of up to four bytes each
	words = strings.NewReplacer("'", "", "’", "").Replace(words) // an apostrophe parts no words
	letters := []rune(strings.Join(strings.FieldsFunc(words, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) && r != '-'
	}), " "))
	if len(letters) == 0 {
		return "Rangerbook"
	}
	name := strings.TrimSpace(string(letters[:min(len(letters), longest)]))
	if device.MatchString(name) {
		return name + " 1"
	}
	return name
}

// device matches the names that Windows keeps for its devices, whatever the extension.
var device = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)[0-9¹²³])$`)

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
	if openInShell(path) {
		return
	}
	// A Windows path needs a slash before its drive letter.
	_ = fyne.CurrentApp().OpenURL(&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")})
}

// Place shows where a file or folder is, with ways to get there.
func Place(path string) fyne.CanvasObject {
	folder := path
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		folder = filepath.Dir(path)
	}
	var copyPath *widgets.Button
	copyPath = widgets.NewButton("Copy the path", func() {
		fyne.CurrentApp().Clipboard().SetContent(path)
		copyPath.SetText("Copied")
	}).Small()
	return paint.Column(widgets.Strong(path), paint.Flow(widgets.NewButton("Open the folder", func() { Open(folder) }).Small(), copyPath))
}
