package warband

import (
	"fyne.io/fyne/v2"

	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/theme"
)

// fieldLayout tells the boards how much room they share, so that a large window gets large tiles.
type fieldLayout struct{ table *tabletop }

func (fieldLayout) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (l fieldLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	t, share := l.table, fyne.Size{}
	if sides := len(t.parties.Rows()); sides > 0 && sides <= 2 && size.Height >= theme.Scaled(760) {
		share = fyne.NewSize(size.Width/float32(sides)-paint.Padding, size.Height*0.8)
	}
	for _, party := range t.parties.Rows() {
		party.board.Fit(share)
	}
	t.creatures.Fit(fyne.NewSize(size.Width, share.Height))
	paint.Box{W: size.Width, H: size.Height}.Place(objects[0])
}

// sideLayout sets the story and its question over the things to try, while those are on show.
type sideLayout struct{ prompt *play.Prompt }

func (sideLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(theme.Scaled(240), theme.Scaled(200)+float32(len(paint.Visible(objects)))+objects[0].MinSize().Height*paint.Negligible)
}

func (l sideLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	prompt, things, told := objects[0], objects[1], size.Height
	if things.Visible() {
		if told = paint.Round(size.Height * 0.36); l.prompt.Question().Visible() {
			told = paint.Round(size.Height * 0.66)
		}
		paint.Box{Y: told + paint.Gap, W: size.Width, H: size.Height - told - paint.Gap}.Place(things)
	}
	paint.Box{W: size.Width, H: told}.Place(prompt)
}
