// Package play holds what every game's table shares: the prompt, the dice pad,
// the turn bar and the briefing.
package play

import (
	"reflect"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Prompt is the recent lines over the pending prompt. Give it all the height
// there is (paint.Grow, or a pane of its own): it scrolls within itself.
// A screen that embeds one should be a screen.Asker.
type Prompt struct {
	paint.Composite
	// Elsewhere has Update leave out the question, while another panel shows it.
	Elsewhere bool

	host screen.Host

	recent   []sheet.Line
	lines    *sheetview.Lines
	earlier  *earlier
	story    *container.Scroll
	wheel    *wheel
	question *question
	// read is how many of the lines were there before the last step.
	read int
	// told is the length of the journal at the last Update. That was the first, or followed an undo, if resumed.
	told    int
	resumed bool
	// follow brings newly told story, or the newest line, into view at the next layout.
	follow bool
}

// NewPrompt makes a panel. Call Update from the screen's Refresh.
func NewPrompt(host screen.Host) *Prompt {
	p := &Prompt{host: host, lines: sheetview.NewLines()}
	p.earlier = newEarlier(host, func() { p.scrollBack(mostOfAPage) })
	p.story = container.NewVScroll(paint.Inset(paint.Gap, paint.Gap, paint.Spaced(3, p.earlier.content, p.lines)))
	p.wheel = newWheel(p)
	p.question = newQuestion(p.answer, host.Drafts().New())
	p.Init(p, container.New(promptLayout{p}, p.story, p.wheel, p.question.card.Panel))
	return p
}

// Update shows the campaign's recent lines and its prompt, if it has one.
func (p *Prompt) Update() {
	view := p.host.View()
	p.earlier.inGame = view.Stage() == sheet.Playing && view.Table() != nil // there are no turns while sides plan
	prompt := view.Prompt()
	if p.Elsewhere {
		prompt = nil
	}
	told := p.host.Record().JournalLength()
	p.told, p.resumed = told, p.told == 0 || told < p.told
	p.Set(view.Recent(), prompt)
}

// Set is Update for a screen that chooses the lines itself.
func (p *Prompt) Set(lines []sheet.Line, prompt *sheet.Prompt) {
	if !slices.Equal(lines, p.recent) {
		if p.read = overlap(p.recent, lines); p.resumed {
			p.read = max(p.read, actedOn(lines))
		}
		p.recent, p.follow = slices.Clone(lines), true
		p.lines.Set(lines)
		p.earlier.fold(p.recent)
	}
	paint.SetVisible(p.question.card.Panel, prompt != nil)
	if !same(prompt, p.question.prompt) {
		p.follow = true
		p.question.set(prompt)
		if prompt != nil && p.host.Window().Canvas().Overlays().Top() == nil {
			// Enter must not press again whatever raised the question.
			p.host.Window().Canvas().Unfocus()
		}
	}
}

// Scrolled implements fyne.Scrollable. At the top of the story the wheel goes on into earlier turns.
func (p *Prompt) Scrolled(e *fyne.ScrollEvent) {
	if e.Scrolled.DY > 0 && p.atTop() {
		p.scrollBack(0)
	}
	p.story.Scrolled(e)
}

// atTop reports whether all that lies above the story in view is yet to be read back.
func (p *Prompt) atTop() bool { return p.story.Offset.Y == 0 && p.earlier.more.Visible() }

const mostOfAPage = 0.7

// scrollBack adds a page of earlier story, and gives the end of it a share of the view.
func (p *Prompt) scrollBack(share float32) {
	before := p.earlier.content.MinSize().Height
	if err := p.earlier.readBack(); err != nil {
		p.host.Caution(text.Sentence(err))
		return
	}
	widgets.RelayoutAround(p)
	added, view := p.earlier.content.MinSize().Height-before, p.story.Size().Height
	p.story.ScrollToOffset(fyne.NewPos(0, max(0, min(added-view*share, p.story.Content.Size().Height-view))))
}

// overlap counts the lines that were there before. The oldest may have been dropped since.
func overlap(before, now []sheet.Line) int {
	if len(now) < len(before) && slices.Equal(before[:len(now)], now) { // a step was undone
		return len(now)
	}
	for len(before) > len(now) || !slices.Equal(before, now[:len(before)]) {
		before = before[1:]
	}
	return len(before)
}

// actedOn counts the lines before the last roll or answer. It stands in for what the player
// has read when he comes back to a game, or undoes his way into an earlier turn.
func actedOn(lines []sheet.Line) int {
	for i, line := range slices.Backward(lines) {
		if line.Kind == sheet.LineRoll || line.Kind == sheet.LineAnswer {
			return i
		}
	}
	return 0
}

// unread is where the lines start that the player has yet to act on. While questions
// follow from a passage of story, such as who carries its find, that includes the passage.
func (p *Prompt) unread() int {
	if p.question.prompt == nil {
		return p.read
	}
	for i, line := range slices.Backward(p.recent) {
		switch line.Kind {
		case sheet.LineStory:
			return min(p.read, max(i-1, 0))
		case sheet.LineHeading, sheet.LineChapter, sheet.LineRoll, sheet.LineAnswer:
			return p.read
		}
	}
	return p.read
}

// newStory finds where unread story starts, with its heading, or else the end.
func (p *Prompt) newStory() int {
	for i := p.unread(); i < len(p.recent); i++ {
		if p.recent[i].Kind != sheet.LineStory {
			continue
		}
		if i > 0 && p.recent[i-1].Kind == sheet.LineHeading {
			return i - 1
		}
		return i
	}
	return len(p.recent)
}

// Question is the card that holds the prompt.
func (p *Prompt) Question() fyne.CanvasObject { return p.question.card.Panel }

// QuestionHeight gives that card a width, and returns the height at which nothing in it scrolls: 0 with no prompt.
func (p *Prompt) QuestionHeight(width float32) float32 {
	if !p.Question().Visible() {
		return 0
	}
	return p.question.card.HeightAt(width)
}

// Offers reports whether a figure is one of the answers to a question that must be settled.
func (p *Prompt) Offers(figure string) bool {
	asked := p.question.prompt
	return asked != nil && !asked.Optional && (asked.Kind == sheet.Pick || asked.Kind == sheet.Choose) &&
		slices.ContainsFunc(asked.Open(), func(o sheet.Option) bool { return o.ID == figure })
}

// Choose does what a click on one of the question's options would.
func (p *Prompt) Choose(id string) { p.question.choose(id) }

// Chosen lists the options that are ticked, where several can be.
func (p *Prompt) Chosen() []string { return p.question.picks }

// OnChosen has a function called whenever those may have changed.
func (p *Prompt) OnChosen(changed func()) { p.question.changed = changed }

// same keeps a half-made answer through a refresh that did not change the question.
func same(a, b *sheet.Prompt) bool {
	if a == nil || b == nil {
		return a == b
	}
	x, y := *a, *b
	x.Refuse, y.Refuse, x.RowsWith, y.RowsWith = nil, nil, nil, nil
	return reflect.DeepEqual(x, y)
}

func (p *Prompt) answer(a table.Answer) error {
	err := p.host.Do(a)
	if err == nil {
		widgets.IgnoreDoubleClick()
	}
	return err
}

// promptLayout gives the question what it needs, short of crowding out the lines.
type promptLayout struct{ *Prompt }

func (l promptLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	height := l.story.Content.MinSize().Height
	if card := l.question.card; card.Visible() {
		height += card.MinSize().Height + card.Body.Content.MinSize().Height + paint.Gap
	}
	return fyne.NewSize(theme.Scaled(240), min(height, 300))
}

func (l promptLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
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
		kept := max(size.Height/4, min(told-l.lines.Position().Y-l.lines.HeightOfFirst(l.unread()), size.Height/2))
		if l.question.isCheck() {
			kept = min(kept, size.Height/3, max(size.Height-card.HeightAt(size.Width), size.Height/8)) // so that its pad stays in view
		}
		if l.question.prompt.Optional {
			kept = 0 // it may lie under a fight's result, with little room for its answers
		}
		asked = min(card.HeightAt(size.Width), size.Height-min(told, kept))
		told = min(told, size.Height-asked)
		card.Place(paint.Box{Y: told, W: size.Width, H: asked})
	}
	paint.SetVisible(l.story, told > 0)
	l.wheel.Resize(fyne.NewSize(size.Width, min(told, size.Height)))
	if fit := fyne.NewSize(size.Width, min(told, size.Height)); fit != l.story.Size() || l.follow {
		l.follow = false
		l.story.Resize(fit)
		paint.Relayout(l.story)
		l.story.ScrollToOffset(fyne.NewPos(0, max(0, min(l.lines.Position().Y+l.lines.HeightOfFirst(l.newStory()), content.Size().Height-fit.Height))))
	}
}
