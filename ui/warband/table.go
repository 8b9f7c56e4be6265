package warband

import (
	"cmp"
	"slices"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/table"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/view"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/play/tile"
	"rangerbook/ui/screen"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// tabletop runs the game in hand: the secret plans, the turns, and the reckoning afterwards.
type tabletop struct {
	host
	content                  fyne.CanvasObject
	idle, playing, reckoning fyne.CanvasObject
	heading, toTry, earnings fyne.CanvasObject
	tools, foes              fyne.CanvasObject

	title, closing    *widgets.Text
	rollOn, scatter   *widgets.Button
	over, summon      *widgets.Button
	several           *widgets.Button
	blanks            *widgets.List[*widgets.Button]
	bar               *play.TurnBar
	lasting           *play.Lasting
	things            *play.Things
	setup, rules      *play.Passages
	diagram           *sheetview.Diagram
	tally             *sheetview.Facts
	grid              *turnGrid
	parties           *widgets.List[*partyPanel]
	creatures         *board
	prompt, questions *play.Prompt
}

func newTable(h host) *tabletop {
	t := &tabletop{
		title: widgets.Title(""), closing: widgets.Title(""), lasting: play.NewLasting(), tally: sheetview.NewFacts(),
		diagram: sheetview.NewDiagram(), setup: play.NewPassages("Set-up"), rules: play.NewPassages("Special rules"),
	}
	t.host = host{play.Following{Host: h.Host, Then: t.leadOn}}
	t.prompt, t.questions, t.things = play.NewPrompt(t.Host), play.NewPrompt(t.Host), play.NewThings(t.Host)
	t.parties = widgets.NewList(paint.Columns(290), func() *partyPanel { return newPartyPanel(t) })
	t.creatures, t.grid = t.newBoard(), newTurnGrid(t)
	t.prompt.OnChosen(t.showFigures)
	t.buildButtons()
	t.bar = play.NewTurnBar(t.Host, t.rollOn, t.rulesButton(), t.over)
	t.heading = paint.Spaced(0, paint.Row(paint.Grow(t.title), t.rulesButton()), widgets.Muted("Each side plans in turn, while the other looks away."))
	t.tools = paint.Row(paint.Grow(t.lasting), t.scatter, t.several, t.summon)
	t.toTry = paint.Scroll(t.things, t.rules)
	t.earnings = paint.Column(widgets.NewSection(sheet.LabelExperienceSoFar), t.tally)
	t.foes = paint.Spaced(paint.Tight, widgets.NewSection("Creatures"), t.blanks, t.creatures.Enemies)

	field := container.New(fieldLayout{t}, paint.Scroll(t.grid, t.parties, t.foes, t.earnings, paint.Columns(280, t.setup, t.diagram)))
	side := container.New(sideLayout{t.prompt}, t.prompt, t.toTry)
	t.playing = paint.Inset(paint.Padding, paint.Gap, paint.Column(t.bar, t.heading,
		paint.Grow(paint.Sides(paint.Spaced(paint.Tight, t.tools, paint.Grow(field)), side, 0.26, 300))))
	t.reckoning = paint.Inset(paint.Margin, paint.Padding, paint.Narrow(900, paint.Column(t.closing, paint.Grow(t.questions))))
	t.idle = widgets.Empty(theme.IconDie, "No game is on the table", "The Campaign page says what comes next.",
		widgets.NewButton("To the campaign", t.toCampaign).Primary().WithIcon(theme.IconNext))
	t.content = paint.Inset(0, 0, t.idle, t.playing, t.reckoning)
	return t
}

func (t *tabletop) buildButtons() {
	t.rollOn, t.over = widgets.NewButton("", nil).WithIcon(theme.IconDie), widgets.NewButton("", nil)
	t.scatter = widgets.NewButton("", nil).Small().Primary().WithIcon(theme.IconDie)
	t.several = widgets.NewButton(sheet.LabelWoundSeveral, func() { play.AskWounds(t.Host) }).Small()
	t.summon = widgets.NewButton("Add a creature", t.onSummon).Small().WithIcon(theme.IconPlus)
	t.blanks = widgets.NewList(paint.Flow(), func() *widgets.Button { return widgets.NewButton("", nil).Small().WithIcon(theme.IconPencil) })
}

func (t *tabletop) rulesButton() fyne.CanvasObject {
	return widgets.NewButton("Rules", func() { t.showBrief(t.brief().ID) }).Quiet().WithIcon(theme.IconBook)
}

// brief is that of the game in hand, which can always be had.
func (t *tabletop) brief() sheet.Brief {
	brief, _ := t.pages().NextBrief()
	return brief
}

func (t *tabletop) Content() fyne.CanvasObject { return t.content }

// Asking implements screen.Asker.
func (t *tabletop) Asking() bool { return true }

// leadOn goes to the report once the game is closed.
func (t *tabletop) leadOn() {
	if t.pages().Stage() == sheet.Between {
		t.LeadOn(screen.Route{Page: screen.Camp})
	}
}

func (t *tabletop) Refresh() {
	stage := t.pages().Stage()
	paint.SetVisible(t.idle, stage == sheet.Between)
	paint.SetVisible(t.playing, stage == sheet.Playing)
	paint.SetVisible(t.reckoning, stage == sheet.After)
	switch stage {
	case sheet.After:
		t.closing.SetText("After the game · " + t.brief().Title)
		t.questions.Update()
	case sheet.Playing:
		t.showGame(t.View().Table())
	}
}

// showGame has no game while the sides plan.
func (t *tabletop) showGame(game *sheet.Table) {
	brief, asked := t.brief(), t.View().Prompt()
	paint.SetVisible(t.bar, game != nil)
	paint.SetVisible(t.heading, game == nil)
	paint.SetVisible(t.things, game != nil && t.pages().Game().Turns)
	paint.SetVisible(t.toTry, (asked == nil || asked.Optional) && (t.things.Visible() || len(brief.Rules) > 0))
	t.title.SetText(brief.Title)
	if game == nil {
		game = &sheet.Table{}
	} else {
		t.bar.Update()
		t.things.Update()
	}
	if game.Turn > 1 {
		brief.Setup, brief.Diagram = nil, nil
	}
	t.showButtons(game, brief)
	t.prompt.Update()
	t.lasting.Set(t.View().Lasting())
	t.setup.Set(slice.Map(brief.Setup, func(step string) sheet.Entry { return sheet.Entry{Text: step} }))
	t.diagram.Set(brief.Diagram)
	paint.SetVisible(t.diagram, brief.Diagram != nil)
	t.rules.Set(brief.Rules)
	t.tally.Set(game.Experience)
	paint.SetVisible(t.earnings, len(game.Experience) > 0)
	t.grid.set(game.Grid)
	t.showFigures()
}

func (t *tabletop) showFigures() {
	game := cmp.Or(t.View().Table(), &sheet.Table{})
	widgets.Fill(t.parties, t.pages().Battle.Parties(), func(p *partyPanel, party view.Party) { p.set(party, game) })
	t.creatures.show(game, nil)
	paint.SetVisible(t.foes, len(game.Seats) > 0)
}

func (t *tabletop) showButtons(game *sheet.Table, brief sheet.Brief) {
	end := game.EndGame
	if !t.pages().Game().Turns && len(game.Things) > 0 { // a battle's one action ends it
		end = game.Things[0].Tries()[0]
	}
	t.offer(t.over, end)
	t.offer(t.rollOn, deed[command.EndTurnAndRoll](game))
	t.offer(t.scatter, deed[command.RollScatter](game))
	t.scatter.OnTapped = t.onScatter
	paint.SetVisible(t.summon, game.Bestiary != nil && len(brief.Enemies) > 0)
	paint.SetVisible(t.several, slices.ContainsFunc(game.Figures, func(p *sheet.Piece) bool { return p.Health > 1 }))
	blanks := t.blankCreatures(game)
	paint.SetVisible(t.blanks, len(blanks) > 0)
	widgets.Fill(t.blanks, blanks, func(button *widgets.Button, kind view.Creature) {
		button.SetText(kind.Name + ": enter its stats")
		button.OnTapped = func() { t.askCreature(kind) }
	})
}

// deed has no command unless the table offers one of the kind.
func deed[C sheet.Command](game *sheet.Table) sheet.Action {
	for _, a := range game.Deeds {
		if _, is := a.Command.(C); is {
			return a
		}
	}
	return sheet.Action{}
}

// onScatter sets the measurements beside the picture, where its legend would be under it.
func (t *tabletop) onScatter() {
	if t.Do(command.RollScatter{}) != nil {
		return
	}
	picture, diagram, places := *t.brief().Diagram, sheetview.NewDiagram(), sheetview.NewFacts()
	picture.Shapes = slices.Clone(picture.Shapes)
	var facts []sheet.Fact
	for i, shape := range picture.Shapes {
		if shape.Mark != "" {
			facts, picture.Shapes[i].Label = append(facts, sheet.Fact{Label: shape.Mark, Value: shape.Label}), ""
		}
	}
	diagram.MaxSide = 420
	diagram.Set(&picture)
	places.Set(facts)
	widgets.NewDialog(t.Window(), "Where everything stands", 940, paint.Columns(320, diagram, places)).Open()
}

func (t *tabletop) onSummon() {
	widgets.Menu(t.summon, slice.Map(t.View().Table().Bestiary(), func(enemy sheet.Creature) widgets.Action {
		return widgets.Titled(enemy.Name, screen.Doing(t.Host, table.AddEnemies{Profile: enemy.ID}))
	})...)
}

// TypedKey implements screen.KeyTaker: Enter has the next side plan.
func (t *tabletop) TypedKey(e *fyne.KeyEvent) {
	parties := t.pages().Battle.Parties()
	next := slices.IndexFunc(parties, func(p view.Party) bool { return !p.Sealed })
	if widgets.IsEnter(e) && next >= 0 && parties[next].Waits == nil {
		t.inPrivate(parties[next])
	}
}

// TypedRune implements screen.RuneTaker.
func (t *tabletop) TypedRune(r rune) {
	if !t.playing.Visible() || !t.bar.Visible() || t.bar.TypedRune(r) {
		return
	}
	r = unicode.ToLower(r)
	if button := map[rune]*widgets.Button{'r': t.rollOn, 'd': t.several, 'a': t.summon}[r]; button != nil && button.Visible() {
		button.Press()
	}
	switch r {
	case 'h':
		t.focusNext()
	case 'f':
		tile.FocusNext(t.creatures.Enemies)
	case 't':
		widgets.FocusInto(t.toTry)
	case 'g':
		if t.grid.Visible() {
			widgets.Focus(t.grid)
		}
	case 'l':
		if on, is := t.Window().Canvas().Focused().(*tile.Tile); is && on.ID() != "" {
			play.AskMark(t.Host, t.View().Table().Piece(on.ID()))
		}
	}
}
