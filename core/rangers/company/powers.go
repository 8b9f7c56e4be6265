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
func (m Usable) Endless() bool { return m.uses == 0 }

func (m Usable) Left() int {
	if m.Endless() {
		return 1
	}
	return m.uses - m.Spent
}

// Is reports whether it has an id, or is an item of the kind that has it.
func (m Usable) Is(id string) bool { return m.ID == id || !m.Heroic() && m.Def == id }

// Times is several uses at once, of a power that is paid for in Health.
func (m Usable) Times(n int) Usable {
	m.Power.Bonus, m.Power.Costs = n*m.Power.Bonus, n*m.Power.Costs
	m.Text = fmt.Sprintf("%+d for %d Health.", m.Power.Bonus, m.Power.Costs)
	return m
}

// Used is what a hero has used in one activation.
type Used struct{ Ability, Spell bool }

// With adds one more use.
func (u Used) With(m Usable) Used {
	switch {
	case !m.Heroic() || m.Power.Exempt == catalog.WithAnything:
	case m.Kind == UsableAbility:
		u.Ability = true
	default:
		u.Spell = true
	}
	return u
}

// Exempt reports whether it can be used in an activation that has seen other uses.
func (m Usable) Exempt(u Used) bool {
	return !m.Heroic() || m.Power.Exempt == catalog.WithAnything || !u.Ability && (!u.Spell || m.Power.Exempt == catalog.WithSpell)
}

// Heroic reports whether it counts against the one ability that an activation allows.
func (m Usable) Heroic() bool { return m.Kind != usableItem && m.Kind != UsablePerGame }

func (m Usable) Option() sheet.Option {
	return sheet.Option{ID: m.ID, Label: m.Name, Detail: m.Text}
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

func (m Usable) isSpell() bool { return m.Kind == UsableSpell || m.Kind == usableHeldSpell }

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
	m := Usable{
		Kind: usableItem, ID: g.Key(), Def: def.ID, ref: "item/" + def.ID, Name: def.Name, Text: def.Summary, uses: def.Uses,
		Power: ps.catalog.PowerOf(def.ID), Item: g.Item, Consumable: def.Kind == catalog.KindHerb || def.Kind == catalog.KindPotion,
	}
	if g.Base.IsWeapon() {
		m.Weapon = g.Base.ID
	}
	switch {
	case g.Locked:
		return nil
	case def.Refreshes:
		m.Kind, m.Spent = UsablePerGame, slice.Count(ps.current.Spent[ps.hero.ID], m.ID)
	case def.Keeps > 0 && g.Item != "":
		return ps.heldSpells(ps.hero.Item(g.Item), def)
	case def.Uses == 0 && len(m.Power.Of) > 0:
	case def.Uses == 0 || g.Item == "":
		return nil
	case len(ps.hero.Item(g.Item).Spells) > 0:
		return ps.heldSpells(ps.hero.Item(g.Item), def)
	default:
		m.Spent = ps.hero.Item(g.Item).Spent
	}
	return []Usable{m}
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
		m := Usable{Kind: usableItem, ID: s.Item, Def: s.Power, uses: 1, Power: ps.catalog.PowerOf(s.Power), Declared: true}
		about := ps.catalog.Items.Info(m.Def)
		ability, isAbility := ps.catalog.Abilities.Get(m.Def)
		switch base := ps.catalog.BaseOf(ps.catalog.Item(m.Def)); {
		case isAbility:
			m.Kind, about = UsableAbility, ability.About
		case ps.catalog.SpellID(m.Def) != "":
			m.Kind, about = UsableSpell, ps.catalog.Spells.Info(m.Def)
		case base.IsWeapon():
			m.Weapon = base.ID
		}
		m.Name, m.Text = about.Name, about.Summary
		all = append(all, m)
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
func (ps Powers) Declare(m Usable) error {
	f := ps.figure()
	f.Statuses = append(f.Statuses, scenario.Status{ID: ps.catalog.Rules.Statuses.Declared, Item: m.ID, Power: m.Def, Name: m.Name + " declared"})
	return ps.Spend(m)
}

// Ready lists what a hero has to use at any of some moments, those declared first.
func (ps Powers) Ready(moments ...catalog.Moment) []Usable {
	var ready []Usable
	for _, m := range slices.Concat(ps.Declared(), ps.All()) {
		if m.Left() > 0 && m.Power.At(moments...) && !slices.ContainsFunc(ready, func(o Usable) bool { return o.ID == m.ID }) {
			ready = append(ready, m)
		}
	}
	return ready
}

// Find looks among what is declared or left by id, or by the id of an item's kind.
func (ps Powers) Find(what string) (Usable, error) {
	what = text.ID(what)
	var spent *Usable
	for _, m := range slices.Concat(ps.Declared(), ps.All()) {
		if !m.Is(what) {
			continue
		}
		if m.Left() > 0 {
			return m, nil
		}
		spent = &m
	}
	if spent != nil {
		return Usable{}, text.Refuse("%s has used %s already in this game.", ps.hero.Name, spent.Name)
	}
	return Usable{}, text.Refuse("%s has nothing called %q to use.", ps.hero.Name, text.Clip(what))
}

// Allows says why a hero cannot use something now, after what the activation has seen.
func (ps Powers) Allows(m Usable, used Used) error {
	if ps.run.Game == nil && m.Kind != usableItem {
		return text.Refuse("%s can be used only in a game.", m.Name)
	}
	if !m.Exempt(used) {
		return text.Refuse("A hero can use only one ability or spell in an activation.")
	}
	if !m.Declared && !m.Exempt(ps.usedInActivation()) {
		return text.Refuse("%s has had the one ability or spell that an activation allows. “Allow another ability” overrules that.", ps.hero.Name)
	}
	if f := ps.figure(); f != nil && !m.Declared && m.Power.Costs > 0 && m.Power.Costs >= f.TotalHealth() {
		return text.Refuse("%s has not the Health to spare for %s.", ps.hero.Name, m.Name)
	}
	return nil
}

// Spend is the one place where a use is paid for. One that was declared has been, and stops waiting.
func (ps Powers) Spend(m Usable) error {
	f := ps.figure()
	ps.noteInActivation(m)
	if m.Declared {
		i := slices.IndexFunc(f.Statuses, func(s scenario.Status) bool { return s.Power == m.Def && s.Item == m.ID })
		f.Statuses = slices.Delete(f.Statuses, i, i+1)
		return nil
	}
	usedUp, err := ps.markOff(m)
	if usedUp && !m.Consumable {
		ps.run.Journal.Tellf(sheet.LinePlain, "That was the last use of %s.", m.Name)
	}
	if f == nil {
		return err
	}
	for i, s := range f.Statuses {
		if s.Item == m.ID && m.Weapon != "" {
			f.Statuses[i].Item = ps.WeaponLeft(m)
		}
	}
	if m.isSpell() {
		ps.run.Statuses().WearOff(f, sparesACast)
	}
	ps.run.Figures().Hurt(f, m.Power.Costs)
	return err
}

// WeaponLeft is the key of the weapon behind a use that has been spent. After
// the last, a companion is left holding his own basic one.
func (ps Powers) WeaponLeft(m Usable) string {
	if m.Weapon != "" && ps.hero.Item(m.Item) != nil {
		return m.Item
	}
	return m.Weapon
}

func (ps Powers) markOff(m Usable) (usedUp bool, err error) {
	switch {
	case m.Endless():
	case m.Kind == usableItem:
		return ps.roster.Kit(ps.hero).SpendUse(m.Item)
	case m.Kind == usableHeldSpell:
		return ps.roster.Kit(ps.hero).SpendHeldSpell(m.Item, m.Def)
	case ps.current.Spent == nil:
		ps.current.Spent = map[string][]string{ps.hero.ID: {m.ID}}
	default:
		ps.current.Spent[ps.hero.ID] = append(ps.current.Spent[ps.hero.ID], m.ID)
	}
	return false, nil
}

// Take uses something during a roll, if it is allowed, and adds it to what has been used.
func (ps Powers) Take(m Usable, used *Used) error {
	if err := ps.Allows(m, *used); err != nil {
		return err
	}
	*used = used.With(m)
	if m.Declared {
		ps.run.Journal.Tellf(sheet.LinePlain, "%s's %s takes effect.", ps.hero.Name, m.Name)
	} else {
		ps.run.Journal.Tellf(sheet.LinePlain, "%s uses %s.", ps.hero.Name, m.Name)
	}
	return ps.Spend(m)
}

// Invoke takes one named power outside any activation.
func (ps Powers) Invoke(id string) (Usable, error) {
	m, err := ps.Find(id)
	if err == nil {
		err = ps.Take(m, &Used{})
	}
	return m, err
}

// Entries lists a hero's abilities, spells and items with what is left of each.
func (ps Powers) Entries() []sheet.Entry {
	var entries []sheet.Entry
	for _, m := range ps.All() {
		entries = append(entries, sheet.Entry{ID: m.ID, Ref: m.ref, Name: m.Name, Text: m.Text, Uses: m.uses, Spent: m.Spent})
	}
	return entries
}
