package parts

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/companyview"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/widgets"
)

// Number is a labelled number to type.
type Number struct {
	ID, Label string
	Value     float64
	Fraction  bool // it need not be whole
}

// Numbers is a grid of number fields. Each shows its starting value until
// it is typed in, so there is never anything to delete first.
type Numbers struct {
	paint.Composite
	OnChanged func()

	numbers []Number
	fields  []*widgets.Field
}

// NewNumbers makes the fields, in columns no narrower than width.
func NewNumbers(width float32, numbers ...Number) *Numbers {
	n := &Numbers{numbers: numbers}
	var cells []fyne.CanvasObject
	for _, number := range numbers {
		field := widgets.NewField(strconv.FormatFloat(number.Value, 'f', -1, 64))
		field.Width = 40
		field.OnChanged = func(string) {
			if n.OnChanged != nil {
				n.OnChanged()
			}
		}
		n.fields, cells = append(n.fields, field), append(cells, widgets.Labelled(number.Label, field))
	}
	n.Init(n, paint.Grid(width, cells...))
	return n
}

// ProfileNumbers is a field for each stat and for each skill, starting at a profile's.
func ProfileNumbers(content companyview.Content, p *catalog.Profile) (stats, skills *Numbers) {
	var line, ranks []Number
	for _, s := range content.Stats() {
		line = append(line, Number{ID: s.ID, Label: s.Name, Value: p.Stats[s.ID], Fraction: true})
	}
	for _, s := range content.Skills() {
		ranks = append(ranks, Number{ID: s.ID, Label: s.Name, Value: float64(p.Skills[s.ID])})
	}
	return NewNumbers(82, line...), NewNumbers(82, ranks...)
}

// StartAt changes the starting values that some of the fields show. What has been typed stays.
func (n *Numbers) StartAt(value func(id string) float64, ids ...string) {
	for i, number := range n.numbers {
		if len(ids) == 0 || slices.Contains(ids, number.ID) {
			if start := strconv.FormatFloat(value(number.ID), 'f', -1, 64); start != n.fields[i].PlaceHolder {
				n.fields[i].SetPlaceHolder(start)
			}
		}
	}
}

// Parts is the fields, for a draft. The group sets them apart from a form's other numbers.
func (n *Numbers) Parts(group string) draft.Parts {
	parts := draft.Parts{}
	for i, number := range n.numbers {
		parts[group+"/"+number.ID] = draft.Text(n.fields[i])
	}
	return parts
}

// Read gives each number by its id, or says which field does not hold one.
func (n *Numbers) Read() (map[string]float64, error) {
	values := map[string]float64{}
	for i, number := range n.numbers {
		value, err := strconv.ParseFloat(cmp.Or(strings.TrimSpace(n.fields[i].Text), n.fields[i].PlaceHolder), 64)
		switch {
		case err != nil || math.IsNaN(value):
			return nil, fmt.Errorf("%s needs a number, in figures", number.Label)
		case math.Abs(value) > math.MaxInt32:
			return nil, fmt.Errorf("%s is far too large", number.Label)
		case !number.Fraction && value != math.Trunc(value):
			return nil, fmt.Errorf("%s needs a whole number", number.Label)
		}
		values[number.ID] = value
	}
	return values, nil
}

// ReadWhole is Read for fields that take no fractions.
func (n *Numbers) ReadWhole() (map[string]int, error) {
	values, err := n.Read()
	whole := map[string]int{}
	for id, value := range values {
		whole[id] = int(value)
	}
	return whole, err
}
