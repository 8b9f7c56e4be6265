package camp

import (
	"cmp"
	"fmt"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Resupply draws a piece of basic equipment, free between missions.
type Resupply struct {
	Hero string `json:"hero"`
	Item string `json:"item"`
}

func (Resupply) Verb() string { return "resupply" }

func (c Resupply) Apply(s *Supply) (string, error) {
	h, noHero := s.company.FindLiving(c.Hero)
	def, noItem := s.catalog.Items.Find(c.Item)
	if err := cmp.Or(noHero, noItem); err != nil {
		return "", err
	}
	if err := s.CanResupply(h, def); err != nil {
		return "", err
	}
	return fmt.Sprintf("Give %s to %s", def.Name, h.Name), s.roster.Kit(h).Give(s.company.NewItem(def.ID))
}

// CanResupply says why a hero cannot draw an item for free.
func (s *Supply) CanResupply(h *company.Hero, def *catalog.ItemDef) error {
	if def.Kind != catalog.KindBasic {
		return text.Refuse("Only basic equipment is free, and %s is not that.", def.Name)
	}
	if s.roster.Band(s.company.RangerOf(h)).HasSetOut() {
		return text.Refuse("There is no fresh equipment until the mission ends.")
	}
	return cmp.Or(s.roster.BetweenGames(), s.roster.Kit(h).Permits(def), s.roster.Kit(h).CanCarry(def))
}

// AddItem gives a hero or the store any item by hand, and says so in the journal.
type AddItem struct {
	To string `json:"to"`
	company.PaperItem
}

func (AddItem) Verb() string { return "add-item" }

func (c AddItem) Apply(s *Supply) (string, error) {
	to, noHolder := s.company.Holder(c.To)
	item, err := s.roster.ItemFromPaper(c.PaperItem)
	if err := cmp.Or(noHolder, err); err != nil {
		return "", err
	}
	def := s.catalog.Item(item.Def)
	if err := s.canReceive(to, def); err != nil {
		return "", err
	}
	*s.company.ItemsOf(to) = append(*s.company.ItemsOf(to), item)
	s.run.Journal.Tellf(sheet.LinePlain, "By hand: %s given to %s.", def.Name, company.HolderName(to))
	return fmt.Sprintf("Give %s to %s", def.Name, company.HolderName(to)), nil
}

// SetUses corrects how many uses an item has left. With none it is used up.
type SetUses struct {
	Hero string `json:"hero"`
	Item string `json:"item"`
	Left int    `json:"left"`
}

func (SetUses) Verb() string { return "set-uses" }

func (c SetUses) Apply(s *Supply) (string, error) {
	h, err := s.company.Permitted(c.Hero, func(h *company.Hero) error { return carries(h, c.Item) })
	if err != nil {
		return "", err
	}
	item := h.Item(c.Item)
	def := s.catalog.Item(item.Def)
	if def.Charges() == 0 {
		return "", text.Refuse("%s has no charges to count.", def.Name)
	}
	if err := text.Within("The uses left", c.Left, 0, def.Uses); err != nil {
		return "", err
	}
	item.Spent = def.Uses - max(c.Left, 1)
	item.Spells = item.Spells[:min(len(item.Spells), c.Left)]
	if c.Left == 0 {
		_, err = s.roster.Kit(h).SpendUse(item.ID)
	}
	s.run.Journal.Tellf(sheet.LinePlain, "By hand: %s's %s has %s left.", h.Name, def.Name, text.Count(c.Left, "use"))
	return "Correct the uses of " + def.Name, err
}

func carries(h *company.Hero, item string) error {
	if h.Item(item) == nil {
		return company.NotCarried(h, item)
	}
	return nil
}
