package warband

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/view"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

const largestGroup = 30

// askFigure edits a model, or with none enters a new one.
func (h host) askFigure(band string, m *view.Model) {
	b, gone := h.pages().Rosters.Roster(band)
	if gone != nil {
		return
	}
	game := h.pages().Game()
	name, notes := widgets.NewField(""), widgets.NewTextArea("Weapons, skills, injuries", 3)
	title, was := "A figure for "+b.Name, view.Model{Role: b.VacantRole}
	if m != nil {
		title, was = m.Card.Name, *m
		name.Set(title)
	}
	notes.Set(was.Notes)
	xp := newNumberField("Experience", strconv.Itoa(was.XP))
	content := []fyne.CanvasObject{paint.Row(paint.Grow(widgets.Labelled("Name", name)), xp.labelled())}
	roles := game.Roles
	role := max(slices.IndexFunc(roles, func(r view.Role) bool { return r.ID == was.Role }), 0)
	stats, row := h.newStatFields(was.Stats)
	parts := stats.parts().And(draft.Parts{"name": draft.Text(name), "notes": draft.Text(notes), "xp": xp.part()})
	count := widgets.NewStepper(nil)
	count.Name = "Models"
	count.Set(max(was.Count, 1), 1, max(was.Count, largestGroup))
	if was.Role != "" {
		group := paint.Row(widgets.Body("Models in the group"), count)
		paint.SetVisible(group, roles[role].Group)
		about := widgets.Muted(roles[role].Text)
		choice := widgets.NewSegments(role, func(i int) {
			role = i
			about.SetText(roles[i].Text)
			paint.SetVisible(group, roles[i].Group)
			widgets.RelayoutAround(about)
		}, slice.Map(roles, func(r view.Role) string { return r.Name })...)
		parts["role"], parts["count"] = draft.Segment(choice), draft.Number(count)
		content = append(content, paint.Spaced(paint.Tight, choice, about, group), row,
			widgets.Muted("From your "+game.Name+" roster. Any stat can be left blank."))
	}
	dialog := widgets.NewDialog(h.Window(), title, 680, append(content, widgets.Labelled("Notes", notes))...)
	save := func() error {
		var n numbers
		heads := 1
		if was.Role != "" && roles[role].Group {
			heads = count.Value()
		}
		if m == nil {
			return n.submit(h, command.EnterModel{Band: b.ID, Name: name.Text, Role: roles[role].ID, Count: heads, Stats: stats.read(&n), XP: n.read(xp), Notes: notes.Text})
		}
		edit := command.EditModel{Model: m.Card.ID, Name: name.Text, XP: n.optional(xp), Notes: &notes.Text}
		if m.Role != "" {
			edit.Role, edit.Count, edit.Stats = roles[role].ID, heads, stats.read(&n)
		}
		return n.submit(h, edit)
	}
	dialog.Submit("Save", save)
	if m == nil {
		dialog.AddAtLeft(h.addAnother(dialog, b.ID, save))
	}
	h.Drafts().Keep(dialog, draft.Form{Name: "figure", Of: b.ID + "/" + was.Card.ID, About: cmp.Or(name.Text, b.Name), Parts: parts})
	dialog.Open()
}

func (h host) addAnother(dialog *widgets.Dialog, band string, save func() error) *widgets.Button {
	return widgets.NewButton("Save and add another", func() {
		if dialog.Accept(save) {
			h.askFigure(band, nil)
		}
	}).WithIcon(theme.IconPlus)
}

// askCreature takes a kind of creature's stats, once for the whole campaign.
func (h host) askCreature(kind view.Creature) {
	stats, row := h.newStatFields(kind.Stats)
	dialog := widgets.Form(h.Window(), kind.Name, "Save", func() error {
		var n numbers
		return n.submit(h, command.SetCreature{Profile: kind.ID, Stats: stats.read(&n)})
	}, row, widgets.Muted("From your "+h.pages().Game().Name+" books. Every "+kind.Name+" in this campaign takes them."))
	h.Drafts().Keep(dialog, draft.Form{Name: "creature", Of: kind.ID, About: kind.Name, Parts: stats.parts()})
}

func (h host) askAdvance(m view.Model, advance command.Advance) {
	game := h.pages().Game()
	stats, chosen, trait := game.Stats, 0, widgets.NewField("Its name")
	xp := newNumberField("Experience (has "+strconv.Itoa(m.XP)+")", "")
	if advance.XP > 0 {
		xp.Set(strconv.Itoa(advance.XP))
	}
	vp, points := newNumberField("or VP (has "+strconv.Itoa(m.VP)+")", ""), newNumberField(sheet.LabelAddsPoints, "")
	named := widgets.Labelled("Special rule", trait)
	named.Hide()
	what := widgets.NewSegments(0, func(i int) {
		chosen = i
		paint.SetVisible(named, i == len(stats))
		widgets.RelayoutAround(xp.Field)
	}, append(slice.Map(stats, func(stat view.Stat) string { return "Better " + stat.Name }), sheet.LabelNewRule)...)
	dialog := widgets.Form(h.Window(), "Advance "+m.Card.Name, "Advance", func() error {
		var n numbers
		advance := command.Advance{Model: m.Card.ID, Trait: trait.Text, XP: n.read(xp), VP: n.read(vp), Points: n.read(points)}
		if chosen < len(stats) {
			advance.Stat, advance.Trait = stats[chosen].ID, ""
		}
		return n.submit(h, advance)
	}, what, named, paint.Columns(120, xp.labelled(), vp.labelled(), points.labelled()), widgets.Muted(game.Pricing()))
	h.Drafts().Keep(dialog, draft.Form{Name: "advance", Of: m.Card.ID, About: m.Card.Name, Parts: draft.Parts{
		"what": draft.Segment(what), "trait": draft.Text(trait), "xp": xp.part(), "vp": vp.part(), "points": points.part(),
	}})
}
