package aftermath

import (
	"cmp"
	"slices"

	"rangerbook/core/fate"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Fates corrects, between games, who died in them. It is a fate.Keeper.
type Fates struct {
	*game
	mission *Mission
	roll    *fate.Roll
	earlier fate.Earlier[*company.Company]
}

// Fates binds the corrections to the campaign's past.
func (a *Aftermath) Fates(roll *fate.Roll, earlier fate.Earlier[*company.Company]) *Fates {
	return &Fates{a.Mission.game, a.Mission, roll, earlier}
}

// Results is the survival table from the top down, with each injury in place of the roll for one.
func (f *Fates) Results() (results []sheet.Option) {
	for _, row := range slices.Backward(f.catalog.Rules.Survival.Rows) {
		if row.Result != ruleset.Death && row.Result != ruleset.Injury {
			results = append(results, sheet.Option{ID: string(row.Result), Label: row.Name, Detail: row.Text})
		}
	}
	for _, def := range f.catalog.Injuries.All() {
		results = append(results, sheet.Option{ID: def.ID, Label: def.Name, Detail: def.Summary})
	}
	return results
}

// MarkDead implements fate.Keeper.
func (f *Fates) MarkDead(c fate.MarkDead) (string, error) {
	h, err := f.company.FindLiving(c.Hero)
	if err := cmp.Or(err, f.roster.BetweenGames(), f.run.Idle()); err != nil {
		return "", err
	}
	report, err := f.roll.Reopen(c.Game)
	if err != nil {
		return "", err
	}
	if !h.Played {
		return "", text.Refuse("%s has not played a game here.", h.Name)
	}
	f.run.Journal.Tellf(sheet.LineByHand, "By hand: %s died in game %d, %s.", h.Name, report.Number, report.Title)
	report.Fallen = append(report.Fallen, f.roster.Member(h).Epitaph("died", report.Title))
	f.company.Retell(report, h.Name, "Dead")
	reportLostFinds(f.roster, h)
	f.company.Bury(h, company.Dead, report.Number)
	if h.IsRanger() && f.company.OnMission {
		f.goOnWithoutHim()
	}
	return "Mark " + h.Name + " as dead", nil
}

// goOnWithoutHim ends a mission only if no ranger is left, since games may have been played since.
func (f *Fates) goOnWithoutHim() {
	if slices.ContainsFunc(f.company.Rangers(), func(h *company.Hero) bool { return f.roster.Band(h).HasSetOut() }) {
		f.mission.rehomeGuests()
		return
	}
	f.tell("With no ranger left on it, the mission is over.")
	f.mission.dismissGuests(company.ForMission)
	f.mission.close()
}

func (f *Fates) tell(format string, args ...any) {
	f.run.Journal.Tellf(sheet.LinePlain, format, args...)
}

// loss is a fallen hero with what is known of his end.
type loss struct {
	hero  *company.Hero // nil if the campaign no longer has him
	entry *fate.Entry   // nil if he is not on the roll
	grave company.Grave
	// unrecorded is set if there is neither a grave nor a history to tell what he had.
	unrecorded bool
}

// find takes a fallen hero's id or present name before a name on the roll.
func (f *Fates) find(c fate.Revive) (loss, error) {
	h, unknown := company.FindHero(f.company.Fallen(), c.Hero, "fallen hero")
	if unknown == nil && c.Entry == 0 {
		return f.lossOf(h), nil
	}
	if living, _ := f.company.FindLiving(c.Hero); living != nil && c.Entry == 0 && len(f.roll.Named(c.Hero)) == 0 {
		return loss{}, text.Refuse("%s has not fallen.", living.Name)
	}
	entry, err := f.roll.Find(c)
	if err != nil {
		return loss{}, err
	}
	return f.lossAt(entry), nil
}

// lossOf looks first under the name that he has now, as few are renamed after death.
func (f *Fates) lossOf(h *company.Hero) loss {
	for _, entry := range append(f.roll.Named(h.Name), f.roll.Entries()...) {
		if l := f.lossAt(entry); l.hero == h {
			return l
		}
	}
	if i := slices.IndexFunc(f.company.Graves, func(g company.Grave) bool { return g.Hero == h.ID }); i >= 0 {
		return loss{hero: h, grave: f.company.Graves[i]}
	}
	return loss{hero: h, grave: company.Grave{Followers: h.LastBand}, unrecorded: true}
}

func (f *Fates) lossAt(entry fate.Entry) loss {
	l := loss{entry: &entry}
	if i := slices.IndexFunc(f.company.Graves, func(g company.Grave) bool { return g.Game == entry.Game && g.Name == entry.Name }); i >= 0 {
		l.grave = f.company.Graves[i]
	} else if !f.recall(&l) {
		f.guess(&l)
	}
	if l.hero = cmp.Or(f.company.Hero(l.grave.Hero), l.grave.Guest); l.hero != nil && l.hero != l.grave.Guest && !l.hero.Gone() {
		l.hero = nil // he is back already, by way of another campaign
	}
	return l
}

// recall makes a grave from the last state in which the hero stood.
func (f *Fates) recall(l *loss) bool {
	report := f.roll.Report(*l.entry)
	for before := range f.earlier(l.entry.Game) {
		h, err := before.FindLiving(l.entry.Name)
		if err != nil || before.Career.Games >= l.entry.Game {
			continue
		}
		l.grave = before.GraveFor(h, l.entry.Game)
		l.grave.Owed = owedTo(f.roster.Member(h), report.XP)
		if now := f.company.Hero(h.ID); now != nil && now.Standing == company.Retired {
			l.grave.Items = nil // he handed them over
		}
		if !f.company.OnMission || len(before.Career.Missions) != len(f.company.Career.Missions) || f.roll.Latest().Mission != report.Mission {
			l.grave.Guest = nil
		}
		return true
	}
	return false
}

// guess goes by the name alone. Namesakes fell in the order in which they joined.
func (f *Fates) guess(l *loss) {
	namesakes := slice.Filter(f.company.Fallen(), func(h *company.Hero) bool { return text.Alike(h.Name, l.entry.Name) })
	if i := slices.Index(f.roll.Named(l.entry.Name), *l.entry); i < len(namesakes) {
		h := namesakes[i]
		owed := owedTo(f.roster.Member(h), f.roll.Report(*l.entry).XP)
		l.grave, l.unrecorded = company.Grave{Hero: h.ID, Followers: h.LastBand, Owed: owed}, true
	}
}

// owedTo is what a game worth some XP pays a hero who was downed in it.
func owedTo(h company.Member, xp int) int {
	switch {
	case h.IsRanger():
		return max(xp, 0)
	case h.Progresses():
		return h.Rules().Progression.Earned(true)
	}
	return 0
}
