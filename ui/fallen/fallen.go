// Package fallen has the forms that correct a death, in any game. Each says what it would do before it does it.
package fallen

import (
	"fmt"
	"strconv"
	"strings"

	"rangerbook/core/campaign"
	"rangerbook/core/fate"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

const width = 620

// outcome is what a command would write in the journal, or why it would be refused.
type outcome struct {
	paint.Composite
	host screen.Host
	text *widgets.Text
}

func newOutcome(host screen.Host) *outcome {
	o := &outcome{host: host, text: widgets.Body("")}
	o.Init(o, widgets.NewPanel(widgets.NewSection("What will happen"), o.text))
	return o
}

func (o *outcome) show(command campaign.Command) {
	lines, refusal := o.host.Record().Foretell(command)
	words := slice.Map(lines, func(line sheet.Line) string { return line.Text })
	o.text.SetTone(theme.Plain)
	if refusal != nil {
		words = []string{text.Sentence(refusal)}
		o.text.SetTone(theme.Bad)
	}
	o.text.SetText(strings.Join(words, "\n"))
	widgets.RelayoutAround(o)
}

// AskRevive asks what really became of one of the fallen.
func AskRevive(host screen.Host, revive fate.Revive, name string) {
	results, next, about := host.View().Survivals(), newOutcome(host), widgets.Muted("")
	labels := slice.Map(results, func(result sheet.Option) string { return result.Label })
	choose := func(i int) {
		revive.Result = results[i].ID
		about.SetText(results[i].Detail)
		next.show(revive)
	}
	choose(0)
	choice := widgets.NewSegments(0, choose, labels...)
	dialog := widgets.NewDialog(host.Window(), "Bring back "+name, width,
		paint.Column(widgets.NewSection("The true result"), choice, about), next)
	dialog.Submit("Put it right", func() error { return do(host, revive, name+" is no longer among the fallen.") })
	dialog.Open()
	subject := revive.Hero + strconv.Itoa(revive.Entry)
	host.Drafts().Keep(dialog, draft.Form{Name: "revive", Of: subject, About: name, Parts: draft.Parts{"result": draft.Segment(choice)}})
}

// AskDeath asks in which game a hero or a model died.
func AskDeath(host screen.Host, id, name string) {
	reports, _ := host.Record().Reports() // the outcome says why, if they cannot be read
	latest := 1
	if len(reports) > 0 {
		latest = reports[len(reports)-1].Number
	}
	death, next := fate.MarkDead{Hero: id, Game: latest}, newOutcome(host)
	next.show(death)
	game := widgets.NewStepper(func(n int) {
		death.Game = n
		next.show(death)
	})
	game.Name = "Game"
	game.Set(latest, 1, latest)
	dialog := widgets.NewDialog(host.Window(), fmt.Sprintf("When did %s die?", name), width,
		widgets.Muted("For a death that was missed at the table."), paint.Row(widgets.Labelled("Game", game), paint.Grow()), next)
	dialog.Submit("Mark as dead", func() error { return do(host, death, name+" is on the roll of the fallen.") })
	dialog.Open()
	host.Drafts().Keep(dialog, draft.Form{Name: "missed-death", Of: id, About: name, Parts: draft.Parts{"game": draft.Number(game)}})
}

func do(host screen.Host, command campaign.Command, told string) error {
	err := host.Do(command)
	if err == nil {
		host.Tell(told + " Undo takes this back.")
	}
	return err
}
