package after

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers"
	rangersplay "rangerbook/core/rangers/play"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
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
	def     *script.Def // nil for a game of the player's own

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
	r.def, r.showAll = r.host.Campaign().Runner().Library.Scenarios[id], false
	for _, field := range []*widgets.Field{r.title, r.xp, r.notes, r.heal} {
		field.Set("")
	}
	for _, counts := range []*play.Counts{r.ends, r.kills, r.otherKills, r.objectives} {
		counts.Clear()
	}
	for _, row := range r.heroes.Rows() {
		row.id = ""
	}
	r.problem.SetText("")
	r.update()
	r.draft.Open(draft.Form{Name: "record", Of: id, Show: r.update, Parts: draft.Parts{
		"title": draft.Text(r.title), "xp": draft.Text(r.xp), "notes": draft.Text(r.notes), "heal": draft.Text(r.heal),
		"ends": r.ends.Part(), "kills": r.kills.Part(), "other kills": r.otherKills.Part(), "objectives": r.objectives.Part(),
		"heroes": draft.Via(r.endings, r.setEndings),
	}})
}

// endings go by id and name, since after an undo an id can pass to another hero.
func (r *record) endings() map[string]ending {
	endings := map[string]ending{}
	for _, row := range r.heroes.Rows() {
		if e := row.ending(); e != (ending{}) {
			endings[row.key()] = e
		}
	}
	return endings
}

func (r *record) setEndings(endings map[string]ending) {
	for _, row := range r.heroes.Rows() {
		row.setEnding(endings[row.key()])
	}
}

func (r *record) update() {
	s := r.host.Campaign().Rangers()
	def := cmp.Or(r.def, &script.Def{Title: "A game of your own"})
	r.heading.SetText(def.Title + ", on paper")
	r.offerOtherGame(s)
	expected, others := s.Table.Bestiary(def)
	others = slices.DeleteFunc(others, func(c sheet.Creature) bool {
		p, _ := s.Catalog.Creatures.Get(c.ID)
		return p.VariantOf != "" // they pay the same
	})
	r.kills.Set(play.Creatures(expected))
	r.otherKills.Set(play.Creatures(others))
	var goals []play.Countable
	for _, award := range s.Run.Library.HooksFor(def).Awards {
		goal := play.Countable{ID: award.ID, Label: award.Label, Max: award.Limit()}
		if award.XP != 0 {
			goal.Note = fmt.Sprintf("%d XP", award.XP)
		}
		goals = append(goals, goal)
	}
	r.objectives.Set(goals)
	m, all := s.Run.Library.Mission(def.Mission), r.showAll || len(expected) == 0 || len(r.otherKills.Counts()) > 0
	for part, visible := range map[fyne.CanvasObject]bool{
		r.own: r.def == nil, r.goals: len(goals) > 0, r.noting: m != nil && len(m.Notes) > 0,
		r.kills: len(expected) > 0, r.otherKills: all, r.more: !all,
	} {
		paint.SetVisible(part, visible)
	}
	limited := def.Recovery != nil || r.def == nil && r.heal.Text != ""
	var playing []rangersplay.Starter
	for _, starter := range s.Play.Setup.Muster() {
		if starter.Benched == "" {
			playing = append(playing, starter)
		}
	}
	widgets.Fill(r.heroes, playing, func(row *heroRow, st rangersplay.Starter) { row.set(st, !s.Roster.Member(st.Hero).IsAnimal(), limited) })
	r.preview()
	paint.Relayout(r.content)
}

// offerOtherGame lets the player switch between the next scenario and a game of his own.
func (r *record) offerOtherGame(s *rangers.Rules) {
	other := &script.Def{Title: "A game of my own"}
	if r.def == nil {
		other = s.Run.Library.Scenarios[s.Guide.NextStep().Item]
	}
	paint.SetVisible(r.switchTo, other != nil)
	if other != nil {
		r.switchTo.Set(1, func(_ int, chip *widgets.Chip) {
			chip.Set(widgets.Choice{Title: other.Title + " instead"}, func() { r.open(other.ID) })
		})
	}
}

func (r *record) preview() {
	command, _ := r.command() // a slip in one field still leaves the rest to add up
	r.total.SetText(fmt.Sprintf("%d XP", r.host.Campaign().Rangers().Play.Setup.Worth(command)))
}

func (r *record) command() (rangersplay.Record, error) {
	c := rangersplay.Record{Kills: r.kills.Counts(), Objectives: r.objectives.Counts(), Health: map[string]int{}, Tokens: map[string]int{}}
	for id, count := range r.otherKills.Counts() {
		c.Kills[id] = count
	}
	for _, row := range r.heroes.Rows() {
		row.addTo(&c)
	}
	var xpErr, healErr, noteErr error
	c.XP, xpErr = play.WholeNumber("other XP", r.xp.Text)
	if r.def != nil {
		c.Scenario, c.Anyway = r.def.ID, true
		c.Notes, noteErr = noteNumbers(r.notes.Text)
		return c, cmp.Or(xpErr, noteErr)
	}
	c.Title, c.EndsMission = cmp.Or(strings.TrimSpace(r.title.Text), "A game on paper"), len(r.ends.Counts()) > 0
	if text := strings.TrimSpace(r.heal.Text); text != "" && !strings.EqualFold(text, "all") {
		c.Heal = new(int)
		*c.Heal, healErr = play.WholeNumber("Health regained", text)
	}
	return c, cmp.Or(xpErr, healErr)
}

func noteNumbers(text string) ([]int, error) {
	var numbers []int
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' }) {
		number, err := play.WholeNumber("a note's number", word)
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
		paint.Relayout(r.content)
	} else if r.draft.Submit(func() error { return r.host.Do(command) }) == nil {
		widgets.IgnoreDoubleClick()
		r.leave()
	}
}
