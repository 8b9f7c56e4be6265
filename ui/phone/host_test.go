package phone_test

import (
	"html"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/core/table"
	"rangerbook/persistence"
	. "rangerbook/persistence/shelftest"
	"rangerbook/persistence/shelftest/seattest"
	"rangerbook/ui/phone"
	"rangerbook/ui/phone/phonetest"
)

// village is a host with Mira's phone in.
type village struct {
	*phonetest.Host
	folder *persistence.Folder
	ledger *ledger.Ledger
	ids    map[string]string
	mira   *phonetest.Phone
}

func inVillage(t testing.TB) village {
	v := village{folder: Folder(t), ids: map[string]string{}}
	v.ledger = seattest.Village(t, v.folder)
	for _, piece := range v.ledger.View().Table().Figures {
		v.ids[piece.Name] = piece.ID
	}
	v.Host = phonetest.Start(t, v.ledger)
	v.mira = phonetest.Join(t, v.Link(), v.ids["Mira"])
	return v
}

func (v village) wound(name string) campaign.Command {
	return table.ChangeHealth{Figure: v.ids[name], By: -1}
}

func (v village) health(name string) (health int) {
	v.Own(func() { health = v.ledger.View().Table().Piece(v.ids[name]).Health })
	return health
}

func (v village) address() string { return strings.TrimPrefix(v.mira.Site, "http://") }

func TestEveryPhoneIsSentEachStepWhoeverMadeIt(t *testing.T) {
	v := inVillage(t)
	bo := phonetest.Join(t, v.Link(), v.ids["Bo"]).Watch("/story")
	Same(t, "the tap is saved", v.mira.Do(v.wound("Zombie 1")).Saved, true)
	bo.Await("Zombie 1 takes 1 damage")
	v.Own(func() { Must(v.ledger.Do(v.wound("Zombie 2"))) })
	bo.Await("Zombie 2 takes 1 damage")
	Do(t, Reopen(t, v.folder.Dir(), "The Watch"), v.wound("Zombie 3"))
	bo.Await("Zombie 3 takes 1 damage")
}

func TestFourPhonesTapAtOnceAndSendEachTapTwice(t *testing.T) {
	v := inVillage(t)
	var all sync.WaitGroup
	zombies := map[string]string{"Mira": "Zombie 1", "Bo": "Zombie 2", "Cara": "Zombie 3", "Dan": "Zombie 4"}
	page := v.mira.Get("/").Body
	for ranger, zombie := range zombies {
		p, tap := phonetest.Join(t, v.Link(), v.ids[ranger]), phonetest.TapOn(page, v.wound(zombie))
		for range 2 {
			all.Go(func() {
				if outcome := p.Post("/do", tap); !outcome.Saved {
					t.Error(outcome.Refusal)
				}
			})
		}
	}
	all.Wait()
	for _, zombie := range zombies {
		Same(t, zombie, v.health(zombie), 5)
	}
}

func TestAPhoneOutlastsARestartAndItsResentTapCountsOnce(t *testing.T) {
	v := inVillage(t)
	link, stream, tap := v.Link(), v.mira.Watch("/story"), phonetest.TapOn(v.mira.Get("/").Body, v.wound("Zombie 1"))
	label := v.mira.Post("/do", tap).Label
	stream.Await("Zombie 1 takes 1 damage")
	v.Stop()
	name, _ := stream.Next()
	Same(t, "the last event", name, "")
	_, err := net.Dial("tcp", v.address())
	Refused(t, err, "")
	Do(t, v.ledger, v.wound("Zombie 2"))

	v.Restart()
	Same(t, "the link", v.Link(), link)
	v.mira.Watch("/story").Await("Zombie 2 takes 1 damage")
	Same(t, "the resent tap", v.mira.Post("/do", tap).Label, label)
	Same(t, "the zombie's Health", v.health("Zombie 1"), 5)
	Same(t, "her seat is kept", v.mira.Do(v.wound("Mira")).Saved, true)
}

func TestAnInvitationLapsesOvernight(t *testing.T) {
	v := inVillage(t)
	link := v.Link()
	v.Stop()
	v.Later(7 * time.Hour)
	Same(t, "the window's host", Must(phone.Resume(v.ledger, "", v.Options)), nil)
	v.Restart()
	site, _, _ := strings.Cut(v.Link(), "/join/")
	_, secret, _ := strings.Cut(link, "/join/")
	Same(t, "the old secret", phonetest.Stranger(t, site).Get("/join/"+secret).Status, http.StatusNotFound)
}

func TestAWindowDoesNotTakeUpWhatServeLeftOrAnotherHolds(t *testing.T) {
	l := seattest.Village(t, Folder(t))
	served := phonetest.StartWith(t, l, phone.Options{})
	_, err := phone.Invite(Rangers(t), phone.Loopback, served.Options) // it has the same id
	Same(t, "a second invitation", err, phone.ErrHosted)
	served.Stop()
	Same(t, "the window's host", Must(phone.Resume(l, "", served.Options)), nil)
}

func TestEndingTellsThePhonesAndForgetsThem(t *testing.T) {
	v := inVillage(t)
	stream := v.mira.Watch("/")
	stream.Next()
	v.End()
	name, _ := stream.Next()
	Same(t, "the event", name, "gone")
	Same(t, "the window's host", Must(phone.Resume(v.ledger, "", v.Options)), nil)
}

func TestASecondScanKeepsTheSeatAndATypedLinkWorks(t *testing.T) {
	v := inVillage(t)
	v.mira.Get(strings.TrimPrefix(v.Link(), v.mira.Site))
	Same(t, "she still plays", v.mira.Do(v.wound("Mira")).Saved, true)
	phonetest.Join(t, strings.ToLower(v.Link())+"/")
}

func BenchmarkTapToThreePhones(b *testing.B) {
	v := inVillage(b)
	phonetest.Gather(b, v.Link(), v.ids["Mira"], v.ids["Bo"], v.ids["Cara"], v.ids["Dan"]).TimeTaps(b, v.ids["Zombie 1"])
}

func TestAnUndoSaysWhoseStepItIs(t *testing.T) {
	v := inVillage(t)
	bo := phonetest.Join(t, v.Link(), v.ids["Bo"])
	shows := func(p *phonetest.Phone, words string) {
		t.Helper()
		Same(t, "it shows "+words, strings.Contains(html.UnescapeString(p.Get("/").Body), words), true)
	}
	Same(t, "saved", v.mira.Do(v.wound("Mira")).Saved, true)
	shows(v.mira, "Undo: Mira -1 Health")
	shows(bo, "Undo Mira's step: Mira -1 Health")
	Same(t, "one tap of his would undo it", strings.Contains(bo.Get("/").Body, "undo=1"), false)

	Same(t, "saved", bo.Do(v.wound("Bo")).Saved, true)
	Same(t, "undone", v.mira.Do(nil).Saved, true)
	shows(bo, "Mira undid: Bo -1 Health")
	shows(v.mira, "Undo: Mira -1 Health")
}

func TestADeadRangersPhoneKeepsHisBandAndPassesToHisHeir(t *testing.T) {
	l := Rangers(t, camp.CreateRanger{Build: catalog.Build{Name: "Mira"}}, camp.Recruit{Type: "knight", Name: "Odo"},
		camp.CreateRanger{Build: catalog.Build{Name: "Bo"}}, play.Record{GameChoice: play.GameChoice{Title: "The Ford"}, Downed: []string{"Mira"}})
	id := l.View().Seats()[0].ID
	Do(t, l, table.Answer{Frame: l.View().Prompt().Frame, Dice: []int{1}})
	h := phonetest.Start(t, l)
	mira := phonetest.Join(t, h.Link(), id)
	shows := func(words ...string) {
		t.Helper()
		for _, w := range words {
			Same(t, "it shows "+w, strings.Contains(mira.Get("/").Body, w), true)
		}
	}
	shows("Those who followed Mira", "Odo", "Build an heir", "The Ford")
	h.Own(func() {
		Do(t, l, camp.CreateRanger{Build: catalog.Build{Name: "Wren"}}, camp.Inherit{Ranger: "Wren", Companion: "Odo"})
	})
	shows("Wren · Between games")
	h.Own(func() {
		Must(l.Undo())
		Do(t, l, camp.Disband{Ranger: "Mira"})
	})
	shows("Whom do you play?", "no longer in the campaign", "The Ford")
}
