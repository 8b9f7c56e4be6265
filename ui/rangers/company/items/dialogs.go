package items

import (
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/companyview"
	"rangerbook/core/sheet"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// openItem shows an item's rules and everywhere that it could go.
func openItem(host parts.Host, holder string, item sheet.Entry) *widgets.Dialog {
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
	return dialog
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

// ConfirmFarewell asks before heroes leave, and first lets their finds be handed over.
func ConfirmFarewell(host parts.Host, farewell companyview.Farewell) {
	atStake := func() companyview.Group[companyview.Carried] { return host.Company().Items.AtStake(farewell) }
	consequence, leave := farewell.Note+" Undo takes this back.", func() error { return host.Do(farewell.Command) }
	if len(atStake().Options) == 0 {
		widgets.Confirm(host.Window(), farewell.Title, consequence, farewell.Label, leave)
		return
	}
	board, fate := parts.NewBoard(), widgets.NewText("", theme.Body, theme.Accent)
	dialog := widgets.NewDialog(host.Window(), farewell.Title, 640, widgets.Body(consequence), widgets.NewSection("Hand over first"), fate, board)
	dialog.Submit(farewell.Label, leave)
	var show func()
	show = func() {
		finds := atStake()
		fate.SetText(finds.Hint)
		board.Set(parts.Options(finds.Options, func(c companyview.Carried) { openItem(host, c.Holder, c.Item).OnClosed(show) }))
		paint.Relayout(dialog)
	}
	show()
	dialog.OnFollow(show)
	dialog.Open()
}
