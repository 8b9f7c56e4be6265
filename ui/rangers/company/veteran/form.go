package veteran

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/companyview"
	"rangerbook/core/rangers/transfer"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/widgets"
)

// The ids of the running totals.
const (
	level    = "level"
	xp       = "xp"
	progress = "progress"
)

// form is one figure's part of the sheet.
type form struct {
	host    parts.Host
	profile *catalog.Profile
	changed func()

	abilities, spells, traits, injuries []string
	reserve, extraSpell                 bool
	option, archetype                   string

	content               fyne.CanvasObject
	name, notes           *widgets.Field
	counts, stats, skills *parts.Numbers
	terms                 *parts.Board
	lists                 []*list
	kit                   *kit
}

func newForm(host parts.Host, profile *catalog.Profile, changed func()) *form {
	f := &form{
		host: host, profile: profile, changed: changed, name: widgets.NewField(profile.Name), notes: widgets.NewTextArea("", 3),
		terms: parts.NewBoard(), kit: newKit(host, changed),
	}
	f.stats, f.skills = parts.ProfileNumbers(host.Company().Content, profile)
	f.counts = f.newCounts()
	f.name.OnChanged = func(string) { changed() }
	f.notes.OnChanged = f.name.OnChanged
	f.counts.OnChanged, f.stats.OnChanged, f.skills.OnChanged = changed, changed, changed
	f.terms.OnChanged = changed
	f.lists = f.newLists()

	lists := paint.Columns(260)
	for _, l := range f.lists {
		lists.Add(paint.Column(widgets.NewSection(l.offered().Name), l.tags))
	}
	stats := "Stats, counting its own gear but no items or injuries"
	if f.isRanger() {
		stats = "Stats, before gear and injuries"
		f.name.PlaceHolder = "The ranger's name"
	}
	f.content = paint.Column(paint.Sides(widgets.Labelled("Name", f.name), f.counts, 0.48, 0), f.terms,
		widgets.NewSection(stats), f.stats, widgets.NewSection("Skills"), f.skills, lists,
		widgets.NewSection("Items"), f.kit.content, widgets.NewSection("Notes"), f.notes)
	return f
}

func (f *form) parts() draft.Parts {
	all := draft.Parts{
		"name": draft.Text(f.name), "notes": draft.Text(f.notes), "reserve": draft.Value(&f.reserve), "extra spell": draft.Value(&f.extraSpell),
		"archetype": draft.OneOf(&f.archetype, func(id string) bool { return parts.Among(f.host.Company().Content.Archetypes())(id) }),
		"weapon":    draft.OneOf(&f.option, func(id string) bool { return slices.Contains(f.profile.Options, id) }),
		"items": draft.AnyOf(&f.kit.items, func(item companyview.PaperItem) bool {
			_, _, known := f.host.Company().Items.Describe(item)
			return known
		}),
	}
	for _, l := range f.lists {
		all[l.offered().Name] = draft.AnyOf(l.ids, func(id string) bool { return parts.Among(l.offered().Choices)(id) })
	}
	return all.And(f.counts.Parts("counts")).And(f.stats.Parts("stats")).And(f.skills.Parts("skills"))
}

func (f *form) isRanger() bool { return f.profile.ID == catalog.TagRanger }

func (f *form) newCounts() *parts.Numbers {
	if !f.isRanger() {
		return parts.NewNumbers(130, parts.Number{ID: progress, Label: "Progression points"})
	}
	return parts.NewNumbers(80, parts.Number{ID: level, Label: "Level"}, parts.Number{ID: xp, Label: "XP unspent"},
		parts.Number{ID: catalog.BaseRecruitment, Label: "Base RP", Value: f.profile.Stats[catalog.BaseRecruitment]})
}

func (f *form) title() string { return cmp.Or(strings.TrimSpace(f.name.Text), f.profile.Name) }

func (f *form) refresh() {
	for _, l := range f.lists {
		l.refresh()
	}
	f.kit.refresh()
	if f.isRanger() {
		f.showArchetype()
		return
	}
	weapons := f.host.Company().Content.Weapons(f.profile)
	terms := parts.TitlesOnly(parts.OneOf(weapons, f.option, func(id string) { f.option = id }))
	if f.profile.ExtraSpellCost > 0 {
		terms = append(terms, parts.Flag("Extra spell", &f.extraSpell))
	}
	f.terms.Set(append(terms, parts.Flag("In reserve", &f.reserve)))
}

// showArchetype has the blank numbers start from the archetype's.
func (f *form) showArchetype() {
	start := f.host.Company().Content.Ranger(f.archetype)
	stat := func(id string) float64 { return start.Stats[id] }
	f.stats.StartAt(stat)
	f.counts.StartAt(stat, catalog.BaseRecruitment)
	f.skills.StartAt(func(id string) float64 { return float64(start.Skills[id]) })
	chosen := parts.Option{Title: "Archetype: none", Note: "From a supplement? Choose or add one.", Add: f.askArchetype}
	if f.archetype != "" {
		chosen.Title, chosen.Note, chosen.Count = "Archetype: "+start.Name, "", 1
	}
	f.terms.Set([]parts.Option{chosen})
}

func (f *form) askArchetype() {
	itself := func(id string) string { return id }
	choices := slices.Insert(f.host.Company().Content.Archetypes(), 0, catalog.Choice{Name: "None", Detail: "The book's own ranger."})
	parts.Pick(f.host, "Archetype", func(id string) error {
		f.archetype = id
		f.changed()
		return nil
	}, companyview.Group[string]{
		Hint: "It fills in the numbers that you have left blank.", Options: companyview.Leading(choices, itself),
		Sought: companyview.Sought{Kind: companyview.KindArchetype}, Beyond: itself,
	})
}

// figure reads what rangers and companions have in common, and the running totals.
func (f *form) figure() (transfer.PaperFigure, map[string]int, error) {
	counts, badCount := f.counts.ReadWhole()
	stats, badStat := f.stats.Read()
	skills, badSkill := f.skills.ReadWhole()
	return transfer.PaperFigure{
		Name: strings.TrimSpace(f.name.Text), Stats: stats, Skills: skills, Notes: f.notes.Text,
		Abilities: f.abilities, Spells: f.spells, Traits: f.traits, Injuries: f.injuries, Items: f.kit.items,
	}, counts, cmp.Or(badCount, badStat, badSkill)
}

func (f *form) ranger() (transfer.EnterVeteran, error) {
	figure, counts, err := f.figure()
	return transfer.EnterVeteran{PaperFigure: figure, Archetype: f.archetype, Level: counts[level], XP: counts[xp], BaseRecruitment: counts[catalog.BaseRecruitment]}, err
}

func (f *form) companion() (transfer.PaperCompanion, error) {
	figure, counts, err := f.figure()
	return transfer.PaperCompanion{
		PaperFigure: figure, Type: f.profile.ID, Option: f.option, Progress: counts[progress],
		Reserve: f.reserve, ExtraSpell: f.extraSpell,
	}, err
}
