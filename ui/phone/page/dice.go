package page

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"rangerbook/core/sheet"
)

// pad has a key for each face of one die.
type pad struct {
	Label string
	Keys  []control
}

// padSides is the largest die that gets a pad.
const padSides = 100

// dice takes the player's own. Two have a pad each, and more share one. The tap that completes them sends them.
func (p *page) dice(here address, dice []sheet.Die, send func(faces []int) control) (b block) {
	if slices.ContainsFunc(dice, func(d sheet.Die) bool { return d.Sides > padSides }) {
		return typedDice(dice, p.questionKey(), send(nil))
	}
	faces := make([]int, len(dice))
	for i, die := range dice {
		faces[i] = here.number(dieKey(i), 0, 0, die.Sides)
	}
	inHand := max(slices.Index(faces, 0), 0)
	for i, die := range dice {
		if len(dice) > 2 && faces[i] > 0 {
			b.Look, b.Controls = chips, append(b.Controls, link(strconv.Itoa(faces[i]), here.with(dieKey(i))).noted(die.Label, "").pictured("close"))
		}
		if len(dice) > 2 && i != inHand {
			continue
		}
		b.Pads = append(b.Pads, pad{Label: dieName(dice, i), Keys: numbered(1, die.Sides, func(face int) control {
			with := slices.Clone(faces)
			if with[i] = face; !slices.Contains(with, 0) {
				return send(with)
			}
			return choice("", faces[i] == face, here.withNumber(dieKey(i), face))
		})})
	}
	return b
}

func dieKey(i int) string { return "die" + strconv.Itoa(i) }

func dieName(dice []sheet.Die, i int) string {
	if len(dice) == 1 {
		return cmp.Or(dice[i].Label, fmt.Sprintf("Tap what your d%d shows", dice[i].Sides))
	}
	return cmp.Or(dice[i].Label, fmt.Sprintf("Die %d of %d", i+1, len(dice)))
}

func typedDice(dice []sheet.Die, key string, send control) (b block) {
	for i, die := range dice {
		b.Fields = append(b.Fields, field{ID: dieKey(i) + key, Name: diceField + "dice", Label: sheet.Dotted(die.Label, fmt.Sprint("d", die.Sides)), Digits: true})
	}
	send.Label = sheet.LabelUseMyRoll
	b.Look, b.Controls = chips, []control{send.typed()}
	return b
}
