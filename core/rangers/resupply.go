package rangers

import (
	"cmp"
	"fmt"

	"rangerbook/core/text"
)

// Resupply draws a piece of basic equipment, free between missions.
type Resupply struct {
	Hero string `json:"hero"`
	Item string `json:"item"`
}

// Verb implements Command.
func (Resupply) Verb() string { return "resupply" }

// Apply implements Command.
func (c Resupply) Apply(s *Session) (string, error) {
	h, noHero := s.Company.findLiving(c.Hero)
	def, noItem := s.Catalog.Items.Find(c.Item)
	if err := cmp.Or(noHero, noItem); err != nil {
		return "", err
	}
	if err := s.CanResupply(h, def); err != nil {
		return "", err
	}
	return fmt.Sprintf("Give %s to %s", def.Name, h.Name), s.Give(h, s.Company.NewItem(def.ID))
}

// CanResupply says why a hero cannot draw an item for free.
func (s *Session) CanResupply(h *Hero, def *ItemDef) error {
	if def.Kind != KindBasic {
		return refuse("Only basic equipment is free, and %s is not that.", def.Name)
	}
	if _, setOut := s.Company.Frozen[s.Company.RangerOf(h).ID]; setOut {
		return refuse("There is no fresh equipment until the mission ends.")
	}
	return cmp.Or(s.betweenGames(), s.CanCarry(h, def))
}

// PaperItem is an item as a player describes it.
type PaperItem struct {
	Item   string   `json:"item"`
	Left   int      `json:"left,omitempty"` // uses; all of them if left out
	Spells []string `json:"spells,omitempty"`
}

func (s *Session) itemFromPaper(p PaperItem) (Item, error) {
	def, err := s.Catalog.Items.Find(p.Item)
	if err != nil {
		return Item{}, err
	}
	if p.Left < 0 || p.Left > def.Uses {
		return Item{}, refuse("%s has %s when new, so it cannot have %d left.", def.Name, text.Count(def.Uses, "use"), p.Left)
	}
	item := s.Company.NewItem(def.ID)
	if p.Left > 0 && !def.Refreshes {
		item.Spent = def.Uses - p.Left
	}
	if room := max(def.Spells-item.Spent, 0); len(p.Spells) > room {
		return Item{}, refuse("%s has room for %s.", def.Name, text.Count(room, "spell"))
	}
	item.Spells, err = exactIDs(s.Catalog.Spells, p.Spells)
	return item, err
}

// AddItem gives a hero or the store any item by hand, and says so in the journal.
type AddItem struct {
	To string `json:"to"`
	PaperItem
}

// Verb implements Command.
func (AddItem) Verb() string { return "add-item" }

// Apply implements Command.
func (c AddItem) Apply(s *Session) (string, error) {
	to, noHolder := s.holder(c.To)
	item, err := s.itemFromPaper(c.PaperItem)
	if err := cmp.Or(noHolder, err); err != nil {
		return "", err
	}
	def := s.Catalog.Item(item.Def)
	if err := s.canReceive(to, def); err != nil {
		return "", err
	}
	*s.itemsOf(to) = append(*s.itemsOf(to), item)
	s.record(fmt.Sprintf("By hand: %s given to %s.", def.Name, holderName(to)))
	return fmt.Sprintf("Give %s to %s", def.Name, holderName(to)), nil
}

// SetUses corrects how many uses an item has left. With none it is used up.
type SetUses struct {
	Hero string `json:"hero"`
	Item string `json:"item"`
	Left int    `json:"left"`
}

// Verb implements Command.
func (SetUses) Verb() string { return "set-uses" }

// Apply implements Command.
func (c SetUses) Apply(s *Session) (string, error) {
	h, err := s.permitted(c.Hero, func(h *Hero) error { return carries(h, c.Item) })
	if err != nil {
		return "", err
	}
	item := h.Item(c.Item)
	def := s.Catalog.Item(item.Def)
	if def.Uses == 0 || def.Refreshes {
		return "", refuse("%s has no charges to count.", def.Name)
	}
	if err := text.Within("The uses left", c.Left, 0, def.Uses); err != nil {
		return "", err
	}
	item.Spent = def.Uses - max(c.Left, 1)
	item.Spells = item.Spells[:min(len(item.Spells), c.Left)]
	if c.Left == 0 {
		_, err = s.SpendUse(h, item.ID)
	}
	s.record(fmt.Sprintf("By hand: %s's %s has %s left.", h.Name, def.Name, text.Count(c.Left, "use")))
	return "Correct the uses of " + def.Name, err
}

func carries(h *Hero, item string) error {
	if h.Item(item) == nil {
		return notCarried(h, item)
	}
	return nil
}
