package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Step is what one command told, and the company as it was before.
type Step struct {
	Before View
	Lines  []sheet.Line
	// Reports are of the games that it finished here.
	Reports []sheet.Report
	Ended   []scenario.Ended
}

// Moments picks out the deaths, levels, discoveries and endings of the step that led to this view.
func (v View) Moments(step Step) []sheet.Moment {
	return slices.Concat(v.deaths(step), v.levels(step.Lines), v.discoveries(step), v.endings(step))
}

func (v View) deaths(step Step) (moments []sheet.Moment) {
	was, now := step.Before.Sheets, v.Sheets
	fallen := slices.Clone(now.company.Career.Current.Report.Fallen)
	for _, report := range step.Reports {
		fallen = append(fallen, report.Fallen...)
	}
	for _, h := range was.company.Heroes {
		i := slices.IndexFunc(fallen, func(f sheet.Fallen) bool { return f.Name == h.Name })
		if i < 0 || h.Gone() || !now.isDead(h.ID) {
			continue
		}
		told := []string{fmt.Sprintf("%s. %s", fallen[i].Kind, text.Stopped(fallen[i].Fate))}
		if lost := was.roster.Kit(h).NonBasicItems(); len(lost) > 0 {
			told = append(told, "Lost with "+h.Name+": "+strings.Join(lost, "; ")+".")
		}
		if h.IsRanger() {
			told = append(told, fmt.Sprintf("The career ends with %d XP earned.", h.LifetimeXP))
			if now.run.Game != nil && now.figures.LeaderLost() {
				told = append(told, "The mission ends with this game.")
			}
			told = append(told, "An heir can be built, and may keep one of the old companions.")
		} else if h.Guest == "" {
			told = append(told, "The place in the band can be filled between missions.")
		}
		moments = append(moments, sheet.Moment{Kind: sheet.MomentDeath, Title: h.Name + " is dead", Faces: []sheet.Portrait{was.portrait(h)}, Consequences: told})
	}
	return moments
}

// isDead also finds a guest, who leaves the books as he falls.
func (s *Sheets) isDead(id string) bool {
	h := s.company.Hero(id)
	for _, grave := range s.company.Graves {
		if grave.Hero == id {
			h = cmp.Or(h, grave.Guest)
		}
	}
	return h == nil || h.Standing == company.Dead
}

// levels goes by what was told, because a level is paid for a step before its bonus makes it final.
func (v View) levels(lines []sheet.Line) (moments []sheet.Moment) {
	for _, h := range v.Sheets.company.Rangers() {
		for _, line := range lines {
			if gain, found := strings.CutPrefix(line.Text, h.ReachesLevel()+": "); found && line.Kind == sheet.LineReward {
				moments = append(moments, sheet.Moment{
					Kind: sheet.MomentLevel, Title: h.ReachesLevel(), Faces: []sheet.Portrait{v.Sheets.portrait(h)},
					Consequences: []string{text.UpperFirst(gain), fmt.Sprintf("%d XP is left to spend.", h.XP)},
				})
			}
		}
	}
	return moments
}

// discoveries are the notes, newly read, that a pack has given a moment.
func (v View) discoveries(step Step) (moments []sheet.Moment) {
	run, before := v.Guide.run, step.Before.Guide.run.Mission
	for _, clue := range run.Missions().Clues() {
		note, err := run.Missions().Note(clue.Note)
		if err != nil || note.Moment == "" || before != nil && before.Reading(clue.Note) != nil {
			continue
		}
		moment := sheet.Moment{Kind: sheet.MomentDiscovery, Title: note.Moment, Story: clue.Text, Faces: v.Sheets.rangersFaces()}
		for _, effect := range note.Do {
			if xp, pays := effect.(*script.XP); pays {
				moment.Consequences = append(moment.Consequences, fmt.Sprintf("It is worth %d XP.", xp.Points))
			}
		}
		if m := run.Missions().Current(); m != nil && run.Game == nil {
			if next := v.Guide.nextScenario(m); next != nil {
				moment.Consequences = append(moment.Consequences, "Next comes "+text.Stopped(next.Title))
			}
		}
		moments = append(moments, moment)
	}
	return moments
}

func (v View) endings(step Step) (moments []sheet.Moment) {
	for _, ended := range step.Ended {
		log := v.Guide.run.Missions().PastLog(ended, nil)
		moment := sheet.Moment{Kind: sheet.MomentEnding, Title: log.Title + " is left unfinished", Story: log.Ending, Faces: v.Sheets.rangersFaces()}
		if ended.Finished {
			moment.Title = log.Title + " is played to its end"
		}
		home := "The company is home, and can recruit and resupply."
		if len(moment.Faces) == 0 {
			home = "No ranger comes home."
		}
		moment.Consequences = []string{"It took " + text.Count(len(ended.Played), "game") + ".", home, "Its log is kept under Missions."}
		moments = append(moments, moment)
	}
	return moments
}

func (s *Sheets) rangersFaces() []sheet.Portrait { return slice.Map(s.company.Rangers(), s.portrait) }
