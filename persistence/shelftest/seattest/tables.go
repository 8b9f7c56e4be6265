// Package seattest sets tables for tests with several players.
package seattest

import (
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/persistence"
	"rangerbook/persistence/shelftest"
)

// Play carries out commands in JSON as the host. "settle" answers until nothing is asked.
func Play(t testing.TB, l *ledger.Ledger, commands ...string) {
	t.Helper()
	player := bot.New(1, 1)
	for _, command := range commands {
		if command != "settle" {
			shelftest.Do(t, l, shelftest.Must(campaign.DecodeCommand([]byte(command))))
		}
		for command == "settle" && l.View().Prompt() != nil {
			shelftest.Do(t, l, player.Answer(l.View().Prompt()))
		}
	}
}

// Village has Mira, Bo, Cara and Dan, in that order of seats, on the first turn of The Deserted Village.
func Village(t testing.TB, folder *persistence.Folder) *ledger.Ledger {
	t.Helper()
	l := shelftest.Campaign(t, folder, "The Watch", pack.Rangers)
	for _, name := range []string{"Mira", "Bo", "Cara", "Dan"} {
		Play(t, l, `{"do":"create-ranger","name":"`+name+`","items":["hand-weapon"]}`)
	}
	Play(t, l, `{"do":"begin","scenario":"the-deserted-village"}`, "settle")
	return l
}

// Revolt has the sides "kobolds" and "moonglade" about to plan a battle in secret.
func Revolt(t testing.TB, folder *persistence.Folder) *ledger.Ledger {
	t.Helper()
	l := shelftest.Campaign(t, folder, "The Marsh", "splintered-lands")
	Play(t, l, `{"do":"choose-campaign","campaign":"kobold-revolt"}`,
		`{"do":"found-band","name":"Marsh Rebels","side":"kobolds"}`, `{"do":"found-band","name":"Night Patrol","side":"moonglade"}`,
		`{"do":"enlist","band":"marsh-rebels","type":"kobold-agitator"}`, `{"do":"enlist","band":"marsh-rebels","type":"kobold-spearman","count":3}`,
		`{"do":"enlist","band":"night-patrol","type":"goblin-leader"}`, `{"do":"enlist","band":"night-patrol","type":"werewolf"}`,
		`{"do":"begin-battle"}`, "settle")
	return l
}

// ID is that of the figure with a name.
func ID(l *ledger.Ledger, name string) string {
	return shelftest.Must(l.Campaign().Runner().Game.Figure(name)).ID
}
