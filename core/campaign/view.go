package campaign

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/free"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/companyview"
	rangers "rangerbook/core/rangers/view"
	"rangerbook/core/sheet"
	warband "rangerbook/core/warband/view"
)

// View is all that players may see of a campaign. It gives view models, and no
// way to the state, which holds the dice to come and other secrets.
type View struct {
	Game pack.Manifest

	of *Campaign
}

// View shows the campaign.
func (c *Campaign) View() View { return View{c.Game.Manifest, c} }

// Rangers is for the screens of Rangers, and panics in another game.
func (v View) Rangers() rangers.View { return v.of.Rangers().View }

// Company is for the Company screen of Rangers, and panics in another game.
func (v View) Company() companyview.View { return companyview.New(v.of.Rangers()) }

// Warband is for the screens of the other games, and panics in Rangers.
func (v View) Warband() *warband.View { return v.of.Warband() }

// Takes reports whether the game has a kind of command at all.
func (v View) Takes(command Command) bool {
	return sharedVerbs[command.Verb()] != nil || familyOf(v.Game.Game).verbs[command.Verb()] != nil
}

// Prompt is the question that waits for the player, or nil.
func (v View) Prompt() *sheet.Prompt {
	prompt := v.of.runner.Prompt()
	if prompt != nil && prompt.Kind == sheet.Pick && prompt.Max == 1 && v.of.runner.Game != nil {
		prompt.Options = v.of.runner.Query().OneOfEachGroup(prompt.Options)
	}
	return prompt
}

// Recent is what has been told since the present turn or procedure began.
func (v View) Recent() []sheet.Line { return v.of.runner.Recent }

// Unseen is the story that a step told and then cleared away, as a game's last step does.
func (v View) Unseen(told []sheet.Line, answered *sheet.Prompt) []sheet.Line {
	return slices.DeleteFunc(slices.Clone(told), func(line sheet.Line) bool {
		read := answered != nil && answered.Text == line.Text
		return line.Kind != sheet.LineStory || read || slices.Contains(v.Recent(), line)
	})
}

// Table is the game in hand, or nil. Its callers share it, and must not change it.
func (v View) Table() *sheet.Table {
	if v.of.runner.Game == nil {
		return nil
	}
	return v.of.table()
}

// Free is all that can be rolled outside any script.
func (v View) Free() *free.Panel { return v.of.free.Panel() }

// Lasting lists the table-wide conditions, timers and counters.
func (v View) Lasting() []sheet.Entry { return v.of.runner.Lasting() }

// Stage says whether a game is in hand.
func (v View) Stage() sheet.Stage { return v.of.rules.Stage() }

// Bands lists each ranger with his companions, or each side's roster.
func (v View) Bands() []sheet.Band { return v.of.rules.Bands() }

// NoBands tells a player with nobody to print how to begin.
func (v View) NoBands() error { return v.of.rules.NoBands() }

// Blank is a sheet to fill in by pencil, if the game has one.
func (v View) Blank() (sheet.Band, bool) { return v.of.rules.Blank() }

// Brief is what players may know beforehand of a scenario, or of a Rangers mission that has a map.
func (v View) Brief(scenario string) (sheet.Brief, error) {
	m := v.of.Game.Library.Mission(scenario)
	hasMap := m != nil && m.Plan != nil && pack.FamilyOf(v.Game.Game) == pack.RangersFamily
	if v.of.Game.Library.Scenarios[scenario] == nil && !hasMap {
		return sheet.Brief{}, fmt.Errorf("there is no scenario called %.60q", scenario)
	}
	return v.of.rules.Brief(scenario), nil
}

// NextBrief is the scenario on the table, or else the next to be played.
func (v View) NextBrief() (sheet.Brief, error) { return v.of.rules.NextBrief() }

// Briefing is the story that opens a scenario, or nothing.
func (v View) Briefing(scenario string) string {
	if def := v.of.Game.Library.Scenarios[scenario]; def != nil {
		return strings.TrimSpace(def.Briefing)
	}
	return ""
}

// MissionBriefing is that of a mission, by the title that a report gives it.
func (v View) MissionBriefing(title string) string {
	for _, m := range v.of.Game.Library.Missions {
		if m.Title == title {
			return strings.TrimSpace(m.Briefing)
		}
	}
	return ""
}

// Playbook is what the printed aid adds to a brief, or nil. Its Secrets are for a player who asks for them.
func (v View) Playbook(brief sheet.Brief) (*sheet.Playbook, error) { return v.of.rules.Playbook(brief) }

// QuickRules is the printed summary of the rules, if the game has one.
func (v View) QuickRules() []sheet.Article { return v.of.rules.QuickRules() }

// Missions lists the ids of the missions that can be played.
func (v View) Missions() (ids []string) {
	for _, m := range v.of.Game.Library.Missions {
		ids = append(ids, m.ID)
	}
	return ids
}

// Uses reports whether the campaign has this very version of a pack.
func (v View) Uses(files pack.Files) bool { return slices.Contains(v.of.State.Packs, files.Digest()) }

// Articles lists everything in the reference.
func (v View) Articles() []sheet.Article { return v.of.rules.Articles() }

// Outlook is the whole campaign at a glance.
func (v View) Outlook() sheet.Outlook {
	s, r := v.of.rules.Outlook(), v.of.runner
	s.Game, s.Bands, s.Lasting = v.Game.Title, v.Bands(), r.Lasting()
	if m := r.Missions().Current(); m != nil {
		s.Mission = &sheet.Journey{Title: m.Title, Played: r.Mission.Played, Open: r.Missions().Open(m), Clues: r.Missions().Clues()}
	}
	return s
}
