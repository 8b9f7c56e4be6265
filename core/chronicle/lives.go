package chronicle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/emblem"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// lives follows each hero or model through the games.
type lives struct {
	sitters []sheet.Sitter
	shared  bool
	// open is the records of those who have not fallen, by id. A model's id can pass to another once it has.
	open   map[string]*record
	fallen []sheet.Life
}

// record is what one has done.
type record struct {
	name, firstName  string
	last             int // game
	games, downs, xp int
	deeds            []deed
	foes             []string // the kind of each that was slain
}

type deed struct {
	game, weight int
	words        string
	angle        angle
}

func newLives(sitters []sheet.Sitter, shared bool) *lives {
	return &lives{sitters: sitters, shared: shared, open: map[string]*record{}}
}

// castOf makes out what it can of a game that was reported without one: its rangers, and whoever its events name.
func (l *lives) castOf(g game) (cast []sheet.Part) {
	if len(g.Cast) > 0 {
		return g.Cast
	}
	cast = slice.Map(g.Growth, func(ranger sheet.Growth) sheet.Part { return sheet.Part{ID: ranger.ID, Name: ranger.Name} })
	if len(cast) == 1 {
		cast[0].XP = g.Total() - g.XP
	}
	events := strings.Join(append([]string{""}, g.Events...), "\n")
	for _, s := range l.sitters {
		named := slices.ContainsFunc([]string{" " + s.Name + " to ", "\n" + s.Name + "'s "}, func(form string) bool { return strings.Contains(events, form) })
		if named && !s.Leader && !slices.ContainsFunc(cast, func(p sheet.Part) bool { return p.Name == s.Name }) {
			cast = append(cast, sheet.Part{ID: cmp.Or(s.Portrait.Figure, s.Name), Name: s.Name})
		}
	}
	for i, p := range cast {
		cast[i].Down = slices.ContainsFunc(g.events, func(e event) bool { return e.angle == downed && e.hero == p.Name })
	}
	return cast
}

func (l *lives) play(g game) {
	for _, p := range l.castOf(g) {
		if l.open[p.ID] == nil {
			l.open[p.ID] = &record{}
		}
		l.open[p.ID].play(g, p)
	}
	for _, f := range g.Fallen {
		l.bury(f, g)
	}
}

func (r *record) play(g game, p sheet.Part) {
	r.name, r.firstName, r.last, r.games = p.Name, cmp.Or(r.firstName, p.Name), g.Number, r.games+1
	if !g.shared {
		r.xp += p.XP
	} else if slices.ContainsFunc(g.Growth, func(ranger sheet.Growth) bool { return ranger.ID == p.ID }) {
		r.xp += max(g.XP+p.XP, 0)
	}
	r.foes = append(r.foes, p.Slew...)
	add := func(weight int, format string, args ...any) {
		r.deeds = append(r.deeds, deed{g.Number, weight, fmt.Sprintf(format, args...), plain})
	}
	if p.Down && !g.fell(p.Name) {
		r.downs++
		add(1, "Went down in %s, and lived.", g.Title)
	}
	if kind, worth := g.greatest(p); worth >= mighty {
		add(10+worth, "Brought down %s.", g.foe(kind))
	} else if len(p.Slew) >= 3 {
		add(8+len(p.Slew), "Slew %s foes in %s.", text.Spelled(len(p.Slew)), g.Title)
	}
	if earners := g.earners(); len(earners) > 0 && p.XP == earners[0].XP && p.XP > earners[len(earners)-1].XP || len(earners) == 1 && earners[0].ID == p.ID {
		add(8+p.XP, "Took the honours in %s, with %d XP.", g.Title, p.XP)
	}
	for _, e := range g.events {
		if weight := map[angle]int{injured: 14, levelled: 9, improved: 7}[e.angle]; weight > 0 && e.hero == p.Name {
			r.remember(deed{g.Number, weight, text.UpperFirst(strings.TrimPrefix(e.words, p.Name+" ")), e.angle})
		}
	}
}

// remember makes earlier deeds of the same kind count for less, so that a long career is not a list of levels.
func (r *record) remember(d deed) {
	for i := range r.deeds {
		if r.deeds[i].angle == d.angle {
			r.deeds[i].weight -= 3
		}
	}
	r.deeds = append(r.deeds, d)
}

// bury closes the latest record of a name.
func (l *lives) bury(f sheet.Fallen, g game) {
	id, his := "", &record{}
	for other, r := range l.open {
		if r.name == f.Name && cmp.Or(cmp.Compare(r.last, his.last), cmp.Compare(other, id)) > 0 {
			id, his = other, r
		}
	}
	delete(l.open, id)
	life := sheet.Life{Name: f.Name, Portrait: sheet.Portrait{Emblem: emblem.New(emblem.Arms(f.Name), f.Name)}, Record: his.words(), Deeds: his.best(3)}
	if i := l.graveOf(f.Name); i >= 0 {
		life.Portrait, life.Leader, life.Notes = l.sitters[i].Portrait, l.sitters[i].Leader, l.sitters[i].Notes
		l.sitters = slices.Delete(l.sitters, i, i+1)
	}
	if !strings.Contains(f.Name, f.Kind) {
		life.Kind = f.Kind
	}
	if life.Fate = fmt.Sprintf("%s, game %d.", f.Fate, g.Number); g.part(f.Name).By != "" {
		life.Fate += " Struck down by " + g.foe(g.part(f.Name).By) + "."
	}
	l.fallen = append(l.fallen, life)
}

func (l *lives) graveOf(name string) int {
	return slices.IndexFunc(l.sitters, func(s sheet.Sitter) bool { return s.Fallen && s.Name == name })
}

// faceOf is the portrait of whoever bore a name in a game, if he is still known.
func (l *lives) faceOf(name string, report sheet.Report) sheet.Portrait {
	g := game{Report: report}
	id := g.part(name).ID
	i := slices.IndexFunc(l.sitters, func(s sheet.Sitter) bool { return id != "" && s.Portrait.Figure == id || id == "" && s.Name == name })
	if grave := l.graveOf(name); grave >= 0 && (g.fell(name) || i < 0 || !l.shared) {
		i = grave
	}
	if i < 0 {
		return sheet.Portrait{}
	}
	return l.sitters[i].Portrait
}

func (r *record) words() string {
	if r.games == 0 {
		return ""
	}
	counts := []string{text.Count(r.games, "game")}
	if len(r.foes) > 0 {
		counts = append(counts, text.Count(len(r.foes), "foe")+" slain")
	}
	if r.downs > 0 {
		counts = append(counts, "down "+times(r.downs))
	}
	if r.xp > 0 {
		counts = append(counts, fmt.Sprintf("%d XP", r.xp))
	}
	return strings.Join(counts, ", ") + "."
}

// best is the weightiest deeds, and of equals the latest, in the order in which they were done. The foes slain come last.
func (r *record) best(most int) (deeds []sheet.Fact) {
	const mostKinds = 5
	all := slices.Clone(r.deeds)
	slices.SortStableFunc(all, func(a, b deed) int { return cmp.Or(cmp.Compare(b.weight, a.weight), cmp.Compare(b.game, a.game)) })
	all = all[:min(len(all), most)]
	slices.SortFunc(all, func(a, b deed) int { return cmp.Compare(slices.Index(r.deeds, a), slices.Index(r.deeds, b)) })
	deeds = slice.Map(all, func(d deed) sheet.Fact { return sheet.Fact{Label: gameLabel(d.game), Value: d.words} })
	if kinds := counted(r.foes); len(kinds) > 0 {
		if len(kinds) > mostKinds {
			kinds = append(kinds[:mostKinds], "others")
		}
		deeds = append(deeds, sheet.Fact{Label: "Foes", Value: text.List(kinds, "and") + "."})
	}
	return deeds
}

// company is the living, band by band. Nameless models that look alike share a place.
func (l *lives) company() (troops []sheet.Troop) {
	for rest := slice.Filter(l.sitters, func(s sheet.Sitter) bool { return !s.Fallen && !s.Left }); len(rest) > 0; {
		first := rest[0]
		var alike []sheet.Sitter
		rest = slices.DeleteFunc(rest, func(s sheet.Sitter) bool {
			same := s == first || s.Nameless && first.Nameless && s.Group == first.Group && s.Kind == first.Kind && s.Portrait.Photo == first.Portrait.Photo
			if same {
				alike = append(alike, s)
			}
			return same
		})
		if len(troops) == 0 || troops[len(troops)-1].Name != first.Group {
			troops = append(troops, sheet.Troop{Name: first.Group})
		}
		troop := &troops[len(troops)-1]
		troop.Members = append(troop.Members, l.life(alike))
	}
	return troops
}

func (l *lives) leavers() (all []sheet.Life) {
	for _, s := range l.sitters {
		if r := l.open[s.Portrait.Figure]; s.Left && r != nil {
			life := l.life([]sheet.Sitter{s})
			life.Fate = fmt.Sprintf("Left the company; last seen in game %d.", r.last)
			all = append(all, life)
		}
	}
	return all
}

func (l *lives) life(alike []sheet.Sitter) sheet.Life {
	s := alike[0]
	life := sheet.Life{Name: s.Name, Portrait: s.Portrait, Leader: s.Leader, Notes: s.Notes}
	if !strings.Contains(s.Name, s.Kind) {
		life.Kind = s.Kind
	}
	var all record
	for _, each := range alike {
		r := cmp.Or(l.open[each.Portrait.Figure], &record{})
		all = record{games: max(all.games, r.games), downs: all.downs + r.downs, xp: all.xp + r.xp, foes: append(all.foes, r.foes...), deeds: r.deeds}
		all.firstName = r.firstName
	}
	switch life.Record = all.words(); {
	case len(alike) > 1:
		life.Name = text.Times(s.Kind, len(alike))
		if all.games > 0 {
			life.Record = "Between them: " + life.Record
		}
		return life
	case s.Leader && s.XP != all.xp && all.games > 0:
		life.Record += fmt.Sprintf(" With %+d XP from outside these games, %d in all.", s.XP-all.xp, s.XP)
	}
	// The games keep the name that he bore in them, with his band's after it where several played.
	if was := all.firstName; was != "" && was != s.Name && !strings.HasPrefix(was, s.Name+" (") && !strings.Contains(was, s.Kind) {
		life.Record += " Once called " + was + "."
	}
	if life.Deeds = all.best(3); s.Leader {
		life.Deeds = all.best(8)
	}
	return life
}
