package after

import (
	"fmt"
	"maps"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/view"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// record is the form for a game played on paper.
type record struct {
	host    screen.Host
	content fyne.CanvasObject
	leave   func()
	form    view.PaperForm

	heading            *widgets.Text
	switchTo           *widgets.List[*widgets.Chip]
	title, xp, notes   *widgets.Field
	heal               *widgets.Field
	ends               *play.Counts
	kills, otherKills  *play.Counts
	objectives         *play.Counts
	own, goals, noting fyne.CanvasObject
	more               *widgets.Button
	showAll            bool
	heroes             *widgets.List[*heroRow]
	total, problem     *widgets.Text
	draft              *draft.Draft
}

func newRecord(host screen.Host, leave func()) *record {
	r := &record{
		host: host, leave: leave, heading: widgets.Title(""), switchTo: widgets.NewList(paint.Flow(), widgets.NewChip),
		title: widgets.NewField("The Old Mill"), xp: widgets.NewField("0"), notes: widgets.NewField("279, …"), heal: widgets.NewField("all"),
		ends: play.NewCounts(200), kills: play.NewCounts(180), otherKills: play.NewCounts(180), objectives: play.NewCounts(360),
		heroes: widgets.NewList(paint.Spaced(paint.Tight), newHeroRow), draft: host.Drafts().New(),
		total: widgets.NewText("", theme.Number, theme.Accent).OneLine(), problem: widgets.NewText("", theme.Body, theme.Bad),
	}
	r.ends.Set([]play.Countable{{ID: "ends", Label: "The mission ends here", Max: 1}})
	r.kills.OnChanged, r.otherKills.OnChanged, r.objectives.OnChanged = r.preview, r.preview, r.preview
	r.xp.OnChanged, r.heal.OnChanged = func(string) { r.preview() }, func(string) { r.update() }
	r.more = widgets.NewButton("Other creatures", func() {
		r.showAll = true
		r.update()
	}).Quiet().Small().WithIcon(theme.IconDown)
	r.own = paint.Column(widgets.Labelled("The game's name", r.title),
		paint.Columns(200, widgets.Labelled("Health regained afterwards", r.heal), widgets.Labelled("Mission", r.ends)))
	r.goals = paint.Column(widgets.NewSection("What was done"), r.objectives)
	r.noting = widgets.Labelled("Numbers of the notes read", r.notes)

	left := paint.Scroll(r.own, r.goals, r.noting, widgets.NewSection("Kills: click once for each"), r.kills, r.otherKills,
		paint.Row(r.more), widgets.Labelled("Other XP", r.xp))
	right := paint.Scroll(widgets.NewSection("How each hero ended"), r.heroes)
	foot := paint.Row(r.total, paint.Grow(r.problem), widgets.NewButton("Cancel", leave).Quiet(),
		widgets.NewButton("Record the game", r.submit).Primary().WithIcon(theme.IconNext))
	r.content = paint.Inset(paint.Margin, paint.Padding, paint.Column(
		paint.Row(paint.Grow(r.heading), r.switchTo), r.draft, paint.Grow(paint.Sides(left, right, 0.4, 380)), foot))
	return r
}

// open turns to the draft for a scenario or else a game of the player's own.
func (r *record) open(id string) {
	r.draft.Close()
	r.form.Scenario, r.showAll = id, false
	for _, field := range []*widgets.Field{r.title, r.xp, r.notes, r.heal} {
		field.Set("")
	}
	for _, counts := range []*play.Counts{r.ends, r.kills, r.otherKills, r.objectives} {
		counts.Clear()
	}
	for _, row := range r.heroes.Rows() {
		row.ending = view.Ending{}
	}
	r.problem.SetText("")
	r.update()
	r.draft.Open(draft.Form{Name: "record", Of: id, Show: r.update, Parts: draft.Parts{
		"title": draft.Text(r.title), "xp": draft.Text(r.xp), "notes": draft.Text(r.notes), "heal": draft.Text(r.heal),
		"ends": r.ends.Part(), "kills": r.kills.Part(), "other kills": r.otherKills.Part(), "objectives": r.objectives.Part(),
		"heroes": draft.Via(r.endings, r.setEndings),
	}})
}

func (r *record) endings() map[string]view.Ending {
	endings := map[string]view.Ending{}
	for _, row := range r.heroes.Rows() {
		if row.ending != (view.Ending{}) {
			endings[row.draftKey()] = row.ending
		}
	}
	return endings
}

func (r *record) setEndings(endings map[string]view.Ending) {
	for _, row := range r.heroes.Rows() {
		row.ending = endings[row.draftKey()]
	}
}

func (r *record) update() {
	r.form = r.host.View().Rangers().PaperForm(r.form.Scenario)
	f := r.form
	r.heading.SetText(f.Title + ", on paper")
	if paint.SetVisible(r.switchTo, f.Instead != nil); f.Instead != nil {
		r.switchTo.Set(1, func(_ int, chip *widgets.Chip) {
			chip.Set(widgets.Choice{Title: f.Instead.Title + " instead"}, func() { r.open(f.Instead.ID) })
		})
	}
	r.kills.Set(play.Creatures(f.Expected))
	r.otherKills.Set(play.Creatures(f.Others))
	var goals []play.Countable
	for _, objective := range f.Objectives {
		goal := play.Countable{ID: objective.ID, Label: objective.Label, Max: objective.Max}
		if objective.XP != 0 {
			goal.Note = fmt.Sprintf("%d XP", objective.XP)
		}
		goals = append(goals, goal)
	}
	r.objectives.Set(goals)
	all := r.showAll || len(f.Expected) == 0 || len(r.otherKills.Counts()) > 0
	for part, visible := range map[fyne.CanvasObject]bool{
		r.own: f.Scenario == "", r.goals: len(goals) > 0, r.noting: f.HasNotes,
		r.kills: len(f.Expected) > 0, r.otherKills: all, r.more: !all,
	} {
		paint.SetVisible(part, visible)
	}
	widgets.Fill(r.heroes, f.Heroes, func(row *heroRow, hero view.PaperHero) { row.set(hero, f.AsksHealth(r.heal.Text)) })
	r.preview()
	paint.Relayout(r.content)
}

func (r *record) preview() { r.total.SetText(fmt.Sprintf("%d XP", r.form.Worth(r.entry()))) }

func (r *record) entry() view.PaperEntry {
	e := view.PaperEntry{
		Title: r.title.Text, XP: r.xp.Text, Notes: r.notes.Text, Heal: r.heal.Text, EndsMission: len(r.ends.Counts()) > 0,
		Kills: r.kills.Counts(), Objectives: r.objectives.Counts(), Endings: map[string]view.Ending{},
	}
	maps.Copy(e.Kills, r.otherKills.Counts())
	for _, row := range r.heroes.Rows() {
		e.Endings[row.hero.ID] = row.ending
	}
	return e
}

func (r *record) submit() {
	command, err := r.form.Record(r.entry())
	if err != nil {
		r.problem.SetText(widgets.Sentence(err))
		paint.Relayout(r.content)
	} else if r.draft.Submit(func() error { return r.host.Do(command) }) == nil {
		widgets.IgnoreDoubleClick()
		r.leave()
	}
}
