package play

import (
	"errors"
	"slices"
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/widgets"
)

func choiceOf(o sheet.Option, chosen []string) widgets.Choice {
	choice := widgets.Choice{Title: o.Label, Detail: o.Detail, Selected: slices.Contains(chosen, o.ID)}
	if o.Blocked != "" {
		choice.Blocked = text.Sentence(errors.New(o.Blocked))
	}
	if o.Odds != nil {
		choice.Note = o.Odds.String()
	}
	return choice
}

func (q *question) showOptions() {
	var tiles, cards, shares, chips []sheet.Option
	extras := q.prompt.Extras
	switch p := q.prompt; {
	case q.isCheck():
		chips, extras = slices.Concat(p.Extras, p.Options), nil
	case p.Kind == sheet.DrawCard:
		cards = p.Options
	case p.Kind == sheet.Allocate:
		shares = p.Options
	default:
		tiles = p.Options
	}
	used, unused := q.names, q.tiles
	if slices.ContainsFunc(tiles, needsRoom) {
		used, unused = unused, used
	}
	unused.Set(0, nil)
	oneLine, keys := !slices.ContainsFunc(tiles, isWordy), keysFor(tiles)
	used.Set(len(tiles), func(i int, tile *widgets.Tile) {
		choice := choiceOf(tiles[i], q.picks)
		if oneLine {
			choice = onOneLine(choice)
		}
		if q.prompt.Kind != sheet.RollDice {
			choice.Key = keys[i]
		}
		tile.Set(choice, func() { q.choose(tiles[i].ID) })
	})
	widgets.Fill(q.cards, cards, func(chip *widgets.Chip, o sheet.Option) {
		chip.Set(choiceOf(o, nil), func() { q.choose(o.ID) })
	})
	q.showShares(shares)
	paint.SetVisible(q.extrasLabel, len(extras) > 0)
	widgets.Fill(q.extraTiles, extras, func(tile *widgets.Tile, o sheet.Option) {
		tile.Set(choiceOf(o, q.extras), func() { q.take(o) })
	})
	widgets.Fill(q.chips, chips, func(chip *widgets.Chip, o sheet.Option) {
		chip.Set(choiceOf(o, q.extras), func() { q.take(o) })
	})
}

// take ticks an extra, or answers with an option.
func (q *question) take(o sheet.Option) {
	if !slices.Contains(q.prompt.Extras, o) {
		q.choose(o.ID)
		return
	}
	q.extras = widgets.Toggled(q.extras, o.ID)
	q.show()
}

const shortText = 22

func isWordy(o sheet.Option) bool { return max(len(o.Label), len(o.Detail)) > shortText }

func needsRoom(o sheet.Option) bool {
	return o.Detail != "" || o.Blocked != "" || o.Odds != nil || isWordy(o)
}

// onOneLine moves a short detail up beside the title, so that a whole party fits in view.
func onOneLine(c widgets.Choice) widgets.Choice {
	c.Note, c.Detail = sheet.Dotted(strings.TrimSuffix(c.Detail, "."), c.Note), ""
	return c
}

func (q *question) pickAll() {
	q.picks = slice.Map(q.prompt.Open(), func(o sheet.Option) string { return o.ID })
	q.show()
}

// choose answers at once wherever one click says it all.
func (q *question) choose(id string) {
	if a, whole := q.reply().Taking(id); whole {
		q.answer(a)
		return
	}
	q.picks = widgets.Toggled(q.picks, id)
	q.show()
}

// share is one option of an allocation.
type share struct {
	paint.Composite
	label, detail *widgets.Text
	stepper       *widgets.Stepper
}

func newShare() *share {
	// Drafted by the question.
	s := &share{label: widgets.Strong(""), detail: widgets.Muted(""), stepper: widgets.NewStepper(nil)}
	s.Init(s, paint.Row(s.stepper, paint.Grow(paint.Spaced(0, s.label, s.detail))))
	return s
}

func (q *question) showShares(options []sheet.Option) {
	used, unused := q.shares, q.wideShares
	if slices.ContainsFunc(options, isWordy) {
		used, unused = unused, used
	}
	unused.Set(0, nil)
	widgets.Fill(used, options, q.showShare)
}

func (q *question) showShare(row *share, o sheet.Option) {
	amount, choice := q.amounts[o.ID], choiceOf(o, nil)
	if choice.Blocked != "" {
		choice.Detail = choice.Blocked
	}
	row.label.SetText(choice.Title)
	row.detail.SetText(choice.Detail)
	row.stepper.Name = o.Label
	row.stepper.Set(amount, 0, q.reply().Most(o))
	row.stepper.OnChanged = func(amount int) {
		if q.amounts[o.ID] = amount; amount == 0 {
			delete(q.amounts, o.ID)
		}
		q.show()
		if q.reply().Allocated() == q.prompt.Max && widgets.HasFocus(row) {
			widgets.Focus(q.main)
		}
	}
}
