package rangers

import (
	"fmt"
	"slices"

	"rangerbook/core/text"
)

const recruitSkillBonus = 3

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
	Choices  []Choice
}

// Owed lists the open choices of everyone who would play now.
func (s *Session) Owed() []Owed {
	var owed []Owed
	for _, h := range s.Company.Party() {
		owed = append(owed, s.OwedBy(h)...)
	}
	return owed
}

// OwedBy lists one hero's open choices.
func (s *Session) OwedBy(h *Hero) []Owed {
	var owed []Owed
	ask := func(kind OwedKind, choices []Choice, format string, args ...any) {
		owed = append(owed, Owed{Hero: h.ID, Kind: kind, Question: fmt.Sprintf(format, args...), Choices: choices})
	}
	profile := s.ProfileOf(h)
	if s.owesOption(h) {
		ask(OwedOption, s.Catalog.OptionChoices(profile), "Choose %s's weapon.", h.Name)
	}
	if owesSkill(h) {
		ask(OwedSkill, s.Catalog.TrainingChoices(profile), "Choose %s's +%d skill.", h.Name, recruitSkillBonus)
	}
	if picks := s.SpellPicks(h); len(h.Spells) < picks {
		ask(OwedSpell, s.Catalog.SpellChoices(), "Choose spell %d of %d for %s.", len(h.Spells)+1, picks, h.Name)
	}
	if item := s.unfilledItem(h); item != nil {
		ask(OwedItemSpell, s.Catalog.SpellChoices(), "Choose a spell for %s's %s.", h.Name, s.Catalog.Items.Name(item.Def))
	}
	if reward, due := s.RewardDue(h); due {
		ask(OwedReward, s.RewardChoices(h), "Claim %s's reward for %d points: %s.", h.Name, reward.At, reward.Label)
	}
	return owed
}

func (s *Session) owesOption(h *Hero) bool { return h.Option == "" && len(s.ProfileOf(h).Options) > 0 }

func owesSkill(h *Hero) bool { return !h.IsRanger() && !h.Trained && h.Guest == "" }

// unfilledItem is a ring or book whose spells have yet to be chosen, or nil.
func (s *Session) unfilledItem(h *Hero) *Item {
	for i, item := range h.Items {
		if def := s.Catalog.Item(item.Def); len(item.Spells)+item.Spent < def.Spells && s.CanUse(h, def) == nil {
			return &h.Items[i]
		}
	}
	return nil
}

// OptionChoices lists the weapons that a profile chooses between.
func (c *Catalog) OptionChoices(p *Profile) []Choice {
	var choices []Choice
	for _, id := range p.Options {
		choices = append(choices, c.Item(id).choice(nil))
	}
	return choices
}

// TrainingChoices lists the skills that a recruit could take its bonus in.
func (c *Catalog) TrainingChoices(p *Profile) []Choice {
	var choices []Choice
	for _, skill := range c.Skills.All() {
		if ranks := p.Skills[skill.ID]; p.mayRoll(skill.ID) {
			choices = append(choices, Choice{ID: skill.ID, Name: skill.Name, Detail: fmt.Sprintf("%+d to %+d", ranks, ranks+recruitSkillBonus)})
		}
	}
	return choices
}

// SpellChoices lists every spell.
func (c *Catalog) SpellChoices() []Choice {
	var choices []Choice
	for _, def := range c.Spells.All() {
		choices = append(choices, def.choice(nil))
	}
	return choices
}

// Settle answers an owed choice.
type Settle struct {
	Hero   string   `json:"hero"`
	Kind   OwedKind `json:"kind"`
	Choice string   `json:"choice,omitempty"`
}

// Verb implements Command.
func (Settle) Verb() string { return "settle" }

// Apply implements Command.
func (c Settle) Apply(s *Session) (string, error) {
	h, err := s.Company.findLiving(c.Hero)
	if err != nil {
		return "", err
	}
	owed := s.OwedBy(h)
	i := slices.IndexFunc(owed, func(o Owed) bool { return string(o.Kind) == text.ID(string(c.Kind)) })
	if i < 0 {
		return "", refuse("%s has no %q choice to make.", h.Name, text.Clip(string(c.Kind)))
	}
	choice, err := pickChoice(owed[i].Choices, c.Choice)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("Choose %s for %s", choice.Name, h.Name), s.settle(h, owed[i].Kind, choice.ID)
}

func (s *Session) settle(h *Hero, kind OwedKind, id string) error {
	switch kind {
	case OwedOption:
		return s.chooseOption(h, id)
	case OwedSkill:
		return s.train(h, id)
	case OwedSpell:
		h.Spells = append(h.Spells, id)
	case OwedItemSpell:
		item := s.unfilledItem(h)
		item.Spells = append(item.Spells, id)
	case OwedReward:
		if err := s.betweenGames(); err != nil {
			return err
		}
		gained, err := s.ClaimReward(h, id)
		s.record(fmt.Sprintf("%s gains %s.", h.Name, gained))
		return err
	}
	return nil
}

func (s *Session) chooseOption(h *Hero, typed string) error {
	p := s.ProfileOf(h)
	if len(p.Options) == 0 {
		return refuse("%s has no choice of weapon.", p.Name)
	}
	if !slices.Contains(p.Options, text.ID(typed)) {
		return refuse("%s takes %s, not %q.", p.Name, s.Catalog.optionsInWords(p), text.Clip(typed))
	}
	h.Option = text.ID(typed)
	for _, def := range s.carried(h) {
		if err := s.excludes(h, s.Catalog.Item(h.Option), def); err != nil {
			return err
		}
	}
	return nil
}

func (s *Session) train(h *Hero, typed string) error {
	skill, err := s.Catalog.Skills.Find(typed)
	if err != nil {
		return err
	}
	if !s.MayRoll(h, skill.ID) {
		return refuse("%s can never roll %s, so the bonus would be wasted.", h.Name, skill.Name)
	}
	h.Trained = true
	h.AddGain("recruited", skill.ID, recruitSkillBonus)
	return nil
}
