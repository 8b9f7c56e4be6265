package camp

import (
	"cmp"
	"fmt"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// OpenChoices finds and settles what heroes still have to choose.
type OpenChoices struct {
	run     *scenario.Runner
	catalog *catalog.Catalog
	company *company.Company
	roster  *company.Roster
}

// OwedKind is a sort of choice that a hero still has to make.
type OwedKind string

// The choices that can be owed.
const (
	OwedOption    OwedKind = "option"
	OwedSkill     OwedKind = "skill"
	OwedSpell     OwedKind = "spell"
	OwedItemSpell OwedKind = "item-spell"
	OwedReward    OwedKind = "reward"
)

// Owed is an open choice. Settle answers it.
type Owed struct {
	Hero     string
	Kind     OwedKind
	Question string
	Choices  []catalog.Choice
}

// All lists the open choices of everyone who would play now.
func (oc *OpenChoices) All() []Owed {
	var owed []Owed
	for _, h := range oc.company.Party() {
		owed = append(owed, oc.Of(h)...)
	}
	return owed
}

// Of lists one hero's open choices.
func (oc *OpenChoices) Of(h *company.Hero) []Owed {
	var owed []Owed
	ask := func(kind OwedKind, choices []catalog.Choice, format string, args ...any) {
		owed = append(owed, Owed{Hero: h.ID, Kind: kind, Question: fmt.Sprintf(format, args...), Choices: choices})
	}
	profile := oc.roster.Member(h).BaseProfile()
	if oc.roster.Kit(h).OwesOption() {
		ask(OwedOption, oc.catalog.OptionChoices(profile), "Choose %s's weapon.", h.Name)
	}
	if owesSkill(h) {
		ask(OwedSkill, oc.roster.Member(h).Catalog().TrainingChoices(profile), "Choose %s's +%d skill.", h.Name, oc.roster.Member(h).Rules().Recruitment.SkillBonus)
	}
	if picks := oc.roster.Member(h).SpellPicks(); len(h.Spells) < picks {
		ask(OwedSpell, oc.roster.Member(h).Limits().Choices(catalog.PartSpell), "Choose spell %d of %d for %s.", len(h.Spells)+1, picks, h.Name)
	}
	if item := oc.roster.Kit(h).UnfilledItem(); item != nil {
		ask(OwedItemSpell, oc.roster.Member(h).Catalog().SpellChoices(), "Choose a spell for %s's %s.", h.Name, oc.catalog.Items.Name(item.Def))
	}
	if reward, due := oc.roster.Advancement(h).RewardDue(); due {
		ask(OwedReward, oc.roster.Advancement(h).RewardChoices(), "Claim %s's reward for %d points: %s.", h.Name, reward.At, reward.Label())
	}
	return owed
}

func owesSkill(h *company.Hero) bool { return !h.IsRanger() && !h.Trained && h.Guest == "" }

// Settle answers an owed choice.
type Settle struct {
	Hero   string   `json:"hero"`
	Kind   OwedKind `json:"kind"`
	Choice string   `json:"choice,omitempty"`
}

func (Settle) Verb() string { return "settle" }

func (c Settle) Apply(oc *OpenChoices) (string, error) {
	h, err := oc.company.FindLiving(c.Hero)
	if err != nil {
		return "", err
	}
	owed := oc.Of(h)
	i := slices.IndexFunc(owed, func(o Owed) bool { return string(o.Kind) == text.ID(string(c.Kind)) })
	if i < 0 {
		return "", text.Refuse("%s has no %q choice to make.", h.Name, text.Clip(string(c.Kind)))
	}
	choice, err := catalog.PickChoice(owed[i].Choices, c.Choice)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("Choose %s for %s", choice.Name, h.Name), oc.settle(h, owed[i].Kind, choice.ID)
}

func (oc *OpenChoices) settle(h *company.Hero, kind OwedKind, id string) error {
	switch kind {
	case OwedOption:
		return oc.roster.Kit(h).ChooseOption(id)
	case OwedSkill:
		return oc.roster.Member(h).Train(id)
	case OwedSpell:
		h.Spells = append(h.Spells, id)
	case OwedItemSpell:
		item := oc.roster.Kit(h).UnfilledItem()
		item.Spells = append(item.Spells, id)
	case OwedReward:
		if err := oc.roster.BetweenGames(); err != nil {
			return err
		}
		gained, err := oc.roster.Advancement(h).ClaimReward(id)
		oc.run.Journal.Tellf(sheet.LinePlain, "%s gains %s.", h.Name, gained)
		return err
	}
	return nil
}

// PrepareSpells picks a conjuror's spells for the next scenario.
type PrepareSpells struct {
	Hero   string   `json:"hero"`
	Spells []string `json:"spells,omitempty"`
}

func (PrepareSpells) Verb() string { return "prepare-spells" }

func (c PrepareSpells) Apply(oc *OpenChoices) (string, error) {
	h, err := oc.company.FindLiving(c.Hero)
	if err := cmp.Or(err, oc.roster.BetweenGames()); err != nil {
		return "", err
	}
	return "Prepare " + h.Name + "'s spells", oc.roster.Member(h).SetPreparedSpells(c.Spells)
}
