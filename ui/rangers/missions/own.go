package missions

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	rangersplay "rangerbook/core/rangers/play"
	"rangerbook/core/text"
	"rangerbook/core/workshop"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// own sets up a scenario of the player's own making, or from a supplement.
// One with a name is saved in the Workshop, where it can grow into a whole mission.
type own struct {
	host    screen.Host
	content fyne.CanvasObject

	title      *widgets.Field
	turns      *widgets.Stepper
	enemies    *play.Counts
	list       *fyne.Container
	objectives []objectiveRow
	chosen     *widgets.Text
	healing    *healing
	saved      *saved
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
	o.healing, o.saved = newHealing(), newSaved(host, o.fill)
	o.chosen, o.enemies.OnChanged = widgets.Strong("").OneLine(), o.showChosen
	o.turns.Name = "Turns"
	o.turns.Set(10, 0, 99)
	o.addObjective(blankObjective)
	o.begin = widgets.NewButton("Begin", o.start).Primary().Big().WithIcon(theme.IconDie)
	paper := widgets.NewButton("Played on paper", func() { host.Go(screen.RouteToRecord(o.read())) }).WithIcon(theme.IconPencil).Small()
	aid := widgets.NewButton("Print the aid", func() {
		begin := o.read()
		begin.Title = cmp.Or(begin.Title, untitled)
		host.PrintAidFor(begin)
	}).WithIcon(theme.IconPrint).Small()
	form := paint.Scroll(paint.Row(paint.Grow(widgets.Title("A scenario of your own")),
		widgets.NewButton("Save", o.save).Small(), widgets.NewButton("More in the Workshop", o.elaborate).WithIcon(theme.IconNext).Small()),
		o.saved.content, o.draft,
		paint.Row(paint.Grow(widgets.Labelled("Name", o.title)), widgets.Labelled("Turns (0 is no limit)", o.turns)),
		paint.Row(paint.Grow(widgets.NewSection("Objectives")), widgets.NewButton("Another objective", func() {
			o.addObjective(blankObjective)
			paint.Relayout(o.content)
		}).WithIcon(theme.IconPlus).Quiet().Small()), o.list, o.healing.content,
		widgets.NewSection("Enemies at the start: click once for each"), o.chosen, o.enemies)
	o.content = paint.Sides(form, paint.Column(paint.Grow(o.checklist.content), o.begin, paint.Columns(120, paper, aid)), 0.26, 300)
	o.show() // the enemies must be listed before their counts are restored
	o.draft.Open(draft.Form{Name: "own-scenario", Parts: draft.Parts{
		"title": draft.Text(o.title), "turns": draft.Number(o.turns), "enemies": o.enemies.Part(), "objectives": draft.Via(o.readObjectives, o.setObjectives),
		"healing": o.healing.part(),
	}, Show: o.showChosen})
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
	o.saved.show()
	o.showChosen()
	o.checklist.update(nil, barred)
	o.begin.SetBlocked(text.Sentence(barred))
	return o.content
}

// showChosen sums up the enemies, most of whose keys are out of sight.
func (o *own) showChosen() { o.chosen.SetText(cmp.Or(o.enemies.Summary(), "None yet")) }

func (o *own) read() rangersplay.Begin {
	begin := rangersplay.Begin{GameChoice: o.healing.read(), Turns: o.turns.Value(), Enemies: o.enemies.Counts()}
	begin.Title = strings.TrimSpace(o.title.Text)
	begin.Objectives = slices.DeleteFunc(o.readObjectives(), func(objective rangersplay.Objective) bool { return strings.TrimSpace(objective.Label) == "" })
	return begin
}

// fill shows a saved scenario. What the form held under another name is saved first, so nothing typed is lost.
func (o *own) fill(begin rangersplay.Begin) {
	if had := o.read(); !text.Alike(had.Title, begin.Title) && (had.Title != "" || len(had.Objectives) > 0) {
		if _, kept := o.keep(); !kept {
			return
		}
	}
	o.title.Set(begin.Title)
	o.turns.StepTo(begin.Turns)
	o.enemies.SetCounts(begin.Enemies)
	o.showChosen()
	o.healing.set(begin.GameChoice)
	if o.setObjectives(begin.Objectives); len(begin.Objectives) == 0 {
		o.addObjective(blankObjective)
	}
	o.saved.show()
	paint.Relayout(o.content)
}

const untitled = "A scenario of our own"

func (o *own) keep() (workshop.ID, bool) {
	begin := o.read()
	begin.Title = cmp.Or(begin.Title, untitled)
	id, err := o.host.Workshop().KeepQuick(begin, o.host.View().Company().Content)
	if err != nil {
		o.host.Caution("It could not be saved. " + text.Sentence(err))
	}
	return id, err == nil
}

func (o *own) save() {
	if _, kept := o.keep(); kept {
		o.saved.show()
		paint.Relayout(o.content)
		o.host.Tell("Saved, here and in the Workshop")
	}
}

func (o *own) elaborate() {
	if id, kept := o.keep(); kept {
		_ = o.draft.Submit(func() error { return nil }) // the Workshop has it now
		o.host.Go(screen.ToDraft(id))
	}
}

func (o *own) start() {
	begin := o.read()
	named := begin.Title != ""
	begin.Title = cmp.Or(begin.Title, untitled)
	var unsaved error
	if o.draft.Submit(func() error {
		err := o.host.Do(begin)
		if err == nil && named {
			_, unsaved = o.host.Workshop().KeepQuick(begin, o.host.View().Company().Content)
		}
		return err
	}) != nil {
		return
	}
	if o.host.Go(screen.Route{Page: screen.Table}); unsaved != nil {
		o.host.Caution("The game has begun, but is not in your saved list. " + text.Sentence(unsaved))
	}
}
