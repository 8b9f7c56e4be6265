package custom

import (
	"cmp"
	"maps"
	"slices"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/widgets"
)

// The ids of number fields.
const (
	uses   = "uses"
	slots  = "slots"
	worth  = "worth"
	spells = "spells"
)

var itemKinds = []catalog.Choice{
	{ID: string(catalog.KindMagic), Name: "Magic item"},
	{ID: string(catalog.KindWeapon), Name: "Weapon"},
	{ID: string(catalog.KindArmour), Name: "Armour"},
	{ID: string(catalog.KindPotion), Name: "Potion"},
	{ID: string(catalog.KindHerb), Name: "Herb"},
}

func editItem(host parts.Host, k kind, def catalog.ItemDef) {
	e := newEditor(host, k, def.About)
	def.Kind = cmp.Or(def.Kind, catalog.KindMagic)
	numbers := parts.NewNumbers(150, parts.Number{ID: slots, Label: "Slots taken", Value: float64(*cmp.Or(def.Slots, new(1)))},
		parts.Number{ID: uses, Label: "Uses (0 for no limit)", Value: float64(def.Uses)})
	bases := slices.Insert(host.Company().Content.Gear().Choices, 0, catalog.Choice{Name: "Nothing"})
	e.parts.And(numbers.Parts("numbers")).And(draft.Parts{
		"kind": draft.Value(&def.Kind), "base": draft.OneOf(&def.Base, parts.Among(bases)),
		"refreshes": draft.Value(&def.Refreshes), "magic": draft.Value(&def.Magic),
	})
	e.open(func(about catalog.About) (camp.Define, error) {
		typed, err := numbers.ReadWhole()
		def.About, def.Slots, def.Uses = about, new(typed[slots]), typed[uses]
		return camp.Define{Item: &def}, err
	},
		e.board("Kind", func() []parts.Option {
			return parts.OneOf(itemKinds, string(def.Kind), func(id string) { def.Kind = catalog.ItemKind(id) })
		}),
		e.board("It is a version of", func() []parts.Option { return parts.OneOf(bases, def.Base, func(id string) { def.Base = id }) }),
		paint.Sides(numbers, e.board("Also", func() []parts.Option {
			return []parts.Option{parts.Flag("Uses return each game", &def.Refreshes), parts.Flag("Strikes as magic", &def.Magic)}
		}), 0.58, 0),
		e.modifiers(&def.Modifiers))
}

func editPower(host parts.Host, k kind, def catalog.PowerDef) {
	e := newEditor(host, k, def.About)
	numbers := parts.NewNumbers(150, parts.Number{ID: uses, Label: "Uses a scenario", Value: float64(def.UsesPerScenario())})
	e.parts.And(numbers.Parts("numbers"))
	e.open(func(about catalog.About) (camp.Define, error) {
		typed, err := numbers.ReadWhole()
		def.About, def.Uses = about, typed[uses]
		if k == spellKind {
			return camp.Define{Spell: &def}, err
		}
		return camp.Define{Ability: &def}, err
	}, numbers, e.modifiers(&def.Modifiers))
}

// commoner is the stat line that a new figure starts from.
var commoner = map[string]float64{catalog.Move: 6, catalog.Armour: 10, catalog.Health: 10}

func editProfile(host parts.Host, k kind, def catalog.Profile) {
	e, content := newEditor(host, k, def.About), host.Company().Content
	if def.ID == "" {
		def.Stats = commoner
	}
	stats, skills := parts.ProfileNumbers(content, &def)
	trained := paint.Column(widgets.NewSection("Skills"), skills)
	paint.SetVisible(trained, k == companionKind)
	numbers, traits, gear := worthOf(k, def), content.Traits(), content.Gear()
	e.parts.And(stats.Parts("stats")).And(skills.Parts("skills")).And(numbers.Parts("numbers")).And(draft.Parts{
		"gear": draft.AnyOf(&def.Gear, parts.Among(gear.Choices)), "traits": draft.AnyOf(&def.Tags, parts.Among(traits.Choices)),
	})
	e.open(func(about catalog.About) (camp.Define, error) {
		line, badStat := stats.Read()
		ranks, badSkill := skills.ReadWhole()
		typed, badNumber := numbers.ReadWhole()
		maps.DeleteFunc(ranks, func(_ string, rank int) bool { return rank == 0 })
		def.About, def.Stats, def.Skills = about, line, ranks
		err := cmp.Or(badStat, badSkill, badNumber)
		if k == creatureKind {
			def.XP = typed[worth]
			return camp.Define{Creature: &def}, err
		}
		def.Cost, def.SpellPicks = typed[worth], typed[spells]
		return camp.Define{Companion: &def}, err
	},
		paint.Sides(stats, numbers, 0.3, 0),
		e.board("Gear, which the stats above already count", func() []parts.Option {
			return parts.Options(gear.Options(def.Gear), func(taken []string) { def.Gear = taken })
		}),
		e.board("Traits", func() []parts.Option {
			return parts.Options(traits.Options(def.Tags), func(tags []string) { def.Tags = tags })
		}),
		trained)
}

func worthOf(k kind, def catalog.Profile) *parts.Numbers {
	if k == creatureKind {
		return parts.NewNumbers(100, parts.Number{ID: worth, Label: "XP for a kill", Value: float64(def.XP)})
	}
	return parts.NewNumbers(100, parts.Number{ID: worth, Label: "Cost in RP", Value: float64(def.Cost)},
		parts.Number{ID: spells, Label: "Spells it picks", Value: float64(def.SpellPicks)})
}
