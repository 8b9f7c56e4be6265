package bot

import (
	"fmt"
	"slices"

	"rangerbook/core/campaign"
	"rangerbook/core/rangers"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/core/rangers/turn"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

func (b *Bot) rangers(s *rangers.Rules) []campaign.Command {
	if s.Run.Game != nil {
		return b.table(s.Run, append(b.skirmish(s), b.followTurn(s.Tabletop())...)...)
	}
	return append(b.organise(s), b.setOut(s)...)
}

// skirmish has a hero attack, be attacked, or use something.
func (b *Bot) skirmish(s *rangers.Rules) []campaign.Command {
	hero, foe := oneOf(b, s.Run.Query().Matching(nil, scenario.Context{})), oneOf(b, s.Roster.Figures.ActivationOrder())
	if hero == nil {
		return nil
	}
	var deeds []campaign.Command
	if foe != nil {
		deeds = append(deeds, oneOf(b, []play.Attack{
			{Attacker: hero.ID, Target: foe.ID, Support: b.between(0, 1)},
			{Attacker: hero.ID, Target: foe.ID, Counted: true},
			{Attacker: hero.ID, Target: foe.ID, Shot: true},
			{Attacker: foe.ID, Target: hero.ID, Shot: b.chance(2)},
		}))
	}
	uses := slices.DeleteFunc(s.Roster.Powers(s.Company.Hero(hero.ID)).Entries(), func(e sheet.Entry) bool { return e.Spent >= e.Uses })
	if len(uses) > 0 && b.chance(2) {
		deeds = append(deeds, play.Use{Hero: hero.ID, What: oneOf(b, uses).ID})
	}
	if s.Run.Game.Activity.Open.UsedAbility(hero.ID) {
		deeds = append(deeds, turn.AllowAbility{Hero: hero.ID})
	}
	return deeds
}

// organise fills the company, and settles what it owes.
func (b *Bot) organise(s *rangers.Rules) []campaign.Command {
	company := s.Company
	if len(company.Rangers()) < max(b.Rangers, 1) && !company.OnMission {
		build := oneOf(b, s.Catalog.Builds.All()).Build
		build.Name = fmt.Sprintf("%s %d", build.Name, company.LastHero+1)
		return []campaign.Command{camp.CreateRanger{Build: build}}
	}
	var ideas []campaign.Command
	for _, owed := range s.Camp.OpenChoices.All() {
		open := slices.DeleteFunc(owed.Choices, func(c catalog.Choice) bool { return c.Why != "" })
		ideas = append(ideas, camp.Settle{Hero: owed.Hero, Kind: owed.Kind, Choice: oneOf(b, open).ID})
	}
	for _, ranger := range company.Rangers() {
		if band := company.Band(ranger); s.Roster.Band(ranger).CheckBudget() != nil && len(band) > 0 {
			ideas = append(ideas, camp.SendToReserve{Hero: oneOf(b, band).ID})
		}
		affordable := slice.Filter(s.Catalog.Recruitable(), func(p *catalog.Profile) bool {
			return s.Camp.Market.CanRecruit(ranger, p, false) == nil
		})
		if len(affordable) > 0 {
			ideas = append(ideas, camp.Recruit{Ranger: ranger.ID, Type: oneOf(b, affordable).ID})
		}
	}
	return ideas
}

// searchOneIn is how seldom the final search is made while rooms are left to enter.
const searchOneIn = 8

// setOut goes on with the mission under way, or starts another.
func (b *Bot) setOut(s *rangers.Rules) []campaign.Command {
	r, mission := s.Run, b.mission(s)
	var ideas []campaign.Command
	open := r.Missions().Open(mission)
	if r.Mission != nil && len(mission.Rooms) > 0 && (len(open) == 0 || b.chance(searchOneIn)) {
		ideas = append(ideas, play.Search{Room: oneOf(b, r.Mission.Played)})
	}
	def := r.Library.Scenarios[oneOf(b, open)]
	switch {
	case def == nil:
		return ideas
	case b.PaperOneIn > 0 && b.chance(b.PaperOneIn):
		return append(ideas, b.record(s, def))
	}
	return append(ideas, play.Begin{GameChoice: play.GameChoice{Scenario: def.ID}})
}

func (b *Bot) mission(s *rangers.Rules) *script.Mission {
	library := s.Run.Library
	for _, m := range []*script.Mission{s.Run.Missions().Current(), library.Mission(b.Mission), s.Guide.NextMission()} {
		if m != nil {
			return m
		}
	}
	return oneOf(b, library.Missions)
}

// record makes up a game that was played on paper.
func (b *Bot) record(s *rangers.Rules, def *script.Def) play.Record {
	record := play.Record{
		GameChoice: play.GameChoice{Scenario: def.ID},
		Kills:      map[string]int{}, Objectives: map[string]int{}, Tokens: map[string]int{},
	}
	for _, id := range def.Enemies {
		record.Kills[id] = b.between(0, 4)
	}
	for _, award := range s.Run.Library.HooksFor(def).Awards {
		record.Objectives[award.ID] = b.between(0, min(award.Limit(), 4))
	}
	for _, starter := range s.Play.Setup.Muster() {
		switch {
		case starter.Benched != "":
		case b.chance(8):
			record.Downed = append(record.Downed, starter.Hero.ID)
		case starter.Hero.IsRanger():
			record.Tokens[starter.Hero.ID] = b.between(0, 1)
		}
	}
	return record
}
