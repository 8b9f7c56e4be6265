package page

import (
	"embed"
	"html/template"
	"io"
	"net/url"
	"strings"
	"sync"

	"rangerbook/core/sheet"
	"rangerbook/core/stat"
	"rangerbook/ui/livery"
)

//go:embed assets templates
var files embed.FS

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"initial": sheet.Initial, "vigour": sheet.VigourOf, "rolled": stat.Value.Rolled, "shift": shift, "pips": pips, "join": strings.Join, "emblem": emblem,
		"icons": func() map[string]string { return livery.Icons },
	}).ParseFS(files, "templates/*.html"))
})

// Document writes a whole page.
func Document(w io.Writer, s Scene, at *url.URL) error { return render(w, "document", s, at) }

// Body writes the part of a page that changes.
func Body(w io.Writer, s Scene, at *url.URL) error { return render(w, "body", s, at) }

func render(w io.Writer, name string, s Scene, at *url.URL) error {
	shown, err := newPage(s, address{at.Path, at.Query()}).screen()
	if err != nil {
		return err
	}
	return templates().ExecuteTemplate(w, name, shown)
}

// emblem is drawn by the app, and holds none of a player's text.
func emblem(p sheet.Portrait) template.HTML { return template.HTML(p.Emblem.SVG()) }

// shift tells a number that is raised for now from one that is lowered.
func shift(v stat.Value) string {
	switch {
	case v.Effective() > v.Actual():
		return "raised"
	case v.Effective() < v.Actual():
		return "lowered"
	}
	return ""
}

// pips says of each use whether it is left. Uses that are too many to draw have none.
func pips(e sheet.Entry) (left []bool) {
	const most = 5
	for i := 0; i < e.Uses && e.Uses <= most; i++ {
		left = append(left, i < e.Uses-e.Spent)
	}
	return left
}
