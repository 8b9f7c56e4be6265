package campaigns

import (
	"rangerbook/core/text"
	"rangerbook/ui/draft"
	"rangerbook/ui/files"
	"rangerbook/ui/widgets"
)

// chooseSecond asks for the second backup folder, and calls changed once there is another or none.
func (m *Manager) chooseSecond(changed func()) {
	second := &m.folder.Backups.Second
	field := files.NewPathField(m.host, second.Path(), files.Wanted{Title: "Choose a folder for backups"})
	dialog := widgets.NewDialog(m.host.Window(), "Second backup folder", 560,
		widgets.Body("Backups are copied into a folder called “Rangerbook backups” inside the one that you choose. Nothing else there is touched."),
		widgets.Labelled("Folder", field))
	then := func(err error) error {
		if err == nil {
			changed()
		}
		return err
	}
	dialog.Submit("Use this folder", func() error {
		path, err := field.Path()
		if err == nil {
			err = second.Choose(path)
		}
		return then(err)
	})
	if second.Path() != "" {
		dialog.AddAtLeft(widgets.NewButton("Stop copying", func() { dialog.Accept(func() error { return then(second.Forget()) }) }))
	}
	m.host.Drafts().Keep(dialog, draft.Form{Name: "second-folder", Shared: true, Parts: draft.Parts{"path": field.Part()}})
	dialog.Open()
}

// LookForSecond says so if the second backup folder is away.
func (m *Manager) LookForSecond() {
	second := &m.folder.Backups.Second
	if second.Path() == "" {
		return
	}
	var absent error
	m.host.Meanwhile(func() { absent = second.Absent() }, func() {
		if absent != nil {
			m.host.Caution(text.Sentence(absent))
		}
	})
}
