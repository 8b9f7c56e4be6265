// Package warband holds the screens of a campaign of another game: its
// standing, its rosters and its table.
package warband

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/campaign"
	"rangerbook/core/scenario"
	rules "rangerbook/core/warband"
	"rangerbook/ui/screen"
	"rangerbook/ui/widgets"
)

// New builds the screen for screen.Camp, screen.Company or screen.Table.
func New(page screen.Page, host screen.Host) screen.Screen {
	switch page {
	case screen.Company:
		return newRosters(desk{host})
	case screen.Table:
		return newTable(desk{host})
	default:
		return newOverview(desk{host})
	}
}

// RostersName is the game's word for the page of rosters: "Warbands", "Crews".
func RostersName(s *rules.Session) string { return scenario.TitleOf(s.Catalog.Band) + "s" }

// desk is the host, with what every one of these screens asks of it.
type desk struct{ screen.Host }

func (d desk) session() *rules.Session { return d.Campaign().Warband() }

// doing is a callback for a command. The host shows any refusal.
func (d desk) doing(command campaign.Command) func() {
	return func() { _ = d.Do(command) }
}

func (d desk) action(title string, blocked error, do func()) widgets.Action {
	return widgets.Action{Choice: widgets.Choice{Title: title, Blocked: reason(blocked)}, Do: do}
}

func reason(err error) string {
	if err == nil {
		return ""
	}
	return widgets.Sentence(err)
}

// numberField is a short field for a whole number.
type numberField struct {
	*widgets.Field
	label string
}

func newNumberField(label, text string) numberField {
	f := numberField{widgets.NewField(""), label}
	f.Width = 56
	f.Set(text)
	return f
}

func (f numberField) labelled() fyne.CanvasObject { return widgets.Labelled(f.label, f.Field) }

// numbers reads fields, and keeps the first that holds anything but a whole number.
type numbers struct{ err error }

// optional is nil for an empty field. A sign or a trailing plus, as in "3+", is allowed.
func (n *numbers) optional(f numberField) *int {
	text := strings.TrimSuffix(strings.TrimSpace(f.Text), "+")
	if text == "" {
		return nil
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
func (n *numbers) submit(d desk, command campaign.Command) error {
	if n.err != nil {
		return n.err
	}
	return d.Do(command)
}

func namesOf[T any](values []T, name func(T) string) []string {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = name(value)
	}
	return names
}
