package warband

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// RandomOrder in place of an order's id leaves the choice to the dice.
const RandomOrder = "random"

// GiveOrders seals a side's secret plan. Its band fights without the models on the
// Bench, and with the profiles in Hire for this battle only. Hiring one that roams
// borrows it from whichever of the side's bands has it.
type GiveOrders struct {
	Side      string   `json:"side"`
	Order     string   `json:"mission,omitempty"`
	Objective string   `json:"objective,omitempty"`
	Bench     []string `json:"bench,omitempty"`
	Hire      []string `json:"hire,omitempty"`
}

// Verb implements Command.
func (GiveOrders) Verb() string { return "give-orders" }

// Apply implements Command.
func (c GiveOrders) Apply(s *Session) (string, error) {
	f, err := s.planning(c.Side)
	if err != nil {
		return "", err
	}
	if f.Size == 0 {
		return "", errors.New("roll for strength first")
	}
	if f.Order, err = s.chooseOrder(f, text.Slug(c.Order)); err != nil {
		return "", err
	}
	if *f, err = s.compose(*f, c); err != nil {
		return "", err
	}
	f.Sealed, f.Told, f.Objective = true, len(s.muster(f.Side).Orders) == 1, strings.TrimSpace(c.Objective)
	s.Run.Journal.Tellf(sheet.LinePlain, "%s: orders are sealed.", s.forceName(f))
	return s.forceName(f) + ": seal orders", cmp.Or(text.Fits("an objective", c.Objective, scenario.MaxLabel), s.takeTheField())
}

func (s *Session) chooseOrder(f *Force, id string) (string, error) {
	muster := s.muster(f.Side)
	open := slices.DeleteFunc(slices.Clone(muster.Orders), func(id string) bool { return s.canOrder(muster, id) != nil })
	switch {
	case id == RandomOrder:
		return open[s.Run.Dice.Roll(len(open))-1], nil
	case id == "" && len(open) == 1:
		return open[0], nil
	case id == "":
		return "", errors.New("choose a mission")
	}
	return id, s.canOrder(muster, id)
}

// canOrder says why a side cannot take a mission.
func (s *Session) canOrder(m *Muster, id string) error {
	order := s.Catalog.order(id)
	switch {
	case order == nil:
		return fmt.Errorf("there is no mission called %.60q", id)
	case id == m.Retreat:
		return fmt.Errorf("%s is declared during the game, in place of the mission that you choose now", order.Name)
	case !slices.Contains(m.Orders, id):
		return fmt.Errorf("%s is not open to %s in this stage", order.Name, s.side(m.Side).Name)
	case m.Forced != nil && m.Forced.Order != id && s.holds(m.Forced.If):
		return errors.New(m.Forced.Why)
	}
	if unmet := first(order.Needs, func(d *Demand) bool { return !s.holds(d.If) }); unmet != nil {
		return errors.New(unmet.Why)
	}
	return nil
}
