package rangers

import (
	"cmp"
	"fmt"
	"slices"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

const builtSource = "built"

// BuildChoices lists a part's options, each with the reason it cannot be added.
// For the two kinds of bare point, ask CheckBuild about b.With or b.Without.
func (s *Session) BuildChoices(b Build, part BuildPart) []Choice {
	var choices []Choice
	for _, about := range s.buildOptions(part) {
		choices = append(choices, about.choice(s.CheckBuild(b.With(part, about.ID))))
	}
	return choices
}

var statSummaries = map[string]string{
	Move: "Inches in a move.", Fight: "Wins melees and dodges shots.", Shoot: "Hits with bow and knife.",
	Armour: "Comes off every blow taken.", Will: "Resists fear and magic.", Health: "Damage borne before falling.",
}

func (s *Session) buildOptions(part BuildPart) []About {
	var options []About
	switch part {
	case PartStat:
		for _, id := range StatIDs {
			options = append(options, About{ID: id, Name: text.Label(id), Summary: statSummaries[id]})
		}
	case PartAbility:
		options = s.Catalog.Abilities.abouts()
	case PartSpell:
		options = s.Catalog.Spells.abouts()
	case PartSkill:
		options = s.Catalog.Skills.abouts()
	case PartItem:
		for _, def := range s.Catalog.ItemsOfKind(KindBasic) {
			options = append(options, def.About)
		}
	}
	return options
}

// BuildWarnings lists what is legal in a build but probably not meant.
func (s *Session) BuildWarnings(b Build) []string {
	var warnings []string
	if left := b.PointsLeft(); left > 0 {
		warnings = append(warnings, text.Count(left, "build point")+" unspent. They are lost once the ranger has played.")
	}
	if left := b.RanksLeft(); left > 0 {
		warnings = append(warnings, text.Count(left, "skill rank")+" still to place.")
	}
	trial := s.scratch()
	ranger := &Hero{}
	trial.applyBuild(ranger, b)
	return append(warnings, trial.GearWarnings(ranger)...)
}

// GearWarnings lists what is missing from a hero's kit, or of no use in it.
func (s *Session) GearWarnings(h *Hero) []string {
	var warnings []string
	gear := s.Gear(h)
	for _, g := range gear {
		if m := g.Base.Missile; m != nil && !hasAmmunition(gear, m) {
			warnings = append(warnings, fmt.Sprintf("%s cannot shoot without a %s.", g.Def.Name, s.Catalog.Items.Name(m.Needs)))
		}
	}
	if s.MeleeWeapons(h)[0].Name == unarmed.Name && !s.owesOption(h) {
		warnings = append(warnings, "No hand-to-hand weapon: -2 Fight and -2 damage in melee.")
	}
	for _, def := range s.carried(h) {
		if err := s.CanUse(h, def); err != nil {
			warnings = append(warnings, err.Error())
		}
	}
	return warnings
}

// PreviewBuild is the sheet that a build would give. Rebuilding is the id of
// the ranger being reopened, or empty for a new one.
func (s *Session) PreviewBuild(b Build, rebuilding string) sheet.Band {
	trial := s.scratch()
	ranger := &Hero{ID: cmp.Or(rebuilding, "draft"), Name: cmp.Or(b.Name, "New ranger"), Standing: Active}
	trial.applyBuild(ranger, b)
	return trial.BandSheet(ranger)
}

// scratch is a session in which heroes and items can be made and thrown away.
// The heroes already there are shared, and must not be changed.
func (s *Session) scratch() *Session {
	trial, company := *s, *s.Company
	company.Heroes = slices.Clone(company.Heroes)
	trial.Company = &company
	return &trial
}

// applyBuild gives a ranger what a build buys, in place of any earlier build.
func (s *Session) applyBuild(h *Hero, b Build) {
	if old := h.Build; old != nil {
		for _, id := range slices.Concat(old.Abilities, b.Abilities) {
			h.Abilities = withoutOne(h.Abilities, id)
		}
		for _, id := range old.Spells {
			h.Spells = withoutOne(h.Spells, id)
		}
	}
	h.Abilities, h.Spells = slices.Concat(b.Abilities, h.Abilities), slices.Concat(b.Spells, h.Spells)

	later := slices.DeleteFunc(h.Gains, func(g Gain) bool { return g.Source == builtSource && !g.Correction })
	h.Gains = nil
	for _, id := range b.Stats {
		h.AddGain(builtSource, id, 1)
	}
	for _, skill := range s.Catalog.Skills.All() {
		if ranks := b.Skills[skill.ID]; ranks > 0 {
			h.AddGain(builtSource, skill.ID, float64(ranks))
		}
	}
	if b.Points.Recruitment > 0 {
		h.AddGain(builtSource, BaseRecruitment, float64(b.Points.Recruitment*RecruitmentPerPoint))
	}
	h.Gains = append(h.Gains, later...)

	h.Items = nil
	for _, id := range b.Items {
		h.Items = append(h.Items, s.Company.NewItem(id))
	}
	b.Name, b.Items = "", nil // the hero's own are the ones that count
	h.Build = &b
}

// BuildOf reopens a ranger's build with his present name and basic gear, or
// says why it is closed.
func (s *Session) BuildOf(h *Hero) (Build, error) {
	if h.Build == nil {
		return Build{}, refuse("%s was not made in the builder. Use a correction instead.", h.Name)
	}
	if h.Played {
		return Build{}, refuse("%s has played, so the build is closed. Use a correction instead.", h.Name)
	}
	b := *h.Build
	b.Name = h.Name
	for _, def := range s.carried(h) {
		if used, limit := b.Used(PartItem); def.Kind == KindBasic && used < limit {
			b.Items = append(b.Items, def.ID)
		}
	}
	return b, nil
}
