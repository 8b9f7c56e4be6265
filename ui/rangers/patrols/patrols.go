// Package patrols is the page that makes a mission from a number.
package patrols

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/patrol"
	"rangerbook/core/rangers/view"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/resources"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// What the page remembers. A collection of miniatures is the same in every campaign.
const (
	numberKey  = "patrol-number"
	withoutKey = "patrol-without"
)

// mostRecalled is how many past patrols are listed. The Journal has them all.
const mostRecalled = 5

// Page shows a patrol before the company takes it on.
type Page struct {
	host      screen.Host
	generator *patrol.Generator
	content   fyne.CanvasObject

	company [2]int // the level and the rangers that the steppers were last set to
	past    []sheet.MissionLog
	made    patrol.Patrol

	preview                 *preview
	number                  *widgets.Field
	level, rangers          *widgets.Stepper
	problem, leftOut, later *widgets.Text
	take, zip, edit         *widgets.Button
	recalled                *widgets.List[*widgets.Tile]
	record                  fyne.CanvasObject
}

// New builds the page.
func New(host screen.Host) (*Page, error) {
	generator, err := resources.Patrols()
	if err != nil {
		return nil, err
	}
	// No draft: the number is remembered as it is typed, and the steppers follow the company.
	p := &Page{
		host: host, generator: generator, preview: newPreview(), number: widgets.NewField("A friend's number"),
		problem: widgets.NewText("", theme.Body, theme.Bad), leftOut: widgets.Muted(""), later: widgets.Muted(""),
		recalled: widgets.NewList(paint.Spaced(paint.Tight), widgets.NewTile),
	}
	p.level, p.rangers = widgets.NewStepper(func(int) { p.remake() }), widgets.NewStepper(func(int) { p.remake() })
	p.level.Name, p.rangers.Name = "Level", "Rangers"
	p.number.OnChanged = func(string) { p.remake() }
	p.number.OnSubmitted = func(string) { widgets.Unfocus(p.number) }
	p.take = widgets.NewButton("Take this patrol", p.accept).Primary().Big().WithIcon(theme.IconCheck)
	p.zip = widgets.NewButton("Save as a zip", func() { host.SavePack(p.made.Files) }).Small()
	p.edit = widgets.NewButton("Open in the Workshop", p.openInWorkshop).WithIcon(theme.IconPencil).Small()
	p.record = paint.Spaced(paint.Tight, widgets.NewSection("Patrols behind you"), p.recalled)
	controls := widgets.NewPanel(
		widgets.NewButton("Another patrol", p.roll).WithIcon(theme.IconDie),
		widgets.Labelled("Its number, to share or type in", paint.Row(paint.Grow(p.number), widgets.NewButton("Copy", p.copyNumber).Small())), p.problem,
		paint.Columns(120, widgets.Labelled("Level", p.level), widgets.Labelled("Rangers", p.rangers)),
		widgets.NewButton("Leave out creatures", p.chooseCreatures).WithIcon(theme.IconSwords).Small(), p.leftOut, p.record)
	p.content = paint.Sides(p.preview.content, paint.Column(paint.Grow(paint.Scroll(controls)), p.later, p.take, paint.Flow(p.zip, p.edit)), 0.26, 300)
	return p, nil
}

// Show brings the page up to date. It keeps to the patrol last looked at, until the company has taken that.
func (p *Page) Show(past []sheet.MissionLog) fyne.CanvasObject {
	p.past = past
	if level, rangers := p.missions().Strength(); p.company != [2]int{level, rangers} {
		p.company = [2]int{level, rangers}
		p.level.Set(min(level, patrol.MaxLevel), 0, patrol.MaxLevel)
		p.rangers.Set(min(rangers, patrol.MaxRangers), 1, patrol.MaxRangers)
	}
	p.showRecord()
	p.turnTo(cmp.Or(p.host.Drafts().Recall(numberKey), freshNumber()))
	return p.content
}

// Take presses the main button.
func (p *Page) Take() { p.take.Press() }

func (p *Page) missions() view.Missions { return p.host.View().Rangers().Missions() }

func freshNumber() string { return strconv.Itoa(1 + rand.IntN(patrol.MaxSeed)) }

func (p *Page) roll() { p.turnTo(freshNumber()) }

func (p *Page) turnTo(number string) {
	p.number.Set(number)
	p.remake()
}

func (p *Page) request() (patrol.Request, error) {
	seed, err := patrol.ParseSeed(p.number.Text)
	return patrol.Request{Seed: seed, Level: p.level.Value(), Rangers: p.rangers.Value(), Without: p.without()}, err
}

func (p *Page) remake() {
	r, err := p.request()
	if err == nil {
		p.host.Drafts().Remember(numberKey, p.number.Text)
		p.made, err = p.generator.Generate(r)
	}
	if err == nil {
		p.preview.set(r, p.made)
	}
	why := text.Sentence(err)
	p.problem.SetText(why)
	p.zip.SetBlocked(why)
	p.edit.SetBlocked(why)
	barred, later := p.underWay()
	p.take.SetBlocked(cmp.Or(why, barred))
	p.later.SetText(cmp.Or(barred, later))
	p.leftOut.SetText(p.leftOutInWords())
	paint.Relayout(p.content)
}

// underWay says why the campaign's present patrol cannot give way to a new one, or what other mission comes first.
func (p *Page) underWay() (barred, later string) {
	for _, m := range p.missions().All() {
		if _, isPatrol := patrol.SeedOf(m.ID); isPatrol && m.UnderWay {
			return "The company is still out on " + m.Title + ". Finish or abandon that patrol first.", ""
		} else if m.UnderWay {
			later = m.Title + " is under way. The patrol will wait until that is finished or abandoned."
		}
	}
	return "", later
}

func (p *Page) accept() {
	made := p.made
	if !p.host.View().Uses(made.Files) {
		p.host.Install(made.Files)
	}
	if p.host.View().Uses(made.Files) {
		p.host.Drafts().Remember(numberKey, "")
		p.host.Go(screen.Route{Page: screen.Missions, Item: made.Mission})
		widgets.IgnoreDoubleClick() // Begin is now under the pointer
	}
}

func (p *Page) openInWorkshop() {
	copied, err := p.host.Workshop().Copy(p.made.Files)
	if err != nil {
		p.host.Caution(text.Sentence(err))
		return
	}
	p.host.Go(screen.ToDraft(copied.ID()))
}

func (p *Page) copyNumber() {
	r, err := p.request()
	if err != nil {
		p.host.Caution(text.Sentence(err))
		return
	}
	fyne.CurrentApp().Clipboard().SetContent(strconv.Itoa(r.Seed))
	p.host.Tell("Copied. A friend who types it in gets this story and these tables, with enemies to suit his own company.")
}

func (p *Page) showRecord() {
	var tiles []widgets.Action
	for _, log := range slices.Backward(p.past) {
		if seed, isPatrol := patrol.SeedOf(log.ID); isPatrol && len(tiles) < mostRecalled {
			number := strconv.Itoa(seed)
			tiles = append(tiles, widgets.Action{Choice: widgets.Choice{Title: log.Title, Detail: log.Standing, Note: number}, Do: func() { p.turnTo(number) }})
		}
	}
	paint.SetVisible(p.record, len(tiles) > 0)
	widgets.Fill(p.recalled, tiles, (*widgets.Tile).Offer)
}

// without passes over any remembered creature that patrols no longer have.
func (p *Page) without() (ids []string) {
	remembered := strings.Fields(p.host.Drafts().Recall(withoutKey))
	for _, c := range p.generator.Creatures() {
		if slices.Contains(remembered, c.ID) {
			ids = append(ids, c.ID)
		}
	}
	return ids
}
