package rangers

import (
	"cmp"
	"fmt"
	"slices"

	"rangerbook/core/text"
)

// StoreID names the home store wherever a command takes an item's holder.
const StoreID = "store"

// holder finds a hero. It is nil for the store.
func (s *Session) holder(idOrName string) (*Hero, error) {
	if text.ID(idOrName) == StoreID {
		return nil, nil
	}
	return s.Company.findLiving(idOrName)
}

func holderName(h *Hero) string {
	if h == nil {
		return "the store"
	}
	return h.Name
}

// CanReach says why the items of a hero, or of the store (nil), are out of reach.
func (s *Session) CanReach(h *Hero) error {
	switch {
	case s.Company.OnMission && h == nil:
		return refuse("The store is at home, out of reach until the mission ends.")
	case s.Company.OnMission && h.Standing == Reserve:
		return refuse("%s is at home, out of reach until the mission ends.", h.Name)
	case s.game() != nil && s.Run.Ready() == nil && h != nil:
		// At the table it takes an action in base contact, which is the players' to see to.
		_, err := s.figureOnTable(h.ID)
		return err
	}
	return s.betweenGames()
}

// canReceive is CanCarry for a hero or the store.
func (s *Session) canReceive(to *Hero, def *ItemDef) error {
	if to != nil {
		return s.CanCarry(to, def)
	}
	if len(s.Company.Store) >= maxEntries {
		return refuse("The store holds at most %d things.", maxEntries)
	}
	return nil
}

func (s *Session) itemsOf(h *Hero) *[]Item {
	if h == nil {
		return &s.Company.Store
	}
	return &h.Items
}

// releasable finds an item that a hero or the store can let go of.
func (s *Session) releasable(from *Hero, item string) (int, error) {
	i := indexOfItem(*s.itemsOf(from), item)
	if from != nil {
		return i, cmp.Or(s.CanReach(from), s.CanPartWith(from, item))
	}
	if i < 0 {
		return i, refuse("There is no %q in the store.", text.Clip(item))
	}
	return i, s.CanReach(nil)
}

func (s *Session) release(from *Hero, item string) (Item, error) {
	i, err := s.releasable(from, item)
	if err != nil {
		return Item{}, err
	}
	items := s.itemsOf(from)
	released := (*items)[i]
	*items = slices.Delete(*items, i, i+1)
	return released, nil
}

// CanMove says why an item cannot pass between two holders. Nil is the store.
func (s *Session) CanMove(from *Hero, item string, to *Hero) error {
	i, err := s.releasable(from, item)
	if err != nil {
		return err
	}
	if from == to {
		return refuse("It is already with %s.", holderName(to))
	}
	return cmp.Or(s.CanReach(to), s.canReceive(to, s.Catalog.Item((*s.itemsOf(from))[i].Def)))
}

// Destinations lists everywhere that an item could go. Nil is the store.
func (s *Session) Destinations(from *Hero, item string) []Choice {
	i := indexOfItem(*s.itemsOf(from), item)
	if i < 0 {
		return nil
	}
	def := s.Catalog.Item((*s.itemsOf(from))[i].Def)
	var choices []Choice
	for _, ranger := range s.Company.Rangers() {
		for _, h := range append([]*Hero{ranger}, s.Company.followers(ranger)...) {
			if h != from {
				room := text.Count(max(s.Slots(h)-s.SlotsUsed(h), 0), "slot") + " free"
				choices = append(choices, Choice{ID: h.ID, Name: h.Name, Detail: cmp.Or(reason(s.CanUse(h, def)), room), Why: reason(s.CanMove(from, item, h))})
			}
		}
	}
	if from != nil {
		choices = append(choices, Choice{ID: StoreID, Name: "The store", Why: reason(s.CanMove(from, item, nil))})
	}
	return choices
}

// MoveItem passes an item between heroes, or to or from the store.
type MoveItem struct {
	From string `json:"from"`
	Item string `json:"item"`
	To   string `json:"to"`
}

// Verb implements Command.
func (MoveItem) Verb() string { return "move-item" }

// Apply implements Command.
func (c MoveItem) Apply(s *Session) (string, error) {
	from, noFrom := s.holder(c.From)
	to, noTo := s.holder(c.To)
	if err := cmp.Or(noFrom, noTo); err != nil {
		return "", err
	}
	if err := s.CanMove(from, c.Item, to); err != nil {
		return "", err
	}
	item, err := s.release(from, c.Item)
	*s.itemsOf(to) = append(*s.itemsOf(to), item)
	return fmt.Sprintf("Move %s to %s", s.Catalog.Items.Name(item.Def), holderName(to)), err
}

// DropItem throws an item away.
type DropItem struct {
	From string `json:"from"`
	Item string `json:"item"`
}

// Verb implements Command.
func (DropItem) Verb() string { return "drop-item" }

// Apply implements Command.
func (c DropItem) Apply(s *Session) (string, error) {
	from, err := s.holder(c.From)
	if err != nil {
		return "", err
	}
	item, err := s.release(from, c.Item)
	if err != nil {
		return "", err
	}
	def := s.Catalog.Item(item.Def)
	if def.Kind != KindBasic {
		s.record(fmt.Sprintf("%s is discarded from %s.", def.Name, holderName(from)))
	}
	return "Drop " + def.Name, nil
}
