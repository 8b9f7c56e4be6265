package page

import (
	"net/url"
	"slices"

	"rangerbook/core/seat"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// seats is the picker. One tap takes a seat; a player who has one can add another.
func (p *page) seats() []block {
	sit := func(label string, form url.Values) control {
		return control{Label: label, Route: "/sit", Post: form.Encode(), Href: bandPath}
	}
	var alone, beside []control
	choices := slice.Filter(p.Choices, func(c seat.Choice) bool { return !c.Fallen })
	for _, c := range choices {
		take := sit(c.Name, url.Values{"seat": {c.ID}}).pictured("company").unless(text.Sentence(c.Barred))
		if take.Detail, take.On = text.Count(len(c.Figures), "figure"), c.Mine && !p.Player.All; take.On {
			take.Note = "Yours"
		} else if c.Taken {
			take.Detail = sheet.Dotted(take.Detail, "On another phone") // where it cannot make the row taller
		}
		alone = append(alone, take)
		if p.Player.Seated() && !c.Mine {
			beside = append(beside, sit(c.Name, url.Values{"seat": append(slices.Clone(p.Player.Seats), c.ID)}).pictured("plus").unless(take.Barred))
		}
	}
	if len(choices) > 1 {
		all := sit("Every band", url.Values{"all": {"1"}}).noted("", "For one player, or one device in the middle of the table").pictured("swords")
		barred := slice.Find(choices, func(c seat.Choice) bool { return c.Barred != nil })
		all.On = p.Player.All
		alone = append(alone, all.unless(text.Sentence(barred.Barred)))
	}
	// Whatever can change goes below the rows, so that they keep their places.
	foot := block{Aside: "Not here? Whoever the host adds in the window appears at once."}
	switch {
	case p.Asking:
		foot.Text = "That side has secret plans, so the host has been asked to hand it over."
	case len(alone) == 0:
		foot = block{Text: "The campaign has nobody to play yet. They will appear here as the host adds them."}
	}
	var displaced []block
	if p.Displaced {
		displaced = append([]block{{Text: "The one you played is no longer in the campaign."}}, p.lastReport()...)
	}
	return slices.Concat([]block{{Title: "Whom do you play?"}}, section("", rows, alone), section("Or play as well", chips, beside), []block{foot}, displaced)
}
