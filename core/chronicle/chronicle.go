// Package chronicle tells a campaign's story from its journal and its games' reports.
// It says only what those record: a game from before they had a cast has fewer deeds.
package chronicle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/campaign"
	"rangerbook/core/pack"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// teller goes through the games in order.
type teller struct {
	view campaign.View
	// shared is set where a game's awards are the whole company's experience, as in Rangers.
	shared bool
	lives  *lives
	// told holds the briefings and headlines that have been given.
	told    map[string]bool
	mission string
	// angle is that of the last headline.
	angle        angle
	games, slain int
	finds        int
}

// Tell writes the annals of a campaign.
func Tell(view campaign.View, story sheet.Chronicle, logs []sheet.MissionLog) sheet.Annals {
	t := teller{view: view, shared: pack.FamilyOf(view.Game.Game) == pack.RangersFamily, told: map[string]bool{}}
	t.lives = newLives(view.Sitters(), t.shared)
	annals := sheet.Annals{Game: view.Game.Title, Prologue: notesIn(story.Prologue)}
	for i, chapter := range story.Chapters {
		episode := sheet.Episode{Number: chapter.Number, Title: chapter.Title, Tale: tale(chapter), Notes: notesIn(chapter.Lines)}
		switch table := view.Table(); {
		case chapter.Report != nil:
			t.finished(&episode, *chapter.Report)
			t.closeMission(&episode, logs)
		case table != nil && i == len(story.Chapters)-1:
			if brief, err := view.Brief(table.Scenario); err == nil {
				t.openMission(&episode, brief.Mission)
			}
			episode.Headline, episode.Briefing, episode.Photos = "Still being fought", t.once(view.Briefing(table.Scenario)), view.TablePhotos(view.LatestGame())
		case len(episode.Notes) == 0:
			continue
		default:
			episode.Headline = "Left unfinished"
		}
		annals.Episodes = append(annals.Episodes, episode)
	}
	annals.Company, annals.Leavers, annals.Fallen = t.lives.company(), t.lives.leavers(), t.lives.fallen
	annals.Totals = t.totals(logs)
	annals.Careers = slice.Filter(story.Careers, func(c sheet.Career) bool { return len(c.Milestones) >= 2 && c.Latest().XP != 0 })
	return annals
}

func (t *teller) finished(episode *sheet.Episode, report sheet.Report) {
	g := newGame(report, t.shared)
	t.games, t.slain, t.finds = t.games+1, t.slain+g.slain, t.finds+len(report.Finds)
	t.openMission(episode, report.Mission)
	episode.Briefing, episode.Photos, episode.Finds = t.once(t.view.Briefing(report.Scenario)), t.view.TablePhotos(report.Number), counted(report.Finds)
	top, lead := g.headline(t.angle, t.told)
	t.told[top.words] = true
	t.angle, episode.Headline, episode.Lead, episode.Face = top.angle, top.words, lead, t.lives.faceOf(top.about, report)
	for _, event := range g.aftermath() {
		if event != text.Stopped(top.words) && !strings.Contains(lead, event) {
			episode.Aftermath = append(episode.Aftermath, event)
		}
	}
	var score []string
	if g.slain > 0 {
		score = append(score, text.Count(g.slain, "foe")+" slain")
	}
	if report.Total() != 0 {
		score = append(score, report.Worth())
	}
	episode.Score = sheet.Dotted(score...)
	t.lives.play(g)
}

func (t *teller) once(briefing string) string {
	if t.told[briefing] {
		return ""
	}
	t.told[briefing] = true
	return briefing
}

// openMission gives a mission's first game its heading.
func (t *teller) openMission(episode *sheet.Episode, mission string) {
	if mission != t.mission {
		t.mission, episode.Mission, episode.MissionBriefing = mission, mission, t.once(t.view.MissionBriefing(mission))
	}
}

// closeMission gives a mission's latest game the map, and leaves a second attempt to have a heading of its own.
func (t *teller) closeMission(episode *sheet.Episode, logs []sheet.MissionLog) {
	for _, log := range logs {
		if len(log.Games) == 0 || log.Games[len(log.Games)-1].Number != episode.Number {
			continue
		}
		if log.Plan != nil {
			episode.Log = &log
		}
		if log.Number > 0 {
			t.mission = ""
		}
	}
}

// totals has no experience, which is each hero's own.
func (t *teller) totals(logs []sheet.MissionLog) (totals []sheet.Fact) {
	add := func(count int, one, many string) {
		if count == 1 {
			many = one
		}
		if count > 0 {
			totals = append(totals, sheet.Fact{Label: many, Value: strconv.Itoa(count)})
		}
	}
	add(t.games, "game", "games")
	if t.shared {
		add(slice.CountFunc(logs, func(log sheet.MissionLog) bool { return log.Finished }), "mission", "missions")
	}
	add(t.slain, "foe slain", "foes slain")
	add(t.finds, "find", "finds")
	add(len(t.lives.fallen), "fallen", "fallen")
	return totals
}

func notesIn(lines []sheet.Line) (notes []string) {
	for _, line := range lines {
		if line.Kind == sheet.LineNote {
			notes = append(notes, line.Text)
		}
	}
	return notes
}

// counted writes each name once, with how often it comes, the commonest first.
func counted(names []string) (once []string) {
	counts := map[string]int{}
	for _, name := range names {
		if counts[name]++; counts[name] == 1 {
			once = append(once, name)
		}
	}
	slices.SortStableFunc(once, func(a, b string) int { return counts[b] - counts[a] })
	for i, name := range once {
		once[i] = text.Times(name, counts[name])
	}
	return once
}

func gameLabel(number int) string { return fmt.Sprintf("Game %d", number) }
