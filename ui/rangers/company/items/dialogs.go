package items

import (
	"rangerbook/core/rangers/camp"
	"rangerbook/core/sheet"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// openItem shows an item's rules and everywhere that it could go.
func openItem(host parts.Host, holder string, item sheet.Entry) {
	items, board := host.Company().Items, parts.NewCaptionedBoard()
	content := paint.Column(widgets.Body(item.Text), widgets.NewSection("Give it to"), board.Caption, board)
	dialog := widgets.NewDialog(host.Window(), item.Name, 820, content)
	finish := func(command sheet.Command) { parts.CloseUnless(dialog, host.Do(command)) }

	board.Set(parts.Options(items.Moves(holder, item.ID), finish))
	if items.Countable(holder, item.ID) {
		dialog.AddAtLeft(widgets.NewButton("Correct the uses", func() {
			dialog.Close()
			askUses(host, holder, item)
		}).WithIcon(theme.IconPencil))
	}
	dialog.AddAtLeft(widgets.NewButton("Discard", func() { finish(camp.DropItem{From: holder, Item: item.ID}) }).Danger())
	dialog.Open()
}

func askUses(host parts.Host, hero string, item sheet.Entry) {
	left := widgets.NewStepper(nil)
	left.Name = "Uses"
	left.Set(item.Uses-item.Spent, 0, item.Uses)
	dialog := widgets.Form(host.Window(), item.Name, "Keep", func() error {
		return host.Do(camp.SetUses{Hero: hero, Item: item.ID, Left: left.Value()})
	}, paint.Row(paint.Grow(widgets.Body("Uses left. At none it is used up.")), left))
	host.Drafts().Keep(dialog, draft.Form{Name: "uses", Of: hero + "/" + item.ID, About: item.Name, Parts: draft.Parts{"left": draft.Number(left)}})
}
