package draft_test

import (
	"errors"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/ledger"
	"rangerbook/ui/draft"
	"rangerbook/ui/screen/screentest"
)

// page is a form of one value.
type page struct {
	*draft.Draft
	value string
}

func open(k *draft.Keeper, subject string) *page {
	p := &page{Draft: k.New()}
	p.Open(draft.Form{Name: "page", Of: subject, Parts: draft.Parts{"value": draft.Value(&p.value)}})
	return p
}

func TestAFormOpensAsItWasLeftInItsOwnCampaign(t *testing.T) {
	screentest.NewApp(t)
	type place struct {
		campaign ledger.ID
		subject  string
	}
	rapid.Check(t, func(t *rapid.T) {
		store, left := screentest.Settings{}, map[place]string{}
		keeper := draft.NewKeeper(store)
		for range 12 {
			at := place{rapid.SampledFrom([]ledger.ID{1, 11}).Draw(t, "campaign"), rapid.SampledFrom([]string{"h1", "h11"}).Draw(t, "subject")}
			keeper.Enter(at.campaign)
			p := open(keeper, at.subject)
			if p.value != left[at] {
				t.Fatalf("%v opened with %q, and was left with %q", at, p.value, left[at])
			}
			p.value = rapid.String().Draw(t, "typed")
			left[at] = p.value
			switch rapid.SampledFrom([]string{"closed", "left open", "killed", "refused", "accepted"}).Draw(t, "then") {
			case "closed":
				p.Close()
			case "killed":
				keeper.Save()
				keeper = draft.NewKeeper(store)
			case "refused":
				_ = p.Submit(func() error { return errors.New("no") })
			case "accepted":
				_ = p.Submit(func() error { return nil })
				delete(left, at)
			}
		}
	})
}

type readOnly struct{ screentest.Settings }

func (readOnly) SetSetting(string, string) error { return errors.New("the folder is read-only") }

func TestADraftThatCannotBeWrittenLastsWhileTheWindowDoes(t *testing.T) {
	screentest.NewApp(t)
	keeper := draft.NewKeeper(readOnly{})
	p := open(keeper, "h1")
	p.value = "kept"
	p.Close()
	if got := open(keeper, "h1").value; got != "kept" {
		t.Errorf("opened with %q", got)
	}
}

func TestAFormOpenedByItsOwnActionStartsBlank(t *testing.T) {
	screentest.NewApp(t)
	keeper := draft.NewKeeper(screentest.Settings{})
	first := open(keeper, "h1")
	first.value = "Ada"
	keeper.Save()
	_ = first.Submit(func() error {
		first.Close()
		if got := open(keeper, "h1").value; got != "" {
			t.Errorf("opened with %q", got)
		}
		return nil
	})
}

func TestAnUnreadableDraftIsNone(t *testing.T) {
	screentest.NewApp(t)
	for _, stored := range []string{`{"value":`, `[1]`, `{"value":{"now":"7"}}`, `{"gone":{"now":"\"x\""}}`} {
		if p := open(draft.NewKeeper(screentest.Settings{"draft/0/page/h1": stored}), "h1"); p.value != "" || p.Visible() {
			t.Errorf("%s opened with %q", stored, p.value)
		}
	}
}
