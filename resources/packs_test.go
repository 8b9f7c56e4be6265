package resources

import (
	"io/fs"
	"slices"
	"testing"

	"rangerbook/core/pack"
)

func TestBuiltInPacksAreSoundAndListTheMissionsInOrder(t *testing.T) {
	content, err := Content()
	if err != nil {
		t.Fatal(err)
	}
	listings, err := content.Check()
	if err != nil {
		t.Fatal(err)
	}
	want := []string{
		"The Deserted Village", "The Infected Trees", "The Bridge Guards", "Tor Varden, the Lower Level",
		"Tor Varden, the Upper Level", "The Broken Stairs", "Swampland", "The Last Stand",
	}
	rangers := listings[slices.IndexFunc(listings, func(l pack.Listing) bool { return l.ID == pack.Rangers })]
	if got := rangers.Scenarios[:len(want)]; !slices.Equal(got, want) {
		t.Errorf("listed %q, want %q", got, want)
	}
}

// BenchmarkLoadRangers is what every start pays.
func BenchmarkLoadRangers(b *testing.B) {
	root, _ := fs.Sub(packs, "packs")
	for b.Loop() {
		content, err := pack.Open(root)
		if err == nil {
			_, err = content.Game(pack.Rangers)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}
