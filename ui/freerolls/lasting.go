package freerolls

import (
	"fmt"
	"maps"
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/free"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

func buildTimer(pg *page) {
	var timer free.SetTimer
	pg.keep("deck", draft.OneOf(&timer.Deck, pg.hasDeck))
	name, turns, when := pg.field("name", free.LabelTimerHint), pg.stepper("Turns", 3, 1), widgets.Body("")
	pad, decks, set := play.NewPad(turns.StepTo), widgets.NewChips(), newRunning("Running", "Stop")
	pad.Name = "Turns"
	pad.Set(1, 10)
	start := widgets.NewButton(free.LabelStartTimer, func() { pg.submitAndLeave(timer) }).Primary()
	pg.first, name.OnSubmitted = name, func(string) { start.Press() }
	pg.show = func() {
		timer.Name, timer.Turns = name.Text, turns.Value()
		pad.Choose(timer.Turns)
		set.set(pg, pg.view.Timers)
		when.SetText(fmt.Sprintf(free.LabelRunsOut, pg.view.LastOf(timer.Turns)))
		if !pg.hasDeck(timer.Deck) {
			timer.Deck = ""
		}
		widgets.Fill(decks, pg.view.Decks, func(chip *widgets.Chip, deck free.DeckView) {
			chip.Set(widgets.Choice{Title: "Draw from " + deck.Name, Selected: deck.Name == timer.Deck}, func() {
				if timer.Deck == deck.Name {
					timer.Deck = ""
				} else {
					timer.Deck = deck.Name
				}
				pg.refresh()
			})
		})
	}
	pg.content = sections(set.Container, section(free.LabelTimerName, name), section(free.LabelTimerTurns, paint.Row(paint.Grow(pad), turns)),
		section(free.LabelAndThen, paint.Row(pg.toggle(free.LabelStartAgain, &timer.Repeat), paint.Grow(decks))), paint.Row(paint.Grow(when), start))
}

func (p *panel) hasDeck(name string) bool {
	return slices.ContainsFunc(p.view.Decks, func(d free.DeckView) bool { return d.Name == name })
}

// conditionForm is a condition as far as it has been filled in.
type conditionForm struct {
	*page
	free.LayCondition
	skills                  bool
	name, note              *widgets.Field
	turns                   *widgets.Stepper
	modifiers               *widgets.Control
	earlier, lasts, bearers *chips
	inForce                 running
}

func buildCondition(pg *page) {
	f := &conditionForm{
		page: pg, name: pg.field("name", "Its name"), note: pg.field("note", free.LabelRuleToRemember), turns: pg.stepper("Turns", 0, 0),
		earlier: widgets.NewChips(), lasts: widgets.NewChips(), bearers: widgets.NewChips(), inForce: newRunning(free.LabelInForce, "Lift"),
	}
	f.modifiers = widgets.NewControl(f.paintModifiers)
	pg.keep("modifiers", draft.Value(&f.Modifiers))
	pg.keep("all", draft.Value(&f.All))
	pg.keep("figures", draft.AnyOf(&f.Figures, func(id string) bool {
		return slices.ContainsFunc(pg.view.Figures, func(figure free.Figure) bool { return figure.ID == id })
	}))
	pg.keep("until", draft.OneOf(&f.Until, func(until free.Expiry) bool {
		return slices.ContainsFunc(pg.view.Expiries, func(l free.Lasting) bool { return l.Until == until })
	}))
	lay := widgets.NewButton(free.LabelLayItOn, func() { pg.submitAndLeave(f.command()) }).Primary()
	f.name.Width, f.name.OnSubmitted = 200, func(string) { lay.Press() }
	f.note.OnSubmitted = f.name.OnSubmitted
	turns, skills := labelled("or turns", f.turns), pg.toggle("Skills", &f.skills)
	paint.SetVisible(turns, pg.view.Playing)
	paint.SetVisible(skills, len(numbers(pg.view.Modifiable, true)) > 0)
	pg.first, pg.show = f.name, f.update
	pg.content = sections(f.inForce.Container, section(free.LabelOwnCondition, paint.Row(f.name, paint.Grow(f.note), skills), f.earlier, f.modifiers),
		section("On", f.bearers), section("For", paint.Row(f.lasts, turns, paint.Grow(), lay)))
}

func (f *conditionForm) command() free.LayCondition {
	c := f.LayCondition
	if c.Name, c.Note = f.name.Text, f.note.Text; f.counted() {
		c.Turns, c.Until = f.turns.Value(), ""
	}
	return c
}

func (f *conditionForm) counted() bool { return f.view.Playing && f.turns.Value() > 0 }

func (f *conditionForm) choice(chip *widgets.Chip, title string, selected bool, choose func()) {
	chip.Set(widgets.Choice{Title: title, Selected: selected}, func() {
		choose()
		f.refresh()
	})
}

func (f *conditionForm) update() {
	v := f.view
	f.inForce.set(f.page, v.Conditions)
	f.modifiers.Refresh()
	paint.SetVisible(f.earlier, len(v.Earlier) > 0)
	widgets.Fill(f.earlier, v.Earlier, func(chip *widgets.Chip, c free.LayCondition) {
		f.choice(chip, c.Name+" again", false, func() {
			f.name.Set(c.Name)
			f.note.Set(c.Note)
			f.Modifiers = maps.Clone(c.Modifiers)
		})
	})
	f.lasts.Set(len(v.Expiries), func(i int, chip *widgets.Chip) {
		l := v.Expiries[i]
		f.choice(chip, l.Label, !f.counted() && (l.Until == f.Until || f.Until == "" && i == 0), func() {
			f.Until = l.Until
			f.turns.StepTo(0)
		})
	})
	f.bearers.Set(len(v.Groups)+len(v.Figures), func(i int, chip *widgets.Chip) {
		if i < len(v.Groups) {
			f.choice(chip, v.Groups[i].Label, f.All == v.Groups[i].Kind, func() { f.Whom = free.Whom{All: v.Groups[i].Kind} })
			return
		}
		figure := v.Figures[i-len(v.Groups)]
		f.choice(chip, figure.Name, slices.Contains(f.Figures, figure.ID), func() { f.Whom = free.Whom{Figures: widgets.Toggled(f.Figures, figure.ID)} })
	})
}

// paintModifiers draws each number between a minus and a plus. Skills show on request, or once changed.
func (f *conditionForm) paintModifiers(p *paint.Pen, box paint.Box) fyne.Size {
	const across = 4
	c, flow := theme.Colors(), paint.FlowOfBoxes(box, theme.Scaled(32))
	all := numbers(f.view.Modifiable, false)
	for _, skill := range numbers(f.view.Modifiable, true) {
		if f.skills || f.Modifiers[skill.ID] != 0 {
			all = append(all, skill)
		}
	}
	for _, n := range all {
		at, by := flow.NextOf(across), f.Modifiers[n.ID]
		if by == 0 {
			p.Frame(at, c.Raised, c.Line, paint.Radius)
			p.Centred(at.Inset(at.H-paint.Tight, 0), n.Name, theme.Small, c.Text)
		} else {
			p.Frame(at, theme.Mix(c.Raised, c.Accent, 0.2), c.Accent, paint.Radius)
			p.Centred(at.Inset(at.H-paint.Tight, 0), fmt.Sprintf("%+d %s", by, n.Name), theme.Strong, c.Text)
		}
		less, more := paint.Box{X: at.X, Y: at.Y, W: at.H, H: at.H}, paint.Box{X: at.X + at.W - at.H, Y: at.Y, W: at.H, H: at.H}
		p.Icon(less.Square(theme.Scaled(14)), theme.IconMinus, c.Text)
		p.Icon(more.Square(theme.Scaled(14)), theme.IconPlus, c.Text)
		p.Spot(n.Name+" -", less, func() { f.modify(n.ID, by-1) })
		p.Spot(n.Name+" +", more, func() { f.modify(n.ID, by+1) })
	}
	return fyne.NewSize(0, flow.Taken())
}

func (f *conditionForm) modify(id string, to int) {
	changed := map[string]int{}
	maps.Copy(changed, f.Modifiers)
	if changed[id] = to; to == 0 {
		delete(changed, id)
	}
	f.Modifiers = changed
	f.refresh()
}
