package fight

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/dice"
	"rangerbook/core/rangers/fightview"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

const margin = 7

// sideTones tie each figure's card to its end of the bar of odds.
var sideTones = [2]theme.Tone{theme.Cool, theme.Bad}

func (p *Panel) paintSides(pen *paint.Pen, box paint.Box) fyne.Size {
	var height float32
	for i := range p.shown.Sides {
		height = max(height, paint.Measure(func(m *paint.Pen) float32 { return p.paintSide(m, play.Half(box, i), i) }))
	}
	for i := range p.shown.Sides {
		p.paintSide(pen, play.Half(paint.Box{W: box.W, H: height}, i), i)
	}
	return fyne.NewSize(0, height)
}

func (p *Panel) paintSide(pen *paint.Pen, box paint.Box, i int) float32 {
	c, side := theme.Colors(), &p.shown.Sides[i]
	pen.Frame(box, theme.Mix(c.Panel, sideTones[i].Color(), 0.08), theme.Mix(c.Line, sideTones[i].Color(), 0.45), paint.Radius)
	if side.Won {
		pen.Outline(box, sideTones[i].Color(), 2, paint.Radius)
	}
	at := box.Inset(margin, paint.Tight)
	at.H = theme.Strong.LineHeight()
	name := at
	if side.MaxHealth > 0 {
		health := paint.HealthTone(side.Health, side.MaxHealth).Color()
		name.W -= pen.Aligned(at, strconv.Itoa(side.Health), theme.Strong, health, fyne.TextAlignTrailing) + paint.Tight
	}
	paintName(pen, name, side.Name)
	at.Y += at.H + 2
	if p.shown.Sides[0].Mark+p.shown.Sides[1].Mark != "" { // both sides give it a line, and so stay level
		at.H = theme.Caption.LineHeight()
		pen.Text(at, side.Mark, theme.Caption, c.Text)
		at.Y += at.H
	}
	switch {
	case p.shown.Stage != fightview.Unrolled:
		at.Y += paintSum(pen, at, side)
	case p.shown.Barred == nil:
		at.Y += p.paintProspects(pen, at, side)
	}
	return at.Y + paint.Tight - box.Y
}

// paintName keeps an enemy's number in view when the rest of its name is cut.
func paintName(pen *paint.Pen, at paint.Box, name string) {
	style, ink := theme.Strong, theme.Colors().Text
	cut := strings.LastIndex(name, " ")
	if _, err := strconv.Atoi(name[cut+1:]); cut > 0 && err == nil && style.Width(name) > at.W {
		at.W -= pen.Aligned(at, name[cut+1:], style, ink, fyne.TextAlignTrailing) + 2
		name = name[:cut]
	}
	pen.Text(at, name, style, ink)
}

func (p *Panel) paintProspects(pen *paint.Pen, box paint.Box, side *fightview.Side) float32 {
	c, at := theme.Colors(), box
	at.H = theme.Scaled(28)
	bonus := p.paintKeys(pen, at, side.Name+" bonus", side.Plus)
	pen.Centred(bonus, side.Bonus, theme.Number, c.Text)
	pen.Spot(side.Name+"'s bonus", bonus, func() {
		widgets.Explain(p.sides, bonus, side.Name+" "+side.Bonus, strings.Join(side.Terms, "\n"))
	})
	at.Y, at.H = at.Y+at.H+2, theme.Small.LineHeight()
	paintWeapon(pen, at, side)
	at.Y += at.H * float32(p.weaponRows(at.W))
	var chances []string
	for _, chance := range side.Chances {
		chances = append(chances, chance.Label+"\u00a0"+chance.Odds.String())
	}
	// It is measured at its longest, so that the pads do not move as the odds change.
	lines := []string{strings.Join(chances, ", ")}
	if theme.Small.Width("wounds 00%, kills 00%") > at.W {
		lines = append(chances, "", "")[:2]
	}
	return at.Y + pen.Lines(at, lines, theme.Small, c.Text, fyne.TextAlignCenter) - box.Y
}

// weaponLines wraps a weapon's name, and leaves room on the last line for any change to its damage.
func weaponLines(name string, width float32) []string {
	const most = 3
	lines := paint.Wrap(name, theme.Small, width, 0)
	if n := len(lines); n == 0 || theme.Small.Width(lines[n-1])+paint.Tight+theme.Caption.Width("+0 dmg") > width {
		lines = append(lines, "")
	}
	if len(lines) > most {
		lines = append(lines[:most-1], strings.Join(lines[most-1:], " "))
	}
	return lines
}

// weaponRows is enough for every weapon on offer, so that choosing another moves no pad.
func (p *Panel) weaponRows(width float32) (rows int) {
	for _, side := range p.shown.Sides {
		rows = max(rows, len(weaponLines(side.Weapon, width)))
	}
	for _, arm := range p.shown.Arms {
		rows = max(rows, len(weaponLines(arm.Label, width)))
	}
	return rows
}

// paintWeapon cuts the weapon's name sooner than its damage.
func paintWeapon(pen *paint.Pen, at paint.Box, side *fightview.Side) {
	c, lines := theme.Colors(), weaponLines(side.Weapon, at.W)
	above, last := lines[:len(lines)-1], lines[len(lines)-1]
	at.Y += pen.Lines(at, above, theme.Small, c.Muted, fyne.TextAlignCenter)
	damage := theme.Caption.Width(side.Damage)
	if last != "" && damage > 0 {
		damage += paint.Tight
	}
	at = at.Inset(max(0, at.W-theme.Small.Width(last)-damage)/2, 0)
	pen.Aligned(at, side.Damage, theme.Caption, c.Accent, fyne.TextAlignTrailing)
	at.W -= damage
	pen.Text(at, last, theme.Small, c.Muted)
}

// paintKeys draws a minus and a plus at the ends of a box, and returns the room between them.
func (p *Panel) paintKeys(pen *paint.Pen, at paint.Box, name string, count *fightview.Count) paint.Box {
	if count == nil {
		return at
	}
	left, right := at.LeftSquare(at.H), at.LeftSquare(at.H)
	right.X += at.W - at.H
	widgets.PaintStep(pen, left, theme.IconMinus, count.Value > count.Least)
	pen.Spot(name+" -", left, func() { p.step(count, -1) })
	widgets.PaintStep(pen, right, theme.IconPlus, count.Value < count.Most)
	pen.Spot(name+" +", right, func() { p.step(count, 1) })
	return at.Inset(at.H+2, 0)
}

// paintCounts sets each side's friends, terrain or haste under its pad.
func (p *Panel) paintCounts(pen *paint.Pen, box paint.Box) (size fyne.Size) {
	for i, side := range p.shown.Sides {
		at := play.Half(paint.Box{W: box.W, H: theme.Scaled(28)}, i)
		switch {
		case side.Count != nil:
			between := p.paintKeys(pen, at, side.Name+": "+side.Count.Label, side.Count)
			pen.Centred(between, fmt.Sprint(side.Count.Label, " ", side.Count.Value), theme.Small, theme.Colors().Text)
		case side.Switch != nil:
			p.paintSwitch(pen, at, side.Switch)
		default:
			continue
		}
		size.Height = at.H
	}
	return size
}

func (p *Panel) paintSwitch(pen *paint.Pen, at paint.Box, choice *fightview.Choice) {
	c, mark := theme.Colors(), at.LeftSquare(at.H)
	pen.Frame(mark.Square(theme.Scaled(18)), c.Well, c.Edge, 3)
	if choice.Chosen {
		pen.Icon(mark.Square(theme.Scaled(16)), theme.IconCheck, c.Accent)
	}
	pen.Text(at.After(mark.W+2), choice.Label, theme.Small, c.Text)
	pen.Spot(choice.Label, at, func() { p.choose(choice.Gives) })
}

// paintOdds is one bar for all the ways in which the dice can fall, over a word on ties.
func (p *Panel) paintOdds(pen *paint.Pen, box paint.Box) fyne.Size {
	c, f := theme.Colors(), &p.shown
	if f.Ties == "" {
		return fyne.Size{}
	}
	bar := paint.Box{W: box.W, H: theme.Scaled(22)}
	part, shares := bar, [3]dice.Odds{f.Sides[0].Wins, {}, f.Sides[1].Wins}
	if f.Shared {
		shares[1] = f.Tie
	}
	for i, tone := range []theme.Tone{sideTones[0], theme.Muted, sideTones[1]} {
		part.W = bar.W * float32(shares[i].Chance())
		pen.Fill(part.Inset(min(1, part.W/4), 0), theme.Mix(c.Panel, tone.Color(), 0.36), 3)
		part.X += part.W
	}
	words := bar.Inset(margin, 0)
	pen.Text(words, fmt.Sprintf("%s %d%%", f.Sides[0].Does, f.Sides[0].Percent), theme.Strong, c.Text)
	pen.Aligned(words, fmt.Sprintf("%s %d%%", f.Sides[1].Does, f.Sides[1].Percent), theme.Strong, c.Text, fyne.TextAlignTrailing)
	ties := paint.Box{Y: bar.H + 1, W: box.W}
	return fyne.NewSize(0, ties.Y+pen.Lines(ties, paint.Wrap(f.Ties, theme.Small, box.W, 0), theme.Small, c.Muted, fyne.TextAlignCenter))
}

// paintSum sets out a side's arithmetic as a bill, from its die down.
func paintSum(pen *paint.Pen, box paint.Box, side *fightview.Side) float32 {
	c, at := theme.Colors(), box
	at.H = theme.Scaled(36)
	face := paint.Box{X: at.X + at.W - theme.Scaled(42), Y: at.Y, W: theme.Scaled(42), H: at.H - 2}
	pen.Icon(at.LeftSquare(theme.Scaled(22)), theme.IconDie, c.Muted)
	pen.Frame(face, c.Well, c.Edge, paint.Radius)
	pen.Centred(face, strconv.Itoa(side.Face), theme.Number, c.Text)
	at.Y += at.H
	at.W -= paint.Tight
	for _, term := range side.Sum {
		label, value, ink, number := theme.Small, theme.Small, c.Muted, fmt.Sprintf("%+d", term.Value)
		if term.Total {
			pen.Fill(paint.Box{X: at.X, Y: at.Y + 1, W: at.W, H: 1}, c.Edge, 0)
			at.Y += 3
			label, value, ink, number = theme.Strong, theme.Number, c.Text, strconv.Itoa(term.Value)
		}
		at.H = value.LineHeight()
		words := at
		words.W -= pen.Aligned(at, number, value, c.Text, fyne.TextAlignTrailing) + paint.Tight
		words.Y += (at.H - label.LineHeight()) / 2
		at.Y += max(at.H, pen.Paragraph(words, text.UpperFirst(term.Label), label, ink))
	}
	return at.Y - box.Y
}

func (p *Panel) paintVerdict(pen *paint.Pen, box paint.Box) fyne.Size {
	c, f, tone := theme.Colors(), &p.shown, theme.Muted
	switch {
	case f.Verdict == "":
		return fyne.Size{}
	case f.Good && f.Bad:
		tone = theme.Accent
	case f.Good:
		tone = theme.Good
	case f.Bad:
		tone = theme.Bad
	}
	words := func(pen *paint.Pen) float32 {
		at := paint.Box{W: box.W}.Inset(paint.Gap, 0)
		at.Y = gap
		at.Y += pen.Lines(at, paint.Wrap(f.Verdict, theme.Number, at.W, 0), theme.Number, c.Text, fyne.TextAlignCenter)
		for _, note := range f.Notes {
			at.Y += pen.Lines(at, paint.Wrap(note, theme.Body, at.W, 0), theme.Body, c.Text, fyne.TextAlignCenter)
		}
		return at.Y + gap
	}
	pen.Frame(paint.Box{W: box.W, H: paint.Measure(words)}, theme.Mix(c.Panel, tone.Color(), 0.16), tone.Color(), paint.Radius)
	return fyne.NewSize(0, words(pen))
}
