package editor

import (
	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/companyview"
	"rangerbook/core/rangers/form"
	"rangerbook/core/text"
	"rangerbook/ui/draft"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Open edits a campaign's own content in a dialog; without an id it is new. Kept, if there is one, is then given its id.
func Open(host screen.Host, def camp.Define, kept func(id string)) {
	content := func() companyview.Content { return host.View().Company().Content }
	f, about := form.New(def, content), *def.About()
	e := New(f, func(sought companyview.Sought, name string) (string, error) { return Keep(host, sought.Blank(name)) })
	// A fixed height keeps the card in view while the sentences scroll.
	const chrome, most = 250, 640
	e.scroll.SetMinSize(fyne.NewSize(0, max(min(host.Window().Canvas().Size().Height-theme.Scaled(chrome), theme.Scaled(most)), 120)))

	title, subject := about.Name, about.ID
	if about.ID == "" {
		title, subject = "New "+def.Kind(), about.Name
	}
	dialog, id := widgets.NewDialog(host.Window(), title, 1100, e), ""
	dialog.Submit("Keep", func() (err error) {
		id, err = Keep(host, f.Definition())
		return err
	})
	if about.ID != "" {
		command := camp.Undefine{Kind: def.Kind(), ID: about.ID}
		remove := widgets.NewButton("Delete", func() { dialog.Accept(func() error { return host.Do(command) }) }).Danger()
		remove.SetBlocked(text.Sentence(content().CanDelete(command)))
		dialog.AddAtLeft(remove)
	}
	host.Drafts().Keep(dialog, draft.Form{Name: "custom", Of: def.Kind() + "/" + subject, Parts: e.Parts(), Show: e.Reload})
	dialog.OnClosed(func() {
		if id != "" && kept != nil {
			kept(id)
		}
	})
	dialog.Open()
	if about.Name != "" {
		widgets.Focus(e.rule)
	}
}

// Keep saves a definition in the campaign, and gives its id.
func Keep(host screen.Host, def camp.Define) (id string, err error) {
	// The command alone would allow a namesake of something made elsewhere.
	if _, id, err = host.View().Company().Content.Try(def); err != nil {
		if dialog := widgets.TopDialog(host.Window()); dialog != nil {
			dialog.Refuse(err)
		} else {
			host.Caution(text.Sentence(err))
		}
		return "", err
	}
	if err := host.Do(def); err != nil {
		return "", err
	}
	return id, nil
}
