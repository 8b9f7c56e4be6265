package ui

import (
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"rangerbook/core/campaign"
	"rangerbook/core/free"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/play"
	"rangerbook/core/table"
	"rangerbook/persistence"
	"rangerbook/persistence/shelftest"
	"rangerbook/persistence/shelftest/seattest"
	"rangerbook/ui/invite"
	"rangerbook/ui/phone"
	"rangerbook/ui/phone/phonetest"
	"rangerbook/ui/screen"
)

// hosting is a window whose only networks are two names for loopback.
type hosting struct {
	*sitting
	ahead *atomic.Int64
}

func host(t *testing.T, folder *persistence.Folder) hosting {
	ahead, start := new(atomic.Int64), time.Now()
	return hosting{sitOn(t, folder, invite.Network{
		Now: func() time.Time { return start.Add(time.Duration(ahead.Load())) },
		Addresses: func() []phone.Address {
			return []phone.Address{{Host: "127.0.0.1:0", Network: "Wi-Fi"}, {Host: "localhost:0", Network: "Ethernet"}}
		},
	}), ahead}
}

func hostAt(t *testing.T, set func(testing.TB, *persistence.Folder) *ledger.Ledger) hosting {
	folder := shelftest.Folder(t)
	l := set(t, folder)
	h := host(t, folder)
	h.Enter(l, screen.Route{Page: screen.Table})
	t.Cleanup(h.leave)
	return h
}

func (h hosting) link() string {
	h.Tap("Cop") // "Copy the link", or "Copied"
	return fyne.CurrentApp().Clipboard().Content()
}

// meanwhile ticks the window while phones act.
func (h hosting) meanwhile(act func()) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		act()
	}()
	for {
		select {
		case <-done:
			for range 4 { // the window lets the phones go first
				h.Wait()
			}
			return
		case <-time.After(time.Millisecond):
			h.Wait()
		}
	}
}

// seated invites, has a phone take a seat, and closes the dialog.
func (h hosting) seated(seat string) (p *phonetest.Phone) {
	h.Tap("Invite phones")
	link := h.link()
	h.meanwhile(func() { p = phonetest.Join(h.t, link, seat) })
	h.Tap("Close")
	return p
}

func (h hosting) taps(p *phonetest.Phone, c campaign.Command) {
	h.meanwhile(func() { shelftest.Same(h.t, "the refusal", p.Do(c).Refusal, "") })
}

func listens(site string) bool {
	conn, err := net.Dial("tcp", strings.TrimPrefix(site, "http://"))
	return err == nil && conn.Close() == nil
}

func TestTheWindowShowsWhoIsInAndRemovesAndEnds(t *testing.T) {
	h := hostAt(t, seattest.Village)
	h.SeesNo("Listening")
	h.Tap("Invite phones")
	h.Sees("Point its camera")
	h.Shot("invite-empty")
	link, miraID, boID := h.link(), seattest.ID(h.ledger, "Mira"), seattest.ID(h.ledger, "Bo")
	var mira, bo *phonetest.Phone
	h.meanwhile(func() {
		mira, bo = phonetest.Join(t, link, miraID), phonetest.Join(t, link, boID)
		mira.Watch("/").Next()
	})
	h.Sees("Browser 1 · Connected", "Browser 2 · Away")
	h.Fits(leastSize)
	h.Shot("invite")
	h.Tap("Close")
	h.taps(mira, table.ChangeHealth{Figure: seattest.ID(h.ledger, "Zombie 1"), By: -2})
	h.Sees("Listening for phones Mira Bo: away Mira's phone: "+h.ledger.UndoLabel(), "Undo: "+h.ledger.UndoLabel())
	h.Shot("listening")

	h.taps(mira, free.RollStat{Whom: free.Whom{Figures: []string{miraID}}, Stat: "will", Target: 12})
	h.Sees("Mira: a question waits")

	h.Tap("Listening for phones")
	h.TapNth("Remove", 1)
	h.SeesNo("Browser 2")
	shelftest.Same(t, "the link is the same", h.link() == link, false)
	shelftest.Same(t, "Bo's status", bo.Get("/").Status, http.StatusGone)
	h.Tap("End the invitation")
	h.SeesNo("Listening")
	shelftest.Same(t, "it listens", listens(mira.Site), false)
	h.leave()
	host(t, h.folder).SeesNo("Listening")
}

func TestTheWindowListensAgainOnlyOnTheSameEveningAndCampaign(t *testing.T) {
	h := hostAt(t, seattest.Village)
	mira, watch := h.seated(seattest.ID(h.ledger, "Mira")), h.ledger
	h.Enter(shelftest.Noted(t, h.folder, "Another"), screen.Route{Page: screen.Camp})
	h.SeesNo("Listening")
	shelftest.Same(t, "it listens in another campaign", listens(mira.Site), false)
	h.Enter(watch, screen.Route{Page: screen.Table})
	h.leave()

	h = host(t, h.folder)
	h.Sees("Listening for phones Mira")
	h.taps(mira, campaign.Note{Text: "Back again."})
	h.ahead.Add(int64(7 * time.Hour))
	h.Wait()
	h.SeesNo("Listening")
	shelftest.Same(t, "it listens next morning", listens(mira.Site), false)
}

func TestWhenNoPhoneArrivesTheWindowOffersCausesAndAddresses(t *testing.T) {
	h := hostAt(t, seattest.Village)
	h.Tap("Invite phones")
	first := phonetest.Stranger(t, h.link()).Site
	h.SeesNo("A firewall")
	h.ahead.Add(int64(30 * time.Second))
	h.Wait()
	h.Sees("A firewall", "Guest Wi-Fi", "Ethernet")
	h.Shot("invite-help")
	h.Tap("localhost")
	link := h.link()
	shelftest.Same(t, "the link leads to the other address", strings.HasPrefix(link, "http://localhost:"), true)
	shelftest.Same(t, "the first address listens", listens(first), false)
	h.meanwhile(func() { phonetest.Join(t, link) })
	h.Sees("No seat yet")
}

func TestWithNoNetworkNothingListens(t *testing.T) {
	folder := shelftest.Folder(t)
	s := sit(t, folder)
	s.Enter(shelftest.Noted(t, folder, "Alone"), screen.Route{Page: screen.Camp})
	s.Tap("Invite phones")
	s.Sees("on no home network")
	s.SeesNo("Listening")
}

func TestAPhoneLeavesTheHostsTypingAndHisFightAlone(t *testing.T) {
	h := hostAt(t, seattest.Village)
	id := func(name string) string { return seattest.ID(h.ledger, name) }
	bo := h.seated(id("Bo"))
	h.Go(screen.Route{Page: screen.Reference})
	h.Fill(0, "")
	h.taps(bo, free.RollDice{Dice: "1d20"})
	h.Type("fire")
	shelftest.Same(t, "the search", h.Fields()[0].Text, "fire")
	h.taps(bo, table.Answer{Frame: h.View().Prompt().Frame, Auto: true})

	h.Go(screen.Route{Page: screen.Table})
	h.Tap("Mira")
	h.Tap("Zombie 1")
	h.Sees("Mira fights Zombie 1")
	h.taps(bo, play.Attack{Attacker: id("Bo"), Target: id("Zombie 2")})
	h.taps(bo, table.Answer{Frame: h.View().Prompt().Frame, Dice: []int{15, 2}})
	h.Sees("Mira fights Zombie 1")
}

func TestTheHostAndAPhoneCannotBothMoveOnOrUndoBlindly(t *testing.T) {
	h := hostAt(t, seattest.Village)
	h.taps(h.seated(seattest.ID(h.ledger, "Bo")), table.NextPhase{})
	steps := h.ledger.Position()
	h.Type("n")
	h.Sees("That phase is over already.")
	h.Tap("Undo")
	shelftest.Same(t, "the steps", h.ledger.Position(), steps)
	h.ahead.Add(int64(time.Second))
	h.Tap("Undo")
	shelftest.Same(t, "the steps a second later", h.ledger.Position(), steps-1)
}

func TestOnlyTheHostHandsOverASideWithSecrets(t *testing.T) {
	h := hostAt(t, seattest.Revolt)
	seattest.Play(t, h.ledger, `{"do":"size-up","side":"kobolds"}`)
	p := h.seated("moonglade")
	h.meanwhile(func() { shelftest.Same(t, "the seat is given", p.Sit("kobolds").Saved, false) })
	h.Sees("asks for")
	h.Tap("Listening for phones")
	h.Shot("invite-asks")
	h.Tap("Hand it over")
	h.SeesNo("asks for")
	h.taps(p, shelftest.Must(campaign.DecodeCommand([]byte(`{"do":"give-orders","side":"kobolds","mission":"random"}`))))
}

func TestPhonesAreSentAStepBeforeTheWindowShowsIt(t *testing.T) {
	h := hostAt(t, seattest.Village)
	mira := h.seated(seattest.ID(h.ledger, "Mira"))
	var story *phonetest.Stream
	h.meanwhile(func() { story = mira.Watch("/story") })
	tapped := make(chan struct{})
	go func() {
		defer close(tapped)
		mira.Do(table.NextPhase{})
	}()
	for steps := h.ledger.Position(); h.ledger.Position() == steps; time.Sleep(time.Millisecond) {
		h.Wait()
	}
	<-tapped
	undo := "Undo: " + h.ledger.UndoLabel()
	story.Await(undo) // with no further frame
	h.SeesNo(undo)
	h.meanwhile(func() {})
	h.Sees(undo)

	h.ahead.Add(int64(time.Second))
	h.Tap("Undo")
	story.Await("Only the host can undo that step.")
}

func TestAFightThatAPhoneHasRolledIsNotLeftForTheHostToRollAgain(t *testing.T) {
	h := hostAt(t, seattest.Village)
	id := func(name string) string { return seattest.ID(h.ledger, name) }
	bo := h.seated(id("Bo"))
	h.Tap("Bo")
	h.Tap("Zombie 1")
	h.Sees("Roll for me")
	h.taps(bo, play.Attack{Attacker: id("Bo"), Target: id("Zombie 1"), Dice: []int{5, 2}})
	h.Sees("Bo wins")
	h.SeesNo("Or type your dice")
}

func TestTheHostsHandOverDropsAFindThatAPhoneHasMoved(t *testing.T) {
	h := hostAt(t, func(t testing.TB, folder *persistence.Folder) *ledger.Ledger {
		l := shelftest.Campaign(t, folder, "The Watch", pack.Rangers)
		seattest.Play(t, l, `{"do":"create-ranger","name":"Mira"}`, `{"do":"create-ranger","name":"Bo"}`, `{"do":"add-item","to":"Bo","item":"tool-kit"}`)
		return l
	})
	id := h.View().Seats()[1].ID
	bo := h.seated(id)
	h.Go(screen.Route{Page: screen.Company, Item: id})
	h.Tap("More", "Dismiss")
	h.Sees("Carried by Bo")
	h.taps(bo, camp.MoveItem{From: id, Item: "tool-kit", To: "Mira"})
	h.Sees("Nothing is left to hand over.")
}
