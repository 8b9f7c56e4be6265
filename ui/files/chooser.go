package files

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"rangerbook/persistence/safefile"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Host is what the chooser needs of the window.
type Host interface {
	Window() fyne.Window
	Drafts() *draft.Keeper
	// Meanwhile does slow work off the window's thread, and then calls done on it.
	Meanwhile(work, done func())
}

// Wanted is what the player is to choose.
type Wanted struct {
	Title string
	// Extensions are how the names of such files end. With none, a folder is wanted.
	Extensions []string
	// Begin names the place to look in, until a choice under this title has been made elsewhere.
	Begin string
	// Exports, if set, is the folder that is offered under that name.
	Exports string
	// Thumbnail, if set, gives a small picture of a file. It is called off the window's thread.
	Thumbnail func(path string) (*image.RGBA, error)
}

// entry is a file or a folder on offer.
type entry struct {
	path     string
	isFolder bool
	changed  time.Time
}

func (e entry) name() string { return filepath.Base(e.path) }

// chooser is the dialog that walks the folders.
type chooser struct {
	host   Host
	wanted Wanted
	chosen func(path string)

	folder string
	places []place
	// asked counts the folders asked for, so that only the last is shown.
	asked int

	dialog  *widgets.Dialog
	side    *widgets.Picker
	trail   *widgets.List[*widgets.Chip]
	listing *listing
}

// Choose browses for a file or a folder. It starts from the given path, if that leads anywhere.
func Choose(host Host, wanted Wanted, from string, chosen func(path string)) {
	c := &chooser{host: host, wanted: wanted, chosen: chosen, trail: widgets.NewChips()}
	c.side = widgets.NewPicker(func(i int) { c.open(c.places[i].path) })
	c.listing = newListing(c.pick, newThumbnails(wanted.Thumbnail, host.Meanwhile))
	// Every folder is as tall, so that nothing moves under the pointer.
	height := paint.NewDrawing(func(*paint.Pen, paint.Box) fyne.Size {
		return fyne.NewSize(0, host.Window().Canvas().Size().Height-theme.Scaled(220))
	})
	c.dialog = widgets.NewDialog(host.Window(), wanted.Title, 1040,
		paint.Inset(0, 0, height, paint.Sides(c.side, paint.Column(c.trail, paint.Grow(c.listing.scroll)), 0.81, 0)))
	if len(wanted.Extensions) == 0 {
		c.dialog.Submit("Choose this folder", func() error { return c.take(c.folder) })
		c.dialog.AddAtLeft(widgets.NewButton("New folder", c.askNewFolder).WithIcon(theme.IconPlus))
	}
	c.dialog.OnClosed(func() { c.listing.show(nil, "") })
	c.dialog.Open()

	var start string
	var found []place
	last := host.Drafts().Recall(c.memory())
	host.Meanwhile(func() {
		found = places(wanted.Exports)
		start = firstFolder(from, filepath.Dir(from), last, pathOf(found, wanted.Begin), found[0].path)
	}, func() {
		c.places = found
		c.open(start)
	})
}

func (c *chooser) memory() string { return "folder/" + c.wanted.Title }

func firstFolder(paths ...string) string {
	for _, path := range paths {
		if filepath.IsAbs(path) && IsFolder(path) {
			return filepath.Clean(path)
		}
	}
	return paths[len(paths)-1]
}

// IsFolder reports whether a path leads to a folder now.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (c *chooser) pick(e entry) {
	widgets.IgnoreDoubleClick()
	if e.isFolder {
		c.open(e.path)
	} else {
		c.dialog.Accept(func() error { return c.take(e.path) })
	}
}

var errNoFolder = errors.New("open a folder first")

func (c *chooser) take(path string) error {
	if path == "" {
		return errNoFolder
	}
	c.host.Drafts().Remember(c.memory(), c.folder)
	c.dialog.OnClosed(func() { c.chosen(path) })
	return nil
}

// open shows a folder, unless it cannot be read.
func (c *chooser) open(folder string) {
	c.asked++
	turn := c.asked
	var entries []entry
	var err error
	c.host.Meanwhile(func() { entries, err = list(folder, c.wanted.Extensions) }, func() {
		if turn != c.asked || widgets.TopDialog(c.host.Window()) != c.dialog {
			return
		}
		if err == nil {
			c.folder = folder
			c.listing.show(entries, c.wanted.nothingHere())
		}
		c.showWhere()
		c.dialog.Refuse(err)
		c.listing.fetch()
	})
}

func (w Wanted) nothingHere() string {
	switch {
	case w.Thumbnail != nil:
		return "There are no photos in this folder."
	case len(w.Extensions) > 0:
		return "There is no " + strings.Join(w.Extensions, " or ") + " file in this folder."
	}
	return "There are no other folders in this one."
}

func (c *chooser) showWhere() {
	const most = 5
	here := slices.IndexFunc(c.places, func(p place) bool { return p.path == c.folder })
	c.side.Set(len(c.places), here, func(i int) widgets.PickerRow { return widgets.PickerRow{Title: c.places[i].name} })
	var trail []string
	for folder := c.folder; folder != "" && len(trail) < most && !slices.Contains(trail, folder); folder = filepath.Dir(folder) {
		trail = slices.Insert(trail, 0, folder)
	}
	widgets.Fill(c.trail, trail, func(chip *widgets.Chip, folder string) {
		name := filepath.Base(folder)
		if folder == filepath.Dir(folder) {
			name = folder
		}
		chip.Set(widgets.Choice{Title: name, Icon: theme.IconFolder, Selected: folder == c.folder}, func() { c.pick(entry{path: folder, isFolder: true}) })
	})
}

// list gives a folder's folders by name, and then the wanted files, newest first.
func list(folder string, extensions []string) ([]entry, error) {
	all, err := os.ReadDir(folder)
	if err != nil {
		return nil, fmt.Errorf("“%s” cannot be opened: %w", filepath.Base(folder), safefile.WithoutPath(err))
	}
	var folders, files []entry
	for _, found := range all {
		path := filepath.Join(folder, found.Name())
		info, err := found.Info()
		if err != nil || strings.HasPrefix(found.Name(), ".") || markedHidden(info) {
			continue
		}
		if info.Mode()&fs.ModeSymlink != 0 {
			info, err = os.Stat(path)
		}
		switch {
		case err != nil:
		case info.IsDir() || info.Mode()&fs.ModeIrregular != 0 && IsFolder(path): // the second is a junction on Windows
			folders = append(folders, entry{path: path, isFolder: true})
		case slices.Contains(extensions, strings.ToLower(filepath.Ext(path))):
			files = append(files, entry{path: path, changed: info.ModTime()})
		}
	}
	slices.SortStableFunc(folders, func(a, b entry) int { return cmp.Compare(strings.ToLower(a.path), strings.ToLower(b.path)) })
	slices.SortStableFunc(files, func(a, b entry) int { return b.changed.Compare(a.changed) })
	return append(folders, files...), nil
}
