package warband

import (
	"cmp"
	"fmt"

	"rangerbook/core/text"
)

// percent rounds to the nearest whole number.
func percent(n, part int) int { return (n*part + 50) / 100 }

// cost is what a model is worth, whether or not its band pays for it.
func (s *Session) cost(m *Model) int {
	p := s.profile(m.Profile)
	cost := p.Cost
	if s.isRare(p) {
		cost = percent(cost, 100+s.Catalog.Points.RareStep*max(m.Replacement-p.Grace, 0))
	}
	for _, gain := range m.Advances {
		cost += gain.Points
	}
	return cost
}

// worth adds up the models that are paid for, less any with the given tag.
func (s *Session) worth(models []Model, without string) int {
	total := 0
	for i, m := range models {
		if !m.Free && (without == "" || !s.is(&models[i], without)) {
			total += s.cost(&models[i])
		}
	}
	return total
}

// Spent is the points of a band's models.
func (s *Session) Spent(b *Band) int { return s.worth(b.Models, "") }

// Limit is a band's normal strength. Where a side has one total, it is what the other bands leave.
func (s *Session) Limit(b *Band) int {
	muster := s.muster(b.Side)
	if muster.Total == 0 {
		return cmp.Or(b.Strength, muster.Strength) + b.Growth
	}
	limit := muster.Total + s.Spent(b)
	for _, other := range s.bandsOf(b.Side) {
		limit += other.Growth - s.Spent(other)
	}
	return limit
}

func (s *Session) purse(b *Band) string {
	if s.rules().SharedVP {
		return b.Side
	}
	return b.ID
}

// VP is the victory points that a band can spend.
func (s *Session) VP(b *Band) int { return s.State.VP[s.purse(b)] }

func (s *Session) addVP(b *Band, n int) {
	if s.State.VP == nil {
		s.State.VP = map[string]int{}
	}
	s.State.VP[s.purse(b)] += n
}

func (s *Session) checkVP(b *Band, n int) error {
	if n > s.VP(b) {
		return fmt.Errorf("that takes %d VP, and %s has %d", n, b.Name, s.VP(b))
	}
	return nil
}

// buying says why models cannot be bought just now.
func (s *Session) buying() error {
	if s.Catalog.Points == nil {
		return fmt.Errorf("the app has no points for %s: enter your own figures", s.Catalog.Name)
	}
	return s.Between()
}

func (s *Session) affordable(b *Band, price int) error {
	if left := s.Limit(b) - s.Spent(b); price > left {
		return fmt.Errorf("that takes %d points, with %d left", price, left)
	}
	return nil
}

// SpendVP turns victory points into a higher normal strength.
type SpendVP struct {
	Band string `json:"band"`
	VP   int    `json:"vp"`
}

// Verb implements Command.
func (SpendVP) Verb() string { return "spend-vp" }

// Apply implements Command.
func (c SpendVP) Apply(s *Session) (string, error) {
	b, err := s.recruiter(c.Band)
	if err != nil {
		return "", err
	}
	if err := cmp.Or(text.Within("the VP to spend", c.VP, 1, MaxNumber), s.checkVP(b, c.VP)); err != nil {
		return "", err
	}
	points := c.VP * s.Catalog.Points.PerVP
	s.addVP(b, -c.VP)
	b.Growth += points
	return s.record(fmt.Sprintf("%s spends %d VP on %d more points", b.Name, c.VP, points))
}

// recruiter finds a band that may buy models now.
func (s *Session) recruiter(key string) (*Band, error) {
	b, err := s.Band(key)
	if err = cmp.Or(s.buying(), err); err == nil && b.Broken {
		err = s.Fit(b)
	}
	return b, err
}
