package rangers

import "slices"

// Give hands a hero an item, new from Company.NewItem or taken from another.
func (s *Session) Give(h *Hero, item Item) error {
	if err := s.CanCarry(h, s.Catalog.Item(item.Def)); err != nil {
		return err
	}
	h.Items = append(h.Items, item)
	return nil
}

// Take removes an item from a hero and returns it, to pass on or to drop.
func (s *Session) Take(h *Hero, item string) (Item, error) {
	if err := s.CanPartWith(h, item); err != nil {
		return Item{}, err
	}
	i := indexOfItem(h.Items, item)
	taken := h.Items[i]
	h.Items = slices.Delete(h.Items, i, i+1)
	return taken, nil
}

// SpendUse marks off one charge or dose. After the last, a weapon or armour
// turns ordinary and anything else is gone. It leaves alone an item whose uses
// are unlimited or come back each scenario.
func (s *Session) SpendUse(h *Hero, item string) (usedUp bool, err error) {
	i := indexOfItem(h.Items, item)
	if i < 0 {
		return false, notCarried(h, item)
	}
	def := s.Catalog.Item(h.Items[i].Def)
	if def.Uses == 0 || def.Refreshes {
		return false, nil
	}
	if h.Items[i].Spent++; h.Items[i].Spent < def.Uses {
		return false, nil
	}
	if def.Base == "" || slices.Contains(s.issued(h), def.Base) {
		h.Items = slices.Delete(h.Items, i, i+1)
	} else {
		h.Items[i] = Item{ID: h.Items[i].ID, Def: def.Base}
	}
	return true, nil
}

// SpendHeldSpell casts one of the spells in a ring or a book.
func (s *Session) SpendHeldSpell(h *Hero, item, spell string) (usedUp bool, err error) {
	held := h.Item(item)
	if held == nil {
		return false, notCarried(h, item)
	}
	i := slices.Index(held.Spells, spell)
	if i < 0 {
		return false, refuse("%s does not hold %s.", s.Catalog.Items.Name(held.Def), s.Catalog.Spells.Name(spell))
	}
	held.Spells = slices.Delete(held.Spells, i, i+1)
	return s.SpendUse(h, item)
}

// NonBasicItems names what a hero stands to lose in a close call.
func (s *Session) NonBasicItems(h *Hero) []string {
	var names []string
	for _, def := range s.carried(h) {
		if def.Kind != KindBasic {
			names = append(names, def.Name)
		}
	}
	return names
}

// LoseNonBasicItems strips a hero of all but basic equipment and names what went.
func (s *Session) LoseNonBasicItems(h *Hero) []string {
	lost := s.NonBasicItems(h)
	h.Items = slices.DeleteFunc(h.Items, func(item Item) bool { return s.Catalog.Item(item.Def).Kind != KindBasic })
	return lost
}

// ReturnBorrowedItems removes what was lent for one mission, and names it.
func (s *Session) ReturnBorrowedItems() []string {
	var names []string
	borrowed := func(item Item) bool {
		def := s.Catalog.Item(item.Def)
		if def.Until != "" {
			names = append(names, def.Name)
		}
		return def.Until != ""
	}
	for _, h := range s.Company.Heroes {
		h.Items = slices.DeleteFunc(h.Items, borrowed)
	}
	s.Company.Store = slices.DeleteFunc(s.Company.Store, borrowed)
	return names
}
