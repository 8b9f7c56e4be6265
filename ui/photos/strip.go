package photos

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/campaign"
	"rangerbook/core/photo"
	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Strip is a game's photos of the table, with the way to add another.
type Strip struct {
	widgets.Control
	host   screen.Host
	game   int
	photos []sheet.Photo
}

// NewStrip makes one that shows no game yet.
func NewStrip(host screen.Host) *Strip {
	s := &Strip{host: host}
	s.Init(s, s.paint)
	return s
}

// Set shows a game by its number, or nothing for 0.
func (s *Strip) Set(game int) {
	if photos := s.host.View().TablePhotos(game); game != s.game || !slices.Equal(photos, s.photos) {
		s.game, s.photos = game, photos
		s.Refresh()
	}
}

func (s *Strip) paint(p *paint.Pen, box paint.Box) fyne.Size {
	const add = "Add a photo of the table"
	if s.game == 0 {
		return fyne.Size{}
	}
	c, icon := theme.Colors(), theme.Scaled(18)
	height, width := theme.Scaled(108), theme.Scaled(144)
	if len(s.photos) == 0 {
		height = theme.Scaled(30)
	}
	flow := paint.FlowOfBoxes(box, height)
	for i, name := range s.photos {
		at := flow.Next(width)
		p.Frame(at, c.Well, c.Line, paint.Radius)
		p.Icon(at.Square(icon), theme.IconCamera, c.Muted)
		p.Portrait(at, sheet.Portrait{Photo: name})
		p.Spot(fmt.Sprintf("Photo %d of game %d", i+1, s.game), at, func() { s.enlarge(name) })
	}
	if len(s.photos) < campaign.MaxTablePhotos {
		at := flow.Next(theme.Small.Width(add) + icon + 3*paint.Gap + 2)
		p.Frame(at, color.NRGBA{}, c.Line, paint.Radius)
		p.Icon(at.Inset(paint.Gap, 0).LeftSquare(icon), theme.IconCamera, c.Accent)
		p.Text(paint.Box{X: at.X + icon + 2*paint.Gap, Y: at.Y, W: at.W - icon - 2*paint.Gap, H: at.H}, add, theme.Small, c.Text)
		p.Spot(add, at, func() { edit(s.host, Subject{Game: s.game}) })
	}
	return fyne.NewSize(box.W, flow.Taken())
}

func (s *Strip) enlarge(name sheet.Photo) {
	var size image.Point
	file, err := s.host.Record().Album().Read(name)
	if err == nil {
		size, err = photo.Measure(file)
	}
	large := paint.NewDrawing(func(p *paint.Pen, box paint.Box) fyne.Size {
		if err != nil {
			return fyne.Size{}
		}
		scale := min(box.W/float32(size.X), (s.host.Window().Canvas().Size().Height-theme.Scaled(190))/float32(size.Y))
		width, height := scale*float32(size.X), scale*float32(size.Y)
		p.Portrait(paint.Box{X: (box.W - width) / 2, W: width, H: height}, sheet.Portrait{Photo: name})
		return fyne.NewSize(box.W, height)
	})
	dialog, remove := widgets.NewDialog(s.host.Window(), fmt.Sprintf("Game %d", s.game), 860, large), campaign.RemoveTablePhoto{Game: s.game, Photo: name}
	dialog.AddAtLeft(widgets.NewButton("Remove the photo", func() { dialog.Accept(func() error { return s.host.Do(remove) }) }).Quiet())
	dialog.Open()
	dialog.Refuse(err)
}
