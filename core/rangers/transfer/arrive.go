package transfer

import (
	"cmp"
	"fmt"
	"strings"

	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/task"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Arrive imports a traveller. If the ranger is here already, what he has done
// in both places is merged. It is refused while a clash has no answer.
type Arrive struct {
	Traveller Traveller `json:"traveller"`
	// Keep answers the clashes in order. One answer serves for all.
	Keep []Side `json:"keep,omitempty"`
	// Replace gives every clash to the file, and takes a namesake for the same ranger.
	Replace bool `json:"replace,omitempty"`
	Copy    bool `json:"copy,omitempty"` // as a separate ranger of this campaign's own
	// HostRules has him play by this campaign's rules, in place of his own.
	HostRules bool `json:"host_rules,omitempty"`
}

func (Arrive) Verb() string { return "arrive" }

func (c Arrive) Apply(v *Visits) (string, error) {
	arrival, m, err := v.receive(c)
	if err != nil {
		return "", err
	}
	if err := c.unanswered(arrival); err != nil {
		return "", err
	}
	for _, condition := range c.Traveller.under(c.Traveller.Conditions) {
		v.run.Learn(condition)
	}
	v.run.Journal.Reports = append(v.run.Journal.Reports, m.revised...)
	v.tell(arrival)
	switch arrival.Kind {
	case sheet.NothingNew:
		return "Nothing new from " + arrival.Ranger, nil
	case sheet.Newcomer:
		return "Import " + arrival.Ranger, nil
	}
	if m.relevel && v.run.Idle() == nil {
		v.run.Push(task.About(task.Level, m.ranger.ID))
	}
	return "Welcome back " + arrival.Ranger, nil
}

func (c Arrive) unanswered(arrival sheet.Arrival) error {
	switch n := len(arrival.Clashes); {
	case arrival.Kind == sheet.Namesake && !c.Replace:
		return text.Refuse("%s Choose whether to replace that ranger or add a copy.", arrival.Summary)
	case n == 0 || c.Replace || len(c.Keep) == 1 || len(c.Keep) == n:
		return nil
	}
	lines := []string{"Both campaigns have changed these, so nothing has been imported yet."}
	for i, clash := range arrival.Clashes {
		lines = append(lines, fmt.Sprintf("%d. %s. Here: %.300q. In the file: %.300q.", i+1, clash.About, clash.Here, clash.File))
	}
	return text.Refuse("%s\nSay which to keep, %q or %q: one answer for each, in order, or one for all.", strings.Join(lines, "\n"), Here, File)
}

// tell writes an arrival in the journal, with a chapter for each game that it brings.
func (v *Visits) tell(arrival sheet.Arrival) {
	for _, report := range arrival.Games {
		v.run.Journal.Tell(sheet.LineChapter, report.Title)
		v.run.Journal.Tellf(sheet.LinePlain, "%s played this game in another campaign.", arrival.Ranger)
		v.run.Journal.Reports = append(v.run.Journal.Reports, report)
	}
	switch arrival.Kind {
	case sheet.NothingNew:
	case sheet.Newcomer:
		v.run.Journal.Tell(sheet.LinePlain, arrival.Ranger+" arrives from another campaign.")
	default:
		v.run.Journal.Tell(sheet.LinePlain, arrival.Ranger+" returns from another campaign.")
		for _, change := range arrival.Changes {
			v.run.Journal.Tellf(sheet.LinePlain, "%s: %s.", change.Label, change.Value)
		}
	}
	for _, rule := range arrival.Rules {
		v.run.Journal.Tellf(sheet.LinePlain, "%s: %s here, and %s where %s comes from.", rule.About, rule.Here, rule.File, arrival.Ranger)
	}
}

// Arrival is what a command would do, worked out on a copy of the company.
func (v *Visits) Arrival(c Arrive) (sheet.Arrival, error) {
	trial, err := clone(v.company)
	if err != nil {
		return sheet.Arrival{}, err
	}
	visits, _ := New(trial, v.catalog.With(trial.Custom, trial.Rules), v.run)
	visits.now = v.now
	arrival, _, err := visits.receive(c)
	return arrival, err
}

// receive changes the company, and leaves the runner alone.
func (v *Visits) receive(c Arrive) (arrival sheet.Arrival, m *merge, err error) {
	if m, err = v.unpack(c); err != nil {
		return arrival, nil, err
	}
	if arrival.Kind = m.recognise(); arrival.Kind == sheet.NothingNew {
		arrival.Ranger = m.ranger.Name
		arrival.Summary = m.ranger.Name + " is already here, with all that this file has to tell."
		return arrival, m, nil
	}
	before, err := clone(v.company)
	if err := cmp.Or(err, v.adoptCustom(m.file), m.seat(c.Copy)); err != nil {
		return arrival, nil, err
	}
	arrival.Rules = m.takeRules(c.HostRules, arrival.Kind == sheet.Newcomer)
	if err := cmp.Or(m.joinAll(), v.dropUnused(before.Custom), m.checkParty(before)); err != nil {
		return arrival, nil, err
	}
	arrival.Ranger, arrival.Clashes = m.ranger.Name, m.clashes
	arrival.Games, err = m.mendRoll(before, m.takeGames(arrival.Kind == sheet.Newcomer))
	arrival.Changes = v.changesSince(before)
	arrival.Summary = m.summary(arrival)
	return arrival, m, err
}

// unpack checks a command, and readies a copy of its traveller.
func (v *Visits) unpack(c Arrive) (*merge, error) {
	t, err := clone(c.Traveller)
	if err := cmp.Or(err, v.roster.BetweenGames(), v.check(&t)); err != nil {
		return nil, err
	}
	m := &merge{Visits: v, file: &t}
	for _, answer := range c.Keep {
		side := Side(text.ID(string(answer)))
		if side != Here && side != File {
			return nil, text.Refuse("A clash is settled by %q or %q, and not by %q.", Here, File, text.Clip(string(answer)))
		}
		m.keep = append(m.keep, side)
	}
	if c.Replace {
		m.keep = []Side{File}
	}
	if t.From == "" {
		v.lift(&t)
	}
	if c.Copy {
		v.disown(&t)
		t.Seed = ^v.run.Dice.Seed // so that he is nobody's namesake
	}
	return m, nil
}

// recognise looks for the ranger among those here.
func (m *merge) recognise() sheet.ArrivalKind {
	if m.ranger = m.marked(m.file.Ranger.Mark); m.ranger != nil && m.ranger.IsRanger() {
		news := seenBy(&m.file.Ranger).news(seenBy(m.ranger))
		if delete(news, m.place()); len(news) == 0 && m.ranger.Standing != company.Departed {
			return sheet.NothingNew
		}
		return sheet.Returning
	}
	if m.ranger, m.whole = m.namesake(m.file), true; m.ranger != nil {
		return sheet.Namesake
	}
	return sheet.Newcomer
}

// seat enrols a newcomer, or calls back a visitor who was sent home.
func (m *merge) seat(own bool) (err error) {
	arriving, hosts := &m.file.Ranger, len(m.company.Rangers())
	if m.ranger == nil {
		if arriving.Gone() {
			return text.Refuse("%s is %s, and cannot join a campaign.", arriving.Name, arriving.Standing)
		}
		if m.ranger, err = m.roster.NewRanger(m.company.FreeName(arriving.Name)); err == nil && !own {
			m.ranger.Papers().Visitor, m.ranger.Papers().Foreign = hosts > 0, true
		}
		return err
	}
	sentHome := m.ranger.Standing == company.Departed
	for _, h := range m.band(m.ranger) {
		if h.Standing == company.Departed {
			h.Standing, h.Papers().SentHome = standingOf(h), ""
			m.name(h, ownName(h))
		}
	}
	if sentHome && m.company.OnMission {
		m.ranger.Standing = company.Absent
	}
	return nil
}

// checkParty refuses a ranger who would come back to a full campaign.
func (m *merge) checkParty(before *company.Company) error {
	if n := len(m.company.Rangers()); n > ruleset.MaxRangers && n > len(before.Rangers()) {
		return text.Refuse("A campaign holds at most %d rangers.", ruleset.MaxRangers)
	}
	return nil
}

// takeRules has a ranger from elsewhere keep his own rules, and lists how they differ from the campaign's.
func (m *merge) takeRules(hosts, newcomer bool) []sheet.Clash {
	papers, his := m.ranger.Papers(), m.file.Ranger.Passport.Rules
	if his == nil || !papers.Foreign && !papers.Visitor && !newcomer {
		return nil
	}
	own := m.catalog.Book.Brief(*his)
	differences := m.catalog.Book.Differences(m.company.Rules, *his)
	if papers.Rules = &own; hosts || !papers.Visitor && len(differences) == 0 {
		papers.Rules = m.catalog.Book.Lodged(own, m.company.Rules)
	}
	return differences
}

func (m *merge) summary(arrival sheet.Arrival) string {
	name := arrival.Ranger
	switch arrival.Kind {
	case sheet.Newcomer:
		return fmt.Sprintf("%s, level %d, arrives with %s.", name, m.ranger.Level, text.Count(len(m.company.Followers(m.ranger)), "companion")) + m.beforePlay()
	case sheet.Namesake:
		return name + " is already here, or a ranger of that name is. He last travelled by Rangerbook 1.0.0, so the two sheets cannot be merged."
	}
	if len(arrival.Games)+len(arrival.Changes)+len(arrival.Clashes) == 0 {
		return name + " returns with nothing changed."
	}
	return name + " returns. What was done here and what was done there both count."
}

// beforePlay says what keeps a newcomer from the next game, if a mission is under way.
func (m *merge) beforePlay() string {
	if m.ranger.Standing != company.Absent {
		return ""
	}
	wait := " A mission is under way, so the band sits out until you choose Join the party, under Company."
	if err := m.roster.Band(m.ranger).CheckBudget(); err != nil {
		return wait + " " + err.Error()
	}
	return wait
}
