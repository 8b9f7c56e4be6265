package warband

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/campaign"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/widgets"
)

// numberField is a short field for a whole number.
type numberField struct {
	*widgets.Field
	label string
	die   bool // it takes "d8" for 8
}

func newNumberField(label, text string) numberField {
	f := numberField{Field: widgets.NewField(""), label: label}
	f.Width = 56
	f.Set(text)
	return f
}

func (f numberField) labelled() fyne.CanvasObject { return widgets.Labelled(f.label, f.Field) }

func (f numberField) part() draft.Part { return draft.Text(f.Field) }

// numbers reads fields, and keeps the first that holds anything but a whole number.
type numbers struct{ err error }

// optional is nil for an empty field. A sign or a trailing plus, as in "3+", is allowed.
func (n *numbers) optional(f numberField) *int {
	text := strings.TrimSuffix(strings.TrimSpace(f.Text), "+")
	if text == "" {
		return nil
	}
	if f.die {
		text = strings.TrimPrefix(strings.ToLower(text), "d")
	}
	value, err := strconv.Atoi(text)
	if err != nil && n.err == nil {
		n.err = fmt.Errorf("%s must be a whole number", f.label)
	}
	return &value
}

func (n *numbers) read(f numberField) int {
	if value := n.optional(f); value != nil {
		return *value
	}
	return 0
}

// submit carries out a command that was made from the fields, unless one was unreadable.
func (n *numbers) submit(h host, command campaign.Command) error {
	if n.err != nil {
		return n.err
	}
	return h.Do(command)
}

// numberFields is a field for each of the game's stats, or its pooled items, by id.
type numberFields map[string]numberField

func (h host) newStatFields(values map[string]int) (numberFields, fyne.CanvasObject) {
	fields, row := numberFields{}, paint.Columns(64)
	for _, stat := range h.pages().Game().Stats {
		field := newNumberField(stat.Name, "")
		if value, known := values[stat.ID]; known {
			field.Set(strconv.Itoa(value))
		}
		field.die = stat.Die
		fields[stat.ID] = field
		row.Add(field.labelled())
	}
	return fields, row
}

func (f numberFields) read(n *numbers) map[string]int {
	stats := map[string]int{}
	for id, field := range f {
		if value := n.optional(field); value != nil {
			stats[id] = *value
		}
	}
	return stats
}

func (f numberFields) parts() draft.Parts {
	parts := draft.Parts{}
	for id, field := range f {
		parts["numbers/"+id] = field.part()
	}
	return parts
}
