package fight

import (
	"slices"
	"unicode"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/fightview"
	"rangerbook/ui/widgets"
)

// AnswerKey has Enter press the main button, the down arrow step into the panel, and Escape close it.
// It reports whether it took the key.
func (p *Panel) AnswerKey(e *fyne.KeyEvent) bool {
	switch {
	case p.dice.TypeKey(e):
	case widgets.IsEnter(e) && p.main.Visible():
		p.main.Press()
	case widgets.IsEnter(e):
		widgets.FocusInto(p.reactions)
	case e.Name == fyne.KeyDown && !widgets.HasFocus(p):
		widgets.FocusInto(p.card.Body)
	case e.Name == fyne.KeyEscape && p.close.Visible():
		p.Close()
	default:
		return false
	}
	return true
}

// AnswerRune takes the digits of the dice or of a reaction, and the letters that change the set-up.
// On a result, a digit starts the same pair's next fight. It reports whether it took the rune.
func (p *Panel) AnswerRune(r rune) bool {
	f, digit := &p.shown, r >= '0' && r <= '9'
	switch reactions := p.reactions.Rows(); {
	case f.Stage == fightview.Unrolled, f.Stage == fightview.Rerolling:
		return p.dice.TypeRune(r) || p.adjust(unicode.ToLower(r))
	case !digit:
		return false
	case r > '0' && int(r-'0') <= len(reactions):
		reactions[r-'1'].Press()
	case f.Again != nil && p.host.View().Prompt() == nil:
		p.Open(*f.Again)
		p.dice.TypeRune(r)
	default:
		return f.Stage == fightview.Reacting
	}
	return true
}

// adjust has S swap between Fight and Shoot, C go through the kinds of cover, and plus and minus change the hero's score.
func (p *Panel) adjust(r rune) bool {
	f := &p.shown
	switch r {
	case 's':
		return p.chooseNext(f.Kinds)
	case 'c':
		return p.chooseNext(f.Covers)
	case '+', '=':
		p.step(f.Sides[0].Plus, 1)
	case '-':
		p.step(f.Sides[0].Plus, -1)
	default:
		return false
	}
	return true
}

func (p *Panel) chooseNext(choices []fightview.Choice) bool {
	if len(choices) > 0 {
		at := slices.IndexFunc(choices, func(c fightview.Choice) bool { return c.Chosen })
		p.choose(choices[(at+1)%len(choices)].Gives)
	}
	return len(choices) > 0
}

func (p *Panel) step(count *fightview.Count, by int) {
	if count != nil && count.Value+by >= count.Least && count.Value+by <= count.Most {
		p.choose(count.Gives(count.Value + by))
	}
}
