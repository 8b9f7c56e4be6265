package after

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers"
	"rangerbook/core/scenario"
	"rangerbook/ui/screen"
	"rangerbook/ui/tableparts"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// record is the form for a game played on paper.
type record struct {
	host    screen.Host
	content fyne.CanvasObject
	leave   func()
	def     *scenario.Def // nil for a game of the player's own

	heading            *widgets.Text
	switchTo           *widgets.List[*widgets.Chip]
	title, xp, notes   *widgets.Field
	heal               *widgets.Field
	ends               *tableparts.Counts
	kills, otherKills  *tableparts.Counts
	objectives         *tableparts.Counts
	own, goals, noting fyne.CanvasObject
	more               *widgets.Button
	showAll            bool
	heroes             *widgets.List[*heroRow]
	total, problem     *widgets.Text
}

func newRecord(host screen.Host, leave func()) *record {
	r := &record{
		host: host, leave: leave, heading: widgets.Title(""), switchTo: widgets.NewList(widgets.Flow(), widgets.NewChip),
		title: widgets.NewField("The Old Mill"), xp: widgets.NewField("0"), notes: widgets.NewField("279, …"), heal: widgets.NewField("all"),
		ends: tableparts.NewCounts(200), kills: tableparts.NewCounts(180), otherKills: tableparts.NewCounts(180), objectives: tableparts.NewCounts(360),
		heroes: widgets.NewList(widgets.Spaced(widgets.Tight), newHeroRow),
		total:  widgets.NewText("", theme.Number, theme.Accent).OneLine(), problem: widgets.NewText("", theme.Body, theme.Bad),
	}
	r.ends.Set([]tableparts.Countable{{ID: "ends", Label: "The mission ends here", Max: 1}})
	r.kills.OnChanged, r.otherKills.OnChanged, r.objectives.OnChanged = r.preview, r.preview, r.preview
	r.xp.OnChanged, r.heal.OnChanged = func(string) { r.preview() }, func(string) { r.update() }
	r.more = widgets.NewButton("Other creatures", func() {
		r.showAll = true
		r.update()
	}).Quiet().Small().WithIcon(theme.IconDown)
	r.own = widgets.Column(widgets.Labelled("The game's name", r.title),
		widgets.Columns(200, widgets.Labelled("Health regained afterwards", r.heal), widgets.Labelled("Mission", r.ends)))
	r.goals = widgets.Column(widgets.NewSection("What was done"), r.objectives)
	r.noting = widgets.Labelled("Numbers of the notes read", r.notes)

	left := widgets.Scroll(r.own, r.goals, r.noting, widgets.NewSection("Kills: click once for each"), r.kills, r.otherKills,
		widgets.Row(r.more), widgets.Labelled("Other XP", r.xp))
	right := widgets.Scroll(widgets.NewSection("How each hero ended"), r.heroes)
	foot := widgets.Row(r.total, widgets.Grow(r.problem), widgets.NewButton("Cancel", leave).Quiet(),
		widgets.NewButton("Record the game", r.submit).Primary().WithIcon(theme.IconNext))
	r.content = widgets.Inset(widgets.Margin, widgets.Padding, widgets.Column(
		widgets.Row(widgets.Grow(r.heading), r.switchTo), widgets.Grow(widgets.Sides(left, right, 0.4, 380)), foot))
	return r
}

// open starts afresh, for a scenario or else a game of the player's own.
func (r *record) open(id string) {
	r.def, r.showAll = r.host.Campaign().Runner().Library.Scenarios[id], false
	for _, field := range []*widgets.Field{r.title, r.xp, r.notes, r.heal} {
		field.Set("")
	}
	for _, counts := range []*tableparts.Counts{r.ends, r.kills, r.otherKills, r.objectives} {
		counts.Clear()
	}
	for _, row := range r.heroes.Rows() {
		row.id = ""
	}
	r.problem.SetText("")
}

func (r *record) update() {
	s := r.host.Campaign().Rangers()
	def := cmp.Or(r.def, &scenario.Def{Title: "A game of your own"})
	r.heading.SetText(def.Title + ", on paper")
	r.offerOtherGame(s)
	expected, others := s.Bestiary(def)
	others = slices.DeleteFunc(others, func(p *rangers.Profile) bool { return p.VariantOf != "" }) // they pay the same
	r.kills.Set(tableparts.Creatures(expected))
	r.otherKills.Set(tableparts.Creatures(others))
	var goals []tableparts.Countable
	for _, award := range s.Run.Library.HooksFor(def).Awards {
		goal := tableparts.Countable{ID: award.ID, Label: award.Label, Max: award.Limit()}
		if award.XP != 0 {
			goal.Note = fmt.Sprintf("%d XP", award.XP)
		}
		goals = append(goals, goal)
	}
	r.objectives.Set(goals)
	m, all := s.Run.Library.Mission(def.Mission), r.showAll || len(expected) == 0
	for part, visible := range map[fyne.CanvasObject]bool{
		r.own: r.def == nil, r.goals: len(goals) > 0, r.noting: m != nil && len(m.Notes) > 0,
		r.kills: len(expected) > 0, r.otherKills: all, r.more: !all,
	} {
		widgets.SetVisible(part, visible)
	}
	limited := def.Recovery != nil || r.def == nil && r.heal.Text != ""
	var playing []rangers.Starter
	for _, starter := range s.Muster() {
		if starter.Benched == "" {
			playing = append(playing, starter)
		}
	}
	widgets.Fill(r.heroes, playing, func(row *heroRow, st rangers.Starter) { row.set(st, !s.IsAnimal(st.Hero), limited) })
	r.preview()
	widgets.Relayout(r.content)
}

// offerOtherGame lets the player switch between the next scenario and a game of his own.
func (r *record) offerOtherGame(s *rangers.Session) {
	other := &scenario.Def{Title: "A game of my own"}
	if r.def == nil {
		other = s.Run.Library.Scenarios[s.NextStep().Item]
	}
	widgets.SetVisible(r.switchTo, other != nil)
	if other != nil {
		r.switchTo.Set(1, func(_ int, chip *widgets.Chip) {
			chip.Set(widgets.Choice{Title: other.Title + " instead"}, func() {
				r.open(other.ID)
				r.update()
			})
		})
	}
}

func (r *record) preview() {
	command, _ := r.command() // a slip in one field still leaves the rest to add up
	r.total.SetText(fmt.Sprintf("%d XP", r.host.Campaign().Rangers().Worth(command)))
}

func (r *record) command() (rangers.Record, error) {
	c := rangers.Record{Kills: r.kills.Counts(), Objectives: r.objectives.Counts(), Health: map[string]int{}, Tokens: map[string]int{}}
	for id, count := range r.otherKills.Counts() {
		c.Kills[id] = count
	}
	for _, row := range r.heroes.Rows() {
		row.addTo(&c)
	}
	var xpErr, healErr, noteErr error
	c.XP, xpErr = tableparts.WholeNumber("other XP", r.xp.Text)
	if r.def != nil {
		c.Scenario, c.Anyway = r.def.ID, true
		c.Notes, noteErr = noteNumbers(r.notes.Text)
		return c, cmp.Or(xpErr, noteErr)
	}
	c.Title, c.EndsMission = cmp.Or(strings.TrimSpace(r.title.Text), "A game on paper"), len(r.ends.Counts()) > 0
	if text := strings.TrimSpace(r.heal.Text); text != "" && !strings.EqualFold(text, "all") {
		c.Heal = new(int)
		*c.Heal, healErr = tableparts.WholeNumber("Health regained", text)
	}
	return c, cmp.Or(xpErr, healErr)
}

func noteNumbers(text string) ([]int, error) {
	var numbers []int
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' }) {
		number, err := tableparts.WholeNumber("a note's number", word)
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, number)
	}
	return numbers, nil
}

func (r *record) submit() {
	command, err := r.command()
	if err != nil {
		r.problem.SetText(widgets.Sentence(err))
		widgets.Relayout(r.content)
	} else if r.host.Do(command) == nil {
		widgets.IgnoreDoubleClick()
		r.leave()
	}
}
