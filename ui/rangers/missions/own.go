package missions

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	rangersplay "rangerbook/core/rangers/play"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// own sets up a scenario of the player's own making, or from a supplement.
type own struct {
	host    screen.Host
	content fyne.CanvasObject

	title      *widgets.Field
	turns      *widgets.Stepper
	enemies    *play.Counts
	list       *fyne.Container
	objectives []objectiveRow
	checklist  *checklist
	begin      *widgets.Button
	draft      *draft.Draft
}

type objectiveRow struct {
	label     *widgets.Field
	xp, times *widgets.Stepper
}

func newOwn(host screen.Host) *own {
	o := &own{
		host: host, title: widgets.NewField("The Old Mill"), turns: widgets.NewStepper(nil), enemies: play.NewCounts(190),
		list: paint.Spaced(paint.Tight), checklist: newChecklist(host), draft: host.Drafts().New(),
	}
	o.turns.Name = "Turns"
	o.turns.Set(10, 0, 99)
	o.addObjective(blankObjective)
	o.begin = widgets.NewButton("Begin", o.start).Primary().Big().WithIcon(theme.IconDie)
	paper := widgets.NewButton("Played on paper", func() { host.Go(screen.Route{Page: screen.After, Item: screen.ItemRecord}) }).WithIcon(theme.IconPencil).Small()
	form := paint.Scroll(widgets.Title("A scenario of your own"), o.draft,
		paint.Row(paint.Grow(widgets.Labelled("Name", o.title)), widgets.Labelled("Turns (0 is no limit)", o.turns)),
		paint.Row(paint.Grow(widgets.NewSection("Objectives")), widgets.NewButton("Another objective", func() {
			o.addObjective(blankObjective)
			paint.Relayout(o.content)
		}).WithIcon(theme.IconPlus).Quiet().Small()), o.list,
		widgets.NewSection("Enemies at the start: click once for each"), o.enemies)
	o.content = paint.Sides(form, paint.Column(paint.Grow(o.checklist.content), o.begin, paper), 0.26, 300)
	o.show() // the enemies must be listed before their counts are restored
	o.draft.Open(draft.Form{Name: "own-scenario", Parts: draft.Parts{
		"title": draft.Text(o.title), "turns": draft.Number(o.turns), "enemies": o.enemies.Part(), "objectives": draft.Via(o.readObjectives, o.setObjectives),
	}})
	return o
}

var blankObjective = rangersplay.Objective{XP: 5, Max: 1}

func (o *own) readObjectives() (objectives []rangersplay.Objective) {
	for _, row := range o.objectives {
		objectives = append(objectives, rangersplay.Objective{Label: row.label.Text, XP: row.xp.Value(), Max: row.times.Value()})
	}
	return objectives
}

func (o *own) setObjectives(objectives []rangersplay.Objective) {
	o.objectives, o.list.Objects = nil, nil
	for _, objective := range objectives {
		o.addObjective(objective)
	}
}

func (o *own) addObjective(objective rangersplay.Objective) {
	row := objectiveRow{widgets.NewField("Free the miller"), widgets.NewStepper(nil), widgets.NewStepper(nil)}
	row.xp.Name, row.times.Name = "XP", "Times"
	row.label.Set(objective.Label)
	row.xp.Set(objective.XP, 0, 999)
	row.times.Set(objective.Max, 1, 99)
	o.objectives = append(o.objectives, row)
	o.list.Add(paint.Row(paint.Grow(row.label), widgets.Muted("XP"), row.xp, widgets.Muted("times"), row.times))
}

func (o *own) show() fyne.CanvasObject {
	creatures, barred := o.host.View().Rangers().Own()
	o.enemies.Set(play.Creatures(creatures))
	o.checklist.update(nil, barred)
	o.begin.SetBlocked(widgets.Sentence(barred))
	return o.content
}

func (o *own) start() {
	begin := rangersplay.Begin{Turns: o.turns.Value(), Enemies: o.enemies.Counts()}
	begin.Title = cmp.Or(strings.TrimSpace(o.title.Text), "A scenario of our own")
	begin.Objectives = slices.DeleteFunc(o.readObjectives(), func(objective rangersplay.Objective) bool { return strings.TrimSpace(objective.Label) == "" })
	if o.draft.Submit(func() error { return o.host.Do(begin) }) == nil {
		o.host.Go(screen.Route{Page: screen.Table})
	}
}
