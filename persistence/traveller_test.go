package persistence_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/transfer"
	"rangerbook/persistence"
	. "rangerbook/persistence/shelftest"
)

// veteran makes Mira, with a companion and a half-used custom item.
var veteran = []campaign.Command{
	camp.CreateRanger{Build: catalog.Build{Name: "Mira"}},
	camp.Recruit{Type: "archer", Name: "Tam", Option: "bow", Skill: "stealth"},
	camp.Define{Item: &catalog.ItemDef{About: catalog.About{Name: "Moon Lamp"}, Uses: 4}},
	camp.AddItem{To: "Mira", PaperItem: company.PaperItem{Item: "Moon Lamp", Left: 2}},
}

func exportedRanger(t testing.TB, l *ledger.Ledger) string {
	path := filepath.Join(t.TempDir(), "mira.rangerbook")
	OK(t, persistence.ExportRanger(path, l, "Mira"))
	return path
}

func packed(t *testing.T, l *ledger.Ledger) persistence.Export {
	return Must(persistence.ReadExport(exportedRanger(t, l)))
}

func lastItem(l *ledger.Ledger) string {
	bands := l.View().Bands()
	items := bands[len(bands)-1].Leader.Items
	item := items[len(items)-1]
	return string(Must(json.Marshal([]any{item.Name, item.Uses, item.Spent})))
}

func TestCustomItemsKeepTheirChargesInEitherKindOfExport(t *testing.T) {
	home := Rangers(t, veteran...)
	Same(t, "the campaign", Snapshot(t, Must(importText(Folder(t), exported(t, home)))), Snapshot(t, home))
	alone := Must(Folder(t).Import(packed(t, home), nil))
	Same(t, "the ranger's own campaign", alone.Name(), "Mira")
	Same(t, "the lamp", lastItem(alone), `["Moon Lamp",4,2]`)
	Same(t, "the companion", alone.View().Bands()[0].Followers[0].Name, "Tam")
}

var lanterns = pack.Files{
	"pack.toml":  "format = 1\nid = \"lanterns\"\ngame = \"rangers\"\ntitle = \"Lanterns\"\n",
	"items.toml": "[[item]]\nid = \"fen-lantern\"\nname = \"Fen Lantern\"\nkind = \"quest\"\nsummary = \"It burns green.\"\nuses = 2\n",
}

func TestARangerBringsAPackOnlyIfHeNeedsIt(t *testing.T) {
	home, folder := Rangers(t, veteran...), Folder(t)
	Must(home.Install(lanterns))
	Same(t, "packs that he takes nothing from", len(packed(t, home).Packs), 0)
	Do(t, home, camp.AddItem{To: "Mira", PaperItem: company.PaperItem{Item: "fen-lantern"}})
	for _, into := range []*ledger.Ledger{nil, Must(folder.Shelf.Create("Away", pack.Rangers))} {
		Same(t, "the lantern", lastItem(Must(folder.Import(packed(t, home), into))), `["Fen Lantern",2,0]`)
		if into != nil {
			Same(t, "steps", into.Steps(), 1)
		}
	}
}

func TestAHostsOtherVersionOfAPackIsLentWhatTheRangerUses(t *testing.T) {
	home, away := Rangers(t, veteran...), Rangers(t)
	Must(home.Install(lanterns))
	Do(t, home, camp.AddItem{To: "Mira", PaperItem: company.PaperItem{Item: "fen-lantern"}})
	Must(away.Install(pack.Files{"pack.toml": lanterns["pack.toml"], "items.toml": strings.NewReplacer("fen", "bog", "Fen", "Bog").Replace(lanterns["items.toml"])}))
	Must(packed(t, home).Welcome(away, transfer.Arrive{}))
	Same(t, "her lantern", lastItem(away), `["Fen Lantern",2,0]`)
	Do(t, away, camp.AddItem{To: "Mira", PaperItem: company.PaperItem{Item: "bog-lantern"}})
}

func TestAPackThatComesTooCanNeedWhatIsLent(t *testing.T) {
	bearers := pack.Files{
		"pack.toml": strings.NewReplacer("lanterns", "bearers", "Lanterns", "Bearers").Replace(lanterns["pack.toml"]),
		"hire.toml": "[[companion]]\nid = \"bearer\"\nname = \"Bearer\"\ncost = 5\nstats = { health = 8 }\ngear = [\"fen-lantern\"]\n",
	}
	home, away := Rangers(t, newRanger("Mira")), Rangers(t)
	Must(home.Install(lanterns))
	Must(home.Install(bearers))
	Do(t, home, camp.Recruit{Type: "bearer"})
	Must(away.Install(pack.Files{"pack.toml": lanterns["pack.toml"], "items.toml": strings.NewReplacer("fen", "bog", "Fen", "Bog").Replace(lanterns["items.toml"])}))
	Must(packed(t, home).Welcome(away, transfer.Arrive{}))
	Same(t, "his gear", encoded(away.View().Bands()[0].Followers[0].Items), encoded(home.View().Bands()[0].Followers[0].Items))
}

func TestARefusedRangerLeavesNoPackBehind(t *testing.T) {
	export, into := packed(t, Rangers(t, veteran...)), Rangers(t)
	export.Packs, export.Ranger.Ranger.Level = []pack.Files{lanterns}, -1
	Refused(t, second(export.Welcome(into, transfer.Arrive{})), "damaged")
	Same(t, "steps", into.Steps(), 0)
}

func TestARangerWithTheLongestNameStartsHisOwnCampaign(t *testing.T) {
	name := strings.Repeat("é", catalog.MaxName)
	path := filepath.Join(t.TempDir(), "ranger")
	OK(t, persistence.ExportRanger(path, Rangers(t, camp.CreateRanger{Build: catalog.Build{Name: name}}), name))
	l := Must(Folder(t).Import(Must(persistence.ReadExport(path)), nil))
	Same(t, "the campaign", l.Name(), strings.Repeat("é", ledger.MaxName))
	Same(t, "the ranger", l.View().Bands()[0].Leader.Name, name)
}
