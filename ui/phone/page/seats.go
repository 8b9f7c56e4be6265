package page

import (
	"net/url"
	"slices"

	"rangerbook/core/seat"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// seats is the picker. One tap takes a seat; a player who has one can add another.
func (p *page) seats() []block {
	sit := func(label string, form url.Values) control {
		return control{Label: label, Route: "/sit", Post: form.Encode(), Href: bandPath}
	}
	var alone, beside []control
	for _, c := range p.Choices {
		take := sit(c.Name, url.Values{"seat": {c.ID}}).pictured("company").unless(text.Sentence(c.Barred))
		if take.Detail, take.On = text.Count(len(c.Figures), "figure"), c.Mine && !p.Player.All; take.On {
			take.Note = "Yours"
		} else if c.Taken {
			take.Note = "On another phone"
		}
		alone = append(alone, take)
		if p.Player.Seated() && !c.Mine {
			beside = append(beside, sit(c.Name, url.Values{"seat": append(slices.Clone(p.Player.Seats), c.ID)}).pictured("plus").unless(take.Barred))
		}
	}
	if len(p.Choices) > 1 {
		all := sit("Every band", url.Values{"all": {"1"}}).noted("", "For one player, or one device in the middle of the table").pictured("swords")
		barred := slice.Find(p.Choices, func(c seat.Choice) bool { return c.Barred != nil })
		all.On = p.Player.All
		alone = append(alone, all.unless(text.Sentence(barred.Barred)))
	}
	heading := block{Title: "Whom do you play?"}
	switch {
	case p.Asking:
		heading.Text = "That side has secret plans, so the host has been asked to hand it over."
	case len(alone) == 0:
		heading.Text = "The campaign has nobody to play yet. They will appear here as the host adds them."
	}
	return slices.Concat([]block{heading}, section("", rows, alone), section("Or play as well", chips, beside))
}
