package warband

import (
	"cmp"
	"fmt"
	"strings"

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
	s.Run.Journal.Tellf(sheet.LineRoll, "%s: %s, at %s.", s.forceName(f), s.bandOf(f).Name, s.strengthText(f))
}

func (s *Session) strengthText(f *Force) string {
	rolled := strings.Trim(strings.ReplaceAll(fmt.Sprint(f.Dice), " ", " and "), "[]")
	return fmt.Sprintf("%d%% of %d points: %d (rolled %s)", f.Size, s.Limit(s.bandOf(f)), s.allowance(f), rolled)
}

func (s *Session) tellOrder(f *Force) {
	if !f.Told {
		f.Told = true
		s.Run.Journal.Tellf(sheet.LinePlain, "%s: the mission is %s", s.forceName(f), stopped(s.orderName(f)))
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
