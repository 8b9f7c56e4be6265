package journal

import (
	"rangerbook/core/campaign"
	"rangerbook/ui/draft"
	"rangerbook/ui/screen"
	"rangerbook/ui/widgets"
)

// AskForNote takes a note for the journal from any screen.
func AskForNote(host screen.Host) {
	text := widgets.NewTextArea("", 5)
	dialog := widgets.Form(host.Window(), "Write a note", "Add note", func() error {
		err := host.Do(campaign.Note{Text: text.Text})
		if err == nil {
			host.Tell("The note is in the journal.")
		}
		return err
	}, text)
	host.Drafts().Keep(dialog, draft.Form{Name: "note", Parts: draft.Parts{"text": draft.Text(text)}})
}
