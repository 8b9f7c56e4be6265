package parts

import (
	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/catalog"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Group is one tab of an offer.
type Group struct {
	Name    string
	Hint    string
	Options []Option
}

// Offer opens a dialog of options, and asks for them again after each click.
func (d Host) Offer(title string, groups func() []Group) *widgets.Dialog {
	board, hint, tabs := NewBoard(), NewHint(), widgets.NewTabs(nil)
	board.Captioned = true
	var names []string
	for _, group := range groups() {
		names = append(names, group.Name)
	}
	tabs.SetNames(names...)
	content := paint.Column(hint, board)
	scroll := paint.Scroll(board)
	if len(names) > 1 {
		// A fixed height keeps the tabs still under the pointer.
		scroll.SetMinSize(fyne.NewSize(0, 380))
		content = paint.Column(tabs, hint, scroll)
	}
	dialog := widgets.NewDialog(d.Window(), title, 860, content)
	board.OnChanged = func() {
		now := groups()
		if len(now) == 0 {
			dialog.Close()
			return
		}
		board.Set(now[tabs.Selected()].Options)
		hint.Set(now[tabs.Selected()].Hint, board.SharedReason())
		paint.Relayout(dialog)
	}
	tabs.OnChanged = func(int) {
		scroll.ScrollToTop()
		board.OnChanged()
	}
	board.OnChanged()
	dialog.Open()
	return dialog
}

// Pick asks for one choice, and closes once it is accepted.
func (d Host) Pick(title, hint string, choices []catalog.Choice, pick func(id string) error) *widgets.Dialog {
	var dialog *widgets.Dialog
	options := OneOf(choices, "", func(id string) { CloseUnless(dialog, pick(id)) })
	dialog = d.Offer(title, func() []Group { return []Group{{Hint: hint, Options: options}} })
	return dialog
}

// CloseUnless closes a dialog whose work is done, or shows why it is not.
func CloseUnless(dialog *widgets.Dialog, err error) {
	if err != nil {
		dialog.Refuse(err)
		return
	}
	dialog.Close()
	widgets.IgnoreDoubleClick()
}

var kindNames = map[catalog.ItemKind]string{
	catalog.KindBasic: "Basic", catalog.KindHerb: "Herbs", catalog.KindPotion: "Potions",
	catalog.KindWeapon: "Weapons", catalog.KindArmour: "Armour", catalog.KindMagic: "Magic",
}

// ItemGroups sorts every item that a player may know of by its kind.
func ItemGroups(cat *catalog.Catalog, fill func(*catalog.ItemDef, *Option)) []Group {
	var groups []Group
	for _, kind := range catalog.ItemKinds {
		group := Group{Name: kindNames[kind]}
		for _, def := range cat.ItemsOfKind(kind) {
			option := Option{Title: def.Name, Detail: def.Summary}
			fill(def, &option)
			group.Options = append(group.Options, option)
		}
		if len(group.Options) > 0 {
			groups = append(groups, group)
		}
	}
	return groups
}

// Hint is a line of advice over a board, which gives way to a reason.
type Hint struct {
	paint.Composite
	text *widgets.Text
}

// NewHint makes an empty hint.
func NewHint() *Hint {
	h := &Hint{text: widgets.Muted("")}
	h.Init(h, h.text)
	return h
}

// Set shows the reason if there is one, and otherwise the advice.
func (h *Hint) Set(advice, reason string) {
	tone := theme.Muted
	if reason != "" {
		advice, tone = reason, theme.Accent
	}
	h.text.SetText(advice)
	h.text.SetTone(tone)
}
