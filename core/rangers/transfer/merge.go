package transfer

import (
	"maps"
	"slices"

	"rangerbook/core/rangers/company"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// Side is where a value comes from.
type Side string

// The sides of a clash.
const (
	Here Side = "here"
	File Side = "file"
	both Side = "both"
)

// merge joins a file's history of a ranger to the campaign's.
type merge struct {
	*Visits
	ranger *company.Hero
	file   *Traveller
	// whole takes the file as it is, for a ranger with no history in common.
	whole bool
	bases []company.Crossing
	// seen is the latest crossings that either side has heard of.
	seen crossings
	// gained is what other places have added to each tally since they were last heard of.
	gained map[string]int
	keep   []Side

	clashes []sheet.Clash
	// relevel is set if both places bought the same level, so that the XP of one is free again.
	relevel bool
	// broken are the heroes whose injuries end a career only now that they are added up.
	broken []*company.Hero
	// revised are the journal's games whose fallen have changed.
	revised []sheet.Report
}

// joinAll changes the company and nothing else.
func (m *merge) joinAll() error {
	mine := seenBy(m.ranger)
	if m.whole {
		mine, m.ranger.Papers().Excess = nil, m.file.Ranger.Passport.Excess
	}
	theirs := seenBy(&m.file.Ranger)
	m.bases = bases(m.place(), mine, theirs)
	m.seen = m.hear(mine, theirs)
	items, stayers := m.weighItems(), m.band(m.ranger)
	for _, arriving := range m.file.heroes() {
		h, err := m.join(arriving)
		if err != nil {
			return err
		}
		stayers = slice.Without(stayers, h)
	}
	for _, h := range stayers {
		m.miss(h)
	}
	m.placeItems(items)
	if m.ranger.Gone() {
		m.company.EndLoans(m.ranger, false)
	}
	m.recallLeftOut(theirs.news(mine)[m.place()])
	m.ranger.Papers().Seen = m.seen
	return nil
}

// hear takes in the later crossings, and works out what they add.
func (m *merge) hear(mine, theirs crossings) crossings {
	seen := crossings{}
	maps.Copy(seen, mine)
	m.gained = map[string]int{}
	for place, crossing := range theirs.news(mine) {
		if seen[place] = crossing; place != m.place() {
			for _, key := range keysOf(crossing.Tally, mine[place].Tally) {
				m.gained[key] += crossing.Tally[key] - mine[place].Tally[key]
			}
		}
	}
	for place, crossing := range seen { // a place forgets what it has exported
		crossing.Carried = slice.SortedSet(slices.Concat(mine[place].Carried, theirs[place].Carried))
		seen[place] = crossing
	}
	return seen
}

// changed says which side has moved on from what the bases held.
func changed(mine, theirs string, was []string) Side {
	if len(was) == 0 {
		was = []string{""}
	}
	switch mineOld, theirsOld := slices.Contains(was, mine), slices.Contains(was, theirs); {
	case mine == theirs, theirsOld && !mineOld:
		return Here
	case mineOld && !theirsOld:
		return File
	}
	return both
}

// was is what a part of a hero was in each base that had him.
func (m *merge) was(mark, part string) (values []string) {
	for _, base := range m.bases {
		if base.Parts[company.Digest(mark, partFate)] != "" {
			values = append(values, base.Parts[company.Digest(mark, part)])
		}
	}
	return values
}

// ask notes a clash, and gives the player's answer to it. Until there is one, the campaign's side stands.
func (m *merge) ask(clash sheet.Clash) Side {
	m.clashes = append(m.clashes, clash)
	switch n := len(m.clashes); {
	case len(m.keep) == 1:
		return m.keep[0]
	case len(m.keep) >= n:
		return m.keep[n-1]
	}
	return Here
}

// join finds or enrols one of the file's heroes, and brings him up to date.
func (m *merge) join(arriving *company.Hero) (*company.Hero, error) {
	h := m.counterpart(arriving)
	known := len(m.was(arriving.Mark, partFate)) > 0
	switch {
	case h != nil && !m.whole && m.company.OwnerOf(h) == m.ranger:
		m.mergeHero(h, arriving)
		return h, nil
	case known && !m.whole, h == nil && m.whole && arriving.Gone(), h != nil && m.isInherited(h):
		return nil, nil // he has left this band here, or fell before it came
	case h == nil:
		h = &company.Hero{}
		if err := m.company.Enrol(h); err != nil {
			return nil, err
		}
	}
	m.overwrite(h, arriving)
	return h, nil
}

// isInherited reports whether a companion has passed from the ranger to an heir here.
func (m *merge) isInherited(h *company.Hero) bool { return h.Ranger != "" && h.Ranger == m.ranger.Heir }

func (m *merge) counterpart(arriving *company.Hero) *company.Hero {
	if arriving.IsRanger() {
		return m.ranger
	}
	return slice.Find(m.company.Heroes, func(h *company.Hero) bool {
		return !h.IsRanger() && (m.mark(h) == arriving.Mark || m.whole && h.Ranger == m.ranger.ID && m.sameOldID(h, arriving, m.file))
	})
}

// overwrite gives h the file's sheet, but for the items, which are placed one by one.
func (m *merge) overwrite(h, arriving *company.Hero) {
	old := *h
	*h = *arriving
	h.ID, h.Items, h.LastBand, h.Heir, h.Passport = old.ID, old.Items, old.LastBand, old.Heir, old.Passport
	if h.Lender = ""; !h.IsRanger() {
		h.Ranger = m.ranger.ID
	}
	if id, travelled := oldID(arriving, 0); travelled {
		h.Papers().ID = id
	}
	switch {
	case h.Gone():
	case old.Standing != "" && !old.Gone():
		h.Standing = old.Standing
	case !h.IsRanger() && !m.whole && h.Standing == company.Active && !m.hasRoom():
		h.Standing = company.Reserve
	}
	m.name(h, arriving.Name)
}

func (m *merge) hasRoom() bool {
	band := m.roster.Band(m.ranger)
	return !band.HasSetOut() && band.CheckBudget() == nil
}

// name numbers a name that another hero here has, and remembers the hero's own.
func (m *merge) name(h *company.Hero, own string) {
	h.Name = ""
	if h.Name = m.company.FreeName(own); h.Gone() {
		h.Name = own
	}
	if h.Name != own {
		h.Papers().Name, h.Papers().Alias = own, h.Name
	} else if h.Passport != nil {
		h.Passport.Name, h.Passport.Alias = "", ""
	}
}

// miss deals with a companion who is not in the file: he joined here since, or was dismissed there.
func (m *merge) miss(h *company.Hero) {
	if fate(h) == alive && (m.whole || len(m.was(m.mark(h), partFate)) > 0) {
		h.Mark = m.mark(h)
		h.Standing, h.Papers().SentHome = company.Departed, ""
	}
}

// put makes the map if there is none yet.
func put[K comparable, V any](to *map[K]V, key K, value V) {
	if *to == nil {
		*to = map[K]V{}
	}
	(*to)[key] = value
}

func keysOf[V any](a, b map[string]V) []string {
	return slice.SortedSet(slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b)))
}
