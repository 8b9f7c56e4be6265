package table

import (
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	rules "rangerbook/core/rangers/play"
	"rangerbook/core/rangers/view"
	"rangerbook/core/sheet"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// resolver sets up a fight or a shot, with the odds following every change.
type resolver struct {
	host    screen.Host
	attack  rules.Attack
	weighed view.Attack

	dialog          *widgets.Dialog
	odds            *paint.Drawing
	refusal         *widgets.Text
	melee, shooting fyne.CanvasObject
	arms, cover     *widgets.List[*widgets.Chip]
	parts           draft.Parts
}

func showResolver(host screen.Host, attacker, target *sheet.Piece) {
	r := &resolver{host: host, attack: rules.Attack{Attacker: attacker.ID, Target: target.ID}}
	r.parts = draft.Parts{
		"shot": draft.Value(&r.attack.Shot), "weapon": draft.Value(&r.attack.Weapon), "ammo": draft.Value(&r.attack.Ammo), "cover": draft.Value(&r.attack.Cover),
	}
	r.odds, r.refusal = paint.NewDrawing(r.paintOdds), widgets.NewText("", theme.Body, theme.Bad)
	r.arms, r.cover = widgets.NewList(paint.Flow(), widgets.NewChip), widgets.NewList(paint.Flow(), widgets.NewChip)
	r.melee = paint.Columns(200,
		r.counter("Supporting "+attacker.Name, &r.attack.Support), r.counter("Supporting "+target.Name, &r.attack.TargetSupport))
	hurried, part := play.Toggle("Hurried: moved first", func(on bool) {
		r.attack.Hurried = on
		r.update()
	})
	r.parts["hurried"] = part
	r.shooting = paint.Column(r.cover, paint.Columns(200, r.counter("Terrain in the way", &r.attack.Terrain), paint.Row(hurried)))
	kind := widgets.NewTabs(func(i int) {
		r.attack.Shot, r.attack.Weapon, r.attack.Ammo = i == 1, "", ""
		r.update()
	}, "Fight", "Shoot")
	body := paint.Spaced(paint.Wide, kind, r.odds, r.refusal, r.arms, r.melee, r.shooting)
	r.dialog = widgets.NewDialog(host.Window(), attacker.Name+" attacks "+target.Name, 660, body)
	r.dialog.Submit("To the dice", func() error { return host.Do(r.weighed.Roll.Command) })
	r.dialog.OnRune(func(letter rune) {
		if tab := strings.IndexRune("fs", unicode.ToLower(letter)); tab >= 0 {
			kind.Select(tab)
			kind.OnChanged(tab)
		}
	})
	r.update()
	host.Drafts().Keep(r.dialog, draft.Form{Name: "attack", Of: play.ThisTurn(host, attacker.ID, target.ID), Parts: r.parts, Show: func() {
		kind.Select(map[bool]int{true: 1}[r.attack.Shot])
		r.update()
	}})
	r.dialog.Open()
}

func (r *resolver) counter(label string, value *int) fyne.CanvasObject {
	stepper := widgets.NewStepper(func(n int) {
		*value = n
		r.update()
	})
	stepper.Name = label
	stepper.Set(0, 0, rules.MaxSupport)
	r.parts[label] = draft.Number(stepper)
	return paint.Row(stepper, paint.Grow(widgets.Muted(label)))
}

func (r *resolver) update() {
	r.weighed = r.host.View().Rangers().Attack(r.attack)
	r.refusal.SetText(widgets.Sentence(r.weighed.Roll.Barred))
	paint.SetVisible(r.odds, r.weighed.Roll.Barred == nil)
	paint.SetVisible(r.melee, !r.attack.Shot)
	paint.SetVisible(r.shooting, r.attack.Shot)
	r.odds.Refresh()
	r.offer(r.cover, r.weighed.Covers)
	r.offer(r.arms, r.weighed.Arms)
	paint.Relayout(r.dialog)
}

func (r *resolver) offer(chips *widgets.List[*widgets.Chip], choices []view.AttackChoice) {
	paint.SetVisible(chips, len(choices) > 1)
	widgets.Fill(chips, choices, func(chip *widgets.Chip, c view.AttackChoice) {
		chip.Set(widgets.Choice{Title: c.Label, Selected: c.Chosen}, func() {
			r.attack = c.Gives
			r.update()
		})
	})
}

func (r *resolver) paintOdds(p *paint.Pen, box paint.Box) fyne.Size {
	half := (box.W - paint.Gap) / 2
	left := paintSide(p, paint.Box{W: half, H: box.H}, r.weighed.Sides[0])
	right := paintSide(p, paint.Box{X: half + paint.Gap, W: half, H: box.H}, r.weighed.Sides[1])
	return fyne.NewSize(0, max(left, right))
}

func paintSide(p *paint.Pen, box paint.Box, side view.Prospects) float32 {
	c := theme.Colors()
	p.Frame(box, c.Well, c.Line, paint.Radius)
	at := box.Inset(paint.Padding, paint.Gap)
	at.H = theme.Number.LineHeight()
	taken := p.Aligned(at, side.Bonus, theme.Number, c.Accent, fyne.TextAlignTrailing)
	p.Text(paint.Box{X: at.X, Y: at.Y, W: at.W - taken - paint.Gap, H: at.H}, side.Name, theme.Strong, c.Text)
	at.Y, at.H = at.Y+at.H, theme.Body.LineHeight()
	for i, chance := range side.Chances {
		p.Text(at, chance.Label, theme.Body, c.Text)
		tone := []theme.Tone{theme.Cool, theme.Accent, theme.Bad}[i]
		p.Bar(paint.Box{X: at.X + at.W*0.3, Y: at.Y + at.H/2 - 4, W: at.W * 0.42, H: 8}, chance.Odds.Hits, chance.Odds.Of, tone)
		p.Aligned(at, chance.Odds.String(), theme.Strong, c.Text, fyne.TextAlignTrailing)
		at.Y += at.H
	}
	return at.Y + p.Paragraph(at, side.Detail, theme.Small, c.Muted) + paint.Gap
}
