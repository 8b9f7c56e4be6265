package missions

import (
	"fmt"

	"fyne.io/fyne/v2"

	rangersplay "rangerbook/core/rangers/play"
	"rangerbook/core/text"
	"rangerbook/core/workshop"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// saved lists the Workshop's missions over the quick form. One that the form can hold fills it in.
type saved struct {
	host    screen.Host
	content fyne.CanvasObject
	chips   *widgets.List[*widgets.Chip]
	all     bool
	fill    func(rangersplay.Begin)
}

func newSaved(host screen.Host, fill func(rangersplay.Begin)) *saved {
	s := &saved{host: host, fill: fill, chips: widgets.NewChips()}
	s.content = paint.Column(widgets.NewSection("Saved"), s.chips)
	return s
}

func (s *saved) show() {
	const recent = 8
	listed := s.host.Workshop().Quick(s.host.View().Company().Content)
	paint.SetVisible(s.content, len(listed) > 0)
	shown := len(listed)
	if !s.all {
		shown = min(shown, recent+1)
	}
	s.chips.Set(shown, func(i int, chip *widgets.Chip) {
		switch l := listed[i]; {
		case i == recent && shown < len(listed):
			chip.Set(widgets.Choice{Title: fmt.Sprintf("%d more", len(listed)-recent), Icon: theme.IconDown}, func() {
				s.all = true
				s.show()
				widgets.RelayoutAround(s.content)
			})
		case l.Quick != nil:
			chip.Set(widgets.Choice{Title: text.Clip(l.Title), Icon: theme.IconPencil}, func() { s.fill(*l.Quick) })
		default:
			chip.Set(widgets.Choice{Title: text.Clip(l.Title), Icon: theme.IconMissions}, func() { s.offer(chip, l) })
		}
	})
}

// offer is for a mission that has outgrown the form.
func (s *saved) offer(under fyne.CanvasObject, l workshop.Listed) {
	widgets.Menu(under,
		widgets.Titled("Use in this campaign", func() { s.host.Install(l.Files()) }),
		widgets.Titled("Open in the Workshop", func() { s.host.Go(screen.ToDraft(l.ID)) }))
}

// healing is the choice of what survivors regain before the next game.
type healing struct {
	content      fyne.CanvasObject
	how          *widgets.Segments
	gain         *widgets.Stepper
	half, aid    *widgets.Chip
	limits       fyne.CanvasObject
	orHalf, aids bool
}

const healsFully, healsPartly, healsNot = "Full", "Limited", "None"

func newHealing() *healing {
	// Drafted by the form that holds it.
	const usualGain = 3
	h := &healing{gain: widgets.NewStepper(nil), half: widgets.NewChip(), aid: widgets.NewChip()}
	h.how = widgets.NewSegments(0, func(int) { h.show() }, healsFully, healsPartly, healsNot)
	h.gain.Name = "Health"
	h.gain.Set(usualGain, 0, 99)
	h.limits = paint.Row(h.gain, widgets.Muted("Health").OneLine(), h.half, h.aid)
	h.content = paint.Column(widgets.NewSection("Healing afterwards, if the mission goes on"), paint.Flow(h.how, h.limits))
	h.show()
	return h
}

func (h *healing) show() {
	tick := func(chip *widgets.Chip, title string, on *bool) {
		chip.Set(widgets.Choice{Title: title, Selected: *on}, func() { *on = !*on; h.show() })
	}
	tick(h.half, "Or up to half", &h.orHalf)
	tick(h.aid, "Then first aid", &h.aids)
	paint.SetVisible(h.limits, h.how.Selected() == healsPartly)
	widgets.RelayoutAround(h.content)
}

func (h *healing) read() (choice rangersplay.GameChoice) {
	switch h.how.Selected() {
	case healsPartly:
		choice.Heal, choice.OrHalf, choice.FirstAid = new(h.gain.Value()), h.orHalf, h.aids
	case healsNot:
		choice.Heal = new(0)
	}
	return choice
}

func (h *healing) set(choice rangersplay.GameChoice) {
	switch h.orHalf, h.aids = choice.OrHalf, choice.FirstAid; {
	case choice.Heal == nil:
		h.how.Pick(healsFully)
	case *choice.Heal == 0 && !h.orHalf && !h.aids:
		h.how.Pick(healsNot)
	default:
		h.gain.StepTo(*choice.Heal)
		h.how.Pick(healsPartly)
	}
	h.show()
}

func (h *healing) part() draft.Part { return draft.Via(h.read, h.set) }
