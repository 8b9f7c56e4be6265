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

// Supply moves items between heroes and the home store.
type Supply struct {
	run     *scenario.Runner
	catalog *catalog.Catalog
	company *company.Company
	roster  *company.Roster
	figures *company.Figures
}

// CanReach says why the items of a hero, or of the store (nil), are out of reach.
func (s *Supply) CanReach(h *company.Hero) error {
	switch {
	case s.company.OnMission && h == nil:
		return text.Refuse("The store is at home, out of reach until the mission ends.")
	case s.company.OnMission && h.Standing == company.Reserve:
		return text.Refuse("%s is at home, out of reach until the mission ends.", h.Name)
	case s.run.Game != nil && s.run.Ready() == nil && h != nil:
		// At the table it takes an action in base contact, which is the players' to see to.
		_, err := s.figures.OnTable(h.ID)
		return err
	}
	return s.roster.BetweenGames()
}

// canReceive is CanCarry for a hero or the store.
func (s *Supply) canReceive(to *company.Hero, def *catalog.ItemDef) error {
	if to != nil {
		return s.roster.Kit(to).CanCarry(def)
	}
	if len(s.company.Store) >= catalog.MaxEntries {
		return text.Refuse("The store holds at most %d things.", catalog.MaxEntries)
	}
	return nil
}

// releasable finds an item that a hero or the store can let go of.
func (s *Supply) releasable(from *company.Hero, item string) (int, error) {
	i := company.IndexOfItem(*s.company.ItemsOf(from), item)
	if from != nil {
		return i, cmp.Or(s.CanReach(from), s.roster.Kit(from).CanPartWith(item))
	}
	if i < 0 {
		return i, text.Refuse("There is no %q in the store.", text.Clip(item))
	}
	return i, s.CanReach(nil)
}

func (s *Supply) release(from *company.Hero, item string) (company.Item, error) {
	i, err := s.releasable(from, item)
	if err != nil {
		return company.Item{}, err
	}
	items := s.company.ItemsOf(from)
	released := (*items)[i]
	*items = slices.Delete(*items, i, i+1)
	return released, nil
}

// CanMove says why an item cannot pass between two holders. Nil is the store.
func (s *Supply) CanMove(from *company.Hero, item string, to *company.Hero) error {
	i, err := s.releasable(from, item)
	if err != nil {
		return err
	}
	if from == to {
		return text.Refuse("It is already with %s.", company.HolderName(to))
	}
	return cmp.Or(s.CanReach(to), s.canReceive(to, s.catalog.Item((*s.company.ItemsOf(from))[i].Def)))
}

// Destinations lists everywhere that an item could go. Nil is the store.
func (s *Supply) Destinations(from *company.Hero, item string) []catalog.Choice {
	i := company.IndexOfItem(*s.company.ItemsOf(from), item)
	if i < 0 {
		return nil
	}
	def := s.catalog.Item((*s.company.ItemsOf(from))[i].Def)
	var choices []catalog.Choice
	for _, ranger := range s.company.Rangers() {
		for _, h := range append([]*company.Hero{ranger}, s.company.Followers(ranger)...) {
			if h != from {
				kit := s.roster.Kit(h)
				detail := cmp.Or(text.Reason(kit.CanUse(def)), text.Count(max(kit.Slots()-kit.SlotsUsed(), 0), "slot")+" free")
				choices = append(choices, catalog.Choice{ID: h.ID, Name: h.Name, Detail: detail, Why: text.Reason(s.CanMove(from, item, h))})
			}
		}
	}
	if from != nil {
		choices = append(choices, catalog.Choice{ID: company.StoreID, Name: "The store", Why: text.Reason(s.CanMove(from, item, nil))})
	}
	return choices
}

// MoveItem passes an item between heroes, or to or from the store.
type MoveItem struct {
	From string `json:"from"`
	Item string `json:"item"`
	To   string `json:"to"`
}

func (MoveItem) Verb() string { return "move-item" }

func (c MoveItem) Apply(s *Supply) (string, error) {
	from, noFrom := s.company.Holder(c.From)
	to, noTo := s.company.Holder(c.To)
	if err := cmp.Or(noFrom, noTo); err != nil {
		return "", err
	}
	if err := s.CanMove(from, c.Item, to); err != nil {
		return "", err
	}
	item, err := s.release(from, c.Item)
	*s.company.ItemsOf(to) = append(*s.company.ItemsOf(to), item)
	return fmt.Sprintf("Move %s to %s", s.catalog.Items.Name(item.Def), company.HolderName(to)), err
}

// DropItem throws an item away.
type DropItem struct {
	From string `json:"from"`
	Item string `json:"item"`
}

func (DropItem) Verb() string { return "drop-item" }

func (c DropItem) Apply(s *Supply) (string, error) {
	from, err := s.company.Holder(c.From)
	if err != nil {
		return "", err
	}
	item, err := s.release(from, c.Item)
	if err != nil {
		return "", err
	}
	def := s.catalog.Item(item.Def)
	if def.Kind != catalog.KindBasic {
		s.run.Journal.Tellf(sheet.LinePlain, "%s is discarded from %s.", def.Name, company.HolderName(from))
	}
	return "Drop " + def.Name, nil
}
