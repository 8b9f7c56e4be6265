package workshop_test

import (
	"slices"
	"testing"

	"rangerbook/core/workshop"
)

const handWritten = `
[[skill]]
id = "fen-lore"
name = "Fen Lore"

[[injury]]
id = "fen-ague"
name = "Ague"

[[topic]]
id = "fen-tides"
name = "Tides"
rows = [["Ebb", "Mud is rough ground."]]

[[challenge]]
id = "withy-ford"
name = "High water"
creatures = ["wolf"]
`

func (a author) block(name string) *workshop.Block {
	a.Helper()
	blocks := a.Page().Blocks
	i := slices.IndexFunc(blocks, func(b *workshop.Block) bool { return b.Name == name })
	if i < 0 {
		a.Fatalf("the page has no %q", name)
	}
	return blocks[i]
}

func TestTheRestOfACopiedPackCanBeEdited(t *testing.T) {
	files := examplePack()
	files["extras.toml"] = handWritten
	a := author{t, must(shop.Copy(files))}
	a.do(a.blank("Like swimming").Do)
	a.says("swims = true")
	a.do(a.blank("Rangers only").Do)
	a.says("rangers_only = true")
	a.fill("Wolf", "Ogre")
	a.says(`creatures = ["ogre"]`)
	a.do(func() { a.blank("Ebb").Pick.Take("Neap") })
	a.says(`"Neap"`)
	a.do(func() { a.block("Ready-made rangers").Rows[0].Cells[0].Pick.Take("The Netter") })
	a.says(`name = "The Netter"`)
	a.sound()

	a.do(func() { a.block("Reference articles").Rows[0].Cells[0].Pick.Take("") })
	if _, first := a.Faults(); first != a.Place || a.block("Reference articles").Rows[0].Faults == nil {
		t.Errorf("the nameless article's fault is at %v, and not beside it", first)
	}
	a.act("Delete", a.block("Reference articles").Rows[0].Menu)
	a.sound()
}

func TestEnemiesAreCountedAndPlacedInThePlayersOwnWords(t *testing.T) {
	a := begin(t, workshop.Deck)
	a.add("Howling.")
	pick := a.blank("What happens").Pick
	if said := pick.Read("2 turns of rain").Choices; said != nil {
		t.Errorf("rain is read as %v", said)
	}
	a.do(func() { pick.Take(pick.Read("3 wolves").Choices[0].ID) })
	a.fill("the place described", "a random edge")
	a.fill("a random edge", `within 3" of the hut`)
	a.reads(`Place 3 Wolves at the place described saying within 3" of the hut`)
	a.sound()
}
