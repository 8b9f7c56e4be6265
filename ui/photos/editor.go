// Package photos takes in photos of miniatures and of the table, by chooser or drop, and has the player crop them.
package photos

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/campaign"
	"rangerbook/core/photo"
	"rangerbook/core/sheet"
	"rangerbook/persistence/album"
	"rangerbook/ui/files"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Subject is what a photo is of: the figure or kind that a portrait shows, or else a game's table.
type Subject struct {
	Portrait sheet.Portrait
	Game     int
}

// sitters is the figure and then its kind, as far as each can take a photo.
func (s Subject) sitters(view campaign.View) []sheet.Sitter {
	other := func(sitter sheet.Sitter) bool {
		if sitter.Portrait.Figure != "" {
			return sitter.Portrait.Figure != s.Portrait.Figure
		}
		return sitter.Fallen || sitter.Portrait.Kind != s.Portrait.Kind
	}
	return slices.DeleteFunc(slices.Concat(view.Sitters(), view.Kinds()), other)
}

// editor is the dialog in which a photo is chosen, cropped and kept.
type editor struct {
	paint.Composite
	host    screen.Host
	dialog  *widgets.Dialog
	subject Subject
	sitters []sheet.Sitter
	sitter  sheet.Sitter

	picture photo.Picture
	// more are the files that were dropped with it, and reading counts those asked for, so that only the last is shown.
	more    []string
	reading int

	cropper      *Cropper
	preview      *paint.Drawing
	previewed    *image.RGBA
	empty, crop  fyne.CanvasObject
	present      *paint.Drawing
	status       *widgets.Text
	keep, remove *widgets.Button
}

// edit opens the dialog for a subject's photo, on the first of any files.
func edit(host screen.Host, subject Subject, paths ...string) {
	e := &editor{host: host, subject: subject, status: widgets.NewText("", theme.Body, theme.Cool)}
	title := fmt.Sprintf("A photo of the table: game %d", subject.Game)
	if subject.Game == 0 {
		if e.sitters = subject.sitters(host.View()); len(e.sitters) == 0 {
			host.Caution("That figure is not in the campaign yet, so it cannot have a photo.")
			return
		}
		e.sitter, title = e.sitters[0], "A photo of "+e.sitters[0].Name
	}
	e.build()
	e.dialog = widgets.NewDialog(host.Window(), title, 680, e)
	e.keep = e.dialog.Submit("Keep the photo", e.store)
	e.dialog.AddAtLeft(e.remove)
	e.dialog.OnRune(func(r rune) {
		if steps := map[rune]int{'+': -1, '=': -1, '-': 1}[r]; steps != 0 && e.picture.RGBA != nil {
			e.cropper.zoom(steps)
		}
	})
	e.update()
	e.dialog.Open()
	widgets.FocusInto(e.empty)
	e.take(paths)
}

func (e *editor) build() {
	e.cropper = newCropper(e.subject.Game == 0, e.framed)
	e.preview, e.present = paint.NewDrawing(e.paintPreview), paint.NewDrawing(e.paintPresent)
	e.remove = widgets.NewButton("Remove the photo", func() { e.dialog.Accept(func() error { return e.host.Do(e.command("")) }) }).Quiet()
	choose := widgets.NewButton("Choose a photo…", e.browse).Primary().WithIcon(theme.IconCamera)
	e.empty = widgets.NewPanel(e.present, paint.Row(paint.Grow(), choose, paint.Grow()))
	tools := paint.Column(e.preview,
		widgets.NewButton("Closer", func() { e.cropper.zoom(-1) }).WithIcon(theme.IconPlus).Small().Leading(),
		widgets.NewButton("Wider", func() { e.cropper.zoom(1) }).WithIcon(theme.IconMinus).Small().Leading(),
		widgets.NewButton("Turn", func() { e.load(func(was photo.Picture) (photo.Picture, error) { return was.Turned(), nil }) }).WithIcon(theme.IconRedo).Small().Leading(),
		widgets.NewButton("Another…", e.browse).WithIcon(theme.IconCamera).Small().Leading())
	e.crop = paint.Column(paint.Row(paint.Grow(e.cropper), tools),
		widgets.Muted("Drag the frame or its corners. The arrows move it too, and + and - size it."))
	body := paint.Column(e.empty, e.crop, e.status)
	if len(e.sitters) == 2 {
		body.Add(paint.Row(widgets.Body("It is for"), paint.Grow(widgets.NewSegments(0, func(i int) {
			e.sitter = e.sitters[i]
			e.update()
		}, e.sitters[0].Name+" alone", "Every "+e.sitters[1].Name))))
	}
	e.Init(e, body)
}

func (e *editor) update() {
	chosen, blocked := e.picture.RGBA != nil, "Choose a photo first."
	if chosen {
		blocked = ""
	}
	e.keep.SetBlocked(blocked)
	paint.SetVisible(e.empty, !chosen)
	paint.SetVisible(e.crop, chosen)
	paint.SetVisible(e.remove, e.sitter.Own != "")
	e.present.Refresh()
	paint.Relayout(e.dialog)
}

func (e *editor) paintPresent(p *paint.Pen, box paint.Box) fyne.Size {
	c, side := theme.Colors(), theme.Scaled(120)
	at := paint.Box{X: box.X + (box.W-side)/2, Y: box.Y + paint.Padding, W: side, H: side}
	if e.subject.Game == 0 {
		p.Portrait(at, e.sitter.Portrait)
	} else {
		p.Icon(at.Inset(side/6, side/6), theme.IconCamera, c.Muted)
	}
	box.Y = at.Y + side + paint.Padding
	box.Y += p.Lines(box, []string{"Drop a photo on this window, or choose one"}, theme.Strong, c.Text, fyne.TextAlignCenter)
	small := paint.Wrap("JPEG, PNG or WebP. Only the picture is kept, and nothing about where or when it was taken.", theme.Small, box.W, 0)
	return fyne.NewSize(box.W, box.Y+p.Lines(box, small, theme.Small, c.Muted, fyne.TextAlignCenter)+paint.Tight)
}

const previewSide = 124

func (e *editor) framed() {
	c := e.cropper
	onCopy := func(at image.Point) image.Point { return at.Mul(c.screen.Rect.Dx()).Div(c.size.X) }
	part := image.Rectangle{onCopy(c.frame.Min), onCopy(c.frame.Max)}
	e.previewed = photo.Scaled(c.screen, part, photo.Within(c.frame.Size().Mul(previewSide), 2*previewSide))
	e.preview.Refresh()
}

func (e *editor) paintPreview(p *paint.Pen, box paint.Box) fyne.Size {
	side := theme.Scaled(previewSide)
	if e.previewed != nil {
		size := photo.Within(e.previewed.Rect.Size(), int(side))
		p.Image(paint.Box{X: box.X, Y: box.Y, W: side, H: side}.Inset((side-float32(size.X))/2, (side-float32(size.Y))/2), e.previewed)
	}
	return fyne.NewSize(side, side)
}

func (e *editor) browse() {
	wanted := files.Wanted{Title: "Choose a photo", Extensions: photo.Extensions, Begin: files.Pictures, Thumbnail: album.ReadThumbnail}
	files.Choose(e.host, wanted, "", func(path string) { e.take([]string{path}) })
}

func (e *editor) take(paths []string) {
	if len(paths) == 0 {
		return
	}
	e.more = paths[1:]
	e.load(func(photo.Picture) (photo.Picture, error) { return album.ReadPicture(paths[0]) })
}

// load replaces the picture, unless the next cannot be had.
func (e *editor) load(next func(was photo.Picture) (photo.Picture, error)) {
	e.reading++
	turn, picture := e.reading, e.picture
	var small *image.RGBA
	var err error
	e.status.SetText("Reading the photo…")
	e.dialog.Refuse(nil)
	e.host.Meanwhile(func() {
		if picture, err = next(picture); err == nil {
			small = screenCopy(picture)
		}
	}, func() {
		if turn != e.reading {
			return
		}
		e.status.SetText("")
		if e.dialog.Refuse(err); err == nil {
			e.picture = picture
			e.cropper.show(picture.Rect.Size(), small)
			e.update()
			widgets.Focus(e.cropper)
		}
	})
}

func (e *editor) command(stored sheet.Photo) campaign.Command {
	switch of := e.sitter.Portrait; {
	case e.subject.Game != 0:
		return campaign.AddTablePhoto{Game: e.subject.Game, Photo: stored}
	case of.Figure != "":
		return campaign.SetPhoto{Figure: of.Figure, Photo: stored}
	default:
		return campaign.SetPhoto{Kind: of.Kind, Photo: stored}
	}
}

func (e *editor) store() error {
	if e.picture.RGBA == nil {
		return errors.New("choose a photo first")
	}
	encode := e.picture.Table
	if e.subject.Game == 0 {
		encode = e.picture.Portrait
	}
	stored, err := e.host.Record().Album().Keep(encode(e.cropper.Frame()))
	if err == nil {
		err = e.host.Do(e.command(stored))
	}
	if err == nil && len(e.more) > 0 {
		e.dialog.OnClosed(e.goOn)
	}
	return err
}

// goOn takes the next of several files, for the same game or for another figure.
func (e *editor) goOn() {
	if e.subject.Game != 0 {
		edit(e.host, e.subject, e.more...)
	} else {
		Browse(e.host, e.more...)
	}
}

// Offer is what a click on a card's portrait does.
func Offer(host screen.Host) func(sheet.Portrait) {
	return func(of sheet.Portrait) { edit(host, Subject{Portrait: of}) }
}
