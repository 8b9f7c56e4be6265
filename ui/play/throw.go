package play

import (
	"fmt"
	"slices"
	"strconv"

	"rangerbook/core/sheet"
)

// throw is the player's own dice, as far as they have been entered.
type throw struct {
	dice  []sheet.Die
	typed []string
	// at is the die that the next digit is for. With open it adds to that die, and otherwise starts it afresh.
	at   int
	open bool
}

func newThrow(dice []sheet.Die) throw { return throw{dice: dice, typed: make([]string, len(dice))} }

// face is 0 for a die that is missing, or that shows what it cannot.
func (t *throw) face(i int) int {
	if n, _ := strconv.Atoi(t.typed[i]); n <= t.dice[i].Sides {
		return n
	}
	return 0
}

// faces is nil until every die has one.
func (t *throw) faces() (faces []int) {
	for i := range t.dice {
		faces = append(faces, t.face(i))
	}
	if slices.Contains(faces, 0) {
		return nil
	}
	return faces
}

func (t *throw) started() bool {
	return slices.ContainsFunc(t.typed, func(typed string) bool { return typed != "" })
}

// problem names the first die that shows what it cannot. A lone 0 may yet become 05.
func (t *throw) problem() string {
	for i, typed := range t.typed {
		if typed != "" && t.face(i) == 0 && (typed != "0" || !t.open || i != t.at) {
			return fmt.Sprintf("A d%d shows 1 to %[1]d, not %s.", t.dice[i].Sides, typed)
		}
	}
	return ""
}

func (t *throw) set(i, face int) {
	t.typed[i], t.at = strconv.Itoa(face), i
	t.moveOn()
}

// moveOn goes to the first die that has no face, if there is one.
func (t *throw) moveOn() {
	t.open = false
	for i := range t.dice {
		if t.face(i) == 0 {
			t.at = i
			return
		}
	}
}

// digit starts the next die as soon as this one could take no more: 1, 3, 5 is 13 and 5.
// On the last die a digit too many is kept, to be refused, and never read as a smaller number.
func (t *throw) digit(r rune) {
	longer, _ := strconv.Atoi(t.typed[t.at] + string(r))
	if t.open && longer > t.dice[t.at].Sides && t.othersMissing() {
		t.moveOn()
	}
	if !t.open {
		t.typed[t.at] = ""
	}
	t.typed[t.at] += string(r)
	sides := t.dice[t.at].Sides
	n, _ := strconv.Atoi(t.typed[t.at])
	full := n*10 > sides || len(t.typed[t.at]) >= len(strconv.Itoa(sides))
	switch t.open = true; {
	case full && t.face(t.at) == 0:
		t.open = false
	case full && t.othersMissing():
		t.moveOn()
	}
}

func (t *throw) othersMissing() bool {
	for i := range t.dice {
		if i != t.at && t.face(i) == 0 {
			return true
		}
	}
	return false
}

// erase empties the die in hand, or else the last that was entered.
func (t *throw) erase() {
	for i := len(t.typed) - 1; i >= 0 && t.typed[t.at] == ""; i-- {
		if t.typed[i] != "" {
			t.at = i
		}
	}
	t.typed[t.at], t.open = "", false
}
