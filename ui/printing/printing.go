// Package printing writes a printout to a known folder and opens it in the system's viewer.
package printing

import (
	"bytes"
	"io"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/printout"
	"rangerbook/pdf"
	"rangerbook/persistence"
	"rangerbook/ui/files"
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
	// supposed, if set, is printed from in place of the campaign as it stands.
	supposed printout.Source
}

func (p Printer) source() printout.Source {
	if p.supposed != nil {
		return p.supposed
	}
	return p.Ledger
}

// Print prints at once, on the paper last used. Only a scenario that has more than its aid to offer asks first.
func (p Printer) Print(name string) error {
	what, err := printout.ParseWhat(name)
	if err != nil {
		return err
	}
	if what.Kind() == printout.Scenario {
		if document, err := printout.Build(p.source(), what); err == nil && document.Playbook != nil {
			p.chooseFor(what.ScenarioID())
			return nil
		}
	}
	path, replaced, err := p.write(what)
	if err == nil {
		p.deliver(path, replaced)
	}
	return err
}

// PrintAidFor offers the aid of the game that a command would begin.
func (p Printer) PrintAidFor(begin campaign.Command) (err error) {
	if p.supposed, err = printout.Supposing(p.Ledger, begin); err != nil {
		return err
	}
	return p.Print(string(printout.Scenario))
}

func (p Printer) write(what printout.What) (path string, replaced []rune, err error) {
	document, err := printout.Build(p.source(), what)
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
	} else if document.Subject != "" {
		subject = document.Subject + " - " + subject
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
