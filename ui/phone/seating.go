package phone

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"rangerbook/core/seat"
	"rangerbook/core/slice"
	"rangerbook/ui/phone/page"
)

// Guest is a phone as the host sees it.
type Guest struct {
	Number int
	// Device is such as "iPhone 2". Plays is empty until it has a seat.
	Device, Plays string
	// Asks names the side that it waits to be handed.
	Asks      string
	Connected bool
	// Awaited is set while the prompt is its own to answer.
	Awaited bool
}

// Name is whom it plays, or else the device.
func (g Guest) Name() string { return cmp.Or(g.Plays, g.Device) }

// Guests lists the phones that have joined.
func (h *Host) Guests() []Guest { return slice.Map(h.guests.all(), h.describe) }

func (h *Host) describe(g guest) Guest {
	v := h.ledger.View()
	_, found := v.Asked()
	return Guest{g.Number, g.Device + " " + strconv.Itoa(g.Number), g.Player.Name(v), g.Wants.Name(v), h.streams.has(g.Number), found && g.Player.Awaits(v) == ""}
}

// Remove shuts a phone out. The link changes, and the other phones stay in.
func (h *Host) Remove(number int) error {
	h.guests.remove(number)
	h.streams.dismiss("The host has removed this phone.", func(s *stream) bool { return s.guest.Number == number })
	h.push()
	return h.keep()
}

// Decide hands a phone the side that it has asked for, or turns it down.
func (h *Host) Decide(number int, agreed bool) (err error) {
	all := h.guests.all()
	if at := slices.IndexFunc(all, numbered(number)); agreed && at >= 0 && all[at].Wants.Seated() {
		g := all[at]
		if err = g.Player.CanBecome(h.ledger.View(), g.Wants, h.others(g)); err == nil || errors.Is(err, seat.ErrSecrets) {
			h.seat(g, g.Wants)
			err = nil
		}
	}
	h.guests.update(number, func(g *guest) { g.Wants = seat.Player{} })
	h.push()
	return cmp.Or(err, h.keep())
}

var errAsked = errors.New("that side has secret plans, so the host has been asked to hand it over")

// sit changes a phone's seats. A new browser could be anybody's, so only the host hands over a side's secrets.
func (h *Host) sit(g guest, wanted seat.Player) error {
	defer h.push()
	err := g.Player.CanBecome(h.ledger.View(), wanted, h.others(g))
	if errors.Is(err, seat.ErrSecrets) {
		h.guests.update(g.Number, func(g *guest) { g.Wants = wanted })
		return errAsked
	}
	if err == nil {
		h.seat(g, wanted)
	}
	return err
}

func (h *Host) seat(g guest, as seat.Player) {
	h.guests.update(g.Number, func(g *guest) { g.Player, g.Wants = as, seat.Player{} })
}

func (h *Host) others(than guest) (others []seat.Player) {
	for _, g := range h.guests.all() {
		if g.Number != than.Number {
			others = append(others, g.Player)
		}
	}
	return others
}

func (h *Host) scene(g guest) page.Scene {
	v := h.ledger.View()
	player := g.Player.In(v)
	return page.Scene{
		View: v, Record: h.ledger, Player: player, Choices: g.Player.Choices(v, h.others(g)), Displaced: g.Player.Seated() && !player.Seated(),
		OthersStep: h.authors.whose(g.Number), Undone: h.authors.undoneFor(g.Number),
		Asking: g.Wants.Seated(), UndoBarred: h.referee.MayUndo(), Sight: seat.SightOf(h.ledger).String(),
	}
}
