// Package printing writes a printout to a known folder and opens it in the system's viewer.
package printing

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/printout"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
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
	// Meanwhile does work off the window's thread, and then calls done on it.
	Meanwhile func(work, done func())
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
	return p.produce(what, func() {})
}

// produce calls accepted once nothing more can be refused. A chronicle with photos of the table is written in the background.
func (p Printer) produce(what printout.What, accepted func()) error {
	document, err := printout.Build(p.source(), what)
	if err != nil {
		return err
	}
	var path string
	var replaced []rune
	paper := p.Prefs.Paper()
	write := func() (err error) {
		path, replaced, err = p.write(what, document, paper)
		return err
	}
	if document.Chronicle == nil || !slices.ContainsFunc(document.Chronicle.Episodes, func(e sheet.Episode) bool { return len(e.Photos) > 0 }) {
		if err = write(); err == nil {
			accepted()
			p.deliver(path, replaced)
		}
		return err
	}
	accepted()
	widgets.Await(p.Window, "Laying out the chronicle…", p.Meanwhile, write, func(err error) {
		if err != nil {
			widgets.Inform(p.Window, "Nothing was printed", text.Sentence(err))
		} else {
			p.deliver(path, replaced)
		}
	})
	return nil
}

// PrintAidFor offers the aid of the game that a command would begin.
func (p Printer) PrintAidFor(begin campaign.Command) (err error) {
	if p.supposed, err = printout.Supposing(p.Ledger, begin); err != nil {
		return err
	}
	return p.Print(string(printout.Scenario))
}

func (p Printer) write(what printout.What, document sheet.Document, paper pdf.Paper) (path string, replaced []rune, err error) {
	var pages bytes.Buffer
	if replaced, err = pdf.Write(&pages, document, paper); err != nil {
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
	folder, name := filepath.Join(p.DataDir, "printouts"), files.Name(document.Title)+" - "+files.Name(subject)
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
