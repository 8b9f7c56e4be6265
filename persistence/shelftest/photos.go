package shelftest

import (
	"image"
	"testing"

	"rangerbook/core/campaign"
	"rangerbook/core/photo/phototest"
	"rangerbook/core/sheet"
)

// Photographs keeps so many different photos at full size, and gives the commands that show
// them: a portrait for each of a campaign's living figures, and the rest dealt among its games.
func Photographs(t testing.TB, view campaign.View, keep func([]byte) (sheet.Photo, error), count int) (commands []campaign.Command) {
	t.Helper()
	for i, sitter := range view.Sitters() {
		if !sitter.Fallen && len(commands) < count {
			picture := phototest.Taken(t, 400, 400, i)
			commands = append(commands, campaign.SetPhoto{Figure: sitter.Portrait.Figure, Photo: Must(keep(picture.Portrait(picture.Rect)))})
		}
	}
	table := phototest.Taken(t, 1600, 1200, 1)
	for i := 0; len(commands) < count; i++ {
		file := table.Table(image.Rect(0, 0, 1280, 960).Add(image.Pt(i, i)))
		commands = append(commands, campaign.AddTablePhoto{Game: 1 + i%view.LatestGame(), Photo: Must(keep(file))})
	}
	return commands
}
