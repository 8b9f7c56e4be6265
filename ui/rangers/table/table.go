// Package table is the screen that runs a game of Rangers at the table.
package table

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

type tabletop struct {
	host    screen.Host
	content *fyne.Container

	playing, idle fyne.CanvasObject
	next          *widgets.Button

	bar      *play.TurnBar
	more     *widgets.Button
	lasting  *play.Lasting
	heroes   *widgets.List[*heroCard]
	enemies  *widgets.List[*enemyCard]
	fallen   *widgets.Button
	foes     *widgets.Section
	hint     *widgets.Text
	prompt   *play.Prompt
	field    *field
	sidePane *sidePane

	// picked is the figure whose name was clicked, waiting for an opponent.
	picked string
	// terse holds the enemies whose cards leave out their stat line.
	terse map[string]bool
	// roomy lets every enemy's traits run to a second line.
	roomy bool
}

// roomyEnemies is how many fit in the smallest window with a stat line each.
const roomyEnemies = 12

// New builds the screen.
func New(host screen.Host) screen.Screen {
	t := &tabletop{}
	t.host = play.Following{Host: host, Then: t.leadOn}
	t.next = widgets.NewButton("", nil).Primary().WithIcon(theme.IconNext)
	t.idle = widgets.Empty(theme.IconDie, "No game is on the table", "Choose a scenario under Missions, and it is run here turn by turn.", t.next)
	t.content = paint.Inset(0, 0, t.idle)
	return t
}

func (t *tabletop) build() {
	t.more = widgets.IconButton("More", theme.IconMenu, func() { t.showMore(t.more) })
	t.bar, t.lasting = play.NewTurnBar(t.host, t.more), play.NewLasting()
	t.heroes = widgets.NewList(paint.DenseGrid(280), func() *heroCard { return newHeroCard(t) })
	t.enemies = widgets.NewList(paint.DenseGrid(146), func() *enemyCard { return newEnemyCard(t) })
	t.foes, t.hint = widgets.NewSection(""), widgets.Muted("").OneLine()
	t.fallen = widgets.NewButton("", t.showFallen).Quiet().Small()
	t.field = newField(t, paint.Scroll(t.enemies, paint.Row(t.fallen)))
	t.prompt, t.sidePane = play.NewPrompt(t.host), newSidePane(t)

	heroes := paint.Spaced(paint.Tight, paint.Grow(paint.Scroll(t.heroes)), t.hint)
	enemies := paint.Spaced(paint.Tight,
		paint.Row(paint.Grow(t.foes),
			widgets.NewButton("How they act", func() { t.host.Lookup("rule/creature-actions") }).Quiet().Small(),
			widgets.NewButton("Add", t.addEnemies).WithIcon(theme.IconPlus).Small()),
		paint.Grow(t.field.content))
	side := container.New(sideLayout{}, t.prompt, t.sidePane.content)
	t.playing = paint.Inset(paint.Padding, paint.Gap, paint.Column(t.bar, t.lasting,
		paint.Grow(paint.Sides(paint.Sides(heroes, enemies, 0.51, 0), side, 0.3, 330))))
	t.content.Add(t.playing)
}

func (t *tabletop) Content() fyne.CanvasObject { return t.content }

func (t *tabletop) game() *sheet.Table { return t.host.View().Table() }

// brief is that of the game in hand, which can always be had.
func (t *tabletop) brief() sheet.Brief {
	brief, _ := t.host.View().NextBrief()
	return brief
}

// doing is a callback for an action. The host shows any refusal.
func (t *tabletop) doing(a sheet.Action) func() { return func() { _ = t.host.Do(a.Command) } }

// Asking implements screen.Asker.
func (t *tabletop) Asking() bool { return t.host.View().Stage() == sheet.Playing }

// leadOn goes straight to the steps after the game, once it has ended.
func (t *tabletop) leadOn() {
	if !t.Asking() {
		t.host.Go(screen.Route{Page: screen.After})
	}
}

func (t *tabletop) Refresh() {
	playing := t.Asking()
	if playing && t.playing == nil {
		t.build()
	}
	paint.SetVisible(t.idle, !playing)
	if t.playing != nil {
		paint.SetVisible(t.playing, playing)
	}
	if !playing {
		step := t.host.View().Rangers().Guide.NextStep()
		t.next.SetText(step.Label)
		t.next.OnTapped = func() { t.host.Go(screen.RouteTo(step)) }
		return
	}
	t.bar.Update()
	t.lasting.Set(t.host.View().Lasting())
	t.showFigures()
	t.prompt.Update()
	t.field.update()
	t.sidePane.update()
}

func (t *tabletop) showFigures() {
	game := t.game()
	picked := game.Piece(t.picked)
	if picked == nil || picked.Place != sheet.OnTable {
		t.picked = ""
		t.hint.SetText("Click two names to fight or shoot.")
	} else {
		t.hint.SetText("Now click whom " + picked.Name + " attacks.")
	}
	widgets.Fill(t.heroes, game.Heroes, (*heroCard).set)
	enemies := game.Enemies
	t.terse, t.roomy = repeats(enemies), len(enemies) <= roomyEnemies*2/3
	widgets.Fill(t.enemies, enemies, (*enemyCard).set)
	t.foes.SetText(text.CountOf(len(enemies), "enemy", "enemies"))
	fallen := len(game.Removed)
	t.fallen.SetText(text.CountOf(fallen, "enemy", "enemies") + " off the table")
	paint.SetVisible(t.fallen, fallen > 0)
}

// repeats finds, on a crowded table, the enemies that are just like one listed before them.
func repeats(enemies []*sheet.Piece) map[string]bool {
	repeated, seen := map[string]bool{}, map[string]bool{}
	for _, f := range enemies {
		if len(enemies) > roomyEnemies && len(f.Conditions) == 0 {
			repeated[f.ID], seen[f.Profile] = seen[f.Profile], true
		}
	}
	return repeated
}

// pick takes a click on a name: the attacker's first, then the target's.
func (t *tabletop) pick(id string) {
	first, second := t.game().Piece(t.picked), t.game().Piece(id)
	switch {
	case first == second || second.Place != sheet.OnTable:
		t.picked = ""
	case first == nil || !first.Opposes(second):
		t.picked = id
	default:
		t.picked = ""
		showResolver(t.host, first, second)
	}
	t.showFigures()
}
