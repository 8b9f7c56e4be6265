package company

import (
	"fmt"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Powers is the abilities, spells and items that one hero can use up. An enemy, whose hero is nil, has none.
type Powers struct {
	hero    *Hero
	run     *scenario.Runner
	catalog *catalog.Catalog
	current *GameState
	roster  *Roster
	// during stands in for the activation in hand.
	during *scenario.Activation
}

type UsableKind int

const (
	UsableAbility UsableKind = iota
	UsableSpell
	usableItem
	UsablePerGame // an item whose uses come back
	usableHeldSpell
)

// Usable is an ability, a spell or an item as something to use up.
type Usable struct {
	Kind       UsableKind
	ID         string // what Use calls it
	Def        string // the id of the ability, the spell or the kind of item
	ref        string
	Name, Text string
	uses       int
	Spent      int
	Power      catalog.Power
	Item       string // the carried item behind it, if any
	Weapon     string // the basic weapon that the item is a version of, if any
	Consumable bool
	// Declared is a use that has been paid for, and waits for its moment.
	Declared bool
}

// Endless reports whether it is an item with a power and no limit on its uses.
func (u Usable) Endless() bool { return u.uses == 0 }

func (u Usable) Left() int {
	if u.Endless() {
		return 1
	}
	return u.uses - u.Spent
}

// Is reports whether it has an id, or is an item of the kind that has it.
func (u Usable) Is(id string) bool { return u.ID == id || !u.Heroic() && u.Def == id }

// Times is several uses at once, of a power that is paid for in Health.
func (u Usable) Times(n int) Usable {
	u.Power.Bonus, u.Power.Costs = n*u.Power.Bonus, n*u.Power.Costs
	u.Text = fmt.Sprintf("%+d for %d Health.", u.Power.Bonus, u.Power.Costs)
	return u
}

// Used is what a hero has used in one activation.
type Used struct{ Ability, Spell bool }

// With adds one more use.
func (used Used) With(u Usable) Used {
	switch {
	case !u.Heroic() || u.Power.Exempt == catalog.WithAnything:
	case u.Kind == UsableAbility:
		used.Ability = true
	default:
		used.Spell = true
	}
	return used
}

// Exempt reports whether it can be used in an activation that has seen other uses.
func (u Usable) Exempt(used Used) bool {
	return !u.Heroic() || u.Power.Exempt == catalog.WithAnything || !used.Ability && (!used.Spell || u.Power.Exempt == catalog.WithSpell)
}

// Heroic reports whether it counts against the one ability that an activation allows.
func (u Usable) Heroic() bool { return u.Kind != usableItem && u.Kind != UsablePerGame }

func (u Usable) Option() sheet.Option {
	return sheet.Option{ID: u.ID, Label: u.Name, Detail: u.Text}
}

// All lists what a hero can use up, spent or not.
func (ps Powers) All() []Usable {
	if ps.hero == nil {
		return nil
	}
	all := ps.known(UsableAbility, "ability/", ps.catalog.Abilities, ps.roster.Member(ps.hero).InHand(catalog.PartAbility))
	all = append(all, ps.known(UsableSpell, "spell/", ps.catalog.Spells, ps.roster.Member(ps.hero).InHand(catalog.PartSpell))...)
	for _, g := range ps.roster.Kit(ps.hero).Gear() {
		all = append(all, ps.inGear(g)...)
	}
	if f := ps.figure(); f != nil && slices.ContainsFunc(ps.run.Statuses().InForce(f), sparesACast) {
		for i := range all {
			if all[i].isSpell() {
				all[i].Power.Exempt = catalog.WithAnything
			}
		}
	}
	return all
}

func (u Usable) isSpell() bool { return u.Kind == UsableSpell || u.Kind == usableHeldSpell }

func sparesACast(def *script.StatusDef) bool { return slices.Contains(def.Tags, catalog.TagSpareCast) }

func (ps Powers) known(kind UsableKind, ref string, index catalog.Index[catalog.PowerDef], known []string) []Usable {
	var all []Usable
	for i, id := range known {
		if def, ok := index.Get(id); ok && slices.Index(known, id) == i {
			all = append(all, Usable{
				Kind: kind, ID: id, Def: id, ref: ref + id, Name: def.Name, Text: def.Summary, Power: ps.catalog.PowerOf(id),
				uses: slice.Count(known, id) * def.UsesPerScenario(), Spent: slice.Count(ps.current.Spent[ps.hero.ID], id),
			})
		}
	}
	return all
}

func (ps Powers) inGear(g catalog.Gear) []Usable {
	def := g.Def
	u := Usable{
		Kind: usableItem, ID: g.Key(), Def: def.ID, ref: "item/" + def.ID, Name: def.Name, Text: def.Summary, uses: def.Uses,
		Power: ps.catalog.PowerOf(def.ID), Item: g.Item, Consumable: def.Kind == catalog.KindHerb || def.Kind == catalog.KindPotion,
	}
	if g.Base.IsWeapon() {
		u.Weapon = g.Base.ID
	}
	switch {
	case g.Locked:
		return nil
	case def.Refreshes:
		u.Kind, u.Spent = UsablePerGame, slice.Count(ps.current.Spent[ps.hero.ID], u.ID)
	case def.Keeps > 0 && g.Item != "":
		return ps.heldSpells(ps.hero.Item(g.Item), def)
	case def.Uses == 0 && len(u.Power.Of) > 0:
	case def.Uses == 0 || g.Item == "":
		return nil
	case len(ps.hero.Item(g.Item).Spells) > 0:
		return ps.heldSpells(ps.hero.Item(g.Item), def)
	default:
		u.Spent = ps.hero.Item(g.Item).Spent
	}
	return []Usable{u}
}

func (ps Powers) heldSpells(item *Item, def *catalog.ItemDef) []Usable {
	var all []Usable
	for _, spell := range slice.Distinct(item.Spells) {
		about := ps.catalog.Spells.Info(spell)
		all = append(all, Usable{
			Kind: usableHeldSpell, ID: item.ID + ":" + spell, Def: spell, ref: "spell/" + spell, Name: def.Name + ": " + about.Name,
			Text: about.Summary, uses: slice.Count(item.Spells, spell), Power: ps.catalog.PowerOf(spell), Item: item.ID,
		})
	}
	return all
}

// Declared lists the uses that wait for their moment.
func (ps Powers) Declared() []Usable {
	var all []Usable
	for _, s := range ps.statuses() {
		if s.ID != ps.catalog.Rules.Statuses.Declared {
			continue
		}
		u := Usable{Kind: usableItem, ID: s.Item, Def: s.Power, uses: 1, Power: ps.catalog.PowerOf(s.Power), Declared: true}
		about := ps.catalog.Items.Info(u.Def)
		ability, isAbility := ps.catalog.Abilities.Get(u.Def)
		switch base := ps.catalog.BaseOf(ps.catalog.Item(u.Def)); {
		case isAbility:
			u.Kind, about = UsableAbility, ability.About
		case ps.catalog.SpellID(u.Def) != "":
			u.Kind, about = UsableSpell, ps.catalog.Spells.Info(u.Def)
		case base.IsWeapon():
			u.Weapon = base.ID
		}
		u.Name, u.Text = about.Name, about.Summary
		all = append(all, u)
	}
	return all
}

func (ps Powers) figure() *scenario.Figure {
	if ps.hero == nil {
		return nil
	}
	return ps.roster.Figures.Of(ps.hero)
}

func (ps Powers) statuses() []scenario.Status {
	if f := ps.figure(); f != nil {
		return f.Statuses
	}
	return nil
}

// Declare pays for a use now, and keeps it on the hero's figure until its moment.
func (ps Powers) Declare(u Usable) error {
	f := ps.figure()
	f.Statuses = append(f.Statuses, scenario.Status{ID: ps.catalog.Rules.Statuses.Declared, Item: u.ID, Power: u.Def, Name: u.Name + " declared"})
	return ps.Spend(u)
}

// Ready lists what a hero has to use at any of some moments, those declared first.
func (ps Powers) Ready(moments ...catalog.Moment) []Usable {
	var ready []Usable
	for _, u := range slices.Concat(ps.Declared(), ps.All()) {
		if u.Left() > 0 && u.Power.At(moments...) && !slices.ContainsFunc(ready, func(o Usable) bool { return o.ID == u.ID }) {
			ready = append(ready, u)
		}
	}
	return ready
}

// Find looks among what is declared or left by id, or by the id of an item's kind.
func (ps Powers) Find(what string) (Usable, error) {
	what = text.ID(what)
	var spent *Usable
	for _, u := range slices.Concat(ps.Declared(), ps.All()) {
		if !u.Is(what) {
			continue
		}
		if u.Left() > 0 {
			return u, nil
		}
		spent = &u
	}
	if spent != nil {
		return Usable{}, text.Refuse("%s has used %s already in this game.", ps.hero.Name, spent.Name)
	}
	return Usable{}, text.Refuse("%s has nothing called %q to use.", ps.hero.Name, text.Clip(what))
}

// Allows says why a hero cannot use something now, after what the activation has seen.
func (ps Powers) Allows(u Usable, used Used) error {
	if ps.run.Game == nil && u.Kind != usableItem {
		return text.Refuse("%s can be used only in a game.", u.Name)
	}
	if !u.Exempt(used) {
		return text.Refuse("A hero can use only one ability or spell in an activation.")
	}
	if !u.Declared && !u.Exempt(ps.usedInActivation()) {
		return text.Refuse("%s has had the one ability or spell that an activation allows. “Allow another ability” overrules that.", ps.hero.Name)
	}
	if f := ps.figure(); f != nil && !u.Declared && u.Power.Costs > 0 && u.Power.Costs >= f.TotalHealth() {
		return text.Refuse("%s has not the Health to spare for %s.", ps.hero.Name, u.Name)
	}
	return nil
}

// Spend is the one place where a use is paid for. One that was declared has been, and stops waiting.
func (ps Powers) Spend(u Usable) error {
	f := ps.figure()
	ps.noteInActivation(u)
	if u.Declared {
		i := slices.IndexFunc(f.Statuses, func(s scenario.Status) bool { return s.Power == u.Def && s.Item == u.ID })
		f.Statuses = slices.Delete(f.Statuses, i, i+1)
		return nil
	}
	usedUp, err := ps.markOff(u)
	if usedUp && !u.Consumable {
		ps.run.Journal.Tellf(sheet.LinePlain, "That was the last use of %s.", u.Name)
	}
	if f == nil {
		return err
	}
	for i, s := range f.Statuses {
		if s.Item == u.ID && u.Weapon != "" {
			f.Statuses[i].Item = ps.WeaponLeft(u)
		}
	}
	if u.isSpell() {
		ps.run.Statuses().WearOff(f, sparesACast)
	}
	ps.run.Figures().Hurt(f, u.Power.Costs)
	return err
}

// WeaponLeft is the key of the weapon behind a use that has been spent. After
// the last, a companion is left holding his own basic one.
func (ps Powers) WeaponLeft(u Usable) string {
	if u.Weapon != "" && ps.hero.Item(u.Item) != nil {
		return u.Item
	}
	return u.Weapon
}

func (ps Powers) markOff(u Usable) (usedUp bool, err error) {
	switch {
	case u.Endless():
	case u.Kind == usableItem:
		return ps.roster.Kit(ps.hero).SpendUse(u.Item)
	case u.Kind == usableHeldSpell:
		return ps.roster.Kit(ps.hero).SpendHeldSpell(u.Item, u.Def)
	case ps.current.Spent == nil:
		ps.current.Spent = map[string][]string{ps.hero.ID: {u.ID}}
	default:
		ps.current.Spent[ps.hero.ID] = append(ps.current.Spent[ps.hero.ID], u.ID)
	}
	return false, nil
}

// Take uses something during a roll, if it is allowed, and adds it to what has been used.
func (ps Powers) Take(u Usable, used *Used) error {
	if err := ps.Allows(u, *used); err != nil {
		return err
	}
	*used = used.With(u)
	if u.Declared {
		ps.run.Journal.Tellf(sheet.LinePlain, "%s's %s takes effect.", ps.hero.Name, u.Name)
	} else {
		ps.run.Journal.Tellf(sheet.LinePlain, "%s uses %s.", ps.hero.Name, u.Name)
	}
	return ps.Spend(u)
}

// Invoke takes one named power outside any activation.
func (ps Powers) Invoke(id string) (Usable, error) {
	u, err := ps.Find(id)
	if err == nil {
		err = ps.Take(u, &Used{})
	}
	return u, err
}

// Entries lists a hero's abilities, spells and items with what is left of each.
func (ps Powers) Entries() []sheet.Entry {
	var entries []sheet.Entry
	for _, u := range ps.All() {
		entries = append(entries, sheet.Entry{ID: u.ID, Ref: u.ref, Name: u.Name, Text: u.Text, Uses: u.uses, Spent: u.Spent})
	}
	return entries
}
