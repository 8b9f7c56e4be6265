package ui

import (
	"testing"

	"rangerbook/persistence/shelftest"
)

func TestANewCampaignPlaysTheBookThatThePlayerOwns(t *testing.T) {
	s := sit(t, empty(t))
	s.menu("New campaign")
	s.Sees("Which book do you own?", "There is no Fireball", "31 spells")
	s.clicks("Later edition|Begin")
	shelftest.Same(t, "steps that Undo could take back", s.ledger.Position(), 0)
	s.clicks("Company|The Fire Mage|Create the ranger|Missions")
	s.Sees("Page 91 (1st ed.)")
	s.clicks("Giant Rat +|Giant Rat +|Giant Rat +|Begin")
	shelftest.Same(t, "extra rats, before the scenario's own", len(s.Campaign().Rangers().Roster.Figures.ActivationOrder()), 3)
}

func TestChangingEditionIsShownFirstAndIsOneStep(t *testing.T) {
	s := sit(t, inCamp.and(`{"do":"set-counts","hero":"Tam","progress":7}`, `{"do":"add-item","to":"Mira","item":"dagger"}`).folder(t))
	before := s.ledger.Position()
	s.menu("Edition")
	s.Sees("7 of 50 points become 14 of 100", "21 spells added")
	s.Shot("edition")
	s.Tap("Change to the later edition")
	shelftest.Same(t, "steps", s.ledger.Position(), before+1)
	shelftest.Same(t, "the edition", s.Campaign().View().Outlook().Edition, "later")
	s.menu("Undo")
	shelftest.Same(t, "undone", s.Campaign().View().Outlook().Edition, "")
	shelftest.Same(t, "his points", s.Campaign().View().Bands()[0].Followers[0].Track.Points, 7)
}

func TestAFirstEditionVeteranCanBringALaterSpellAndItem(t *testing.T) {
	s := sit(t, empty(t))
	s.clicks("Company|Spells")
	s.SeesNo("Fireball")
	s.clicks("Bring one from paper|Add spells")
	s.Sees("From another edition")
	s.clicks("Fireball|Close|Add items|Magic|Wand|Close")
	s.Fill(0, "Mira")
	s.Tap("Enter the ranger")
	mira := s.Campaign().View().Bands()[0].Leader
	shelftest.Same(t, "her spell and item", mira.Spells[0].Name+", "+mira.Items[0].Name, "Fireball, Wand")
}
