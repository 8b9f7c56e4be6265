package companyview

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/fate"
	"rangerbook/core/rangers"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Bands is the rangers, each with his companions.
type Bands struct{ r *rangers.Rules }

// Rangers lists the living rangers, oldest first. The detail is a word on how each stands.
func (b Bands) Rangers() []catalog.Choice {
	return slice.Map(b.r.Company.Rangers(), func(h *company.Hero) catalog.Choice {
		ranger := catalog.Choice{ID: h.ID, Name: h.Name}
		switch {
		case h.Standing == company.Absent:
			ranger.Detail = "sitting out"
		case b.r.Roster.Band(h).Budget().Over():
			ranger.Detail = "over budget"
		case h.IsVisitor():
			ranger.Detail = "visiting"
		}
		return ranger
	})
}

// Newest is the id of the ranger who has just been made.
func (b Bands) Newest() string {
	all := b.r.Company.Rangers()
	return all[len(all)-1].ID
}

// Empty reports that the campaign has no hero, living or fallen.
func (b Bands) Empty() bool { return len(b.r.Company.Heroes) == 0 }

// CanAddRanger says why the campaign cannot take another ranger just now.
func (b Bands) CanAddRanger() error { return b.r.Roster.CanAddRanger() }

// RangerOf is the id of a hero's ranger, or empty if there is no such hero.
func (b Bands) RangerOf(hero string) string {
	if h := b.r.Company.Hero(hero); h != nil {
		return b.r.Company.RangerOf(h).ID
	}
	return ""
}

// Band is one ranger's cards.
type Band struct {
	Leader              Card
	Status, Summary     string
	NextLevel           Meter // blank at the top level
	Followers, Reserves []Card
}

// Card is a hero's sheet, with what he is waiting for.
type Card struct {
	sheet.Figure
	// Move takes a companion into reserve or out of it, and brings back a ranger who sits out.
	Move sheet.Action
	Owed []camp.Owed
	// Cure is a potion within reach, with the injuries that it could mend, or nil.
	Cure *Group[sheet.Command]
}

// Band is a living ranger's cards.
func (b Bands) Band(id string) Band {
	ranger := b.r.Company.Hero(id)
	budget := b.r.Roster.Band(ranger).Budget()
	band := Band{
		Leader: b.card(ranger), Followers: slice.Map(b.r.Company.Band(ranger), b.card), Reserves: slice.Map(b.r.Company.Reserves(ranger), b.card),
		Summary: fmt.Sprintf("Companions %d of %d · Recruitment %d of %d", budget.Companions, budget.Limit, budget.Spent, budget.Total),
	}
	switch {
	case ranger.Standing == company.Absent:
		band.Status = "Sitting out: this ranger and the companions miss the next game."
	case ranger.IsVisitor():
		band.Status = "Visiting from another campaign. Export afterwards to take the gains home."
	}
	if budget.Over() {
		band.Summary += " · Over budget"
	}
	for _, h := range b.r.Company.LentBy(ranger) {
		band.Status = strings.TrimSpace(fmt.Sprintf("%s %s is lent to %s.", band.Status, h.Name, b.r.Company.RangerOf(h).Name))
	}
	if levels, next := b.r.Roster.Member(ranger).Rules().Levels, ranger.Level+1; next <= levels.Top() {
		price := levels.Price(next)
		band.NextLevel = Meter{fmt.Sprintf("Level %d brings %s", next, levels.Brings(next)), fmt.Sprintf("%d / %d XP", ranger.XP, price), min(ranger.XP, price), price}
	}
	return band
}

func (b Bands) card(h *company.Hero) Card {
	card := Card{Figure: b.r.Sheets.Hero(h), Move: move(b.r.Camp.Market, h), Owed: b.r.Camp.OpenChoices.Of(h)}
	if b.r.Camp.Supply.CanCureInjury(h) == nil {
		_, potion := b.r.Camp.Supply.Restorative(h)
		suffered := slice.Filter(catalog.Choices(b.r.Catalog.Injuries.All()), func(c catalog.Choice) bool { return slices.Contains(h.Injuries, c.ID) })
		card.Cure = &Group[sheet.Command]{
			Name: b.r.Catalog.Items.Name(potion.Def), Hint: "Choose the injury that it mends. The potion is used up.",
			Options: Leading(suffered, func(id string) sheet.Command { return camp.CureInjury{Hero: h.ID, Injury: id} }),
		}
	}
	return card
}

func move(market *camp.Market, h *company.Hero) sheet.Action {
	switch {
	case h.Standing == company.Absent:
		return sheet.Action{Label: "Join the party", Command: camp.Attend{Ranger: h.ID}}
	case h.IsRanger():
		return sheet.Action{}
	case h.Lender != "":
		return sheet.Offer(market, "Give back", camp.Lend{Hero: h.ID, To: h.Lender})
	case market.CanRecallAnyway(h) == nil && market.CanRecall(h) != nil:
		return sheet.Action{Label: "Recall anyway", Note: market.CanRecall(h).Error(), Command: camp.Recall{Hero: h.ID, Anyway: true}}
	case h.Standing == company.Reserve:
		return sheet.Action{Label: "Recall", Command: camp.Recall{Hero: h.ID}, Barred: market.CanRecall(h)}
	}
	return sheet.Action{Label: "Reserve", Command: camp.SendToReserve{Hero: h.ID}, Barred: market.CanReserve(h)}
}

// Fallen lists the dead and the retired, each with the way back.
func (b Bands) Fallen() []Option[fate.Revive] {
	return slice.Map(b.r.Company.Fallen(), func(h *company.Hero) Option[fate.Revive] {
		kind := b.r.Roster.Member(h).BaseProfile().Name
		if h.IsRanger() {
			kind = "Ranger"
		}
		detail := fmt.Sprintf("%s · %s. Bring back…", kind, h.Standing)
		return Option[fate.Revive]{Choice: catalog.Choice{ID: h.ID, Name: h.Name, Detail: detail}, Add: fate.Revive{Hero: h.ID}}
	})
}

// Legacy is the companions of a fallen ranger, one of whom may follow his heir.
type Legacy struct {
	Companions []Option[Farewell]
	Disband    Farewell
	// Heir names whom one of them would follow. It is empty until he is built.
	Heir string
}

// Legacies offers those who wait to the ranger on show, or else to another who can inherit.
func (b Bands) Legacies(shown string) []Legacy {
	ranger := b.r.Company.Hero(shown)
	if ranger == nil || b.r.Camp.Market.CanInherit(ranger) != nil {
		ranger = b.r.Company.Newcomer()
	}
	heir, name, why := "", "", "Build a new ranger first."
	if ranger != nil {
		heir, name, why = ranger.ID, ranger.Name, text.Reason(b.r.Camp.Market.CanInherit(ranger))
	}
	return slice.Map(b.r.Company.Legacies(), func(l company.Legacy) Legacy {
		return Legacy{slice.Map(l.Companions, func(h *company.Hero) Option[Farewell] {
			member := b.r.Roster.Member(h)
			detail := fmt.Sprintf("%s · %d RP · progression %d", member.BaseProfile().Name, member.Cost(), h.Progress)
			return Option[Farewell]{Choice: catalog.Choice{ID: h.ID, Name: h.Name, Detail: detail, Why: why}, Add: inheritance(b.r.Company, heir, h)}
		}), disbanding(b.r.Company, l.Fallen), name}
	})
}
