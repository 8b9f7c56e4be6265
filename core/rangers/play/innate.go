package play

import (
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Trade gives up an unspent spell for an innate one, or an ability for an innate ability, until the game ends.
type Trade struct {
	Hero string `json:"hero"`
	For  string `json:"for"`
}

func (Trade) Verb() string { return "trade" }

// Check implements sheet.Checked.
func (c Trade) Check(ac *Actions) error {
	h, err := ac.heroOnTable(c.Hero)
	if err != nil {
		return err
	}
	take := text.ID(c.For)
	if !slices.Contains(ac.roster.Member(h).Nature().All().Innate, take) {
		return text.Refuse("%s has nothing innate called %q.", h.Name, text.Clip(c.For))
	}
	if len(ac.tradable(h, take)) == 0 {
		return text.Refuse("%s has no other unspent %s to trade.", h.Name, ac.catalog.PartOf(take).Kind())
	}
	return nil
}

func (c Trade) Apply(ac *Actions) (string, error) {
	if err := c.Check(ac); err != nil {
		return "", err
	}
	h, _ := ac.heroOnTable(c.Hero)
	take := text.ID(c.For)
	ac.run.Push(scenario.Frame{Kind: taskTrade, Ref: take, Context: scenario.Context{Figure: h.ID}})
	return h.Name + " trades for " + ac.catalog.LessonName(take), nil
}

// Trades offers each of a hero's innate spells and abilities.
func (ac *Actions) Trades(h *company.Hero) (offers []sheet.Action) {
	innate := ac.roster.Member(h).Nature().All().Innate
	for _, id := range slice.SortedSet(innate) {
		offers = append(offers, sheet.Offer(ac, "Trade for "+ac.catalog.LessonName(id), Trade{Hero: h.ID, For: id}))
	}
	return offers
}

// tradable lists the powers of the same sort of which a hero has a whole copy unspent.
func (ac *Actions) tradable(h *company.Hero, take string) (options []sheet.Option) {
	kind := company.UsableAbility
	part := ac.catalog.PartOf(take)
	if part == catalog.PartSpell {
		kind = company.UsableSpell
	}
	inHand := ac.roster.Member(h).InHand(part)
	for _, u := range ac.roster.Powers(h).All() {
		if u.Kind == kind && u.ID != take && u.Left()*slice.Count(inHand, u.ID) >= u.Left()+u.Spent {
			options = append(options, u.Option())
		}
	}
	return options
}

func (ac *Actions) askTrade(h *company.Hero, st scenario.ScriptStep) *sheet.Prompt {
	options := ac.tradable(h, st.Ref)
	if len(options) < 2 {
		return nil
	}
	return &sheet.Prompt{Kind: sheet.Choose, Title: "What does " + h.Name + " give up for " + ac.catalog.LessonName(st.Ref) + "?", Options: options}
}

func (ac *Actions) doTrade(h *company.Hero, st scenario.ScriptStep, a scenario.Answer) error {
	options := ac.tradable(h, st.Ref)
	if len(options) == 0 {
		return nil
	}
	give := options[max(slices.IndexFunc(options, func(o sheet.Option) bool { return o.ID == a.Choice }), 0)]
	ac.roster.Member(h).Alter(func(a *company.Alteration) { a.Trades = append(a.Trades, company.Trade{Give: give.ID, Take: st.Ref}) })
	ac.run.Journal.Tellf(sheet.LinePlain, "%s trades %s for %s.", h.Name, give.Label, ac.catalog.LessonName(st.Ref))
	return nil
}
