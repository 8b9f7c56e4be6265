// Package printing writes a printout to a known folder and opens it in the system's viewer.
package printing

import (
	"bytes"
	"io"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"

	"rangerbook/core/ledger"
	"rangerbook/core/printout"
	"rangerbook/pdf"
	"rangerbook/persistence"
	"rangerbook/ui/files"
	"rangerbook/ui/paint"
	"rangerbook/ui/settings"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Printer prints from one campaign.
type Printer struct {
	Window  fyne.Window
	Ledger  *ledger.Ledger
	Prefs   settings.Prefs
	DataDir string
}

// Choose offers every printout. One click prints it.
func (p Printer) Choose() {
	var dialog *widgets.Dialog
	tiles := paint.Spaced(6)
	for _, what := range printout.Whats {
		choice := widgets.Choice{Title: what.Title(), Detail: what.Summary(), Icon: theme.IconPrint}
		if _, err := printout.Build(p.Ledger, what); err != nil {
			choice.Blocked = widgets.Sentence(err)
		}
		tiles.Add(widgets.TileFor(choice, func() {
			path, replaced, err := p.write(what)
			if err != nil {
				dialog.Refuse(err)
				return
			}
			dialog.Close()
			p.deliver(path, replaced)
		}))
	}
	dialog = widgets.NewDialog(p.Window, "Print", 560, tiles)
	dialog.AddAtLeft(settings.PaperChoice(p.Prefs))
	dialog.Open()
}

// Print prints at once, on the paper last used.
func (p Printer) Print(name string) error {
	what, err := printout.ParseWhat(name)
	if err != nil {
		return err
	}
	path, replaced, err := p.write(what)
	if err == nil {
		p.deliver(path, replaced)
	}
	return err
}

func (p Printer) write(what printout.What) (path string, replaced []rune, err error) {
	document, err := printout.Build(p.Ledger, what)
	if err != nil {
		return "", nil, err
	}
	var pages bytes.Buffer
	if replaced, err = pdf.Write(&pages, document, p.Prefs.Paper()); err != nil {
		return "", nil, err
	}
	subject := what.Title()
	if document.Brief != nil {
		subject = document.Brief.Title
	} else if document.Log != nil {
		subject = document.Log.Title + " - " + document.Log.Standing
	}
	folder, name := filepath.Join(p.DataDir, "printouts"), files.Name(p.Ledger.Name())+" - "+files.Name(subject)
	if os.MkdirAll(folder, 0o700) != nil {
		folder = os.TempDir() // a read-only data folder can still be printed from
	}
	copyTo := func(w io.Writer) error {
		_, err := w.Write(pages.Bytes())
		return err
	}
	path = filepath.Join(folder, name+".pdf")
	if err = persistence.WriteFile(path, copyTo); err != nil {
		// Some viewers lock the last printout while it is open.
		path = files.Free(folder, name, ".pdf")
		err = persistence.WriteFile(path, copyTo)
	}
	return path, replaced, err
}

func (p Printer) deliver(path string, replaced []rune) {
	files.Open(path)
	widgets.NewDialog(p.Window, "Ready to print", 560,
		widgets.Body("It should open in your PDF viewer. The file is here:"), files.Place(path),
		widgets.NewText(pdf.Notice(replaced), theme.Body, theme.Accent)).Open()
}
