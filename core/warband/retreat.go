package warband

import (
	"cmp"
	"fmt"
	"slices"

	"rangerbook/core/sheet"
)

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
	s.Run.Journal.Tellf(sheet.LineHeading, "%s: %s", s.forceName(f), order.Name)
	s.Run.Journal.Tell(sheet.LineStory, order.Text)
	if s.countTagged(s.fielded(f), order.Abandons) > 0 {
		s.show(f)
	}
	for _, figure := range s.figuresAt(f, sheet.OnTable) {
		if !slices.Contains(figure.Tags, order.Abandons) {
			continue
		}
		if !c.Abandon {
			return "", fmt.Errorf("%s is open to you only if you abandon your %s", order.Name, s.Catalog.trait(order.Abandons).Name)
		}
		figure.Place = sheet.Dead
		s.Run.Journal.Tellf(sheet.LinePlain, "%s is abandoned and lost.", figure.Name)
	}
	return s.forceName(f) + ": " + order.Name, nil
}
