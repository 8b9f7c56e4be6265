package companyview

import (
	"cmp"
	"slices"
	"strings"

	"rangerbook/core/rangers"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Items is what everyone holds, and where it could go. A holder is a hero's id, or the store's.
type Items struct{ r *rangers.Rules }

// Load is what one hero, or the store, holds.
type Load struct {
	Holder, Name, Caption string
	Slots, Used           int
	Items                 []sheet.Entry
	Stowage               []string // for each item, if it is not simply in a slot
	Warning               string
}

// Bands lists each ranger's load, followed by those of his companions who can carry anything.
func (it Items) Bands() [][]Load {
	return slice.Map(it.r.Company.Rangers(), func(ranger *company.Hero) []Load {
		bearers := slice.Filter(it.r.Company.Followers(ranger), func(h *company.Hero) bool { return it.r.Roster.Kit(h).Slots() > 0 || len(h.Items) > 0 })
		return slice.Map(slices.Insert(bearers, 0, ranger), it.load)
	})
}

// Leaderless lists the loads of fallen rangers' companions, who can hand things over until they withdraw.
func (it Items) Leaderless() []Load {
	return slice.Map(slice.Filter(it.r.Company.Heroes, func(h *company.Hero) bool {
		return !h.Gone() && it.r.Company.RangerOf(h).Gone() && len(h.Items) > 0
	}), it.load)
}

func (it Items) load(h *company.Hero) Load {
	figure := it.r.Sheets.Hero(h)
	caption := strings.Trim(figure.Caption()+" · "+sheet.Names(figure.Gear), " ·")
	warnings := it.r.Camp.Builder.GearWarnings(h)
	if over := figure.SlotsUsed - figure.Slots; over > 0 {
		warnings = slices.Insert(warnings, 0, "Overloaded by "+text.Count(over, "slot")+".")
	}
	return Load{h.ID, h.Name, caption, figure.Slots, figure.SlotsUsed, figure.Items, it.r.Roster.Kit(h).Stowage(), strings.Join(warnings, "\n")}
}

// Store is the load at home.
func (it Items) Store() Load {
	return Load{
		Holder: company.StoreID, Name: "The store", Caption: "What is left at home between missions.",
		Items: it.r.Sheets.Store(), Warning: text.Reason(it.r.Camp.Supply.CanReach(nil)),
	}
}

// Moves lists everywhere that an item could go.
func (it Items) Moves(holder, item string) []Option[sheet.Command] {
	return Leading(it.r.Camp.Supply.Destinations(it.r.Company.Hero(holder), item), func(to string) sheet.Command {
		return camp.MoveItem{From: holder, Item: item, To: to}
	})
}

// Countable reports whether the uses left in an item can be corrected.
func (it Items) Countable(holder, item string) bool {
	h := it.r.Company.Hero(holder)
	return h != nil && h.Item(item) != nil && it.r.Catalog.Item(h.Item(item).Def).Charges() > 0
}

// Supply offers a holder free basic equipment, and anything else by hand.
func (it Items) Supply(holder string) []Group[sheet.Command] {
	to := it.r.Company.Hero(holder) // nil for the store
	byHand := func(id string) sheet.Command { return camp.AddItem{To: holder, PaperItem: PaperItem{Item: id}} }
	groups := byKind(it.r.Catalog, byHand, func(def *catalog.ItemDef, o *Option[sheet.Command]) {
		if to == nil {
			return
		}
		kit := it.r.Roster.Kit(to)
		o.Detail, o.Why = cmp.Or(text.Reason(kit.CanUse(def)), o.Detail), text.Reason(kit.CanCarry(def))
		if def.Kind == catalog.KindBasic {
			o.Add, o.Why = camp.Resupply{Hero: holder, Item: def.ID}, text.Reason(it.r.Camp.Supply.CanResupply(to, def))
		}
	})
	for i := range groups {
		groups[i].Hint = "Treasure is handed out after a game. What you add here is marked in the journal as by hand."
	}
	groups[0].Hint = "Basic equipment is free between missions."
	return groups
}

// OnPaper offers every item to a list that is being copied from a paper sheet.
func (it Items) OnPaper(listed []PaperItem) []Group[[]PaperItem] {
	with := func(id string) []PaperItem {
		return append(slices.Clip(listed), PaperItem{Item: id, Left: it.r.Catalog.Item(id).Uses})
	}
	return byKind(it.r.Catalog, with, func(def *catalog.ItemDef, o *Option[[]PaperItem]) {
		o.Many = true
		for i, item := range listed {
			if item.Item == def.ID {
				o.Count, o.Remove = o.Count+1, slices.Concat(listed[:i], listed[i+1:])
			}
		}
	})
}

// SpellRoom is how many spells a listed item can have in it.
func (it Items) SpellRoom(item PaperItem) int {
	def := it.r.Catalog.Item(item.Item)
	if item.Left > 0 && !def.Refreshes {
		return max(def.Spells-(def.Uses-item.Left), def.Keeps)
	}
	return max(def.Spells, def.Keeps)
}

// Describe gives a listed item's name and its charges when new, and reports whether it is still defined.
func (it Items) Describe(item PaperItem) (name string, charges int, known bool) {
	def := it.r.Catalog.Item(item.Item)
	return def.Name, def.Charges(), it.r.Catalog.Items.Has(item.Item)
}

var kindNames = map[catalog.ItemKind]string{
	catalog.KindBasic: "Basic", catalog.KindHerb: "Herbs", catalog.KindPotion: "Potions",
	catalog.KindWeapon: "Weapons", catalog.KindArmour: "Armour", catalog.KindMagic: "Magic",
}

// byKind sorts every item that a player may know of.
func byKind[T any](cat *catalog.Catalog, add func(id string) T, fill func(*catalog.ItemDef, *Option[T])) []Group[T] {
	groups := slice.Map(catalog.ItemKinds, func(kind catalog.ItemKind) Group[T] {
		unlisted := slice.Filter(cat.Items.Unlisted(), func(def *catalog.ItemDef) bool { return def.Kind == kind && !def.Hidden() })
		return Group[T]{Name: kindNames[kind], Sought: Sought{Kind: KindItem, Item: kind}, Beyond: add, Options: slice.Map(append(cat.ItemsOfKind(kind), unlisted...), func(def *catalog.ItemDef) Option[T] {
			option := Option[T]{Choice: cat.ItemChoice(def), Add: add(def.ID)}
			if slices.Contains(unlisted, def) {
				option.Choice = fromAnotherEdition(option.Choice)
			}
			fill(def, &option)
			return option
		})}
	})
	return slices.DeleteFunc(groups, func(g Group[T]) bool { return len(g.Options) == 0 })
}
