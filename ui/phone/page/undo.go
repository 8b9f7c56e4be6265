package page

import "rangerbook/core/text"

func (p *page) undoing(label string) control {
	return control{Label: label, Post: "undo=1", Href: p.back().String(), Barred: text.Sentence(p.UndoBarred)}
}

// undoButton takes back his own step at once. For anybody else's it asks first, since a phone has no redo.
func (p *page) undoButton() control {
	step := p.Record.UndoLabel()
	undo := p.undoing("Undo: " + step)
	switch {
	case step == "":
		undo.Label, undo.Barred = "Undo", "There is nothing to undo."
	case undo.Barred == "" && p.OthersStep != "":
		undo = link("Undo "+p.OthersStep+": "+step, p.at.opening(undoCard, p.Sight))
	}
	return undo.pictured("undo").as("undo")
}

// undoOthers is about the step that was last at one sight, so it closes if play moves on.
func (p *page) undoOthers(sight string) *card {
	if sight != p.Sight || p.OthersStep == "" {
		return nil
	}
	return &card{
		Title: "Undo " + p.OthersStep + "?", Blocks: []block{{Text: p.Record.UndoLabel(), Aside: "Only the host can bring it back."}},
		Buttons: []control{link("Leave it", p.at.closed()).as(primary), p.undoing("Undo it")},
	}
}
