package campaign

import (
	"slices"

	rangers "rangerbook/core/rangers/view"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Moments are those of the step that led here from before. A correction has none, nor has a game played elsewhere.
func (c *Campaign) Moments(before *Campaign, done Result) []sheet.Moment {
	played := slice.Filter(done.Reports, func(r sheet.Report) bool { return !r.Revised && r.From == "" })
	if c.State.Rangers == nil {
		return c.losses(played)
	}
	step := rangers.Step{Before: before.View().Rangers(), Lines: done.Lines, Reports: played}
	for _, mission := range done.Missions {
		step.Ended = append(step.Ended, mission.Ended)
	}
	return c.View().Rangers().Moments(step)
}

// losses gives all the dead of a battle one moment, since a warband can lose many.
func (c *Campaign) losses(reports []sheet.Report) (moments []sheet.Moment) {
	for _, report := range reports {
		if len(report.Fallen) == 0 {
			continue
		}
		moment, sitters := sheet.Moment{Kind: sheet.MomentDeath, Title: "Fell in " + report.Title}, c.rules.Sitters()
		slices.Reverse(sitters) // a name may have been borne by one who fell earlier
		var names []string
		for _, fallen := range report.Fallen {
			names = append(names, fallen.Name)
			if i := slices.IndexFunc(sitters, func(s sheet.Sitter) bool { return s.Fallen && s.Name == fallen.Name }); i >= 0 {
				moment.Faces = append(moment.Faces, sitters[i].Portrait)
			}
		}
		moment.Consequences = []string{text.List(names, "and") + " will not fight again."}
		moments = append(moments, moment)
	}
	return moments
}
