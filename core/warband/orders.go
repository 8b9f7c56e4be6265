package warband

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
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
	if f.Order, err = s.chooseOrder(f, slug(c.Order)); err != nil {
		return "", err
	}
	if *f, err = s.compose(*f, c); err != nil {
		return "", err
	}
	f.Sealed, f.Told, f.Objective = true, len(s.muster(f.Side).Orders) == 1, strings.TrimSpace(c.Objective)
	s.Run.Tellf(sheet.LinePlain, "%s: orders are sealed.", s.forceName(f))
	return s.forceName(f) + ": seal orders", cmp.Or(scenario.CheckText("an objective", c.Objective, scenario.MaxLabel), s.takeTheField())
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

// compose fills in a force's models. It returns as much as it could with any refusal.
func (s *Session) compose(f Force, c GiveOrders) (Force, error) {
	b := s.bandOf(&f)
	f.Models, f.Hires = openForce("", "", b).Models, nil
	refusal := checkNumber("the number of hires", len(c.Hire), 0, MaxModels)
	if refusal != nil {
		return f, refusal
	}
	for _, key := range c.Bench {
		refusal = cmp.Or(refusal, s.bench(&f, key))
	}
	for _, id := range c.Hire {
		refusal = cmp.Or(refusal, s.hire(&f, s.profile(slug(id))))
	}
	models := s.fielded(&f)
	if points, most := s.worth(models, ""), s.allowance(&f); points > most {
		refusal = cmp.Or(refusal, fmt.Errorf("these models come to %d points, and you may field %d", points, most))
	}
	return f, cmp.Or(refusal, s.fit(b, models))
}

func (s *Session) bench(f *Force, key string) error {
	b, m, err := s.Model(key)
	if err != nil {
		return err
	}
	if !slices.Contains(f.Models, m.ID) {
		return fmt.Errorf("%s is not in the force", s.Name(m))
	}
	f.Models = slices.DeleteFunc(f.Models, func(id string) bool { return id == m.ID })
	return s.canBench(b, m)
}

func (s *Session) canBench(b *Band, m *Model) error {
	if m.Free {
		return fmt.Errorf("%s costs nothing, and always fights", s.Name(m))
	}
	if partner := cmp.Or(s.Catalog.escorted[m.Profile], s.profile(m.Profile).ComesWith); partner != "" && s.countTagged(b.Models, partner) > 0 {
		return fmt.Errorf("%s never leaves %s", s.Name(m), s.profile(partner).Name)
	}
	return nil
}

func (s *Session) hire(f *Force, p Profile) error {
	b := s.bandOf(f)
	if s.isUnique(p) && s.countTagged(s.fielded(f), p.ID) > 0 {
		return fmt.Errorf("%s is Unique, and is in the force already", p.Name)
	}
	if roamer := s.roamer(f.Side, p); roamer != nil {
		f.Models = append(f.Models, roamer.ID)
		return nil
	}
	if err := s.admits(b, p); err != nil {
		return err
	}
	// Both sides could hire the same one, and a refusal would give away a secret.
	if s.isUnique(p) && (!p.Roams || len(s.side(f.Side).Lists) == 0) {
		return fmt.Errorf("%s is Unique, and must be on the roster to fight", p.Name)
	}
	m := s.recruit(b, p).models[0]
	m.Number = nextNumber(slices.Concat(b.Models, f.Hires), p.ID)
	m.ID = "hired:" + f.Side + "-" + strconv.Itoa(len(f.Hires)+1)
	f.Hires = append(f.Hires, m)
	return nil
}

// roamer is the model of a roaming profile, if it is on one of a side's rosters.
func (s *Session) roamer(side string, p Profile) *Model {
	for _, b := range s.State.Bands {
		if m := first(b.Models, func(m *Model) bool { return m.Profile == p.ID }); m != nil && p.Roams && b.Side == side {
			return m
		}
	}
	return nil
}
