package tile

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// face is what a tile shows. The zero face is an empty place.
type face struct {
	sheet.Tile
	id, name string
	// number is an enemy's, and title the rest of its name.
	number, title string
	mark          string // its colour and label, in words
	colour        sheet.Colour
	portrait      fyne.Resource
	place         sheet.Place
	maxHealth     int
	conditions    []sheet.Entry
	powers        []sheet.Entry
	opponents     []string // by name

	hero, leader, token  bool
	ticks, acted, acting bool
	aimed, roomy         bool
}

func (b *Board) faceOf(p *sheet.Piece, roomy bool) face {
	if p == nil {
		return face{roomy: roomy}
	}
	f := face{
		Tile: p.Tile(), id: p.ID, name: p.Name, title: p.Name, colour: p.Colour, place: p.Place, maxHealth: p.MaxHealth,
		mark:       p.Mark(),
		conditions: p.Conditions, powers: p.Powers, hero: p.Hero, leader: p.Leader, token: p.Token,
		ticks: p.Tick.Command != nil, acted: p.Acted, acting: p.Acting, aimed: b.aim.rings(p.ID), roomy: roomy,
	}
	if split := strings.LastIndex(p.Name, " "); !p.Hero && split > 0 {
		if _, err := strconv.Atoi(p.Name[split+1:]); err == nil {
			f.title, f.number = p.Name[:split], p.Name[split+1:]
		}
	}
	if b.Portrait != nil {
		f.portrait = b.Portrait(p.ID)
	}
	for _, other := range b.table.Opponents(p) {
		f.opponents = append(f.opponents, other.Name)
	}
	return f
}

func (f *face) out() bool { return f.place != sheet.OnTable }

// fate is where a figure is that has left the table.
func (f *face) fate() string {
	if f.place == sheet.Down && !f.hero {
		return "Killed"
	}
	return f.place.InWords()
}

// weaponTail is what follows a weapon's name, and is never cut.
func weaponTail(w sheet.Weapon) string {
	var words []string
	if w.Range > 0 {
		words = append(words, fmt.Sprintf("%d\"", w.Range))
	}
	if damage := w.Damage.Effective(); damage != 0 {
		words = append(words, fmt.Sprintf("%+g dmg", damage))
	}
	if w.Magic && !strings.Contains(strings.ToLower(w.Name), "magic") {
		words = append(words, "magic")
	}
	return strings.Join(words, " ")
}

// weaponInWords explains all of a weapon's numbers.
func weaponInWords(w sheet.Weapon) string {
	lines := []string{fmt.Sprintf("%s %+g: %s.", w.Bonus.Name, w.Bonus.Effective(), w.Bonus.Explain()), "No change to damage."}
	if len(w.Damage.Parts) > 0 {
		lines[1] = fmt.Sprintf("Damage %+g: %s.", w.Damage.Effective(), w.Damage.Explain())
	}
	if w.Range > 0 {
		lines = append(lines, fmt.Sprintf("Range %d\".", w.Range))
	}
	if w.Magic {
		lines = append(lines, "It counts as magic.")
	}
	return strings.Join(lines, "\n")
}

// passiveWords names what is always in force, and spells out any rule that has no name.
func (f *face) passiveWords() (words string, spelt bool) {
	var all []string
	for _, e := range f.Passives {
		if e.Unnamed {
			all, spelt = append(all, text.Tidy(e.Text)), true
		} else {
			all = append(all, strings.ReplaceAll(e.Name, " ", "\u00a0")) // a name stays on one line
		}
	}
	return strings.Join(all, "\u00a0· "), spelt
}
