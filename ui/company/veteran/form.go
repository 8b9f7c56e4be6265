package veteran

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers"
	"rangerbook/ui/company/parts"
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
	desk    parts.Desk
	profile *rangers.Profile
	changed func()

	abilities, spells, injuries []string
	reserve, extraSpell         bool
	option                      string

	content               fyne.CanvasObject
	name, notes           *widgets.Field
	counts, stats, skills *parts.Numbers
	weapon, hiring        *parts.Board
	lists                 []*list
	kit                   *kit
}

func newForm(desk parts.Desk, profile *rangers.Profile, changed func()) *form {
	catalog := desk.Session().Catalog
	f := &form{
		desk: desk, profile: profile, changed: changed, name: widgets.NewField(profile.Name), notes: widgets.NewTextArea("", 3),
		counts: countsOf(profile), stats: parts.StatNumbers(catalog, profile), skills: parts.SkillNumbers(catalog, profile),
		weapon: parts.NewBoard(), hiring: parts.NewBoard(), kit: newKit(desk, changed),
	}
	f.name.OnChanged = func(string) { changed() }
	f.notes.OnChanged = f.name.OnChanged
	f.counts.OnChanged, f.stats.OnChanged, f.skills.OnChanged = changed, changed, changed
	f.weapon.OnChanged, f.hiring.OnChanged = changed, changed
	f.lists = f.newLists()

	column := widgets.Column(widgets.Sides(widgets.Labelled("Name", f.name), f.counts, 0.48, 0), f.weapon, f.hiring,
		widgets.NewSection("Stats, before gear and injuries"), f.stats, widgets.NewSection("Skills"), f.skills)
	for _, l := range f.lists {
		column.Add(widgets.NewSection(l.title))
		column.Add(l.tags)
	}
	f.content = widgets.Column(column, widgets.NewSection("Items"), f.kit.content, widgets.NewSection("Notes"), f.notes)
	return f
}

func countsOf(profile *rangers.Profile) *parts.Numbers {
	if profile != rangers.RangerProfile() {
		return parts.NewNumbers(130, parts.Number{ID: progress, Label: "Progression points"})
	}
	return parts.NewNumbers(80, parts.Number{ID: level, Label: "Level"}, parts.Number{ID: xp, Label: "XP unspent"},
		parts.Number{ID: rangers.BaseRecruitment, Label: "Base RP", Value: profile.Stats[rangers.BaseRecruitment]})
}

func (f *form) title() string { return cmp.Or(strings.TrimSpace(f.name.Text), f.profile.Name) }

func (f *form) refresh() {
	for _, l := range f.lists {
		l.refresh()
	}
	f.kit.refresh()
	if f.profile == rangers.RangerProfile() {
		return
	}
	weapons := f.desk.Session().Catalog.OptionChoices(f.profile)
	f.weapon.Set(parts.Bare(parts.OneOf(weapons, f.option, func(id string) { f.option = id })))
	terms := []parts.Option{parts.Flag("In reserve", &f.reserve)}
	if f.profile.ExtraSpellCost > 0 {
		terms = append(terms, parts.Flag("Has the extra spell", &f.extraSpell))
	}
	f.hiring.Set(terms)
}

// figure reads what rangers and companions have in common, and the running totals.
func (f *form) figure() (rangers.PaperFigure, map[string]int, error) {
	counts, badCount := f.counts.ReadWhole()
	stats, badStat := f.stats.Read()
	skills, badSkill := f.skills.ReadWhole()
	return rangers.PaperFigure{
		Name: strings.TrimSpace(f.name.Text), Stats: stats, Skills: skills, Notes: f.notes.Text,
		Abilities: f.abilities, Spells: f.spells, Injuries: f.injuries, Items: f.kit.items,
	}, counts, cmp.Or(badCount, badStat, badSkill)
}

func (f *form) ranger() (rangers.EnterVeteran, error) {
	figure, counts, err := f.figure()
	return rangers.EnterVeteran{PaperFigure: figure, Level: counts[level], XP: counts[xp], BaseRecruitment: counts[rangers.BaseRecruitment]}, err
}

func (f *form) companion() (rangers.PaperCompanion, error) {
	figure, counts, err := f.figure()
	return rangers.PaperCompanion{
		PaperFigure: figure, Type: f.profile.ID, Option: f.option, Progress: counts[progress],
		Reserve: f.reserve, ExtraSpell: f.extraSpell,
	}, err
}
