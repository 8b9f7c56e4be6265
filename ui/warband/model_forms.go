package warband

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	rules "rangerbook/core/warband"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// askFigure edits a model, or with none enters a new one.
func (d desk) askFigure(b *rules.Band, m *rules.Model) {
	s := d.session()
	name, notes := widgets.NewField(""), widgets.NewTextArea("Weapons, skills, injuries", 3)
	title, was := "A figure for "+b.Name, rules.Model{Role: s.VacantRole(b)}
	if m != nil {
		title, was = s.Name(m), *m
		name.Set(title)
	}
	notes.Set(was.Notes)
	xp := newNumberField("Experience", strconv.Itoa(was.XP))
	content := []fyne.CanvasObject{paint.Row(paint.Grow(widgets.Labelled("Name", name)), xp.labelled())}
	roles := s.Catalog.Roles
	role := max(slices.IndexFunc(roles, func(r rules.Role) bool { return r.ID == was.Role }), 0)
	stats, row := d.newStatFields(was.Stats)
	parts := stats.parts().And(draft.Parts{"name": draft.Text(name), "notes": draft.Text(notes), "xp": xp.part()})
	if was.Profile == "" {
		about := widgets.Muted(roles[role].Text)
		choice := widgets.NewSegments(role, func(i int) {
			role = i
			about.SetText(roles[i].Text)
			relayout(about)
		}, namesOf(roles, func(r rules.Role) string { return r.Name })...)
		parts["role"] = draft.Segment(choice)
		content = append(content, paint.Spaced(paint.Tight, choice, about), row,
			widgets.Muted("From your "+s.Catalog.Name+" roster. Any stat can be left blank."))
	}
	dialog := widgets.NewDialog(d.Window(), title, 680, append(content, widgets.Labelled("Notes", notes))...)
	save := func() error {
		var n numbers
		if m == nil {
			return n.submit(d, rules.EnterModel{Band: b.ID, Name: name.Text, Role: roles[role].ID, Stats: stats.read(&n), XP: n.read(xp), Notes: notes.Text})
		}
		edit := rules.EditModel{Model: m.ID, Name: name.Text, XP: n.optional(xp), Notes: &notes.Text}
		if m.Profile == "" {
			edit.Role, edit.Stats = roles[role].ID, stats.read(&n)
		}
		return n.submit(d, edit)
	}
	dialog.Submit("Save", save)
	if m == nil {
		dialog.Aside(d.addAnother(dialog, b.ID, save))
	}
	d.Drafts().Keep(dialog, draft.Form{Name: "figure", Of: b.ID + "/" + was.ID, About: cmp.Or(name.Text, b.Name), Parts: parts})
	dialog.Open()
}

func (d desk) addAnother(dialog *widgets.Dialog, band string, save func() error) *widgets.Button {
	return widgets.NewButton("Save and add another", func() {
		if !dialog.Accept(save) {
			return
		}
		if b, err := d.session().Band(band); err == nil {
			d.askFigure(b, nil)
		}
	}).WithIcon(theme.IconPlus)
}

func (d desk) askAdvance(b *rules.Band, m *rules.Model) {
	s := d.session()
	stats, chosen, trait := s.Catalog.ShownStats(), 0, widgets.NewField("Its name")
	xp := newNumberField("Experience (has "+strconv.Itoa(m.XP)+")", "")
	if fixed := s.Campaign().AdvanceXP; fixed > 0 {
		xp.Set(strconv.Itoa(fixed))
	}
	vp, points := newNumberField("or VP (has "+strconv.Itoa(s.VP(b))+")", ""), newNumberField("Adds to its points", "")
	named := widgets.Labelled("Special rule", trait)
	named.Hide()
	what := widgets.NewSegments(0, func(i int) {
		chosen = i
		paint.SetVisible(named, i == len(stats))
		relayout(xp.Field)
	}, append(namesOf(stats, func(stat rules.Stat) string { return "Better " + stat.Name }), "A special rule")...)
	dialog := widgets.Form(d.Window(), "Advance "+s.Name(m), "Advance", func() error {
		var n numbers
		advance := rules.Advance{Model: m.ID, Trait: trait.Text, XP: n.read(xp), VP: n.read(vp), Points: n.read(points)}
		if chosen < len(stats) {
			advance.Stat, advance.Trait = stats[chosen].ID, ""
		}
		return n.submit(d, advance)
	}, what, named, paint.Columns(120, xp.labelled(), vp.labelled(), points.labelled()), widgets.Muted("Prices are in your "+s.Catalog.Name+" rulebook."))
	d.Drafts().Keep(dialog, draft.Form{Name: "advance", Of: m.ID, About: s.Name(m), Parts: draft.Parts{
		"what": draft.Segment(what), "trait": draft.Text(trait), "xp": xp.part(), "vp": vp.part(), "points": points.part(),
	}})
}
