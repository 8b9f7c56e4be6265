package free

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"rangerbook/core/dice"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// RollDice rolls any dice, such as 2d6+1 or d8+d6.
type RollDice struct {
	Dice string `json:"dice"`
	// For says in the journal what the roll decides.
	For string `json:"for,omitempty"`
}

// Verb implements Command.
func (RollDice) Verb() string { return "roll" }

// Check implements Command.
func (c RollDice) Check(r *Rolls) error {
	_, err := readHandful(c.Dice)
	return cmp.Or(err, text.Fits("what it is for", c.For, MaxName), r.run.Idle())
}

// Apply implements Command.
func (c RollDice) Apply(r *Rolls) (string, error) {
	if err := c.Check(r); err != nil {
		return "", err
	}
	h, _ := readHandful(c.Dice)
	label := "Roll " + h.String()
	if !text.Blank(c.For) {
		label += ": " + text.Tidy(c.For)
	}
	return r.call(label, scenario.Frame{Kind: taskDice, Ref: h.String()})
}

// Range says what the dice can come to, or why they cannot be rolled.
func (c RollDice) Range() (string, error) {
	h, err := readHandful(c.Dice)
	if err != nil {
		return "", err
	}
	least, most := h.plus, h.plus
	for _, spec := range h.specs {
		least, most = least+spec.Min(), most+spec.Max()
	}
	return fmt.Sprintf("%s gives %d to %d.", h, least, most), nil
}

func askDice(st scenario.ScriptStep) *sheet.Prompt {
	h, err := readHandful(st.Ref)
	if err != nil {
		return nil
	}
	return &sheet.Prompt{Kind: sheet.RollDice, Title: "Roll " + h.String(), Dice: h.dice()}
}

func (r *Rolls) doDice(st scenario.ScriptStep, a scenario.Answer) error {
	if h, _ := readHandful(st.Ref); len(a.Dice) > 0 {
		r.run.Journal.Tellf(sheet.LineAnswer, "Rolled %s: %s.", h, h.sum(a.Dice))
	}
	return nil
}

// handful is dice of any kinds, and a number to add to them.
type handful struct {
	specs []dice.Spec
	plus  int
}

// The limits on one roll.
const (
	maxDice     = 20
	maxSides    = 1000
	maxPlus     = 999
	maxNotation = 60
)

var (
	notation = regexp.MustCompile(`^(\+\d*d\d+|[+-]\d+)+$`)
	term     = regexp.MustCompile(`([+-]\d*)(?:d(\d+))?`)
	// Books print their minus signs as dashes.
	plainly  = strings.NewReplacer("−", "-", "–", "-", "d%", "d100")
	operator = regexp.MustCompile(` ?([+-]) ?`)
)

func readHandful(typed string) (h handful, err error) {
	if err := text.Fits("a roll", typed, maxNotation); err != nil {
		return h, err
	}
	plain := "+" + operator.ReplaceAllString(plainly.Replace(strings.ToLower(text.Tidy(typed))), "$1")
	if !notation.MatchString(plain) || !strings.Contains(plain, "d") {
		return h, text.Refuse("Write dice as d20, 2d6+1 or d8+d6.")
	}
	for _, match := range term.FindAllStringSubmatch(plain, -1) {
		if err := h.add(match[1], match[2]); err != nil {
			return handful{}, err
		}
	}
	return h, nil
}

// add takes one term. A number too long to read comes back as the largest there is, and is refused as that.
func (h *handful) add(number, sides string) error {
	if number == "+" {
		number = "1"
	}
	n, _ := strconv.Atoi(number)
	if sides == "" {
		if h.plus += n; max(n, h.plus) > maxPlus || min(n, h.plus) < -maxPlus {
			return text.Refuse("A roll can add or take away %d at most.", maxPlus)
		}
		return nil
	}
	faces, _ := strconv.Atoi(sides)
	switch {
	case n < 1 || n > maxDice-len(h.dice()):
		return text.Refuse("A roll takes from 1 to %d dice.", maxDice)
	case faces < 2 || faces > maxSides:
		return text.Refuse("A die has from 2 to %d sides.", maxSides)
	}
	h.specs = append(h.specs, dice.Spec{Count: n, Sides: faces})
	return nil
}

func (h handful) dice() (all []sheet.Die) {
	for _, spec := range h.specs {
		all = append(all, sheet.DiceOf(spec)...)
	}
	return all
}

func (h handful) String() string {
	terms := make([]string, len(h.specs))
	for i, spec := range h.specs {
		if i == len(terms)-1 {
			spec.Plus = h.plus
		}
		terms[i] = spec.String()
	}
	return strings.Join(terms, "+")
}

// sum shows the arithmetic: "4 + 3 + 1 = 8".
func (h handful) sum(faces []int) string {
	terms := text.Numerals(faces)
	if h.plus != 0 {
		terms = append(terms, strconv.Itoa(h.plus))
	}
	if len(terms) == 1 {
		return terms[0]
	}
	return fmt.Sprintf("%s = %d", strings.ReplaceAll(strings.Join(terms, " + "), "+ -", "- "), dice.Spec{Plus: h.plus}.Total(faces))
}
