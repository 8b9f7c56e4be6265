package transfer

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/rangers/company"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// gamesOf is the reports of a ranger's games, here and elsewhere, as another campaign will tell them.
func (v *Visits) gamesOf(ranger *company.Hero, record Record) (games []company.Game) {
	papers := cmp.Or(ranger.Passport, &company.Passport{})
	games = slices.Clone(papers.Tidings)
	for _, report := range record.Reports {
		fell := slices.ContainsFunc(report.Fallen, func(f sheet.Fallen) bool { return f.Name == ranger.Name && ranger.Gone() })
		if !fell && !slices.ContainsFunc(report.Growth, func(g sheet.Growth) bool { return g.ID == ranger.ID }) {
			continue
		}
		game := company.Game{ID: v.gameID(report), Told: !papers.Foreign, Report: v.forExport(report, ranger)}
		if report.From == "" {
			game.Report.Title = fmt.Sprintf("%s (in %s)", report.Title, record.Name)
		}
		games = append(games, game)
	}
	return games
}

// gameID is the same in every campaign that has a game.
func (v *Visits) gameID(report sheet.Report) string {
	return cmp.Or(report.From, fmt.Sprintf("%s/%d/%s", v.placeOfGame(report.Number), report.Number, company.Digest(report.Title, strconv.Itoa(report.XP))))
}

// forExport names rangers by their marks, and keeps only the band's own cast and fallen.
func (v *Visits) forExport(report sheet.Report, ranger *company.Hero) sheet.Report {
	if report.From == "" {
		report.Events = bandsEvents(report, func(id string) bool {
			return slices.ContainsFunc(v.band(ranger), func(h *company.Hero) bool { return h.ID == id })
		})
	}
	growth, fallen := report.Growth, report.Fallen
	report.Growth, report.Fallen = nil, nil
	for _, g := range growth {
		if h := v.company.Hero(g.ID); h != nil {
			g.ID = v.mark(h)
			report.Growth = append(report.Growth, g)
		}
	}
	report.Cast = recast(report.Cast, func(id string) (string, bool) {
		h := slice.Find(v.band(ranger), func(h *company.Hero) bool { return h.ID == id })
		return v.mark(cmp.Or(h, ranger)), h != nil
	})
	for _, f := range fallen {
		if h := slice.Find(v.band(ranger), func(h *company.Hero) bool { return h.Name == f.Name && h.Gone() }); h != nil {
			f.Name = ownName(h)
			report.Fallen = append(report.Fallen, f)
		}
	}
	return report
}

// recast gives parts the ids by which another campaign knows them, and drops the rest.
func recast(cast []sheet.Part, known func(id string) (string, bool)) (kept []sheet.Part) {
	for _, part := range cast {
		var found bool
		if part.ID, found = known(part.ID); found {
			kept = append(kept, part)
		}
	}
	return kept
}

func (v *Visits) placeOfGame(number int) string {
	for _, former := range v.company.Travel.Former {
		if number <= former.Games {
			return former.Place
		}
	}
	return v.place()
}

// hasGame reports whether a game is in the journal already.
func (v *Visits) hasGame(id string) bool {
	place, rest, _ := strings.Cut(id, "/")
	written, _, _ := strings.Cut(rest, "/")
	number, _ := strconv.Atoi(written)
	return place == v.place() || place == v.placeOfGame(number) || slices.Contains(v.company.Travel.Games, id)
}

// takeGames gives the reports that join the journal. A visitor's do not, nor a
// newcomer's past: those that his own campaign lacks wait in his passport.
func (m *merge) takeGames(newcomer bool) (reports []sheet.Report) {
	papers := m.ranger.Papers()
	for _, game := range m.file.Games {
		if m.hasGame(game.ID) {
			continue
		}
		papers.Tidings = slices.DeleteFunc(papers.Tidings, func(old company.Game) bool { return old.ID == game.ID })
		if newcomer && !papers.Visitor {
			papers.Earlier = append(papers.Earlier, game.ID)
		}
		switch {
		case !papers.Visitor && !slices.Contains(papers.Earlier, game.ID):
			reports = append(reports, m.retold(game))
		case !game.Told:
			papers.Tidings = append(papers.Tidings, game)
		}
	}
	return reports
}

// retold makes a game the campaign's next. On the chart it comes after what was earned here meanwhile.
func (m *merge) retold(game company.Game) sheet.Report {
	m.company.Travel.Games = append(m.company.Travel.Games, game.ID)
	m.company.Career.Games++
	report := game.Report
	report.From, report.Number, report.Growth, report.Revised = game.ID, m.company.Career.Games, nil, false
	report.Cast = recast(report.Cast, func(mark string) (string, bool) {
		h := m.marked(mark)
		return cmp.Or(h, m.ranger).ID, h != nil
	})
	for _, g := range game.Report.Growth {
		h := m.marked(g.ID)
		switch {
		case h == nil || h.IsVisitor():
			continue
		case h == m.ranger:
			g.XP, g.Level = max(g.XP+h.LifetimeXP-m.file.Ranger.LifetimeXP, 0), max(g.Level+h.Level-m.file.Ranger.Level, 0)
		default:
			g.XP, g.Level = max(g.XP, h.LifetimeXP), max(g.Level, h.Level)
		}
		g.ID, g.Name = h.ID, h.Name
		report.Growth = append(report.Growth, g)
	}
	return report
}
