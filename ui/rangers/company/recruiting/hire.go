package recruiting

import (
	"fmt"
	"strings"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"

	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/widgets"
)

// hire is the dialog that names a new companion and makes its choices.
type hire struct {
	host    parts.Host
	profile *catalog.Profile
	order   camp.Recruit

	dialog                *widgets.Dialog
	submit                *widgets.Button
	weapon, extra, skills *parts.Board
}

func openHire(host parts.Host, ranger string, profile *catalog.Profile) {
	h := &hire{
		host: host, profile: profile, order: camp.Recruit{Ranger: ranger, Type: profile.ID},
		weapon: parts.NewBoard(), extra: parts.NewBoard(), skills: parts.NewBoard(),
	}
	figure := host.Session().Catalog.ProfileSheet(profile)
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
		paint.Sides(form, paint.Column(card, widgets.Muted(profile.Summary)), 0.36, 0))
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
	cat := h.host.Session().Catalog
	chosen := draft.Parts{
		"weapon": draft.OneOf(&h.order.Option, parts.Among(cat.OptionChoices(h.profile))),
		"skill":  draft.OneOf(&h.order.Skill, parts.Among(cat.TrainingChoices(h.profile))),
	}
	if h.profile.ExtraSpellCost > 0 {
		chosen["extra spell"] = draft.Value(&h.order.ExtraSpell)
	}
	return chosen
}

func (h *hire) show() {
	cat, cost := h.host.Session().Catalog, h.profile.Cost
	h.weapon.Set(parts.OneOf(cat.OptionChoices(h.profile), h.order.Option, func(id string) { h.order.Option = id }))
	h.skills.Set(parts.Terse(parts.OneOf(cat.TrainingChoices(h.profile), h.order.Skill, func(id string) { h.order.Skill = id })))
	if h.profile.ExtraSpellCost > 0 {
		h.extra.Set([]parts.Option{h.extraSpell()})
	}
	if h.order.ExtraSpell {
		cost += h.profile.ExtraSpellCost
	}
	h.submit.SetText(fmt.Sprintf("Hire for %d RP", cost))
	paint.Relayout(h.dialog)
}

func (h *hire) extraSpell() parts.Option {
	s := h.host.Session()
	option := parts.Flag("One more spell each scenario", &h.order.ExtraSpell)
	option.Note = fmt.Sprintf("+%d RP", h.profile.ExtraSpellCost)
	if ranger := s.Company.Hero(h.order.Ranger); ranger != nil {
		option.Why = widgets.Sentence(s.Camp.Market.CanRecruit(ranger, h.profile, true))
	}
	return option
}
