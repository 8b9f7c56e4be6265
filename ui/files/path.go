package files

import (
	"errors"
	"path/filepath"
	"strings"

	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/widgets"
)

// PathField takes a path that is typed, pasted or browsed for.
type PathField struct {
	paint.Composite
	field *widgets.Field
}

// NewPathField starts with a path, which may be empty.
func NewPathField(host Host, path string, wanted Wanted) *PathField {
	p := &PathField{field: widgets.NewField("Browse, or paste its path")}
	p.field.Set(path)
	found := func(path string) {
		p.field.Set(path)
		if form := widgets.TopDialog(host.Window()); form != nil {
			form.Refuse(nil) // its complaint was about the path before
		}
	}
	p.Init(p, paint.Row(paint.Grow(p.field), widgets.NewButton("Browse", func() { Choose(host, wanted, p.typed(), found) })))
	return p
}

// typed is the text without the quotes that a file manager copies around a path.
func (p *PathField) typed() string { return strings.Trim(strings.TrimSpace(p.field.Text), `"`) }

// Path is the path given.
func (p *PathField) Path() (string, error) {
	path := p.typed()
	if !filepath.IsAbs(path) {
		return "", errors.New("give the whole path, or browse for it")
	}
	return path, nil
}

// Part is the path, for a draft.
func (p *PathField) Part() draft.Part { return draft.Text(p.field) }
