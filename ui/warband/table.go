package warband

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/core/warband/view"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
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

	title, closing    *widgets.Text
	guide             *widgets.Text
	over, summon      *widgets.Button
	bar               *play.TurnBar
	lasting           *play.Lasting
	things            *play.Things
	setup, rules      *play.Passages
	diagram           *sheetview.Diagram
	told              *sheetview.Lines
	tally             *sheetview.Facts
	parties           *widgets.List[*partyPanel]
	creatures         *widgets.List[*creatureCard]
	prompt, questions *play.Prompt
}

func newTable(h host) *tabletop {
	t := &tabletop{
		title: widgets.Title(""), closing: widgets.Title(""), lasting: play.NewLasting(), tally: sheetview.NewFacts(), told: sheetview.NewLines(),
		diagram: sheetview.NewDiagram(), guide: widgets.Muted(""),
		setup: play.NewPassages("Set-up"), rules: play.NewPassages("Special rules"),
	}
	t.host = host{play.Following{Host: h.Host, Then: t.leadOn}}
	t.prompt, t.questions, t.things = play.NewPrompt(t.Host), play.NewPrompt(t.Host), play.NewThings(t.Host)
	t.parties = widgets.NewList(paint.Columns(290), func() *partyPanel { return newPartyPanel(t.host) })
	t.creatures = widgets.NewList(paint.Columns(290), func() *creatureCard { return newCreatureCard(t.host) })
	t.over = widgets.NewButton("", nil).Primary().WithIcon(theme.IconNext)
	t.summon = widgets.NewButton("Add a creature", t.onSummon).Small().Quiet().WithIcon(theme.IconPlus)
	t.bar = play.NewTurnBar(t.Host, t.rulesButton(), widgets.NewButton("End the game", t.doing(table.EndGame{})))
	t.heading = paint.Spaced(0, paint.Row(paint.Grow(t.title), t.rulesButton(), t.over), t.guide)
	t.toTry = paint.Column(paint.Inset(paint.Gap, 0, t.told), paint.Grow(paint.Scroll(t.things, t.rules)))
	t.earnings = paint.Column(widgets.NewSection("Experience so far"), t.tally)

	field := paint.Scroll(t.parties, t.creatures, paint.Row(t.summon), t.earnings, paint.Columns(280, t.setup, t.diagram))
	side := paint.Inset(0, 0, t.prompt, t.toTry)
	t.playing = paint.Inset(paint.Padding, paint.Gap, paint.Column(t.bar, t.heading, t.lasting, paint.Grow(paint.Sides(field, side, 0.34, 330))))
	t.reckoning = paint.Inset(paint.Margin, paint.Padding, paint.Narrow(900, paint.Column(t.closing, paint.Grow(t.questions))))
	t.idle = widgets.Empty(theme.IconDie, "No game is on the table", "Begin one from the Campaign page, and it is run here.",
		widgets.NewButton("To the campaign", t.toCampaign).Primary().WithIcon(theme.IconNext))
	t.content = paint.Inset(0, 0, t.idle, t.playing, t.reckoning)
	return t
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
		t.toCampaign()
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
	brief := t.brief()
	turns := game != nil && t.pages().Game().Turns
	paint.SetVisible(t.bar, turns)
	paint.SetVisible(t.heading, !turns)
	paint.SetVisible(t.toTry, t.View().Prompt() == nil)
	paint.SetVisible(t.things, turns)
	paint.SetVisible(t.summon, turns && len(brief.Enemies) > 0)
	if turns {
		t.bar.Update()
		t.things.Update()
		if game.Turn > 1 {
			brief.Setup, brief.Diagram = nil, nil
		}
	} else {
		t.showHeading(brief.Title, game)
	}
	paint.SetVisible(t.prompt, !t.toTry.Visible())
	t.prompt.Update()
	t.told.Set(latest(t.View().Recent()))
	t.showField(cmp.Or(game, &sheet.Table{}).Experience, brief)
}

func (t *tabletop) showField(tally []sheet.Fact, brief sheet.Brief) {
	t.lasting.Set(t.View().Lasting())
	t.setup.Set(steps(brief.Setup))
	t.diagram.Set(brief.Diagram)
	paint.SetVisible(t.diagram, brief.Diagram != nil)
	t.rules.Set(brief.Rules)
	t.tally.Set(tally)
	paint.SetVisible(t.earnings, len(tally) > 0)
	widgets.Fill(t.parties, t.pages().Battle.Parties(), (*partyPanel).set)
	widgets.Fill(t.creatures, t.pages().Battle.Creatures(), (*creatureCard).set)
}

// showHeading gives a battle's one action, which ends it, the big button.
func (t *tabletop) showHeading(title string, game *sheet.Table) {
	t.title.SetText(title)
	t.guide.SetText("Play it out by your rulebook. Mark losses here as they happen, or all at once when it is over.")
	if game == nil {
		t.guide.SetText("Each side plans in turn, while the other looks away.")
	}
	open := game != nil && len(game.Things) > 0 && game.Waiting == nil
	if paint.SetVisible(t.over, open); open {
		t.over.SetText(game.Things[0].Label)
		t.over.OnTapped = t.doing(game.Things[0].Tries()[0].Command)
	}
}

// latest is what has been told since the last heading, which leaves room for the things to try.
func latest(lines []sheet.Line) []sheet.Line {
	const most = 6
	lines = lines[max(len(lines)-most, 0):]
	for i, line := range slices.Backward(lines) {
		if line.Kind == sheet.LineHeading {
			return lines[i+1:]
		}
	}
	return lines
}

func (t *tabletop) onSummon() {
	var actions []widgets.Action
	for _, enemy := range t.View().Table().Bestiary() {
		actions = append(actions, widgets.Action{Choice: widgets.Choice{Title: enemy.Name}, Do: t.doing(table.AddEnemies{Profile: enemy.ID})})
	}
	widgets.Menu(t.summon, actions...)
}

func steps(texts []string) []sheet.Entry {
	entries := make([]sheet.Entry, len(texts))
	for i, text := range texts {
		entries[i].Text = text
	}
	return entries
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
	if t.playing.Visible() && t.bar.Visible() {
		t.bar.TypedRune(r)
	}
}
