package patrols

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/patrol"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// preview is what a company would be told before it set out: no card, clue or twist.
type preview struct {
	content                                   fyne.CanvasObject
	title, forWhom, orders, miniatures, first *widgets.Text
	route                                     *route
	diagram                                   *sheetview.Diagram
}

func newPreview() *preview {
	v := &preview{
		title: widgets.Title(""), forWhom: widgets.Muted(""), orders: widgets.Story(""), miniatures: widgets.Body(""), first: widgets.Strong("").Centred(),
		route: &route{}, diagram: sheetview.NewDiagram(),
	}
	v.route.Init(v.route, v.route.paint)
	v.diagram.MaxSide = 560
	banner := paint.Inset(0, 0, widgets.Landscape(112, 9), paint.Inset(paint.Wide, paint.Gap, paint.Spaced(0, v.title, v.forWhom)))
	story := paint.Spaced(paint.Gap, v.orders, widgets.NewSection("The way"), v.route, widgets.NewSection("Miniatures"), v.miniatures)
	v.content = paint.Scroll(banner, paint.Inset(paint.Tight, 0, paint.Sides(story, paint.Spaced(paint.Tight, v.first, v.diagram), 0.43, 280)))
	return v
}

func (v *preview) set(r patrol.Request, made patrol.Patrol) {
	v.title.SetText(made.Title)
	v.forWhom.SetText(r.String() + ". Not play-tested.")
	v.orders.SetText(made.Orders)
	v.miniatures.SetText(text.Stopped(strings.Join(made.Miniatures, "; ")))
	v.first.SetText("It begins at " + made.Stops[0].Place)
	v.diagram.Set(made.Stops[0].Diagram)
	paint.UpdateDeep(v.route, &v.route.stops, made.Stops)
}

// route draws the scenarios as numbered stops along a road.
type route struct {
	paint.Drawing
	stops []patrol.Stop
}

func (r *route) paint(p *paint.Pen, box paint.Box) fyne.Size {
	c, disc := theme.Colors(), theme.Scaled(30)
	step := theme.Strong.LineHeight() + theme.Small.LineHeight() + paint.Gap
	for i, stop := range r.stops {
		at := paint.Box{X: box.X, Y: box.Y + float32(i)*step, W: disc, H: disc}
		if i+1 < len(r.stops) {
			p.Line(fyne.NewPos(at.X+disc/2, at.Y+disc), fyne.NewPos(at.X+disc/2, at.Y+step), c.Accent, 2)
		}
		p.Frame(at, c.Raised, c.Accent, disc/2)
		p.Centred(at, strconv.Itoa(i+1), theme.Strong, c.Accent)
		words := paint.Box{X: at.X + disc + paint.Gap, Y: at.Y, W: box.W - disc - paint.Gap, H: theme.Strong.LineHeight()}
		p.Text(words, stop.Title, theme.Strong, c.Text)
		words.Y, words.H = words.Y+words.H, theme.Small.LineHeight()
		p.Text(words, fmt.Sprintf("%s · %d turns", stop.Place, stop.Turns), theme.Small, c.Muted)
	}
	return fyne.NewSize(theme.Scaled(300), float32(len(r.stops))*step-paint.Gap)
}
