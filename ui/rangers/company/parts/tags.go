package parts

import (
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Tags is a short list as chips. A click takes one away, and the last chip adds more.
type Tags struct {
	paint.Composite
	chips *widgets.List[*widgets.Chip]
	label string
	add   func()
}

// NewTags makes an empty list, whose last chip has the label.
func NewTags(label string, add func()) *Tags {
	t := &Tags{chips: widgets.NewChips(), label: label, add: add}
	t.Init(t, t.chips)
	return t
}

// Set changes the names.
func (t *Tags) Set(names []string, remove func(index int)) {
	t.chips.Set(len(names)+1, func(i int, chip *widgets.Chip) {
		if i == len(names) {
			chip.Set(widgets.Choice{Title: t.label, Icon: theme.IconPlus}, t.add)
		} else {
			chip.Set(widgets.Choice{Title: names[i], Icon: theme.IconClose}, func() { remove(i) })
		}
	})
}
