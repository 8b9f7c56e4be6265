package transfer

import (
	"slices"
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// bandsEvents leaves out of a game's events what befell the heroes of other bands, and names those as company instead.
func bandsEvents(report sheet.Report, isOwn func(id string) bool) (events []string) {
	others := func(event string) bool {
		var about sheet.Part // the longest name that fits, so that "Archer 2" is not taken for "Archer"
		for _, part := range report.Cast {
			rest, named := strings.CutPrefix(strings.TrimPrefix(event, "Lost with "), part.Name)
			if named && strings.IndexAny(rest, " ':") == 0 && len(part.Name) > len(about.Name) {
				about = part
			}
		}
		return about.Name != "" && !isOwn(about.ID)
	}
	for _, event := range report.Events {
		if parts, found := sheet.Advancers(event); found {
			if own := slices.DeleteFunc(parts, others); len(own) > 0 {
				events = append(events, sheet.ProgressionLine(own...))
			}
		} else if !others(event) {
			events = append(events, event)
		}
	}
	var hosts []string
	for _, ranger := range report.Growth {
		if !isOwn(ranger.ID) {
			hosts = append(hosts, ranger.Name)
		}
	}
	if len(hosts) > 0 {
		events = append(events, "Played beside "+text.Stopped(text.List(hosts, "and")))
	}
	return events
}
