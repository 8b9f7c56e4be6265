package catalog

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/emblem"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/stat"
	"rangerbook/core/text"
)

func (a About) entry(kind string) sheet.Entry {
	return sheet.Entry{ID: a.ID, Ref: kind + "/" + a.ID, Name: a.Name, Text: a.Summary, Page: a.Page, Book: a.Book}
}

// explained adds the rules that a player's own summary may not mention.
func (a About) explained(modifiers []stat.Modifier, more ...string) About {
	if a.SpeltOut() {
		a.Summary = text.Spaced(sentence("", modifierTerms(modifiers), ", "), sentence("", more, ". "), a.Summary)
	}
	return a
}

func (d *PowerDef) inWords() About { return d.explained(d.Modifiers, gainedTags(d.Tags)...) }

func modifierTerms(modifiers []stat.Modifier) []string {
	terms := make([]string, len(modifiers))
	for i, m := range modifiers {
		amount := fmt.Sprintf("%+g %s", m.By, text.Label(m.To))
		switch m.To {
		case Slots:
			amount = fmt.Sprintf("%+g item %s", m.By, map[bool]string{true: "slot", false: "slots"}[math.Abs(m.By) == 1])
		case ToMostDamage:
			amount = fmt.Sprintf("deals %g damage at most", m.By)
		case ToMostDamageTaken:
			amount = fmt.Sprintf("takes %g damage at most", m.By)
		}
		terms[i] = strings.TrimSpace(amount + " " + strings.ReplaceAll(WithoutCustom(m.When), "-", " "))
	}
	return terms
}

// PowerEntries lists abilities or spells. Copies become tick boxes on one entry.
func PowerEntries(index Index[PowerDef], kind string, ids []string) []sheet.Entry {
	var entries []sheet.Entry
	for _, id := range slice.Distinct(ids) {
		def := cmp.Or(index.byID[id], &PowerDef{About: index.Info(id)})
		entry := def.inWords().entry(kind)
		entry.Uses = slice.Count(ids, id) * def.UsesPerScenario()
		entries = append(entries, entry)
	}
	return entries
}

func (c *Catalog) GearEntry(def *ItemDef) sheet.Entry {
	entry := def.entry("item")
	entry.Uses, entry.Text = def.Uses, c.itemRules(def)
	entry.Ordinary = def.Kind == KindBasic && def.Uses == 0
	if def.Hidden() {
		entry.Ref = ""
	}
	return entry
}

// itemRules is an item's own line of rules, followed by its base item's.
func (c *Catalog) itemRules(def *ItemDef) string {
	base := c.BaseOf(def)
	plain := base.Melee != nil && *base.Melee == Melee{}
	own := def.explained(def.Modifiers, slices.Concat(c.gearRules(def), gainedTags(def.Tags))...).Summary
	if u := def.Unlock; u != nil && u.Lasts {
		own = strings.TrimSpace(own + " Needs " + u.Roll() + " to unlock for good: one try a game.")
	} else if u != nil {
		own = strings.TrimSpace(own + " Needs " + u.Roll() + " to unlock for a game: one try.")
	}
	if base == def || plain || def.SpeltOut() && def.IsWeapon() {
		return own
	}
	return strings.TrimSpace(own + " " + base.Summary)
}

func (c *Catalog) InjuryEntries(ids []string) []sheet.Entry {
	var entries []sheet.Entry
	for _, id := range slice.Distinct(ids) {
		entry := c.Injuries.Info(id).entry("injury")
		if n := slice.Count(ids, id); n > 1 {
			entry.Name += fmt.Sprintf(" ×%d", n)
		}
		entries = append(entries, entry)
	}
	return entries
}

// TraitEntries puts a profile's tags, one-off traits and special numbers into words.
func (c *Catalog) TraitEntries(p *Profile) []sheet.Entry {
	var entries []sheet.Entry
	if p.SpeltOut() && p.Summary != "" {
		entries = append(entries, sheet.Entry{Name: "Special rule", Text: p.Summary, Unnamed: true})
	}
	for _, trait := range c.traitsOf(p) {
		entries = append(entries, c.TraitRules(trait).entry("trait"))
	}
	add := func(has bool, name, text string) {
		if has {
			entries = append(entries, sheet.Entry{Name: name, Text: text})
		}
	}
	for _, trait := range p.Traits {
		add(true, trait.Name, trait.Summary)
	}
	entries = append(entries, c.ownEntries(p)...)
	add(p.Disease > 0, fmt.Sprintf("Disease (TN%d)", p.Disease), "A figure it wounds rolls current Health or is sick next scenario.")
	add(p.Horrific > 0, fmt.Sprintf("Horrific (TN%d)", p.Horrific), `Pass Will to engage it, or stop 2" short with your activation over.`)
	add(p.HalvesNonMagic, "Half Immune", "Takes half damage, rounded down, from weapons that are not magic.")
	add(p.MissileCap > 0, "Shrugs Off Missiles", fmt.Sprintf("Arrows, bolts and knives deal it %d damage at most.", p.MissileCap))
	add(p.Magic, "Magic Attacks", "All its attacks count as magic.")
	add(len(p.PermittedSkills) > 0, "Limited Skills", "Rolls only "+strings.Join(c.Skills.Names(p.PermittedSkills), ", ")+".")
	add(len(p.AutoPass) > 0, "Never Fails", "Always passes "+strings.Join(c.Skills.Names(p.AutoPass), " and ")+" rolls.")
	add(p.SpellPicks > 0, "Prepared Spells", "Chooses its spells afresh before each scenario.")
	add(p.SpeltOut() && len(p.RangerModifiers) > 0, "For Its Ranger", sentence("", modifierTerms(p.RangerModifiers), ", "))
	add(p.SpeltOut() && len(p.Aura.Modifiers) > 0, "Aura", sentence(auraOpening(p.Aura), modifierTerms(p.Aura.Modifiers), ", "))
	if m := p.Missile; m != nil {
		add(true, "Missile Attack", fmt.Sprintf(`Range %d", %+d damage.`, m.Range, m.Damage))
	}
	return entries
}

func (c *Catalog) OptionsInWords(p *Profile) string {
	return strings.Join(c.Items.Names(p.Options), " or ")
}

// ProfileSheet is the card of a creature, or of a companion not yet hired.
func (c *Catalog) ProfileSheet(p *Profile) sheet.Figure {
	health := int(p.Stats[Health])
	f := sheet.Figure{
		ID: p.ID, Name: p.Name, Kind: p.Name, Health: health, MaxHealth: health,
		Portrait:  sheet.Portrait{Emblem: emblem.New(c.Device(p), p.ID), Kind: p.ID},
		Facts:     []sheet.Fact{{Label: "XP", Value: strconv.Itoa(p.XP)}},
		Abilities: PowerEntries(c.Abilities, "ability", c.NatureOf(p).All().Abilities),
		Spells:    PowerEntries(c.Spells, "spell", c.NatureOf(p).All().Spells),
		Traits:    c.TraitEntries(p),
	}
	if companion, _ := c.Companions.Get(p.ID); companion == p {
		f.Facts = []sheet.Fact{{Label: "Cost", Value: strconv.Itoa(p.Cost)}}
	}
	for _, id := range StatIDs {
		f.Stats = append(f.Stats, c.ProfileValue(p, id))
	}
	for _, skill := range c.Skills.All() {
		if p.Skills[skill.ID] != 0 {
			f.Skills = append(f.Skills, c.ProfileValue(p, skill.ID))
		}
	}
	for _, id := range p.Gear {
		f.Gear = append(f.Gear, c.GearEntry(c.Item(id)))
	}
	if len(p.Options) > 0 {
		f.Gear = slices.Insert(f.Gear, 0, sheet.Entry{Name: c.OptionsInWords(p), Text: "Chosen when first hired."})
	}
	return f
}

// Device is the sign that stands for a profile where it has no photo.
func (c *Catalog) Device(p *Profile) emblem.Device {
	carries := func(fits func(*ItemDef) bool) bool {
		return slices.ContainsFunc(slices.Concat(p.Gear, p.Options), func(id string) bool { return fits(c.Item(id)) })
	}
	switch {
	case p.Is(TagUndead):
		return emblem.Skull
	case p.Is(TagFlying):
		return emblem.Wing
	case p.Is(TagAnimal):
		return emblem.Paw
	case p.SpellPicks > 0 || len(p.Spells) > 0:
		return emblem.Flame
	case carries(func(def *ItemDef) bool { return def.Missile != nil && !def.Knife }):
		return emblem.Bow
	case !c.Companions.Has(p.ID) && p.XP > 0: // one who is worth nothing to kill is no monster
		return emblem.Claws
	case carries(func(def *ItemDef) bool { return def.Worn != "" && len(def.Excludes) > 0 }):
		return emblem.Shield
	case carries(func(def *ItemDef) bool { return def.TwoHanded }):
		return emblem.Axe
	}
	return emblem.Arms(p.ID)
}
