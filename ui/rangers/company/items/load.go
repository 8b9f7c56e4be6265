package items

import (
	"strings"

	"rangerbook/core/rangers"
	"rangerbook/core/rangers/company"
	"rangerbook/core/sheet"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/widgets"
)

// load is what one figure, or the store, holds.
type load struct {
	holder, name, caption string
	slots, used           int
	items                 []sheet.Entry
	stowage               []string // for each item, if it is not simply in a slot
	warning               string
}

func heroLoad(s *rangers.Rules, h *company.Hero) load {
	figure := s.Sheets.Hero(h)
	caption := figure.Caption()
	if len(figure.Gear) > 0 {
		caption = strings.TrimPrefix(caption+" · "+parts.Names(figure.Gear), " · ")
	}
	return load{
		holder: h.ID, name: h.Name, caption: caption, slots: figure.Slots, used: figure.SlotsUsed, items: figure.Items,
		stowage: s.Roster.Kit(h).Stowage(), warning: strings.Join(s.Camp.Builder.GearWarnings(h), "\n"),
	}
}

func storeLoad(s *rangers.Rules) load {
	return load{
		holder: company.StoreID, name: "The store", caption: "What is left at home between missions.",
		items: s.Sheets.Store(), warning: widgets.Sentence(s.Camp.Supply.CanReach(nil)),
	}
}
