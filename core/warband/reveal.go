package warband

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// Reveal shows a side's band, strength and models to everybody, or with Mission its order.
type Reveal struct {
	Side    string `json:"side"`
	Mission bool   `json:"mission,omitempty"`
}

// Verb implements Command.
func (Reveal) Verb() string { return "reveal" }

// Apply implements Command.
func (c Reveal) Apply(s *Session) (string, error) {
	f, err := s.force(c.Side)
	switch err = cmp.Or(err, s.Run.Ready()); {
	case err != nil:
		return "", err
	case c.Mission && f.Told, !c.Mission && f.Shown:
		return "", fmt.Errorf("%s: that is no secret any more", s.forceName(f))
	case c.Mission:
		s.tellOrder(f)
		return s.forceName(f) + ": reveal the mission", nil
	}
	s.show(f)
	return s.forceName(f) + ": reveal the force", nil
}

func (s *Session) show(f *Force) {
	if f.Shown {
		return
	}
	f.Shown = true
	s.Run.Game.Figures = append(s.Run.Game.Figures, s.figures(f)...)
	s.Run.Tellf(sheet.LineRoll, "%s: %s, at %s.", s.forceName(f), s.bandOf(f).Name, s.strengthText(f))
}

func (s *Session) strengthText(f *Force) string {
	rolled := strings.Trim(strings.ReplaceAll(fmt.Sprint(f.Dice), " ", " and "), "[]")
	return fmt.Sprintf("%d%% of %d points: %d (rolled %s)", f.Size, s.Limit(s.bandOf(f)), s.allowance(f), rolled)
}

func (s *Session) tellOrder(f *Force) {
	if !f.Told {
		f.Told = true
		s.Run.Tellf(sheet.LinePlain, "%s: the mission is %s.", s.forceName(f), s.orderName(f))
	}
}

// orderOf is empty for a force that has no order, or one that the pack has lost.
func (s *Session) orderOf(f *Force) *Order { return cmp.Or(s.Catalog.order(f.Order), &Order{}) }

func (s *Session) orderName(f *Force) string {
	if f.Objective == "" {
		return s.orderOf(f).Name
	}
	return s.orderOf(f).Name + " (" + f.Objective + ")"
}

// Retreat gives up a side's mission for the stage's way out. Abandon accepts the
// loss of the models that cannot come along.
type Retreat struct {
	Side    string `json:"side"`
	Abandon bool   `json:"abandon,omitempty"`
}

// Verb implements Command.
func (Retreat) Verb() string { return "declare-retreat" }

func (s *Session) retreatOf(f *Force) *Order { return s.Catalog.order(s.muster(f.Side).Retreat) }

// Apply implements Command.
func (c Retreat) Apply(s *Session) (string, error) {
	f, err := s.force(c.Side)
	if err = cmp.Or(err, s.Run.Ready()); err != nil {
		return "", err
	}
	order := s.retreatOf(f)
	if order == nil || f.Retreated {
		return "", fmt.Errorf("%s cannot change missions now", s.forceName(f))
	}
	f.Retreated = true
	s.Run.Tellf(sheet.LineHeading, "%s: %s", s.forceName(f), order.Name)
	s.Run.Tell(sheet.LineStory, order.Text)
	if s.countTagged(s.fielded(f), order.Abandons) > 0 {
		s.show(f)
	}
	for _, figure := range s.figuresAt(f, scenario.OnTable) {
		if !slices.Contains(figure.Tags, order.Abandons) {
			continue
		}
		if !c.Abandon {
			return "", fmt.Errorf("%s is open to you only if you abandon your %s", order.Name, s.Catalog.trait(order.Abandons).Name)
		}
		figure.Place = scenario.Dead
		s.Run.Tellf(sheet.LinePlain, "%s is abandoned and lost.", figure.Name)
	}
	return s.forceName(f) + ": " + order.Name, nil
}

// figuresAt lists a force's figures that are in one of the places.
func (s *Session) figuresAt(f *Force, places ...scenario.Place) []*scenario.Figure {
	all := s.Run.Matching(&scenario.Filter{Places: places}, scenario.Context{})
	return slices.DeleteFunc(all, func(figure *scenario.Figure) bool { return figure.Side != f.Side })
}
