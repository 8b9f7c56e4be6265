package company

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/stat"
)

// Roll is a stat or skill as a figure adds it to a die.
func (fs *Figures) Roll(f *scenario.Figure, id string) stat.Value {
	v := fs.Value(f, id)
	v.Parts = append(v.Parts, fs.Value(f, catalog.ToRolls).Parts...)
	for i, part := range v.Parts {
		v.Parts[i] = part.Given(catalog.WhenRolled)
	}
	return v
}

// floored gives back what a status takes from Move past its floor. It takes a nil figure.
func (fs *Figures) floored(f *scenario.Figure, v stat.Value) stat.Value {
	if f == nil || v.ID != catalog.Move {
		return v
	}
	for _, floor := range fs.run.Statuses().Parts(f, catalog.ToLeastMove) {
		without := stat.Value{Parts: slice.Filter(v.Parts, func(p stat.Part) bool { return p.Source != floor.Source })}
		if short := min(floor.By, without.Effective()) - v.Effective(); short > 0 {
			v.Parts = append(v.Parts, stat.Part{Source: fmt.Sprintf("%s stops at %g:", floor.Source, floor.By), By: short})
		}
	}
	return v
}

// auraParts is what the creatures on the table do for one, once for each kind.
func (fs *Figures) auraParts(f *scenario.Figure, id string) []stat.Part {
	if fs.run.Game == nil {
		return nil
	}
	var parts []stat.Part
	is := func(tag string) bool { return fs.run.Query().Is(f, tag) }
	for _, friend := range fs.run.Game.Figures {
		if friend.Hero || friend.Place != sheet.OnTable {
			continue
		}
		if p := fs.Profile(friend); len(p.Aura.Modifiers) > 0 && (len(p.Aura.Tags) == 0 || slices.ContainsFunc(p.Aura.Tags, is)) {
			parts = slice.AppendNew(parts, stat.Parts(p.Name, id, p.Aura.Modifiers)...)
		}
	}
	return parts
}

// SwimParts lists what a figure's armour and shield cost in deep water.
func (fs *Figures) SwimParts(f *scenario.Figure) []stat.Part {
	gear := fs.catalog.ProfileGear(fs.Profile(f).Gear)
	if h := fs.HeroOf(f); h != nil {
		gear = fs.roster.Kit(h).Gear()
	}
	var parts []stat.Part
	for _, g := range gear {
		if g.Base.Swim != 0 {
			parts = slice.AppendNew(parts, stat.Part{Source: g.Base.Name, By: float64(g.Base.Swim)})
		}
	}
	return parts
}

// Grants reports whether a figure has a tag by what it knows or carries, or an immunity by the rules.
func (fs *Figures) Grants(f *scenario.Figure, tag string) bool {
	if to, immunity := strings.CutPrefix(tag, script.ImmuneTo); immunity {
		is := func(tag string) bool { return !strings.HasPrefix(tag, script.ImmuneTo) && fs.run.Query().Is(f, tag) }
		if slices.ContainsFunc(fs.catalog.Rules.Immunities[to], is) {
			return true
		}
	}
	h := fs.HeroOf(f)
	return h != nil && fs.roster.Member(h).gains(tag)
}

func (h Member) gains(tag string) bool {
	if tag == catalog.TagFullyTrained {
		return h.Progress >= h.Rules().Progression.End()
	}
	in := func(index catalog.Index[catalog.PowerDef]) func(string) bool {
		return func(id string) bool {
			def, ok := index.Get(id)
			return ok && slices.Contains(def.Tags, tag)
		}
	}
	return slices.ContainsFunc(h.AllAbilities(), in(h.catalog.Abilities)) || slices.ContainsFunc(h.AllSpells(), in(h.catalog.Spells)) ||
		slices.ContainsFunc(h.Items, func(item Item) bool {
			def := h.Kit().working(item)
			return slices.Contains(def.Tags, tag) && h.Kit().CanUse(def) == nil
		})
}

// Situation is what the rules can tell of the circumstances of a roll.
type Situation struct {
	// Holds lists those that are so. Foe and Spell are nil and empty if there is none.
	Holds []string
	Foe   *scenario.Figure
	Spell string
}

// Sift sorts modifiers into those that count in a situation and those that hang
// on something that only the players can judge. The rest are dropped.
func (fs *Figures) Sift(parts []stat.Part, s Situation) (count, open []stat.Part) {
	for _, part := range parts {
		left, possible := fs.judge(part.When, s)
		switch part.When = left; {
		case !possible:
		case left == "":
			count = append(count, part)
		default:
			open = append(open, part)
		}
	}
	return count, open
}

// Meets reports whether nothing in a situation rules out some circumstances.
func (fs *Figures) Meets(when string, s Situation) bool {
	_, possible := fs.judge(when, s)
	return possible
}

func (fs *Figures) judge(when string, s Situation) (left string, possible bool) {
	var open []string
	for circumstance := range strings.FieldsSeq(when) {
		switch holds, known := fs.tell(circumstance, s); {
		case !known:
			open = append(open, circumstance)
		case !holds:
			return "", false
		}
	}
	return strings.Join(open, " "), true
}

func (fs *Figures) tell(circumstance string, s Situation) (holds, known bool) {
	tag, against := strings.CutPrefix(circumstance, catalog.Against)
	spell, casting := strings.CutPrefix(circumstance, catalog.CastingSpell)
	switch {
	case slices.Contains(s.Holds, circumstance):
		return true, true
	case against && s.Foe == nil:
		// An attack by no figure is against nobody, but only the players know what a check is against.
		return false, !slices.Contains(s.Holds, InCheck)
	case against:
		return fs.run.Query().Is(s.Foe, tag), true
	case casting:
		return spell == s.Spell, true
	case circumstance == catalog.WhenCasting:
		return s.Spell != "", true
	}
	return false, slices.Contains(catalog.Circumstances, circumstance)
}

// InCheck holds in the situation of a skill or stat roll.
const InCheck = "in-a-check"

// Adds is what a figure's modifiers add to one number of a power that it uses. It takes a nil figure.
func (fs *Figures) Adds(user *scenario.Figure, to, power string) int {
	if user == nil || power == "" {
		return 0
	}
	parts, _ := fs.Sift(fs.Value(user, to).Parts, Situation{Spell: fs.catalog.SpellID(power)})
	return stat.Sum(parts)
}
