package transfer

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// An item is with the hero whose mark is given, in the store of a place, or gone.
const (
	storeOf = "store:"
	gone    = "gone"
)

// holdings yields each hero's items, then the store, whose hero is nil.
func (v *Visits) holdings(yield func(*company.Hero, *[]company.Item) bool) {
	for _, h := range v.company.Heroes {
		if !yield(h, &h.Items) {
			return
		}
	}
	yield(nil, &v.company.Store)
}

func (v *Visits) address(holder *company.Hero) string {
	if holder == nil {
		return storeOf + v.place()
	}
	return v.mark(holder)
}

// ownItems leaves out what has been lent for a mission, which stays in its campaign.
func (v *Visits) ownItems(items []company.Item) []company.Item {
	return slice.Filter(items, func(item company.Item) bool { return v.catalog.Item(item.Def).Until == "" })
}

// whereabouts says where each item is that the campaign has, or has had from another.
func (v *Visits) whereabouts() map[string]string {
	where := map[string]string{}
	maps.Copy(where, v.company.Travel.Elsewhere)
	for mark, held := range v.inventory() {
		where[mark] = v.address(held.holder)
	}
	return where
}

// held is an item and who has it.
type held struct {
	company.Item
	holder *company.Hero
}

func (v *Visits) inventory() map[string]held {
	inventory := map[string]held{}
	for h, items := range v.holdings {
		for _, item := range v.ownItems(*items) {
			item.Mark = v.itemMark(item)
			inventory[item.Mark] = held{item, h}
		}
	}
	return inventory
}

// itemFate is what the merge makes of one item.
type itemFate struct {
	mark         string
	mine, theirs held // either may be empty
	// item is its merged condition, and to its address. Moved is set if that is not where it was here.
	item    company.Item
	to      string
	moved   bool
	charges company.Charges
}

// weighItems decides every item that has been in the band, before any hero changes.
func (m *merge) weighItems() (fates []itemFate) {
	inventory, here, there := m.inventory(), m.whereabouts(), seenBy(&m.file.Ranger)[m.file.From].Items
	charges := m.charges(m.now)
	var marks []string // those of the file first, so that they keep their order
	brought := map[string]held{}
	for _, h := range m.file.heroes() {
		for _, item := range h.Items {
			marks, brought[item.Mark] = append(marks, item.Mark), held{item, h}
		}
	}
	others := m.seen.carried()
	for _, h := range m.band(m.ranger) {
		for _, item := range m.ownItems(h.Items) {
			others = append(others, m.itemMark(item))
		}
	}
	marks = append(marks, slice.Filter(slice.SortedSet(others), func(mark string) bool { return brought[mark].Def == "" })...)
	for _, mark := range marks {
		f := itemFate{mark: mark, mine: inventory[mark], theirs: brought[mark]}
		theirs := there[mark]
		if f.theirs.holder != nil {
			theirs = f.theirs.holder.Mark
		}
		f.to = m.whereTo(f, here[mark], theirs)
		f.item = m.condition(f.mine.Item, f.theirs.Item)
		m.spendBoth(&f, charges[mark])
		if f.item = m.worn(f.item); f.item.Def == "" && cmp.Or(f.mine.Def, f.theirs.Def) != "" {
			f.to = gone
		}
		f.moved = f.to != here[mark] || m.whole
		fates = append(fates, f)
	}
	return fates
}

func (m *merge) whereTo(f itemFate, mine, theirs string) string {
	if m.whole {
		if f.theirs.Def != "" || f.mine.Def == "" || m.inBand(f.mine.holder) {
			return cmp.Or(theirs, gone)
		}
		return mine
	}
	if mine == "" && foundAt(m.place(), f.mark) || m.lostWhereFound(f.mark) {
		mine, theirs = cmp.Or(mine, gone), cmp.Or(theirs, gone)
	}
	if mine == "" || theirs == "" { // one side has not heard of it yet
		return cmp.Or(mine, theirs, gone)
	}
	side := changed(mine, theirs, m.wasAt(f.mark))
	if side == both {
		side = m.whoMoved(f, mine, theirs)
	}
	return map[Side]string{Here: mine, File: theirs}[side]
}

func (m *merge) inBand(h *company.Hero) bool { return h != nil && m.company.OwnerOf(h) == m.ranger }

// lostWhereFound reports that the place that found an item once sent it out, and has since known nothing of it.
// Only that place can have held an item and have no record of it, because it remembers no export.
func (m *merge) lostWhereFound(mark string) bool {
	for place, latest := range m.seen {
		if place != m.place() && foundAt(place, mark) && latest.Items[mark] == "" {
			return slices.Contains(latest.Carried, mark)
		}
	}
	return false
}

// wasAt is where the bases had an item.
func (m *merge) wasAt(mark string) (was []string) {
	for _, base := range m.bases {
		// The loss of another band's item was not taken in with that crossing, so it is still news.
		if address, found := base.Items[mark]; found && (address != gone || slices.Contains(base.Carried, mark)) {
			was = append(was, address)
		}
	}
	return was
}

// whoMoved settles an item that both sides have moved. What either has used up or lost is gone.
func (m *merge) whoMoved(f itemFate, mine, theirs string) Side {
	switch {
	case mine == gone:
		return Here
	case theirs == gone, f.mine.Def == "":
		return File
	case theirs == m.address(nil): // which is old news of this campaign's own store
		return Here
	}
	clash := sheet.Clash{About: "Where " + m.catalog.Item(f.mine.Def).Name + " is", Here: "with " + company.HolderName(f.mine.holder)}
	if f.mine.holder == nil {
		clash.Here = "in the store"
	}
	switch {
	case f.theirs.holder != nil:
		clash.File = "with " + f.theirs.holder.Name
	case strings.HasPrefix(theirs, storeOf):
		clash.File = "in the other campaign's store"
	default:
		clash.File = "given to a hero outside the band"
	}
	return m.ask(clash)
}

// condition is the one item that two copies come to, but for the charges spent.
func (m *merge) condition(item, theirs company.Item) company.Item {
	switch {
	case item.Def == "":
		theirs.ID = ""
		return theirs
	case theirs.Def == "" || m.catalog.Item(theirs.Def).Base == item.Def: // it has turned ordinary here
		return item
	}
	// A custom item is as the ranger's own campaign defines it.
	if m.catalog.Item(item.Def).Base == theirs.Def || m.ranger.Papers().Foreign && !m.file.Ranger.Passport.Foreign {
		item.Def = theirs.Def
	}
	item.Unlocked = item.Unlocked || theirs.Unlocked
	switch {
	case m.catalog.Item(item.Def).Keeps > 0:
		item.Spells = m.keptSpells(item, theirs)
	case len(item.Spells) == 0:
		item.Spells = theirs.Spells
	case len(theirs.Spells) > 0:
		item.Spells = common(item.Spells, theirs.Spells)
	}
	return item
}

// keptSpells is what a refillable item holds on the side that has cast from it or filled it. If both have, it stays as it is here.
func (m *merge) keptSpells(item, theirs company.Item) []string {
	was := slice.Map(m.bases, func(base company.Crossing) string { return base.Parts[company.Digest(item.Mark, partKept)] })
	if m.whole || changed(m.kept(item), m.kept(theirs), was) == File {
		return theirs.Spells
	}
	return item.Spells
}

// worn is what is left of an item after its spent charges, which may be nothing.
func (m *merge) worn(item company.Item) company.Item {
	switch def := m.catalog.Item(item.Def); {
	case def.Uses == 0 || def.Refreshes:
		item.Spent = 0
	case item.Spent >= def.Uses:
		return company.Item{ID: item.ID, Mark: item.Mark, Def: def.Base}
	default:
		item.Spells = item.Spells[:min(len(item.Spells), def.Uses-item.Spent)]
	}
	return item
}

// common is the entries of one list that are left over in another.
func common(list, other []string) (kept []string) {
	for _, id := range list {
		if slices.Contains(other, id) {
			kept, other = append(kept, id), slice.WithoutOne(other, id)
		}
	}
	return kept
}

// placeItems puts each item where it has been decided, once the heroes are settled.
func (m *merge) placeItems(fates []itemFate) {
	var arrived []held
	for _, f := range fates {
		if placed, isNew := m.placeItem(f); isNew {
			arrived = append(arrived, placed)
		}
	}
	for _, item := range slices.Backward(arrived) {
		if !m.whole && item.holder != nil {
			m.spill(item)
		}
	}
	for _, h := range m.company.Heroes {
		if m.inBand(h) && (fate(h) == "" || h.Standing == company.Dead) { // he leaves what he was given here meanwhile
			m.leaveFinds(h)
			h.Items = nil
		}
	}
}

func (m *merge) leaveFinds(h *company.Hero) {
	basic := func(item company.Item) bool { return m.catalog.Item(item.Def).Kind == catalog.KindBasic }
	m.company.Store = append(m.company.Store, slices.DeleteFunc(slices.Clone(h.Items), basic)...)
	h.Items = slice.Filter(h.Items, basic)
}

func (m *merge) placeItem(f itemFate) (placed held, isNew bool) {
	travel := &m.company.Travel
	put(&travel.Elsewhere, f.mark, gone) // if it is ever not here
	if delete(travel.Charges, f.mark); f.to != gone && len(f.charges) > 0 {
		put(&travel.Charges, f.mark, f.charges)
	}
	if f.mine.Def != "" {
		items := m.company.ItemsOf(f.mine.holder)
		i := company.IndexOfItem(*items, f.mine.ID)
		if !f.moved {
			(*items)[i] = f.item
			return held{}, false
		}
		*items = slices.Delete(slices.Clone(*items), i, i+1)
	}
	holder := m.marked(f.to)
	switch {
	case f.to == gone:
	case f.item.Def != "" && (f.to == m.address(nil) || holder != nil && canHold(holder, f)):
		if f.item.ID == "" {
			f.item.ID = m.company.NewItem("").ID
		}
		items := m.company.ItemsOf(holder)
		*items = append(*items, f.item)
		return held{f.item, holder}, true
	default:
		put(&travel.Elsewhere, f.mark, f.to)
	}
	return held{}, false
}

// canHold leaves with the other campaign a new item whose bearer has been lost here.
func canHold(h *company.Hero, f itemFate) bool { return fate(h) == alive || f.mine.Def != "" }

// spill puts an arriving item in the store if it does not fit beside what its bearer has gained here.
func (m *merge) spill(item held) {
	h := item.holder
	all := h.Items
	arriving := slice.Find(m.file.heroes(), func(other *company.Hero) bool { return other.Mark == h.Mark })
	if arriving == nil || !slices.ContainsFunc(all, func(mine company.Item) bool {
		return !slices.ContainsFunc(arriving.Items, func(theirs company.Item) bool { return theirs.Mark == mine.Mark })
	}) {
		return
	}
	h.Items = slice.Filter(all, func(other company.Item) bool { return other.ID != item.ID })
	if m.roster.Kit(h).CanCarry(m.catalog.Item(item.Def)) == nil {
		h.Items = all
		return
	}
	m.company.Store = append(m.company.Store, item.Item)
}
