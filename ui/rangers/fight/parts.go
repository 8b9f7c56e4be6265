package fight

import (
	"cmp"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/fightview"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// parts are the panel's widgets. What varies in number stands below the pads, so that they keep their place.
type parts struct {
	title, text    *widgets.Text
	refusal, hint  *widgets.Text
	before         *widgets.Text
	kinds, arms    *widgets.List[*widgets.Chip]
	covers, powers *widgets.List[*widgets.Chip]
	close          *widgets.Button
	sides, counts  *widgets.Control
	odds, verdict  *paint.Drawing
	reactions      *widgets.List[*widgets.Tile]
	main           *widgets.Button
	others         *widgets.List[*widgets.Button]
	byHand         *widgets.Button
}

func (p *Panel) build() widgets.ScrollPanel {
	p.parts = parts{
		title: widgets.Strong("").OneLine(), text: widgets.Muted(""), refusal: widgets.NewText("", theme.Body, theme.Bad),
		before: widgets.Muted(""),
		hint:   widgets.Muted("Or type your dice, then Enter").OneLine(),
		kinds:  widgets.NewList(paint.Row(), widgets.NewChip), arms: widgets.NewChips(), covers: widgets.NewChips(), powers: widgets.NewChips(),
		close: widgets.IconButton("Close the fight", theme.IconClose, p.Close).Small(),
		sides: widgets.NewControl(p.paintSides), counts: widgets.NewControl(p.paintCounts),
		odds: paint.NewDrawing(p.paintOdds), verdict: paint.NewDrawing(p.paintVerdict),
		reactions: widgets.NewList(paint.Spaced(paint.Tight), widgets.NewTile),
		main:      widgets.NewButton("", nil).Primary(),
		others:    widgets.NewList(paint.Flow(), func() *widgets.Button { return widgets.NewButton("", nil) }),
		byHand:    play.ByHand(func() { p.send(table.Answer{Frame: p.shown.Frame, ByHand: true}) }),
	}
	card := widgets.NewScrollPanel(
		paint.Row(paint.Grow(p.title), p.kinds, p.close),
		paint.Spaced(gap, p.text, p.sides, p.refusal, p.odds, p.dice, p.counts, p.covers, p.powers, p.arms, p.draft, p.before, p.verdict, p.reactions),
		paint.Row(p.main, paint.Grow(p.hint, p.others), p.byHand))
	card.SetTone(theme.Accent)
	return card
}

const gap = 6

func (p *Panel) show() {
	f := &p.shown
	p.title.SetText(f.Title)
	p.text.SetText(f.Text)
	p.before.SetText(p.recap)
	p.refusal.SetText(cmp.Or(text.Sentence(f.Barred), f.Caution))
	paint.SetVisible(p.close, f.Frame == 0)
	paint.SetVisible(p.byHand, f.Frame != 0)
	p.dice.Notes = []string{strings.Join(f.Sides[0].Terms, ", "), strings.Join(f.Sides[1].Terms, ", ")}
	p.dice.Set(f.Dice)
	p.offer(p.kinds, f.Kinds, "")
	p.offer(p.powers, f.Powers, theme.IconStar)
	p.offer(p.arms, f.Arms, "")
	p.offer(p.covers, f.Covers, "")
	p.reactions.Set(len(f.Reactions), func(i int, tile *widgets.Tile) {
		a := f.Reactions[i]
		tile.Set(widgets.Choice{Title: a.Label, Detail: a.Note, Key: strconv.Itoa(i + 1)}, p.sending(a))
	})
	for _, drawing := range []fyne.Widget{p.sides, p.counts, p.odds, p.verdict} {
		drawing.Refresh()
	}
	p.showButtons()
}

func (p *Panel) offer(chips *widgets.List[*widgets.Chip], choices []fightview.Choice, icon theme.Icon) {
	paint.SetVisible(chips, len(choices) > 0)
	widgets.Fill(chips, choices, func(chip *widgets.Chip, c fightview.Choice) {
		chip.Set(widgets.Choice{Title: c.Label, Selected: c.Chosen, Blocked: c.Blocked, Icon: icon}, func() { p.take(c) })
	})
}

func (p *Panel) sending(a sheet.Action) func() { return func() { p.send(a.Command) } }

// button is one of those at the foot. The first is the main one, which Enter presses.
type button struct {
	label  string
	barred error
	do     func()
}

func (p *Panel) buttons() (all []button) {
	f := &p.shown
	add := func(actions ...sheet.Action) {
		for _, a := range actions {
			all = append(all, button{a.Label, a.Barred, p.sending(a)})
		}
	}
	switch f.Stage {
	case fightview.Unrolled, fightview.Rerolling:
		if p.dice.Started() {
			all = append(all, button{"Use my dice", p.dice.Lacking(), p.dice.Submit})
			add(f.RollForMe)
		} else {
			add(f.RollForMe)
			add(f.Instead...)
		}
	case fightview.Settled:
		if f.Again == nil {
			return []button{{"Close", nil, p.Close}}
		}
		all = append(all, button{"Again", nil, func() { p.Open(*f.Again) }})
		add(f.RollAgain())
	}
	return all
}

func (p *Panel) showButtons() {
	set := func(to *widgets.Button, b button) {
		to.Set(b.label, text.Sentence(b.barred), b.do)
	}
	all := p.buttons()
	if paint.SetVisible(p.main, len(all) > 0); len(all) > 0 {
		set(p.main, all[0])
		all = all[1:]
	}
	widgets.Fill(p.others, all, set)
	paint.SetVisible(p.hint, len(all) == 0 && len(p.shown.Dice) > 0 && p.shown.Frame == 0)
}
