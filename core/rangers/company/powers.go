package company

import (
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Powers is the abilities, spells and items that one hero can use up. An enemy, whose hero is nil, has none.
type Powers struct {
	hero    *Hero
	run     *scenario.Runner
	catalog *catalog.Catalog
	current *GameState
	roster  *Roster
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
	ref        string
	Name, Text string
	uses       int
	Spent      int
	Power      catalog.Power
	Item       string // the carried item behind it, if any
	Weapon     string // the basic melee weapon that the item is a version of, if any
	spell      string
	Consumable bool
}

func (m Usable) Left() int { return m.uses - m.Spent }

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
	all := ps.known(UsableAbility, "ability/", ps.catalog.Abilities, ps.roster.Member(ps.hero).AllAbilities())
	all = append(all, ps.known(UsableSpell, "spell/", ps.catalog.Spells, ps.roster.Member(ps.hero).AllSpells())...)
	for _, g := range ps.roster.Kit(ps.hero).Gear() {
		all = append(all, ps.inGear(g)...)
	}
	return all
}

func (ps Powers) known(kind UsableKind, ref string, index catalog.Index[catalog.PowerDef], known []string) []Usable {
	var all []Usable
	for i, id := range known {
		if def, ok := index.Get(id); ok && slices.Index(known, id) == i {
			all = append(all, Usable{
				Kind: kind, ID: id, ref: ref + id, Name: def.Name, Text: def.Summary, Power: ps.catalog.PowerOf(id),
				uses: catalog.Occurrences(known, id) * def.UsesPerScenario(), Spent: catalog.Occurrences(ps.current.Spent[ps.hero.ID], id),
			})
		}
	}
	return all
}

func (ps Powers) inGear(g catalog.Gear) []Usable {
	def := g.Def
	m := Usable{
		Kind: usableItem, ID: catalog.GearKey(g.Item, def.ID), ref: "item/" + def.ID, Name: def.Name, Text: def.Summary, uses: def.Uses,
		Power: ps.catalog.PowerOf(def.ID), Item: g.Item, Consumable: def.Kind == catalog.KindHerb || def.Kind == catalog.KindPotion,
	}
	if g.Base.Melee != nil {
		m.Weapon = g.Base.ID
	}
	switch {
	case def.Refreshes:
		m.Kind, m.Spent = UsablePerGame, catalog.Occurrences(ps.current.Spent[ps.hero.ID], m.ID)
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
	for i, spell := range item.Spells {
		if about := ps.catalog.Spells.Info(spell); slices.Index(item.Spells, spell) == i {
			all = append(all, Usable{
				Kind: usableHeldSpell, ID: item.ID + ":" + spell, ref: "spell/" + spell, Name: def.Name + ": " + about.Name,
				Text: about.Summary, uses: catalog.Occurrences(item.Spells, spell), Power: ps.catalog.PowerOf(spell), Item: item.ID, spell: spell,
			})
		}
	}
	return all
}

// Ready lists what a hero has left to use at a moment.
func (ps Powers) Ready(moment catalog.Moment) []Usable {
	return slices.DeleteFunc(ps.All(), func(m Usable) bool { return m.Left() <= 0 || !slices.Contains(m.Power.When, moment) })
}

// Find looks among what is left by id, or by the id of an item's kind.
func (ps Powers) Find(what string) (Usable, error) {
	what = text.ID(what)
	var spent *Usable
	for _, m := range ps.All() {
		if m.ID != what && m.ref != "item/"+what {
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

// Spend marks off one use.
func (ps Powers) Spend(m Usable) error {
	var usedUp bool
	var err error
	switch m.Kind {
	case usableItem:
		usedUp, err = ps.roster.Kit(ps.hero).SpendUse(m.Item)
	case usableHeldSpell:
		usedUp, err = ps.roster.Kit(ps.hero).SpendHeldSpell(m.Item, m.spell)
	default:
		if ps.current.Spent == nil {
			ps.current.Spent = map[string][]string{}
		}
		ps.current.Spent[ps.hero.ID] = append(ps.current.Spent[ps.hero.ID], m.ID)
	}
	if usedUp && !m.Consumable {
		ps.run.Journal.Tellf(sheet.LinePlain, "That was the last use of %s.", m.Name)
	}
	return err
}

// Invoke spends the named powers during a roll, at most one of them heroic.
func (ps Powers) Invoke(ids []string, heroicUsed *bool) ([]catalog.Power, error) {
	var powers []catalog.Power
	for _, id := range ids {
		m, err := ps.Find(id)
		if err != nil {
			return nil, err
		}
		if m.Heroic() && *heroicUsed {
			return nil, text.Refuse("A hero can use only one ability or spell in an activation.")
		}
		*heroicUsed = *heroicUsed || m.Heroic()
		ps.run.Journal.Tellf(sheet.LinePlain, "%s uses %s.", ps.hero.Name, m.Name)
		if err := ps.Spend(m); err != nil {
			return nil, err
		}
		powers = append(powers, m.Power)
	}
	return powers, nil
}

// Entries lists a hero's abilities, spells and items with what is left of each.
func (ps Powers) Entries() []sheet.Entry {
	var entries []sheet.Entry
	for _, m := range ps.All() {
		entries = append(entries, sheet.Entry{ID: m.ID, Ref: m.ref, Name: m.Name, Text: m.Text, Uses: m.uses, Spent: m.Spent})
	}
	return entries
}
