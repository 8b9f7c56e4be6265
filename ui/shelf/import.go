package shelf

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"rangerbook/core/ledger"
	"rangerbook/core/rangers"
	"rangerbook/core/scenario"
	"rangerbook/persistence"
	"rangerbook/ui/files"
	"rangerbook/ui/screen"
	"rangerbook/ui/widgets"
)

// Import asks for an export file.
func (s *Shelf) Import() {
	s.askPath("Import", "A campaign or a ranger, from a "+persistence.Extension+" file. You can also drop the file on this window.",
		persistence.Extension, s.importFile)
}

// InstallPack asks for a pack's folder.
func (s *Shelf) InstallPack() {
	s.askPath("Install", "The folder that holds a pack's pack.toml. It is checked, then copied into this campaign. "+
		"You can also drop the folder on this window.", "", s.install)
}

func (s *Shelf) askPath(verb, about, extension string, use func(path string) error) {
	field := files.NewPathField(s.host.Window(), "", extension)
	dialog := widgets.NewDialog(s.host.Window(), verb, 560, widgets.Body(about), field)
	dialog.Submit(verb, func() error {
		path, err := field.Path()
		if err == nil {
			dialog.Close()
			s.take(path, use)
		}
		return err
	})
	dialog.Open()
}

// Take imports a file, or installs a pack, that has been dropped on the window.
func (s *Shelf) Take(path string) {
	s.closeDialogs()
	if info, err := os.Stat(path); err == nil && info.IsDir() || filepath.Base(path) == manifest {
		s.take(path, s.install)
	} else {
		s.take(path, s.importFile)
	}
}

const manifest = "pack.toml"

// take gives a problem a dialog of its own, since a pack's may run to many lines.
func (s *Shelf) take(path string, use func(path string) error) {
	if err := use(path); err != nil {
		widgets.NewDialog(s.host.Window(), "Nothing has changed", 620, widgets.Body(err.Error())).Open()
	}
}

func (s *Shelf) importFile(path string) error {
	export, err := persistence.ReadExport(path)
	if err != nil {
		return err
	}
	if l := s.host.Ledger(); export.Ranger != nil && l != nil && l.Campaign().Rangers() != nil {
		return s.offerRanger(export, l)
	}
	return s.importAlone(export)
}

func (s *Shelf) importAlone(export persistence.Export) error {
	l, err := s.folder.Import(export, nil)
	return s.arrive("Imported as ", l, err)
}

// offerRanger says what a ranger's arrival would change before it changes anything.
func (s *Shelf) offerRanger(export persistence.Export, l *ledger.Ledger) error {
	arrival, err := l.Campaign().Rangers().Arrival(*export.Ranger)
	if err != nil && len(export.Packs) == 0 {
		return err
	} else if err != nil {
		arrival.Summary = export.Ranger.Ranger.Name + " brings a pack, which will be installed in this campaign."
	}
	dialog := widgets.NewDialog(s.host.Window(), "Import a ranger", 560,
		widgets.Body(arrival.Summary), widgets.Muted(strings.Join(arrival.Changes, "\n")))
	welcome := func(how rangers.Arrive) error {
		err := export.Welcome(l, how)
		if s.host.Refresh(); err == nil {
			dialog.Close()
			s.host.Tell("Done: " + l.UndoLabel())
		}
		return err
	}
	if arrival.Here == nil || arrival.Here.Standing == rangers.Departed {
		dialog.Submit("Join this campaign", func() error { return welcome(rangers.Arrive{}) })
	} else {
		replace := dialog.Submit("Replace", func() error { return welcome(rangers.Arrive{Replace: true}) })
		if arrival.Loses {
			replace.Danger()
		}
		dialog.Aside(widgets.NewButton("Add a copy", func() { s.report(welcome(rangers.Arrive{Copy: true})) }))
	}
	dialog.Aside(widgets.NewButton("New campaign", func() { s.report(s.importAlone(export)) }))
	dialog.Open()
	return nil
}

func (s *Shelf) install(dir string) error {
	l := s.host.Ledger()
	if l == nil {
		return errors.New("a pack goes into a campaign: start or open one first")
	}
	had := l.Campaign().Runner().Library
	step, err := l.InstallPack(os.DirFS(strings.TrimSuffix(dir, manifest)))
	if err != nil {
		return err
	}
	missions := l.Campaign().Runner().Library.Missions
	if added := slices.IndexFunc(missions, func(m *scenario.Mission) bool { return had.Mission(m.ID) == nil }); added >= 0 {
		s.host.Enter(l, screen.Route{Page: screen.Missions, Item: missions[added].ID})
	} else {
		s.host.Refresh()
	}
	s.host.Tell("Done: " + step.Label)
	return nil
}
