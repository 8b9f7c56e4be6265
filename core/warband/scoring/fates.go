package scoring

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"rangerbook/core/fate"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/warband/roster"
)

// Snapshot is what a correction needs of an earlier state.
type Snapshot struct {
	Play    scenario.State
	Rosters roster.State
}

// Fates corrects, between games, who died in them. It is a fate.Keeper.
type Fates struct {
	*Aftermath
	roll    *fate.Roll
	earlier fate.Earlier[Snapshot]
}

// Fates binds the corrections to the campaign's past.
func (a *Aftermath) Fates(roll *fate.Roll, earlier fate.Earlier[Snapshot]) *Fates {
	return &Fates{a, roll, earlier}
}

const unharmed = "unharmed"

// Results offers each wound that is carried into the next game.
func (f *Fates) Results() []sheet.Option {
	results := []sheet.Option{{ID: unharmed, Label: "Unharmed", Detail: "No lasting harm."}}
	for _, id := range slices.Sorted(maps.Keys(f.run.Library.Statuses)) {
		if def := f.run.Library.Statuses[id]; def.Until == script.UntilNextScenario && !def.Hidden {
			results = append(results, sheet.Option{ID: id, Label: def.Name, Detail: def.Text})
		}
	}
	return results
}

// Revive implements fate.Keeper.
func (f *Fates) Revive(c fate.Revive) (string, error) {
	entry, err := f.roll.Find(c)
	if err := cmp.Or(f.season.Between(), err); err != nil {
		return "", err
	}
	f.run.Journal.Tellf(sheet.LineByHand, "By hand: %s came through game %d, %s.", entry.Name, entry.Game, entry.Title)
	grave, found := f.openGrave(entry)
	report := f.roll.Strike(entry)
	fate.Retell(report, entry.Name+" survived, as corrected by hand.", entry.Name+" died, ")
	listTheDead(report)
	band, stands := f.rosters.BandByID(grave.Band)
	if !found || !stands {
		f.strikeOnly(entry, found)
		return "Bring back " + entry.Name, nil
	}
	if c.Result != unharmed && !slices.Contains(grave.Model.Statuses, c.Result) {
		grave.Model.Statuses = append(grave.Model.Statuses, c.Result)
	}
	mended, err := band.Restore(grave.Model)
	if mended {
		report.Events = slices.DeleteFunc(report.Events, func(event string) bool { return event == breakUp(band) })
	}
	f.recount(report, f.rosters.Model(&grave.Model), -1)
	return "Bring back " + entry.Name, err
}

func (f *Fates) strikeOnly(entry fate.Entry, hadBand bool) {
	why := "it was on no roster, or the campaign has no record of it. Add it by hand if need be"
	if hadBand {
		why = "its " + f.catalog.Band + " has been disbanded"
	}
	f.rosters.Unslay(entry.Kind)
	f.run.Journal.Tellf(sheet.LinePlain, "%s leaves the roll of the fallen, and joins no roster: %s.", entry.Name, why)
}

// openGrave relies on namesakes being buried in the order in which the roll has them.
func (f *Fates) openGrave(entry fate.Entry) (roster.Grave, bool) {
	namesakes := slice.Filter(f.roll.Entries(), func(e fate.Entry) bool { return e.Name == entry.Name && e.Game == entry.Game })
	nth := slices.Index(namesakes, entry)
	if grave, found := f.rosters.OpenGrave(entry.Name, entry.Game, nth); found || f.rosters.HasGrave(entry.Name, entry.Game) {
		return grave, found
	}
	f.rosters.Dig(f.recall(entry)...)
	return f.rosters.OpenGrave(entry.Name, entry.Game, nth)
}

// recall makes graves for the models of one name that the last step of a game took off their rosters.
func (f *Fates) recall(entry fate.Entry) (graves []roster.Grave) {
	var after *roster.Rosters
	for then := range f.earlier(entry.Game) {
		rosters := roster.New(&then.Rosters, f.catalog, f.season, f.run)
		if then.Play.Game == nil {
			after = rosters
			continue
		}
		for _, figure := range then.Play.Game.Figures {
			m, fielded := rosters.MemberByID(figure.ID)
			if _, lives := cmp.Or(after, rosters).MemberByID(figure.ID); fielded && !lives && figure.Name == entry.Name {
				f.carryOver(figure, m.Model, then.Play.Earned)
				graves = append(graves, roster.Grave{Name: entry.Name, Game: entry.Game, Band: m.Band.ID, Model: *m.ModelState})
			}
		}
		break
	}
	return graves
}

// MarkDead implements fate.Keeper.
func (f *Fates) MarkDead(c fate.MarkDead) (string, error) {
	m, noModel := f.rosters.Member(c.Hero)
	report, noGame := f.roll.Reopen(c.Game)
	if err := cmp.Or(f.season.Between(), noModel, noGame); err != nil {
		return "", err
	}
	name, state := m.Called(), *m.ModelState
	f.run.Journal.Tellf(sheet.LineByHand, "By hand: %s of %s died in game %d, %s.", name, m.Band.Name, report.Number, report.Title)
	fate.Retell(report, name+" died, as corrected by hand.", name+" survived, ", name+": ")
	f.bury(name, m.Model, report)
	listTheDead(report)
	f.recount(report, f.rosters.Model(&state), +1)
	return "Mark " + name + " as dead", nil
}

// recount moves, by one death, each count that the report's scenario keeps of such dead.
func (f *Fates) recount(report *sheet.Report, m roster.Model, by int) {
	for _, set := range countsOfTheDead(f.season.Scenario(report.Scenario), m.Tags()) {
		count := max(f.run.Query().Count(set.Counter, scenario.Context{})+by*set.Add, 0)
		f.run.Counters.Set(set.Counter, scenario.Counter{Value: count, Until: set.Until})
	}
	withdrawn := f.rosters.ReviewGoals()
	report.Events = slice.Without(report.Events, withdrawn)
}

// countsOfTheDead finds what a scenario adds up for the campaign over all its dead with some tags.
func countsOfTheDead(def *script.Def, tags []string) (sets []*script.Set) {
	tagged := func(tag string) bool { return slices.Contains(tags, tag) }
	for _, trigger := range def.Triggers {
		for _, effect := range trigger.Do {
			with, is := effect.(*script.With)
			if !is || with.Among == nil || !slices.Equal(with.Among.Places, []sheet.Place{sheet.Dead}) || !slices.ContainsFunc(with.Among.Tags, tagged) {
				continue
			}
			for _, inner := range with.Do {
				if set, is := inner.(*script.Set); is && set.Until == script.UntilCampaign {
					sets = append(sets, set)
				}
			}
		}
	}
	return sets
}

// listTheDead keeps the report's one line about its dead true to its part of the roll.
func listTheDead(report *sheet.Report) {
	const start = "Lost for good: "
	report.Events = slices.DeleteFunc(report.Events, func(event string) bool { return strings.HasPrefix(event, start) })
	names := slice.Map(report.Fallen, func(fallen sheet.Fallen) string { return fallen.Name })
	if len(names) > 0 {
		report.Events = append(report.Events, start+strings.Join(names, ", ")+".")
	}
}
