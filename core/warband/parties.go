package warband

import (
	"cmp"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// Party is what everybody may know of one side in the game in hand.
type Party struct {
	Side, Name string
	// Secret marks a side that plans in private, and Sealed one that has done so.
	Secret, Sealed bool
	// Strength and Order are empty until they are revealed.
	Strength  string
	Order     *Order
	OrderName string
	// Retreat is the order that it could switch to, or has if Retreated.
	Retreat   *Order
	Retreated bool
	Figures   []*scenario.Figure
}

// Parties lists the sides in the game in hand, and gives no secret away.
func (s *Session) Parties() []Party {
	var parties []Party
	forces := cmp.Or(s.State.Battle, &Battle{}).Forces
	for i := range forces {
		f := &forces[i]
		party := Party{
			Side: f.Side, Name: s.forceName(f), Secret: len(s.muster(f.Side).Sizings) > 0, Sealed: f.Sealed,
			Retreat: s.retreatOf(f), Retreated: f.Retreated, Figures: s.figuresAt(f, sheet.Places...),
		}
		if party.Secret && f.Shown {
			party.Strength = s.bandOf(f).Name + ", at " + s.strengthText(f)
		}
		if f.Told && f.Order != "" {
			party.Order, party.OrderName = s.orderOf(f), s.orderName(f)
		}
		parties = append(parties, party)
	}
	return parties
}
