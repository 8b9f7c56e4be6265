package battle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/core/warband/catalog"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/roster"
)

// Plan is a force whose orders are not yet sealed.
type Plan struct{ Force }

// Plan finds a side that is still planning.
func (b *Battle) Plan(side string) (Plan, error) {
	f, err := b.Force(side)
	if err = cmp.Or(err, b.run.Idle()); err == nil && f.Sealed {
		err = fmt.Errorf("the plans of %s are sealed", f.Name())
	}
	return Plan{f}, err
}

// SizeUp chooses the band and rolls its strength.
func (p Plan) SizeUp(c command.SizeUp) (string, error) {
	band, err := p.champion(c.Band)
	if err != nil {
		return "", err
	}
	tables := p.Muster().Sizings
	id := cmp.Or(text.Slug(c.Table), tables[0])
	if !slices.Contains(tables, id) {
		return "", fmt.Errorf("strength is rolled on %s here", strings.Join(tables, " or "))
	}
	sizing := p.battle.catalog.Sizing(id)
	p.Bands, p.Dice = []string{band.ID}, c.Dice
	for len(c.Dice) == 0 && len(p.Dice) < sizing.Dice() {
		p.Dice = append(p.Dice, p.battle.run.Dice.Roll(catalog.SizingDie))
	}
	p.Size, err = sizing.Size(p.Dice)
	p.battle.run.Journal.Tellf(sheet.LinePlain, "%s: strength is rolled in secret.", p.Name())
	return p.Name() + ": roll strength", err
}

// champion is the band that the side sends.
func (p Plan) champion(key string) (roster.Band, error) {
	if own := p.side().Bands(); key == "" && len(own) == 1 {
		key = own[0].ID
	}
	switch b, err := p.battle.rosters.Band(key); {
	case p.Size != 0:
		return b, fmt.Errorf("the strength of %s has been rolled", p.Name())
	case key == "":
		return b, fmt.Errorf("say which %s fights", p.battle.catalog.Band)
	case err != nil:
		return b, err
	case b.Side != p.Side:
		return b, fmt.Errorf("%s is on the other side", b.Name)
	default:
		return b, b.Fit()
	}
}

// Seal fixes the mission and the models. The last side to do so starts the game.
func (p Plan) Seal(c command.GiveOrders) (label string, err error) {
	if p.Size == 0 {
		return "", errors.New("roll for strength first")
	}
	if p.Order, err = p.chooseOrder(text.Slug(c.Order)); err != nil {
		return "", err
	}
	tried, err := p.Try(c)
	if err != nil {
		return "", err
	}
	*p.ForceState = *tried.ForceState
	p.Sealed, p.Told, p.Objective = true, len(p.Muster().Orders) == 1, strings.TrimSpace(c.Objective)
	if key := Key(p); p.battle.UsualMarkers() > 0 {
		key.deal(key.Count())
	}
	p.battle.run.Journal.Tellf(sheet.LinePlain, "%s: orders are sealed.", p.Name())
	return p.Name() + ": seal orders", cmp.Or(text.Fits("an objective", c.Objective, scenario.MaxLabel), p.battle.takeTheField())
}

func (p Plan) chooseOrder(id string) (string, error) {
	switch open := slice.Filter(p.Muster().Orders, func(id string) bool { return p.CanOrder(id) == nil }); {
	case id == command.RandomOrder:
		return open[p.battle.run.Dice.Roll(len(open))-1], nil
	case id == "" && len(open) == 1:
		return open[0], nil
	case id == "":
		return "", errors.New("choose a mission")
	}
	return id, p.CanOrder(id)
}

// CanOrder says why the side cannot take a mission.
func (f Force) CanOrder(id string) error {
	order, m, holds := f.battle.catalog.Order(id), f.Muster(), f.battle.season.Holds
	switch {
	case order == nil:
		return fmt.Errorf("there is no mission called %.60q", id)
	case id == m.Retreat:
		return fmt.Errorf("%s is declared during the game, in place of the mission that you choose now", order.Name)
	case !slices.Contains(m.Orders, id):
		return fmt.Errorf("%s is not open to %s in this stage", order.Name, f.Name())
	case m.Forced != nil && m.Forced.Order != id && holds(m.Forced.If):
		return errors.New(m.Forced.Why)
	}
	if unmet := slices.IndexFunc(order.Needs, func(d catalog.Demand) bool { return !holds(d.If) }); unmet >= 0 {
		return errors.New(order.Needs[unmet].Why)
	}
	return nil
}

func (p Plan) copy() Plan {
	state := *p.ForceState
	state.Models, state.Hires = slices.Clone(p.Models), slices.Clone(p.Hires)
	return Plan{Force{&state, p.battle}}
}

// Try fills in a copy with the models that orders name: as many as it could, with any refusal.
func (p Plan) Try(c command.GiveOrders) (Plan, error) {
	p, band := p.copy(), p.Band()
	p.Models, p.Hires = openForce("", "", band).Models, nil
	refusal := text.Within("the number of hires", len(c.Hire), 0, roster.MaxModels)
	if refusal != nil {
		return p, refusal
	}
	for _, key := range c.Bench {
		refusal = cmp.Or(refusal, p.bench(key))
	}
	for _, id := range c.Hire {
		refusal = cmp.Or(refusal, p.hire(text.Slug(id)))
	}
	models := p.Fielded()
	if points, most := models.Worth(), p.Allowance(); points > most {
		refusal = cmp.Or(refusal, fmt.Errorf("these models come to %d points, and you may field %d", points, most))
	}
	return p, cmp.Or(refusal, band.KeepsPairs(models), band.CanField(models))
}

func (p Plan) bench(key string) error {
	m, err := p.battle.rosters.Member(key)
	if err != nil {
		return err
	}
	if !slices.Contains(p.Models, m.ID) {
		return fmt.Errorf("%s is not in the force", m.Called())
	}
	p.Models = slice.Without(p.Models, m.ID)
	return CanBench(m.Model)
}

// CanBench says why a model cannot be left behind.
func CanBench(m roster.Model) error {
	if m.Free {
		return fmt.Errorf("%s costs nothing, and always fights", m.Called())
	}
	return nil
}

func (p Plan) hire(profile string) error {
	purchase := p.Band().Quote(profile)
	m := purchase.Models[0]
	unique := p.battle.catalog.Unique(m.Type)
	if unique && p.Fielded().Count(profile) > 0 {
		return fmt.Errorf("%s is Unique, and is in the force already", m.Type.Name)
	}
	if roamer, found := p.side().Roamer(m.Type); found {
		p.Models = append(p.Models, roamer.ID)
		return nil
	}
	if err := purchase.Admitted(); err != nil {
		return err
	}
	// Both sides could hire the same one, and a refusal would give away a secret.
	if unique && (!m.Type.Roams || len(p.side().Lists) == 0) {
		return fmt.Errorf("%s is Unique, and must be on the roster to fight", m.Type.Name)
	}
	m.Number = roster.NextNumber(slices.Concat(p.Band().Models, p.Hires), profile)
	m.ID = "hired:" + p.Side + "-" + strconv.Itoa(len(p.Hires)+1)
	p.Hires = append(p.Hires, *m.ModelState)
	return nil
}

// CanHire says why one more of a profile cannot join, whatever it costs.
func (p Plan) CanHire(profile string) error {
	p = p.copy()
	return cmp.Or(p.hire(profile), p.side().WithinCaps(p.Fielded()))
}

// HirePrice is what one of a profile takes of the allowance.
func (p Plan) HirePrice(profile string) int {
	m := p.Band().Quote(profile).Models[0]
	if roamer, found := p.side().Roamer(m.Type); found {
		m = roamer
	}
	return m.Cost()
}
