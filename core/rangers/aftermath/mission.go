package aftermath

import (
	"cmp"
	"slices"

	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Mission decides whether a mission goes on, and brings the company home.
type Mission struct {
	*game
	loot *loot
}

// close brings everyone home.
func (ms *Mission) close() {
	career := &ms.company.Career
	if ms.run.Missions().Over() {
		career.Missions = append(career.Missions, ms.run.Mission.ID)
	}
	if p := ms.run.Mission; p != nil {
		ms.run.Journal.Missions = append(ms.run.Journal.Missions, scenario.Ended{Progress: *p, Finished: ms.run.Missions().Over(), LastGame: career.Games})
	}
	career.Staying, career.Entered = nil, ""
	for i := range ms.company.Graves {
		ms.company.Graves[i].Guest = nil
	}
	ms.run.CloseMission()
	for _, name := range ms.roster.ReturnBorrowedItems() {
		ms.tellHandedBack(name)
	}
	for _, h := range ms.company.Heroes {
		if h.Lender != "" && !h.Gone() {
			ms.run.Journal.Tellf(sheet.LinePlain, "%s goes back to %s.", h.Name, ms.company.OwnerOf(h).Name)
		}
		h.Wounds = 0
		h.Conditions = slices.DeleteFunc(h.Conditions, func(id string) bool {
			// A ranger's bad wound follows him to the next mission; a companion sleeps it off.
			def := ms.run.Library.Statuses[id]
			return def == nil || def.Until != script.UntilCampaign && (id != ms.catalog.Rules.Statuses.BadWound || !h.IsRanger())
		})
	}
	ms.company.ReleaseBudgets()
}

func (ms *Mission) tellHandedBack(item string) {
	ms.run.Journal.Tellf(sheet.LinePlain, "%s is handed back.", item)
}

// AbandonMission gives up the mission under way, between two of its games.
type AbandonMission struct{}

func (AbandonMission) Verb() string { return "abandon-mission" }

func (AbandonMission) Apply(ms *Mission) (string, error) {
	if err := cmp.Or(ms.roster.BetweenGames(), ms.run.Idle()); err != nil {
		return "", err
	}
	if !ms.company.OnMission && ms.run.Mission == nil {
		return "", text.Refuse("No mission is under way.")
	}
	ms.run.Journal.Tell(sheet.LinePlain, "The company gives up the mission and goes home.")
	ms.dismissGuests(company.ForMission)
	ms.close()
	return "Abandon the mission", nil
}

func (ms *Mission) wipedOut() bool {
	return len(ms.run.Query().HeroesAt(sheet.OnTable, sheet.Waiting, sheet.Exited, sheet.Gone)) == 0
}

const (
	goOn = "go-on"
	stop = "stop"
)

func (ms *Mission) askGoesOn(scenario.ScriptStep) *sheet.Prompt {
	if ms.current.Ends != nil || ms.figures.LeaderLost() || ms.run.Missions().Over() {
		return nil
	}
	p := &sheet.Prompt{Kind: sheet.Choose, Title: "Does the mission go on?", Options: []sheet.Option{
		{ID: goOn, Label: "It goes on", Detail: "The same company plays the next game, with no recruiting or resupply."},
		{ID: stop, Label: "It ends here", Detail: "Everyone goes home to heal, recruit and resupply."},
	}}
	switch {
	case ms.run.Missions().Current() == nil:
	case ms.wipedOut():
		p.Text = "Every hero went down. The survivors can drag themselves on, or give the mission up."
		if ms.run.Def().MustWin {
			slices.Reverse(p.Options)
		}
	default:
		return nil
	}
	return p
}

func (ms *Mission) doGoesOn(_ scenario.ScriptStep, a scenario.Answer) error {
	ends := ms.current.MissionEnds() || a.Choice == stop || ms.figures.LeaderLost() || ms.run.Missions().Over()
	ms.current.Ends = &ends
	if ends && len(ms.figures.Rangers()) > 0 {
		ms.current.Stage = company.StageHandIns
		ms.run.Fire(script.OnMissionEnd, scenario.Context{})
	}
	return nil
}

// dismissGuests sends away the guests of one lifetime. What they carry is offered
// round, unless it was lent for a mission that is now over.
func (ms *Mission) dismissGuests(stay string) {
	for _, h := range slice.Filter(ms.company.Heroes, func(h *company.Hero) bool { return h.Guest == stay && !h.Gone() }) {
		if slices.Contains(ms.company.Career.Staying, h.ID) {
			ms.keepGuest(h)
			continue
		}
		for _, item := range h.Items {
			if def := ms.catalog.Item(item.Def); def.Until != "" && (stay == company.ForMission || ms.current.MissionEnds()) {
				ms.tellHandedBack(def.Name)
			} else {
				ms.loot.offer(item)
			}
		}
		if stay == company.ForMission {
			ms.run.Journal.Tellf(sheet.LinePlain, "%s takes leave of the company.", h.Name)
		}
		ms.company.Remove(h)
	}
}

// rehomeGuests hands a fallen ranger's guests to one who goes on.
func (ms *Mission) rehomeGuests() {
	living := ms.figures.Rangers()
	for _, h := range ms.company.Heroes {
		if h.Guest != "" && ms.company.RangerOf(h).Gone() && len(living) > 0 {
			h.Ranger = living[0].ID
			ms.run.Journal.Tellf(sheet.LinePlain, "%s now follows %s.", h.Name, living[0].Name)
		}
	}
}

// keepGuest turns a guest into an ordinary companion in the reserve.
func (ms *Mission) keepGuest(h *company.Hero) {
	if ordinary := ms.roster.Member(h).BaseProfile().VariantOf; ordinary != "" {
		h.Profile = ordinary
	}
	h.Guest, h.Standing = "", company.Reserve
	ms.roster.Report(sheet.LineReward, h.Name+" stays on, and can be recruited from the reserves.")
}
