package ledger_test

import (
	"errors"
	"strings"
	"testing"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	. "rangerbook/persistence/shelftest"
)

func TestABadNameIsRefusedWithItsReason(t *testing.T) {
	folder := Folder(t)
	Noted(t, folder, "Zoë's Watch")
	other := Noted(t, folder, "Other")
	for name, words := range map[string]string{
		" \t":                    "needs a name",
		"\u200b":                 "needs a name",
		strings.Repeat("é", 201): "200 characters at most",
		"bell\a":                 "control characters",
		"Zo\xeb":                 "UTF-8",
		" ZOE\u0308'S  watch":    "already has that name",
	} {
		Refused(t, second(folder.Shelf.Create(name, pack.Rangers)), words)
		Refused(t, folder.Shelf.Rename(other.ID(), name), words)
	}
	Same(t, "the shelf", Names(t, folder.Shelf), "Other, Zoë's Watch")
}

func TestEachCampaignHasItsOwnDice(t *testing.T) {
	shelf := Folder(t).Shelf
	a, b := Must(shelf.Create("A", pack.Rangers)), Must(shelf.Create("B", pack.Rangers))
	Same(t, "equal seeds", a.Campaign().State.Play.Dice == b.Campaign().State.Play.Dice, false)
}

func TestADuplicateHasTheHistoryAndGoesItsOwnWay(t *testing.T) {
	folder := Folder(t)
	original := Noted(t, folder, "Test", "a", "b")
	Must(original.Undo())
	twin := Must(folder.Shelf.Duplicate(original.ID()))
	Must(twin.Redo())
	Same(t, "the copy", twin.Name()+": "+Notes(t, twin), "Test (2): a b")
	Same(t, "the original", Notes(t, Reopen(t, folder.Dir(), "Test")), "a")
}

func TestNumberingKeepsANameWithinTheLimit(t *testing.T) {
	folder := Folder(t)
	twin := Must(folder.Shelf.Duplicate(Noted(t, folder, strings.Repeat("é", ledger.MaxName)).ID()))
	Same(t, "the name", twin.Name(), strings.Repeat("é", ledger.MaxName-4)+" (2)")
}

func TestADeletedCampaignComesBackBesideItsNamesake(t *testing.T) {
	folder := Folder(t)
	old := Noted(t, folder, "Test", "old")
	OK(t, folder.Shelf.Delete(old.ID()))
	Refused(t, second(old.Do(campaign.Note{Text: "lost"})), "has been deleted")
	Noted(t, folder, "Test", "new")
	Same(t, "the deleted", Must(folder.Shelf.Deleted())[0].ID, old.ID())
	OK(t, folder.Shelf.Restore(old.ID()))
	Same(t, "the old one", Notes(t, Reopen(t, folder.Dir(), "Test (2)")), "old")
	Same(t, "the new one", Notes(t, Reopen(t, folder.Dir(), "Test")), "new")
}

func TestACampaignFromANewerVersionIsNotCalledDamaged(t *testing.T) {
	folder := Folder(t)
	id := Noted(t, folder, "Test").ID()
	Tamper(t, folder.Dir(), `UPDATE campaigns SET state = '{"version":999}'`)
	_, err := folder.Shelf.Open(id)
	Refused(t, err, "newer version")
	Same(t, "damaged", errors.Is(err, ledger.ErrDamaged), false)
}

func TestSettingsSurviveARestart(t *testing.T) {
	folder := Folder(t)
	OK(t, folder.Shelf.SetSetting("theme", "dark"))
	OK(t, folder.Shelf.SetSetting("theme", "light"))
	shelf := Open(t, folder.Dir()).Shelf
	Same(t, "settings", shelf.Setting("theme")+"|"+shelf.Setting("unset"), "light|")
}
