// Package rangers joins the rules of Rangers of Shadow Deep, which are in the packages below it.
package rangers

import (
	"errors"
	"slices"

	"rangerbook/core/rangers/aftermath"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/edition"
	"rangerbook/core/rangers/play"
	"rangerbook/core/rangers/transfer"
	"rangerbook/core/rangers/turn"
	"rangerbook/core/rangers/view"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// Rules is a company with each part of the rules bound to it. Catalog includes the custom content.
type Rules struct {
	Company   *company.Company
	Catalog   *catalog.Catalog
	Run       *scenario.Runner
	Roster    *company.Roster
	Camp      camp.Camp
	Visits    *transfer.Visits
	Veterans  *transfer.Veterans
	Play      *play.Play
	Turn      *turn.Turn
	Aftermath *aftermath.Aftermath
	view.View
}

// New binds a company to its content and makes it the runner's host.
func New(c *company.Company, content *catalog.Catalog, run *scenario.Runner) *Rules {
	cat := content.With(c.Custom, c.Rules)
	r := &Rules{
		Company: c, Catalog: cat, Run: run, Roster: company.NewRoster(c, cat, run), Camp: camp.New(c, cat, run),
		Play: play.New(c, cat, run), Aftermath: aftermath.New(c, cat, run), View: view.New(c, cat, run),
	}
	r.Visits, r.Veterans = transfer.New(c, cat, run)
	r.Turn = turn.New(run, cat, r.Roster, r.Play.Attacks)
	run.Host = &host{Rules: r}
	return r
}

// Commands lists a pointer to an empty value of every command.
func Commands() []sheet.Command {
	return slices.Concat(camp.Commands, edition.Commands, transfer.Commands, play.Commands, turn.Commands, aftermath.Commands)
}

// Apply hands a command to the part of the rules that it takes. The label names the
// step for undo.
func (r *Rules) Apply(command sheet.Command) (label string, err error) {
	for _, apply := range []func(sheet.Command) (string, error){
		on(r.Camp.Builder), on(r.Camp.Market), on(r.Camp.Supply), on(r.Camp.OpenChoices), on(r.Camp.Corrections), on(r.Camp.Custom),
		on(r.Editions()), on(r.Visits), on(r.Veterans), on(r.Play.Setup), on(r.Play.Attacks), on(r.Play.Actions),
		on(r.Play.Treasure), on(r.Play.Search), on(r.Turn), on(r.Aftermath.Mission),
	} {
		if label, err = apply(command); !errors.Is(err, errors.ErrUnsupported) {
			break
		}
	}
	return label, err
}

// on carries out the commands whose Apply takes a part.
func on[Part any](part Part) func(sheet.Command) (string, error) {
	return func(command sheet.Command) (string, error) {
		if c, ok := command.(interface{ Apply(Part) (string, error) }); ok {
			return c.Apply(part)
		}
		return "", errors.ErrUnsupported
	}
}
