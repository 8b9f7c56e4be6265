package rangers

import (
	"slices"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

type meansKind int

const (
	abilityMeans meansKind = iota
	spellMeans
	itemMeans
	perGameMeans // an item whose uses come back
	heldSpellMeans
)

// means is an ability, a spell or an item as something to use up.
type means struct {
	kind       meansKind
	id         string // what Use calls it
	ref        string
	name, text string
	uses       int
	spent      int
	power      Power
	item       string // the carried item behind it, if any
	weapon     string // the basic melee weapon that the item is a version of, if any
	spell      string
	consumable bool
}

func (m means) left() int { return m.uses - m.spent }

// heroic reports whether it counts against the one ability that an activation allows.
func (m means) heroic() bool { return m.kind != itemMeans && m.kind != perGameMeans }

func (m means) option() option {
	return option{ID: m.id, Label: m.name, Detail: m.text}
}

func (s *Session) powerOf(id string) Power {
	for _, p := range s.Powers {
		if slices.Contains(p.Of, id) {
			return p
		}
	}
	return Power{}
}

// meansOf lists all that a hero can use up, spent or not.
func (s *Session) meansOf(h *Hero) []means {
	if h == nil {
		return nil
	}
	all := s.knownMeans(h, abilityMeans, "ability/", s.Catalog.Abilities, h.Abilities)
	all = append(all, s.knownMeans(h, spellMeans, "spell/", s.Catalog.Spells, s.SpellsOf(h))...)
	for _, g := range s.Gear(h) {
		all = append(all, s.gearMeans(h, g)...)
	}
	return all
}

func (s *Session) knownMeans(h *Hero, kind meansKind, ref string, index Index[PowerDef], known []string) []means {
	var all []means
	for i, id := range known {
		if def, ok := index.Get(id); ok && slices.Index(known, id) == i {
			all = append(all, means{
				kind: kind, id: id, ref: ref + id, name: def.Name, text: def.Summary, power: s.powerOf(id),
				uses: occurrences(known, id) * def.UsesPerScenario(), spent: occurrences(s.night().Spent[h.ID], id),
			})
		}
	}
	return all
}

func (s *Session) gearMeans(h *Hero, g Gear) []means {
	def := g.Def
	m := means{
		kind: itemMeans, id: gearKey(g.Item, def.ID), ref: "item/" + def.ID, name: def.Name, text: def.Summary, uses: def.Uses,
		power: s.powerOf(def.ID), item: g.Item, consumable: def.Kind == KindHerb || def.Kind == KindPotion,
	}
	if g.Base.Melee != nil {
		m.weapon = g.Base.ID
	}
	switch {
	case def.Refreshes:
		m.kind, m.spent = perGameMeans, occurrences(s.night().Spent[h.ID], m.id)
	case def.Uses == 0 || g.Item == "":
		return nil
	case len(h.Item(g.Item).Spells) > 0:
		return s.heldSpells(h.Item(g.Item), def)
	default:
		m.spent = h.Item(g.Item).Spent
	}
	return []means{m}
}

// gearKey tells gear apart: a carried item by its own id, a profile's by its kind.
func gearKey(item, def string) string {
	if item != "" {
		return item
	}
	return def
}

func (s *Session) heldSpells(item *Item, def *ItemDef) []means {
	var all []means
	for i, spell := range item.Spells {
		if about := s.Catalog.Spells.aboutOf(spell); slices.Index(item.Spells, spell) == i {
			all = append(all, means{
				kind: heldSpellMeans, id: item.ID + ":" + spell, ref: "spell/" + spell, name: def.Name + ": " + about.Name,
				text: about.Summary, uses: occurrences(item.Spells, spell), power: s.powerOf(spell), item: item.ID, spell: spell,
			})
		}
	}
	return all
}

// ready lists what a hero has left to use at a moment.
func (s *Session) ready(h *Hero, moment Moment) []means {
	return slices.DeleteFunc(s.meansOf(h), func(m means) bool { return m.left() <= 0 || !slices.Contains(m.power.When, moment) })
}

// findMeans looks among what is left by id, or by the id of an item's kind.
func (s *Session) findMeans(h *Hero, what string) (means, error) {
	what = text.ID(what)
	var spent *means
	for _, m := range s.meansOf(h) {
		if m.id != what && m.ref != "item/"+what {
			continue
		}
		if m.left() > 0 {
			return m, nil
		}
		spent = &m
	}
	if spent != nil {
		return means{}, refuse("%s has used %s already in this game.", h.Name, spent.name)
	}
	return means{}, refuse("%s has nothing called %q to use.", h.Name, text.Clip(what))
}

// spend marks off one use.
func (s *Session) spend(h *Hero, m means) error {
	var usedUp bool
	var err error
	switch m.kind {
	case itemMeans:
		usedUp, err = s.SpendUse(h, m.item)
	case heldSpellMeans:
		usedUp, err = s.SpendHeldSpell(h, m.item, m.spell)
	default:
		if s.night().Spent == nil {
			s.night().Spent = map[string][]string{}
		}
		s.night().Spent[h.ID] = append(s.night().Spent[h.ID], m.id)
	}
	if usedUp && !m.consumable {
		s.Run.Tellf(sheet.LinePlain, "That was the last use of %s.", m.name)
	}
	return err
}

// invoke spends the named means during a roll, at most one of them heroic.
func (s *Session) invoke(h *Hero, ids []string, heroicUsed *bool) ([]Power, error) {
	var powers []Power
	for _, id := range ids {
		m, err := s.findMeans(h, id)
		if err != nil {
			return nil, err
		}
		if m.heroic() && *heroicUsed {
			return nil, refuse("A hero can use only one ability or spell in an activation.")
		}
		*heroicUsed = *heroicUsed || m.heroic()
		s.Run.Tellf(sheet.LinePlain, "%s uses %s.", h.Name, m.name)
		if err := s.spend(h, m); err != nil {
			return nil, err
		}
		powers = append(powers, m.power)
	}
	return powers, nil
}

// Uses lists a hero's abilities, spells and items with what is left of each.
func (s *Session) Uses(h *Hero) []sheet.Entry {
	var entries []sheet.Entry
	for _, m := range s.meansOf(h) {
		entries = append(entries, sheet.Entry{ID: m.id, Ref: m.ref, Name: m.name, Text: m.text, Uses: m.uses, Spent: m.spent})
	}
	return entries
}
