package roster

import (
	"cmp"
	"fmt"
	"slices"

	"rangerbook/core/warband/command"
)

// CanDischarge says why the model must stay.
func (m Member) CanDischarge() error {
	switch b, master := m.Band, m.catalog.Escorts[m.Profile]; {
	case m.Given && b.Party().Closed && !b.Broken:
		return fmt.Errorf("the campaign places %s with %s", m.Called(), b.Name)
	case master != "" && b.All().Count(master) > 0:
		return fmt.Errorf("%s never leaves %s", m.Called(), b.rosters.Profile(master).Name)
	}
	return m.between()
}

// Discharge takes the model off its roster, with its escort.
func (m Member) Discharge(command.Discharge) (string, error) {
	if err := m.CanDischarge(); err != nil {
		return "", err
	}
	b, id, escort, label := m.Band, m.ID, m.Type.ComesWith, m.Called()+" leaves "+m.Band.Name
	if m.Replacement > 0 {
		// Otherwise the next one would come at the first price again.
		b.Gaps = append(b.Gaps, Gap{m.Profile, m.Replacement - 1})
		if b.Party().Airlift != nil {
			b.Growth -= m.Type.Cost
		}
	}
	b.Models = slices.DeleteFunc(b.Models, func(m ModelState) bool { return m.ID == id || escort != "" && m.Profile == escort })
	return b.rosters.record(label)
}

// Mobile reports whether the model can change bands at all.
func (m Member) Mobile() bool { return m.Band.Broken || m.Type.Roams }

// CanTransfer says why the model cannot go to another band.
func (m Member) CanTransfer(to Band) error {
	switch err := to.canBuy(); {
	case err != nil:
		return err
	case m.Band == to || m.Band.Side != to.Side:
		return fmt.Errorf("%s can go only to another %s of the same side", m.Called(), m.catalog.Band)
	case !m.Mobile():
		return fmt.Errorf("%s stays with %s while its leader lives", m.Called(), m.Band.Name)
	}
	return cmp.Or(to.Party().WithinCaps(append(to.All(), m.Model)), to.affords(m.Cost()))
}

// Transfer moves the model to a band that pays for it.
func (m Member) Transfer(c command.Transfer) (string, error) {
	to, err := m.Band.rosters.Band(c.To)
	if err == nil {
		err = m.CanTransfer(to)
	}
	if err != nil {
		return "", err
	}
	moved, label := *m.ModelState, m.Called()+" joins "+to.Name
	moved.Free, moved.Given = false, false
	m.Band.remove(moved.ID)
	to.add(moved)
	return to.rosters.record(label)
}

// CanEvacuate says why the model cannot be flown out.
func (m Member) CanEvacuate() error {
	switch side := m.Band.Party(); {
	case side.Airlift == nil || !slices.Contains(side.Airlift.Profiles, m.Profile):
		return fmt.Errorf("no replacement can be flown in for %s", m.Called())
	case len(m.Statuses) == 0:
		return fmt.Errorf("%s is not wounded", m.Called())
	case side.Seats() <= 0:
		return fmt.Errorf("all %d replacements have been flown in since the last game", side.Airlift.Seats)
	}
	return m.between()
}

// Evacuate flies the model out, and a fresh one of its kind in.
func (m Member) Evacuate(command.Evacuate) (string, error) {
	if err := m.CanEvacuate(); err != nil {
		return "", err
	}
	label := m.Called() + " is flown out and replaced"
	*m.ModelState = ModelState{ID: m.ID, Profile: m.Profile, Number: m.Number, Given: m.Given}
	m.Band.rosters.state.Lifted++
	return m.Band.rosters.record(label)
}

// ForgetGaps drops the dead so far whose replacements would cost the same as any recruit.
func (r *Rosters) ForgetGaps() {
	for _, b := range r.Bands() {
		if b.Party().Airlift == nil {
			b.Gaps = slices.DeleteFunc(b.Gaps, func(g Gap) bool { return !r.catalog.Rare(r.Profile(g.Profile)) })
		}
	}
}

// Slay notes a death, after which a unique profile is never to be had again.
func (r *Rosters) Slay(m Model) {
	if r.catalog.Unique(m.Type) {
		r.state.Slain = append(r.state.Slain, m.Profile)
	}
}

// Bury takes a dead model off its roster, or one from its group, and reports whether the band breaks up without it.
func (m Member) Bury() (breaksUp bool) {
	b := m.Band
	if m.Count > 1 {
		m.Count--
		return false
	}
	if m.Type.Cost > 0 && !m.catalog.Unique(m.Type) {
		b.Gaps = append(b.Gaps, Gap{m.Profile, m.Replacement})
	}
	if b.Party().Airlift != nil {
		b.Growth -= Models{m.Model}.Worth()
	}
	breaksUp = m.Profile != "" && m.Profile == b.rosters.season.Charter(b.ID).LedBy
	b.Broken = b.Broken || breaksUp
	b.remove(m.ID)
	return breaksUp
}
