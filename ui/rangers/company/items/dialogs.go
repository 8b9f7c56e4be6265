package items

import (
	"cmp"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"

	"rangerbook/core/campaign"
	"rangerbook/core/sheet"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// openItem shows an item's rules and everywhere that it could go.
func openItem(host parts.Host, holder string, item sheet.Entry) {
	s := host.Session()
	from := s.Company.Hero(holder) // nil for the store
	board, hint := parts.NewBoard(), parts.NewHint()
	board.Captioned = true
	content := paint.Column(widgets.Body(item.Text), widgets.NewSection("Give it to"), hint, board)
	dialog := widgets.NewDialog(host.Window(), item.Name, 820, content)
	finish := func(command campaign.Command) { parts.CloseUnless(dialog, host.Do(command)) }

	board.Set(parts.OneOf(s.Camp.Supply.Destinations(from, item.ID), "", func(to string) {
		finish(camp.MoveItem{From: holder, Item: item.ID, To: to})
	}))
	hint.Set("", board.SharedReason())
	if from != nil && item.Uses > 0 && !s.Catalog.Item(from.Item(item.ID).Def).Refreshes {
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

// openSupply offers free basic equipment, and anything else by hand.
func openSupply(host parts.Host, holder, name string) {
	s := host.Session()
	to := s.Company.Hero(holder) // nil for the store
	var dialog *widgets.Dialog
	groups := parts.ItemGroups(s.Catalog, func(def *catalog.ItemDef, option *parts.Option) {
		var command campaign.Command = camp.AddItem{To: holder, PaperItem: company.PaperItem{Item: def.ID}}
		if to != nil {
			option.Detail = cmp.Or(widgets.Sentence(s.Roster.Kit(to).CanUse(def)), option.Detail)
			option.Why = widgets.Sentence(s.Roster.Kit(to).CanCarry(def))
		}
		if to != nil && def.Kind == catalog.KindBasic {
			command, option.Why = camp.Resupply{Hero: holder, Item: def.ID}, widgets.Sentence(s.Camp.Supply.CanResupply(to, def))
		}
		option.Add = func() { parts.CloseUnless(dialog, host.Do(command)) }
	})
	for i := range groups {
		groups[i].Hint = "Treasure is handed out after a game. What you add here is marked in the journal as by hand."
	}
	groups[0].Hint = "Basic equipment is free between missions."
	dialog = host.Offer("Add an item: "+name, func() []parts.Group { return groups })
}
