package table

import (
	"fmt"
	"strings"
	"unicode"

	"rangerbook/core/rangers/combat"
	"rangerbook/core/rangers/play"

	"fyne.io/fyne/v2"

	"rangerbook/core/dice"
	"rangerbook/core/scenario"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// resolver sets up a fight or a shot, with the odds following every change.
type resolver struct {
	host             screen.Host
	attacker, target *scenario.Figure
	attack           play.Attack

	dialog          *widgets.Dialog
	odds            *paint.Drawing
	sides           [2]combat.Prospects
	refusal         *widgets.Text
	melee, shooting fyne.CanvasObject
	arms, cover     *widgets.List[*widgets.Chip]
	parts           draft.Parts
}

func showResolver(host screen.Host, attacker, target *scenario.Figure) {
	r := &resolver{host: host, attacker: attacker, target: target, attack: play.Attack{Attacker: attacker.ID, Target: target.ID}}
	r.parts = draft.Parts{
		"shot": draft.Value(&r.attack.Shot), "weapon": draft.Value(&r.attack.Weapon), "ammo": draft.Value(&r.attack.Ammo), "cover": draft.Value(&r.attack.Cover),
	}
	r.odds, r.refusal = paint.NewDrawing(r.paintOdds), widgets.NewText("", theme.Body, theme.Bad)
	r.arms, r.cover = widgets.NewList(paint.Flow(), widgets.NewChip), widgets.NewList(paint.Flow(), widgets.NewChip)
	r.melee = paint.Columns(200,
		r.counter("Supporting "+attacker.Name, &r.attack.Support), r.counter("Supporting "+target.Name, &r.attack.TargetSupport))
	hurried, part := toggle("Hurried: moved first", func(on bool) {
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
	r.dialog.Submit("To the dice", func() error { return host.Do(r.attack) })
	r.dialog.OnRune(func(letter rune) {
		if tab := strings.IndexRune("fs", unicode.ToLower(letter)); tab >= 0 {
			kind.Select(tab)
			kind.OnChanged(tab)
		}
	})
	r.update()
	host.Drafts().Keep(r.dialog, draft.Form{Name: "attack", Of: thisTurn(host, attacker.ID, target.ID), Parts: r.parts, Show: func() {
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
	stepper.Set(0, 0, 9)
	r.parts[label] = draft.Number(stepper)
	return paint.Row(stepper, paint.Grow(widgets.Muted(label)))
}

type pick struct {
	widgets.Choice
	do func()
}

func (r *resolver) update() {
	var err error
	r.sides[0], r.sides[1], err = r.host.Campaign().Rangers().Play.Attacks.Odds(r.attack)
	r.refusal.SetText("")
	if err != nil {
		r.refusal.SetText(widgets.Sentence(err))
	}
	paint.SetVisible(r.odds, err == nil)
	paint.SetVisible(r.melee, !r.attack.Shot)
	paint.SetVisible(r.shooting, r.attack.Shot)
	r.odds.Refresh()
	var covers []pick
	for i, label := range []string{"In the open", "Light cover", "Heavy cover"} {
		cover := []combat.Cover{combat.NoCover, combat.LightCover, combat.HeavyCover}[i]
		covers = append(covers, pick{widgets.Choice{Title: label, Selected: r.attack.Cover == cover}, func() { r.attack.Cover = cover }})
	}
	r.offer(r.cover, covers)
	r.offer(r.arms, r.weapons())
	paint.Relayout(r.dialog)
}

func (r *resolver) offer(chips *widgets.List[*widgets.Chip], picks []pick) {
	paint.SetVisible(chips, len(picks) > 1)
	widgets.Fill(chips, picks, func(chip *widgets.Chip, p pick) {
		chip.Set(p.Choice, func() {
			p.do()
			r.update()
		})
	})
}

// weapons offers the hero's weapons, or the shooter's.
func (r *resolver) weapons() []pick {
	wielder, inUse := r.attacker, r.sides[0].Weapon
	if r.target.Hero && !r.attack.Shot {
		wielder, inUse = r.target, r.sides[1].Weapon
	}
	weapons, ammunition := r.host.Campaign().Rangers().Play.Attacks.Arms(wielder, r.attack.Shot)
	var picks []pick
	for _, w := range weapons {
		picks = append(picks, pick{widgets.Choice{Title: w.Name, Selected: w.Name == inUse}, func() { r.attack.Weapon = w.ID }})
	}
	for _, a := range ammunition {
		next := a.ID
		if r.attack.Ammo == a.ID {
			next = ""
		}
		picks = append(picks, pick{widgets.Choice{Title: a.Name, Selected: next == ""}, func() { r.attack.Ammo = next }})
	}
	return picks
}

func (r *resolver) paintOdds(p *paint.Pen, box paint.Box) fyne.Size {
	half := (box.W - paint.Gap) / 2
	left := r.paintSide(p, paint.Box{W: half, H: box.H}, r.sides[0], true)
	right := r.paintSide(p, paint.Box{X: half + paint.Gap, W: half, H: box.H}, r.sides[1], !r.attack.Shot)
	return fyne.NewSize(0, max(left, right))
}

func (r *resolver) paintSide(p *paint.Pen, box paint.Box, side combat.Prospects, strikes bool) float32 {
	c := theme.Colors()
	p.Frame(box, c.Well, c.Line, paint.Radius)
	at := box.Inset(paint.Padding, paint.Gap)
	at.H = theme.Number.LineHeight()
	taken := p.Aligned(at, side.Roll.Format(side.Roll.Effective()), theme.Number, c.Accent, fyne.TextAlignTrailing)
	p.Text(paint.Box{X: at.X, Y: at.Y, W: at.W - taken - paint.Gap, H: at.H}, side.Name, theme.Strong, c.Text)
	at.Y, at.H = at.Y+at.H, theme.Body.LineHeight()
	chance := func(label string, odds dice.Odds, tone theme.Tone) {
		p.Text(at, label, theme.Body, c.Text)
		p.Bar(paint.Box{X: at.X + at.W*0.3, Y: at.Y + at.H/2 - 4, W: at.W * 0.42, H: 8}, odds.Hits, odds.Of, tone)
		p.Aligned(at, odds.String(), theme.Strong, c.Text, fyne.TextAlignTrailing)
		at.Y += at.H
	}
	detail := side.Roll.Explain()
	if strikes {
		chance(map[bool]string{false: "Wins", true: "Hits"}[r.attack.Shot], side.Win, theme.Cool)
		chance("Wounds", side.Wound, theme.Accent)
		chance("Kills", side.Kill, theme.Bad)
		detail = fmt.Sprintf("%s; %s", side.Weapon, detail)
	} else {
		chance("Dodges", side.Win, theme.Cool)
	}
	return at.Y + p.Paragraph(at, detail, theme.Small, c.Muted) + paint.Gap
}
