package transfer

import (
	"slices"

	"rangerbook/core/rangers/company"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Recall tells where the campaign's reports can be read, should an arrival have to correct one.
func (v *Visits) Recall(reports func() ([]sheet.Report, error)) { v.reports = reports }

// rollMerge keeps the roll of the fallen in step with the fates that a merge has settled.
type rollMerge struct {
	*merge
	// games are those in the journal, then those that arrive.
	games []sheet.Report
	held  int
}

// mendRoll corrects the games that arrive, and notes those in the journal that must be told again.
func (m *merge) mendRoll(before *company.Company, arriving []sheet.Report) ([]sheet.Report, error) {
	turned := slice.Filter(m.band(m.ranger), func(h *company.Hero) bool {
		old := before.Hero(h.ID)
		return old != nil && hasFallen(old) != hasFallen(h)
	})
	r := rollMerge{merge: m}
	if len(turned)+len(m.broken) > 0 && m.reports != nil {
		var err error
		if r.games, err = m.reports(); err != nil {
			return nil, err
		}
	}
	r.held, r.games = len(r.games), slices.Concat(r.games, arriving)
	for i := range r.games {
		r.games[i].Events, r.games[i].Fallen = slices.Clone(r.games[i].Events), slices.Clone(r.games[i].Fallen)
	}
	for _, h := range turned {
		if hasFallen(h) {
			r.add(h)
		} else {
			r.strike(h, before.Hero(h.ID))
		}
	}
	r.spareTheLiving()
	for _, h := range m.broken {
		r.retire(h)
	}
	m.revised = slice.Filter(r.games[:r.held], func(game sheet.Report) bool { return game.Revised })
	return r.games[r.held:], nil
}

func hasFallen(h *company.Hero) bool { return fate(h) != alive && fate(h) != "" }

func named(name string) func(sheet.Fallen) bool {
	return func(f sheet.Fallen) bool { return f.Name == name }
}

func (r *rollMerge) retell(game int, name, result string) {
	r.games[game].Revised = game < r.held
	r.company.Retell(&r.games[game], name, result)
}

// inFile is the line that the file's copy of one of the journal's games has for a name.
func (r *rollMerge) inFile(report sheet.Report, name string) (sheet.Fallen, bool) {
	for _, game := range r.file.Games {
		if i := slices.IndexFunc(game.Report.Fallen, named(name)); i >= 0 && game.ID == r.gameID(report) {
			return game.Report.Fallen[i], true
		}
	}
	return sheet.Fallen{}, false
}

// add is for a death that was missed in a game which the journal has already.
func (r *rollMerge) add(h *company.Hero) {
	for i, game := range r.games[:r.held] {
		if line, found := r.inFile(game, ownName(h)); found && !slices.ContainsFunc(game.Fallen, named(h.Name)) {
			r.games[i].Fallen = append(game.Fallen, line)
			r.retell(i, h.Name, text.Label(fate(h)))
			return
		}
	}
}

// strike takes off the roll a hero who is back. Without a grave to say where he fell,
// it is the last game with his name that the file does not give to a namesake.
func (r *rollMerge) strike(h, was *company.Hero) {
	graves := r.company.Graves
	his := slices.IndexFunc(graves, func(g company.Grave) bool { return g.Hero == h.ID })
	for i, game := range slices.Backward(r.games[:r.held]) {
		name := ownName(was)
		_, namesake := r.inFile(game, name)
		fellHere := !namesake && !slices.ContainsFunc(graves, func(g company.Grave) bool { return g.Game == game.Number && g.Name == name })
		if his >= 0 {
			name, fellHere = graves[his].Name, graves[his].Game == game.Number
		}
		if line := slices.IndexFunc(game.Fallen, named(name)); line >= 0 && fellHere {
			r.games[i].Fallen = slices.Delete(game.Fallen, line, line+1)
			r.retell(i, name, cameThrough)
			break
		}
	}
	r.company.ForgetGrave(h.ID)
}

const cameThrough = "Came through"

// spareTheLiving is for a death that was taken back before its game got here.
func (r *rollMerge) spareTheLiving() {
	for i := r.held; i < len(r.games); i++ {
		for _, line := range slices.Clone(r.games[i].Fallen) {
			called := slice.Filter(r.band(r.ranger), func(h *company.Hero) bool { return ownName(h) == line.Name })
			if len(called) > 0 && !slices.ContainsFunc(called, hasFallen) {
				r.games[i].Fallen = slices.DeleteFunc(r.games[i].Fallen, named(line.Name))
				r.retell(i, line.Name, cameThrough)
			}
		}
	}
}

// retire ends a career as of the latest game. Injuries given by hand may have none.
func (r *rollMerge) retire(h *company.Hero) {
	member, number := r.roster.Member(h), 0
	if last := len(r.games) - 1; last >= 0 {
		game := &r.games[last]
		game.Fallen = append(game.Fallen, member.Epitaph("retired after an injury", game.Title))
		game.Events = append(game.Events, h.Name+" can adventure no more, and retires.")
		number, game.Revised = game.Number, last < r.held
	}
	r.company.Bury(h, company.Retired, number)
	r.leaveFinds(h)
}
