package phone_test

import (
	"html"
	"regexp"
	"strings"
	"testing"
	"time"

	"rangerbook/core/campaign"
	"rangerbook/core/warband/command"
	. "rangerbook/persistence/shelftest"
	"rangerbook/persistence/shelftest/seattest"
	"rangerbook/ui/phone"
	"rangerbook/ui/phone/phonetest"
)

// overheard is all that Moonglade's phone is sent while the kobolds make one plan or another, and all that theirs is.
func overheard(t *testing.T, plan ...campaign.Command) (moonglades, kobolds string) {
	h := phonetest.Start(t, seattest.Revolt(t, Folder(t)))
	planner, rival := phonetest.Join(t, h.Link(), "kobolds"), phonetest.Join(t, h.Link(), "moonglade")
	date := regexp.MustCompile(`Date: .*`)
	rival.Heard = func(from, response string) { moonglades += from + "\n" + date.ReplaceAllString(response, "") + "\n" }
	planner.Heard = func(_, response string) { kobolds += html.UnescapeString(response) }
	const theirOrders = "/?open=orders&id=kobolds"
	stream := rival.Watch(theirOrders)
	stream.Next()
	step := func(p *phonetest.Phone, c campaign.Command) {
		Same(t, "the refusal of "+c.Verb(), p.Do(c).Refusal, "")
		stream.Next()
		h.Later(time.Minute)
		planner.Get(theirOrders)
		rival.Browse(25, "/", theirOrders, "/story", "/sheet", "/briefing", "/seats")
	}
	for _, c := range plan {
		step(planner, c)
	}
	step(rival, command.SizeUp{Side: "moonglade", Dice: []int{4}})
	step(rival, command.GiveOrders{Side: "moonglade"})
	Same(t, "revealing theirs", rival.Do(command.Reveal{Side: "kobolds"}).Saved, false)
	Same(t, "taking their seat", rival.Sit("kobolds").Saved, false)
	Same(t, "taking every seat", rival.Sit(phonetest.Everyone).Saved, false)
	rival.Get(theirOrders)
	return moonglades, kobolds
}

func TestAPhoneIsSentTheSameBytesWhateverTheOtherSidePlans(t *testing.T) {
	one, own := overheard(t, command.SizeUp{Side: "kobolds", Dice: []int{4}},
		command.GiveOrders{Side: "kobolds", Order: "raid", Objective: "the old weir"})
	other, _ := overheard(t, command.SizeUp{Side: "kobolds", Dice: []int{2}},
		command.GiveOrders{Side: "kobolds", Order: "guard", Bench: []string{"kobold-spearman-2"}})
	for _, secret := range []string{"the old weir", "Marsh Rebels fights at"} {
		Same(t, "their own phone has "+secret, strings.Contains(own, secret), true)
		Same(t, "the other has "+secret, strings.Contains(one, secret), false)
	}
	others := strings.Split(other, "\n")
	for i, line := range strings.Split(one, "\n") {
		Same(t, "a line", line, others[i])
	}
}

func TestWithNoWindowAVacantSidesSecretsStillWaitForTheHost(t *testing.T) {
	h := phonetest.StartWith(t, seattest.Revolt(t, Folder(t)), phone.Options{})
	planner := phonetest.Join(t, h.Link(), "kobolds")
	planner.Do(command.SizeUp{Side: "kobolds"})
	planner.Sit()
	fresh := phonetest.Join(t, h.Link())
	reads := func() bool {
		return strings.Contains(fresh.Get("/?open=orders&id=kobolds").Body, "Marsh Rebels fights at")
	}
	for _, seat := range []string{phonetest.Everyone, "kobolds"} {
		Same(t, "a new browser is given "+seat, fresh.Sit(seat).Saved, false)
		Same(t, "it reads the plans", reads(), false)
	}
	h.Restart()
	h.Own(func() { OK(t, h.Server.Decide(2, true)) })
	Same(t, "it reads the plans once it is handed them", reads(), true)
}
