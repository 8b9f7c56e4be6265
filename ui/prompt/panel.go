// Package prompt shows what the runner has just told and the one question that
// it is waiting on.
package prompt

import (
	"reflect"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Panel is the recent lines over the pending prompt. Give it all the height
// there is (widgets.Grow, or a pane of its own): it scrolls within itself.
// A screen that embeds one should be a screen.Asker.
type Panel struct {
	widgets.Composite
	host screen.Host

	recent   []sheet.Line
	lines    *widgets.Lines
	story    *container.Scroll
	question *question
	// follow keeps the newest line in view at the next layout.
	follow bool
}

// New makes a panel. Call Update from the screen's Refresh.
func New(host screen.Host) *Panel {
	p := &Panel{host: host, lines: widgets.NewLines()}
	p.story = container.NewVScroll(widgets.Inset(widgets.Gap, widgets.Gap, p.lines))
	p.question = newQuestion(p.answer)
	p.Init(p, container.New(panelLayout{p}, p.story, p.question.card.Panel))
	return p
}

// Update shows the campaign's recent lines and its prompt, if it has one.
func (p *Panel) Update() {
	runner := p.host.Campaign().Runner()
	p.Set(runner.Recent, runner.Prompt())
}

// Set is Update for a screen that chooses the lines itself.
func (p *Panel) Set(lines []sheet.Line, prompt *scenario.Prompt) {
	if !slices.Equal(lines, p.recent) {
		p.recent, p.follow = slices.Clone(lines), true
		p.lines.Set(lines)
	}
	widgets.SetVisible(p.question.card.Panel, prompt != nil)
	if !same(prompt, p.question.prompt) {
		p.follow = true
		p.question.set(prompt)
		if prompt != nil && p.host.Window().Canvas().Overlays().Top() == nil {
			// Enter must not press again whatever raised the question.
			p.host.Window().Canvas().Unfocus()
		}
	}
}

// Question is the card that holds the prompt.
func (p *Panel) Question() fyne.CanvasObject { return p.question.card.Panel }

// same keeps a half-made answer through a refresh that did not change the question.
func same(a, b *scenario.Prompt) bool {
	if a == nil || b == nil {
		return a == b
	}
	x, y := *a, *b
	x.Refuse, y.Refuse = nil, nil
	return reflect.DeepEqual(x, y)
}

func (p *Panel) answer(a scenario.Answer) error {
	err := p.host.Do(a)
	if err == nil {
		widgets.IgnoreDoubleClick()
	}
	return err
}

// panelLayout gives the question what it needs, short of crowding out the lines.
type panelLayout struct{ *Panel }

func (l panelLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	height := l.story.Content.MinSize().Height
	if card := l.question.card; card.Visible() {
		height += card.MinSize().Height + card.Body.Content.MinSize().Height + widgets.Gap
	}
	return fyne.NewSize(theme.Scaled(240), min(height, 300))
}

func (l panelLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if size.Width <= 0 {
		return
	}
	content := l.story.Content
	content.Resize(fyne.NewSize(size.Width, content.Size().Height))
	var told, asked float32
	if len(l.recent) > 0 {
		told = max(content.MinSize().Height, l.story.MinSize().Height)
	}
	if card := l.question.card; card.Visible() {
		asked = min(card.HeightAt(size.Width), size.Height-min(told, size.Height/4))
		told = min(told, size.Height-asked)
		card.Place(widgets.Box{Y: told, W: size.Width, H: asked})
	}
	widgets.SetVisible(l.story, told > 0)
	if fit := fyne.NewSize(size.Width, min(told, size.Height)); fit != l.story.Size() || l.follow {
		l.follow = false
		l.story.Resize(fit)
		widgets.Relayout(l.story)
		l.story.ScrollToBottom()
	}
}
