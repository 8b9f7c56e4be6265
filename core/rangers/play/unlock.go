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

// Unlock has a hero make the roll that an item needs.
type Unlock struct {
	Hero string `json:"hero"`
	Item string `json:"item"`
}

func (Unlock) Verb() string { return "unlock" }

// locked lists the gear of a hero that waits for its roll.
func (ac *Actions) locked(h *company.Hero) []catalog.Gear {
	return slice.Filter(ac.roster.Kit(h).Gear(), func(g catalog.Gear) bool { return g.Locked })
}

func (c Unlock) find(ac *Actions) (*company.Hero, catalog.Gear, error) {
	h, err := ac.heroOnTable(c.Hero)
	if err != nil {
		return nil, catalog.Gear{}, err
	}
	err = text.Refuse("%s has nothing called %q to unlock.", h.Name, text.Clip(c.Item))
	for _, g := range ac.locked(h) {
		if id := text.ID(c.Item); g.Item != id && g.Def.ID != id {
			continue
		}
		if !slices.Contains(ac.roster.Member(h).Altered().Tried, g.Key()) {
			return h, g, nil
		}
		err = text.Refuse("%s has tried %s already in this game.", h.Name, g.Def.Name)
	}
	return nil, catalog.Gear{}, err
}

// Check implements sheet.Checked.
func (c Unlock) Check(ac *Actions) error {
	_, _, err := c.find(ac)
	return err
}

func (c Unlock) Apply(ac *Actions) (string, error) {
	h, g, err := c.find(ac)
	if err != nil {
		return "", err
	}
	key := g.Key()
	ac.roster.Member(h).Alter(func(a *company.Alteration) { a.Tried = append(a.Tried, key) })
	label := h.Name + " tries to unlock " + g.Def.Name
	ac.run.Journal.Tell(sheet.LinePlain, label+".")
	roll := (&scenario.Improvised{Targets: g.Def.Unlock.Test, OnPass: taskUnlocked}).On(h.ID)
	roll.Item = key
	ac.run.Push(roll)
	return label, nil
}

// Unlocks offers the roll for each of a hero's locked items.
func (ac *Actions) Unlocks(h *company.Hero) (offers []sheet.Action) {
	for _, g := range ac.locked(h) {
		offer := sheet.Offer(ac, "Unlock "+g.Def.Name, Unlock{Hero: h.ID, Item: g.Key()})
		offer.Note = g.Def.Unlock.Roll()
		offers = append(offers, offer)
	}
	return offers
}

func (ac *Actions) doUnlocked(h *company.Hero, st scenario.ScriptStep, _ scenario.Answer) error {
	for _, g := range ac.locked(h) {
		if g.Key() != st.Item {
			continue
		}
		if g.Def.Unlock.Lasts && g.Item != "" {
			h.Item(g.Item).Unlocked = true
		}
		ac.roster.Member(h).Alter(func(a *company.Alteration) { a.Unlocked = append(a.Unlocked, st.Item) })
		ac.run.Journal.Tellf(sheet.LineReward, "%s unlocks %s.", h.Name, g.Def.Name)
		ac.figures.Refit(h)
	}
	return nil
}
