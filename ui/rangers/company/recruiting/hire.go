package recruiting

import (
	"fmt"
	"strings"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/companyview"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// hire is the dialog that names a new companion and makes its choices.
type hire struct {
	companyview.Candidate
	order camp.Recruit

	dialog                *widgets.Dialog
	submit                *widgets.Button
	over                  *widgets.Text
	weapon, extra, skills *parts.Board
}

func openHire(host parts.Host, ranger string, candidate companyview.Candidate) {
	profile, figure := candidate.Profile, candidate.Figure
	h := &hire{
		Candidate: candidate, order: camp.Recruit{Ranger: ranger, Type: profile.ID},
		weapon: parts.NewBoard(), extra: parts.NewBoard(), skills: parts.NewBoard(), over: widgets.NewText("", theme.Strong, theme.Accent),
	}
	figure.MaxHealth = 0
	card := sheetview.NewFigureCard(sheetview.Full, host.Lookup)
	card.Set(figure)

	name := widgets.NewField(profile.Name)
	form := paint.Column(widgets.Labelled("Name", name))
	if len(profile.Options) > 0 {
		h.order.Option = profile.Options[0]
		form.Add(widgets.Labelled("Weapon", h.weapon))
	}
	form.Add(h.extra)
	form.Add(widgets.Labelled("A recruit's bonus in one skill, chosen now or later", h.skills))

	h.dialog = widgets.NewDialog(host.Window(), "Hire: "+profile.Name, 960,
		paint.Sides(form, paint.Column(card, widgets.Muted(profile.Summary)), 0.36, 0), h.over)
	h.submit = h.dialog.Submit("", func() error {
		h.order.Name = strings.TrimSpace(name.Text)
		return host.Do(h.order)
	})
	h.weapon.OnChanged, h.extra.OnChanged, h.skills.OnChanged = h.show, h.show, h.show
	h.show()
	host.Drafts().Keep(h.dialog, draft.Form{Name: "hire", Of: ranger + "/" + profile.ID, Show: h.show, Parts: h.parts().And(draft.Parts{"name": draft.Text(name)})})
	h.dialog.Open()
}

func (h *hire) parts() draft.Parts {
	chosen := draft.Parts{
		"weapon": draft.OneOf(&h.order.Option, parts.Among(h.Weapons)),
		"skill":  draft.OneOf(&h.order.Skill, parts.Among(h.Skills)),
	}
	if h.Profile.ExtraSpellCost > 0 {
		chosen["extra spell"] = draft.Value(&h.order.ExtraSpell)
	}
	return chosen
}

func (h *hire) show() {
	h.weapon.Set(parts.OneOf(h.Weapons, h.order.Option, func(id string) { h.order.Option = id }))
	h.skills.Set(parts.DetailsBeside(parts.OneOf(h.Skills, h.order.Skill, func(id string) { h.order.Skill = id })))
	if h.Profile.ExtraSpellCost > 0 {
		extra := parts.Flag("One more spell each scenario", &h.order.ExtraSpell)
		extra.Note = fmt.Sprintf("+%d RP", h.Profile.ExtraSpellCost)
		h.extra.Set([]parts.Option{extra})
	}
	label, over := "Hire for %d RP", h.Over
	if h.order.ExtraSpell {
		over = h.OverWithSpell
	}
	if h.order.Anyway = over != ""; h.order.Anyway {
		label, over = "Hire anyway for %d RP", over+" You can go over budget, and the journal will say so."
	}
	h.over.SetText(over)
	h.submit.SetText(fmt.Sprintf(label, h.Profile.Price(h.order.ExtraSpell)))
	paint.Relayout(h.dialog)
}
