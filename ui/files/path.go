package files

import (
	"errors"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"rangerbook/core/text"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/widgets"
)

// PathField takes a path that is typed, pasted or browsed for.
type PathField struct {
	paint.Composite
	field *widgets.Field
}

// NewPathField asks for a file with one of the given extensions, or with none, for a folder.
func NewPathField(window fyne.Window, path string, extensions ...string) *PathField {
	p := &PathField{field: widgets.NewField("")}
	p.field.Set(path)
	p.Init(p, paint.Row(paint.Grow(p.field), widgets.NewButton("Browse", func() { Choose(window, extensions, p.field.Set) })))
	return p
}

// Path is the path given, without the quotes that a file manager copies around it.
func (p *PathField) Path() (string, error) {
	path := strings.Trim(strings.TrimSpace(p.field.Text), `"`)
	if !filepath.IsAbs(path) {
		return "", errors.New("give the whole path, or browse for it")
	}
	return path, nil
}

// Part is the path, for a draft.
func (p *PathField) Part() draft.Part { return draft.Text(p.field) }

// Choose browses for a file with one of some extensions, or with none, for a folder.
func Choose(window fyne.Window, extensions []string, chosen func(path string)) {
	take := func(uri fyne.URI, err error) {
		if err != nil {
			widgets.Inform(window, "That cannot be opened", text.Sentence(err))
		} else if uri != nil {
			chosen(filepath.FromSlash(uri.Path()))
		}
	}
	var chooser *dialog.FileDialog
	if len(extensions) == 0 {
		chooser = dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) { take(folder, err) }, window)
	} else {
		chooser = dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
			var uri fyne.URI
			if err == nil && file != nil {
				uri, err = file.URI(), file.Close()
			}
			take(uri, err)
		}, window)
		chooser.SetFilter(storage.NewExtensionFileFilter(extensions))
	}
	chooser.SetView(dialog.ListView)
	chooser.Show()
	chooser.Resize(window.Canvas().Size().SubtractWidthHeight(200, 120))
}
