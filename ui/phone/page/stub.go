package page

import (
	"html/template"
	"io"
	"io/fs"
	"net/url"
	"testing/fstest"

	"rangerbook/core/campaign"
)

// Assets is the style sheet and the script.
var Assets fs.FS = fstest.MapFS{}

var body = template.Must(template.New("").Parse(`<main data-sight="{{.Sight}}"><h1>{{.Record.Name}}</h1>{{range .View.Recent}}<p>{{.Text}}</p>{{end}}</main>`))

// Document writes a whole page.
func Document(w io.Writer, s Scene, at *url.URL) error { return Body(w, s, at) }

// Body writes the part of a page that changes.
func Body(w io.Writer, s Scene, _ *url.URL) error { return body.Execute(w, s) }

// Command reads a posted form.
func Command(_ Scene, form url.Values) (campaign.Command, error) {
	return campaign.DecodeCommand([]byte(form.Get("command")))
}
