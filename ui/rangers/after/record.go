package after

import (
	"fmt"
	"maps"
	"strconv"

	"fyne.io/fyne/v2"

	rangersplay "rangerbook/core/rangers/play"
	"rangerbook/core/rangers/view"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// record is the form for a game played on paper. It asks in the order of the printed aid.
type record struct {
	host    screen.Host
	content fyne.CanvasObject
	leave   func()
	form    view.PaperForm
	// plan is what is known of a game of the player's own.
	plan rangersplay.Begin

	heading           *widgets.Text
	switchTo          *widgets.List[*widgets.Chip]
	title, xp, notes  *widgets.Field
	heal              *widgets.Field
	ends              *play.Counts
	kills, otherKills *play.Counts
	objectives        *play.Counts
	// surprises and secrets are the kills and awards of the aid's page of cards and tables.
	surprises, secrets  *play.Counts
	finds               *play.Counts
	tables, finding     fyne.CanvasObject
	own, goals, noting  fyne.CanvasObject
	more                *widgets.Button
	showAll             bool
	heroes              *widgets.List[*heroRow]
	total, sum, problem *widgets.Text
	draft               *draft.Draft
}

func newRecord(host screen.Host, leave func()) *record {
	r := &record{
		host: host, leave: leave, heading: widgets.Title(""), switchTo: widgets.NewChips(),
		title: widgets.NewField("The Old Mill"), xp: widgets.NewField("0"), notes: widgets.NewField("279, …"), heal: widgets.NewField("all"),
		ends: play.NewCounts(200), kills: play.NewCounts(180), otherKills: play.NewCounts(180), objectives: play.NewCounts(360),
		surprises: play.NewCounts(180), secrets: play.NewCounts(360), finds: play.NewCounts(240), sum: widgets.Muted(""), draft: host.Drafts().New(),
		total: widgets.NewText("", theme.Number, theme.Accent).OneLine(), problem: widgets.NewText("", theme.Body, theme.Bad),
	}
	r.ends.Set([]play.Countable{{ID: "ends", Label: "The mission ends here", Max: 1}})
	r.heroes = widgets.NewList(paint.Spaced(paint.Tight), func() *heroRow { return newHeroRow(r.preview) })
	for _, counts := range r.counts() {
		counts.OnChanged = r.preview
	}
	r.notes.OnChanged = func(string) { r.preview() }
	r.xp.OnChanged, r.heal.OnChanged = func(string) { r.preview() }, func(string) { r.update() }
	r.more = widgets.NewButton("Other creatures", func() {
		r.showAll = true
		r.update()
	}).Quiet().Small().WithIcon(theme.IconDown)
	r.own = paint.Column(widgets.Labelled("The game's name", r.title),
		paint.Columns(200, widgets.Labelled("Health regained afterwards", r.heal), widgets.Labelled("Mission", r.ends)))
	r.goals = paint.Column(widgets.NewSection("What was done"), r.objectives)
	r.noting = widgets.Labelled("Numbers of the notes read", r.notes)

	r.tables = paint.Column(widgets.NewSection("From the cards and tables"), r.surprises, r.secrets)
	r.finding = paint.Column(widgets.NewSection("Found, and not used up"), r.finds)

	left := paint.Scroll(r.own, widgets.NewSection("Kills: click once for each"), r.kills, r.otherKills, paint.Row(r.more),
		r.goals, r.noting, widgets.Labelled("Anything else, in XP", r.xp), r.tables, r.finding)
	right := paint.Scroll(widgets.NewSection("How each hero ended"), r.heroes)
	foot := paint.Row(r.total, paint.Grow(paint.Spaced(0, r.sum, r.problem)), widgets.NewButton("Cancel", leave).Quiet(),
		widgets.NewButton("Record the game", r.submit).Primary().WithIcon(theme.IconNext))
	r.content = paint.Inset(paint.Margin, paint.Padding, paint.Column(
		r.heading, r.switchTo, r.draft, paint.Grow(paint.Sides(left, right, 0.4, 380)), foot))
	return r
}

func (r *record) counts() []*play.Counts {
	return []*play.Counts{r.ends, r.kills, r.otherKills, r.surprises, r.objectives, r.secrets, r.finds}
}

// open turns to the draft for a scenario or else a game of the player's own.
func (r *record) open(id string, plan rangersplay.Begin) {
	r.draft.Close()
	r.form.Scenario, r.plan, r.showAll = id, plan, false
	for _, field := range []*widgets.Field{r.title, r.xp, r.notes, r.heal} {
		field.Set("")
	}
	if r.title.Set(plan.Title); plan.Heal != nil {
		r.heal.Set(strconv.Itoa(*plan.Heal))
	}
	for _, counts := range r.counts() {
		counts.Clear()
	}
	for _, row := range r.heroes.Rows() {
		row.clear()
	}
	r.update()
	r.draft.Open(draft.Form{Name: "record", Of: id, Show: r.update, Parts: draft.Parts{
		"title": draft.Text(r.title), "xp": draft.Text(r.xp), "notes": draft.Text(r.notes), "heal": draft.Text(r.heal),
		"ends": r.ends.Part(), "kills": r.kills.Part(), "other kills": r.otherKills.Part(), "objectives": r.objectives.Part(),
		"surprises": r.surprises.Part(), "secrets": r.secrets.Part(), "finds": r.finds.Part(),
		"heroes": draft.Via(r.endings, r.setEndings), "spent": draft.Via(r.spending, r.setSpending),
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

func (r *record) spending() map[string]map[string]int {
	spent := map[string]map[string]int{}
	for _, row := range r.heroes.Rows() {
		if counts := row.spent.Counts(); len(counts) > 0 {
			spent[row.draftKey()] = counts
		}
	}
	return spent
}

func (r *record) setSpending(spent map[string]map[string]int) {
	for _, row := range r.heroes.Rows() {
		row.spent.SetCounts(spent[row.draftKey()])
	}
}

func goals(objectives []view.PaperObjective, secret bool) (lines []play.Countable) {
	for _, objective := range objectives {
		goal := play.Countable{ID: objective.ID, Label: objective.Label, Max: objective.Max}
		if objective.XP != 0 {
			goal.Note = fmt.Sprintf("%d XP", objective.XP)
		}
		if objective.Secret == secret {
			lines = append(lines, goal)
		}
	}
	return lines
}

func (r *record) update() {
	r.form = r.host.View().Rangers().PaperForm(r.form.Scenario)
	if r.form.Scenario == "" {
		r.form = r.form.Planned(r.plan)
	}
	f := r.form
	r.heading.SetText(f.Title + ", on paper")
	paint.SetVisible(r.switchTo, len(f.Instead) > 0)
	widgets.Fill(r.switchTo, f.Instead, func(chip *widgets.Chip, other view.Stop) {
		chip.Set(widgets.Choice{Title: other.Title + " instead"}, func() { r.open(other.ID, r.plan) })
	})
	r.kills.Set(play.Creatures(f.Expected))
	r.surprises.Set(play.Creatures(f.Surprises))
	r.otherKills.Set(play.Creatures(f.Others))
	open, secret := goals(f.Objectives, false), goals(f.Objectives, true)
	r.objectives.Set(open)
	r.secrets.Set(secret)
	r.finds.Set(goals(f.Finds, false))
	all := r.showAll || len(f.Expected) == 0 || len(r.otherKills.Counts()) > 0
	for part, visible := range map[fyne.CanvasObject]bool{
		r.own: f.Scenario == "", r.goals: len(open) > 0, r.noting: f.HasNotes,
		r.tables: len(f.Surprises)+len(secret) > 0, r.surprises: len(f.Surprises) > 0, r.secrets: len(secret) > 0, r.finding: len(f.Finds) > 0,
		r.kills: len(f.Expected) > 0, r.otherKills: all, r.more: !all,
	} {
		paint.SetVisible(part, visible)
	}
	widgets.Fill(r.heroes, f.Heroes, func(row *heroRow, hero view.PaperHero) { row.set(hero, f.AsksHealth(r.heal.Text)) })
	r.preview()
}

// preview shows what recording the game would pay. A slip in what was typed is named, and the rest still adds up.
func (r *record) preview() {
	entry := r.entry()
	forecast, slip := r.forecast(entry)
	for _, typed := range []*string{&entry.Notes, &entry.XP, &entry.Heal} {
		if slip != nil && forecast == nil {
			*typed = ""
			forecast, _ = r.forecast(entry)
		}
	}
	r.total.SetText("")
	r.sum.SetText("")
	if forecast != nil {
		r.total.SetText(forecast.Worth())
		r.sum.SetText(forecast.Sum())
	}
	r.problem.SetText(text.Sentence(slip))
	paint.SetVisible(r.problem, slip != nil)
	paint.SetVisible(r.sum, slip == nil)
	paint.Relayout(r.content)
}

func (r *record) forecast(entry view.PaperEntry) (*sheet.Forecast, error) {
	command, err := r.form.Record(entry)
	if err != nil {
		return nil, err
	}
	forecast, err := r.host.View().Forecast(command)
	if err != nil {
		return nil, err
	}
	return &forecast, nil
}

func (r *record) entry() view.PaperEntry {
	e := view.PaperEntry{
		Title: r.title.Text, XP: r.xp.Text, Notes: r.notes.Text, Heal: r.heal.Text, EndsMission: len(r.ends.Counts()) > 0,
		Kills: r.kills.Counts(), Objectives: r.objectives.Counts(), Found: r.finds.Counts(), Endings: map[string]view.Ending{}, Spent: map[string]map[string]int{},
	}
	maps.Copy(e.Kills, r.otherKills.Counts())
	maps.Copy(e.Kills, r.surprises.Counts())
	maps.Copy(e.Objectives, r.secrets.Counts())
	for _, row := range r.heroes.Rows() {
		e.Endings[row.hero.ID], e.Spent[row.hero.ID] = row.ending, row.spent.Counts()
	}
	return e
}

func (r *record) submit() {
	// A slip is named already, beside the total.
	command, err := r.form.Record(r.entry())
	if err == nil && r.draft.Submit(func() error { return r.host.Do(command) }) == nil {
		widgets.IgnoreDoubleClick()
		r.leave()
	}
}
