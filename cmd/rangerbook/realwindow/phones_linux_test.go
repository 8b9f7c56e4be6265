package realwindow

import (
	"testing"

	"rangerbook/persistence"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/phone"
	"rangerbook/ui/phone/phonetest"
)

// phones times the window as the host of four phones. It takes up an invitation that was left standing on loopback.
func (s bench) phones(b *testing.B) {
	var link, enemy string
	var seats []string
	dir := s.largeTable(b)
	within(b, dir, func(folder *persistence.Folder) {
		l := named(folder, "Large")
		host := shelftest.Must(phone.Invite(l, phone.Loopback, phone.Options{Dir: folder.Dir(), Attended: true}))
		defer host.Close()
		link, enemy = host.Link(), l.View().Table().Enemies[0].ID
		for _, seat := range l.View().Seats() {
			seats = append(seats, seat.ID)
		}
	})
	w := s.app.on(dir).open(newDisplay(b))
	defer w.stop()
	table := phonetest.Gather(b, link, seats...)
	b.Run("idle", func(b *testing.B) { s.reportIdle(b, w) })
	b.Run("tap", func(b *testing.B) { table.TimeTaps(b, enemy) })
}
