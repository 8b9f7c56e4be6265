// Package trying is what can be done with a mission in the Workshop: have the
// bot try it, play it as a test, save it as a zip, or use it in the campaign.
package trying

import (
	"fmt"

	"fyne.io/fyne/v2"

	"rangerbook/core/pack"
	"rangerbook/core/text"
	"rangerbook/core/trial"
	"rangerbook/resources"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Bar is the buttons.
type Bar struct {
	paint.Composite
	buttons []*widgets.Button
}

// NewBar asks for the mission's files, and for the way back to it, as a button is pressed.
func NewBar(host screen.Host, files func() pack.Files, back func() screen.Route) *Bar {
	b := &Bar{buttons: []*widgets.Button{
		widgets.NewButton("Try it", func() { Open(host, files(), back()) }).WithIcon(theme.IconDie).Small(),
		widgets.NewButton("Save as a zip", func() { host.SavePack(files()) }).WithIcon(theme.IconImport).Small(),
		widgets.NewButton("Use in this campaign", func() { host.Install(files()) }).Primary().Small(),
	}}
	b.Init(b, paint.Row(b.buttons[0], b.buttons[1], b.buttons[2]))
	return b
}

// SetBlocked gives the reason why the mission is not ready, or none.
func (b *Bar) SetBlocked(reason string) {
	for _, button := range b.buttons {
		button.SetBlocked(reason)
	}
}

// session is a trial's dialog. The trial itself is touched only between rounds.
type session struct {
	host   screen.Host
	trial  *trial.Trial
	closed bool

	content             *fyne.Container
	verdict, method     *widgets.Text
	progress            *widgets.Meter
	scenarios           *widgets.List[*widgets.Meter]
	deadEnds, unreached *findings
}

// Open has the bot play a pack, round by round, until it is done or the dialog is closed.
func Open(host screen.Host, files pack.Files, back screen.Route) {
	content, err := resources.Content()
	s := &session{host: host}
	if err == nil {
		s.trial, err = trial.New(content, files)
	}
	if err != nil {
		widgets.Inform(host.Window(), "It cannot be played yet", text.Sentence(err))
		return
	}
	s.verdict, s.method, s.progress = widgets.Heading("The bot is playing…"), widgets.Muted(""), widgets.NewMeter()
	s.scenarios = widgets.NewList(paint.Column(), widgets.NewMeter)
	s.deadEnds, s.unreached = newFindings("Dead ends", theme.Bad), newFindings("Never reached, or run out", theme.Accent)
	s.content = paint.Column(s.verdict, s.progress, s.scenarios, s.deadEnds.content, s.unreached.content, s.method)
	dialog := widgets.NewDialog(host.Window(), "Try it", 640, s.content)
	dialog.AddAtLeft(widgets.NewButton("Play it yourself", func() { dialog.Close(); host.PlayTest(files, back) }).WithIcon(theme.IconDie))
	dialog.OnClosed(func() { s.closed = true })
	dialog.Open()
	s.goOn()
}

func (s *session) goOn() {
	if s.closed {
		return
	}
	over := s.trial.Over()
	if s.show(over); !over {
		s.host.Meanwhile(s.trial.PlayRound, s.goOn)
	}
}

func (s *session) show(over bool) {
	report := s.trial.Report()
	done, most := s.trial.Progress()
	s.progress.Set("Times played through", fmt.Sprint(done), done, most)
	widgets.Fill(s.scenarios, report.Scenarios, func(meter *widgets.Meter, c trial.Coverage) {
		if c.Cards == 0 {
			meter.Set(c.Title, text.Count(c.Games, "game"), min(c.Games, 1), 1)
		} else {
			meter.Set(c.Title, fmt.Sprintf("%s · %d of %s drawn", text.Count(c.Games, "game"), c.Drawn, text.Count(c.Cards, "card")), c.Drawn, c.Cards)
		}
	})
	s.deadEnds.set(report.DeadEnds, over)
	s.unreached.set(report.Unreached, over)
	if over {
		words, tone := verdict(report)
		s.verdict.SetText(words)
		s.verdict.SetTone(tone)
		s.progress.Hide()
		s.method.SetText("The bot set out " + text.Count(report.Rounds, "time") + ", with one ranger or two, new or seasoned. It moves at random and has no table, " +
			"so it cannot say whether the mission is fair, and it may miss what takes a plan. Play it yourself with a throwaway company: nothing is kept.")
	}
	widgets.RelayoutAround(s.content)
}

func verdict(report trial.Report) (string, theme.Tone) {
	switch {
	case len(report.DeadEnds) > 0:
		return "Play does not always come to an end", theme.Bad
	case len(report.Unreached) > 0:
		return "It plays through, but something needs a look", theme.Accent
	}
	return "It plays through, and everything came up", theme.Good
}

// findings is one headed part of the report.
type findings struct {
	content fyne.CanvasObject
	all     []trial.Finding
	tone    theme.Tone
}

func newFindings(title string, tone theme.Tone) *findings {
	f := &findings{tone: tone}
	f.content = paint.Column(widgets.NewSection(title), paint.NewDrawing(f.paint))
	f.content.Hide()
	return f
}

func (f *findings) set(all []trial.Finding, shown bool) {
	f.all = all
	paint.SetVisible(f.content, shown && len(all) > 0)
	f.content.Refresh()
}

func (f *findings) paint(p *paint.Pen, box paint.Box) fyne.Size {
	side, ink := theme.Scaled(20), theme.Colors().Text
	at := paint.Box{X: side + paint.Gap, W: box.W - side - paint.Gap}
	for i, found := range f.all {
		if i == 0 || found.Where != f.all[i-1].Where {
			p.Icon(paint.Box{Y: at.Y, W: side, H: side}, theme.IconWarning, f.tone.Color())
			at.Y += p.Paragraph(at, found.Where, theme.Strong, ink)
		}
		at.Y += p.Paragraph(at, found.What, theme.Body, ink) + paint.Tight
	}
	return fyne.NewSize(box.W, at.Y)
}
