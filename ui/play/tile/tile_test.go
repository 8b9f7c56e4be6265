package tile_test

import (
	"image"
	"reflect"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/campaign"
	"rangerbook/core/photo/phototest"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/paint"
	"rangerbook/ui/play/tile"
	"rangerbook/ui/screen/screentest"
)

func miraAndAGhoul(t *testing.T) (*screentest.Host, *tile.Board, *screentest.Player) {
	t.Helper()
	host := screentest.NewHost(t, shelftest.Rangers(t, camp.CreateRanger{Build: catalog.Build{Name: "Mira", Items: []string{"hand-weapon"}}},
		play.Begin{GameChoice: play.GameChoice{Title: "The Old Mill"}, Enemies: map[string]int{"ghoul": 1}}))
	board := tile.NewBoard(host)
	board.Show(host.View().Table(), tile.Aim{})
	return host, board, screentest.Open(t, paint.Column(board.Heroes, board.Enemies))
}

func TestAWholeTileIsATargetButForItsHealth(t *testing.T) {
	host, board, _ := miraAndAGhoul(t)
	var heard string
	board.OnPick = func(id string) { heard += "pick " + id + ". " }
	board.OnMenu = func(_ fyne.CanvasObject, _ paint.Box, id string) { heard += "menu " + id + ". " }
	mira, ghoul := board.Heroes.Rows()[0], board.Enemies.Rows()[0]
	mira.Tapped(&fyne.PointEvent{Position: fyne.NewPos(mira.Size().Width-8, mira.Size().Height-8)})
	board.Show(host.View().Table(), tile.Aim{Attacker: mira.ID()})
	for _, spot := range ghoul.Spots() {
		if spot.Name == "Ghoul 1 Health" || spot.Name == "Ghoul 1 traits" {
			ghoul.Tapped(&fyne.PointEvent{Position: fyne.NewPos(spot.Box.X+2, spot.Box.Y+4)})
		}
	}
	shelftest.Same(t, "the clicks", heard, "pick "+mira.ID()+". menu ghoul-1. pick ghoul-1. ")
}

func TestAPortraitTakesNoHeightAndHidesNoNumber(t *testing.T) {
	host, board, player := miraAndAGhoul(t)
	before := board.Heroes.MinSize().Height
	shelftest.OK(t, host.Do(campaign.SetPhoto{Figure: "Mira", Photo: shelftest.Must(host.Ledger.Album().Keep(phototest.Portrait(t, 1)))}))
	board.Show(host.View().Table(), tile.Aim{})
	shelftest.Same(t, "the height", board.Heroes.MinSize().Height, before)
	player.Sees("Mira", "M 6 F +2 S +1 A 10 W +4")
	player.Shot("portrait")
}

func TestAChosenFigureIsRingedAsATargetIs(t *testing.T) {
	host, board, player := miraAndAGhoul(t)
	picture := func(aim tile.Aim) image.Image {
		board.Show(host.View().Table(), aim)
		return player.Window().Canvas().Capture()
	}
	chosen := picture(tile.Aim{Chosen: []string{"ghoul-1"}})
	shelftest.Same(t, "like a target", reflect.DeepEqual(chosen, picture(tile.Aim{Target: "ghoul-1"})), true)
	shelftest.Same(t, "like any other", reflect.DeepEqual(chosen, picture(tile.Aim{})), false)
}
