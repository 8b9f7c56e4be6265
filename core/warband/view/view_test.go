package view_test

import (
	"fmt"
	"reflect"
	"regexp"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/sheet"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/view"
)

func TestNoStateCanBeReachedFromAView(t *testing.T) {
	state := regexp.MustCompile(`/(scenario|season|roster|battle|scoring)$`)
	seen := map[reflect.Type]bool{}
	var walk func(reflect.Type, string)
	walk = func(kind reflect.Type, path string) {
		if seen[kind] {
			return
		}
		if seen[kind] = true; state.MatchString(kind.PkgPath()) {
			t.Errorf("%s is a %s", path, kind)
			return
		}
		for method := range kind.Methods() {
			for result := range method.Type.Outs() {
				walk(result, path+"."+method.Name+"()")
			}
		}
		switch kind.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Map:
			walk(kind.Elem(), path)
		case reflect.Struct:
			for field := range kind.Fields() {
				if field.IsExported() {
					walk(field.Type, path+"."+field.Name)
				}
			}
		}
	}
	if walk(reflect.TypeFor[*view.View](), "View"); !seen[reflect.TypeFor[view.Offer]()] {
		t.Error("the walk did not reach the view models")
	}
}

// actions lists what the pages offer for each band, its first and last models, and its first offer from each list.
func actions(t *testing.T, v *view.View) []sheet.Action {
	var all []sheet.Action
	for _, band := range v.Rosters.Bands() {
		roster, err := v.Rosters.Roster(band.ID)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, roster.Actions...)
		for i, member := range roster.Members {
			if m, _ := v.Rosters.Model(member.ID); i == 0 || i == band.Models-1 {
				all = append(all, m.Actions...)
			}
		}
		for _, list := range v.Rosters.Recruits(band.ID) {
			offer := list.Offers[0]
			all = append(all, sheet.Action{Command: command.Enlist{Band: band.ID, Profile: offer.Card.ID}, Barred: offer.Barred})
		}
	}
	for _, side := range v.Rosters.Sides() {
		all = append(all, sheet.Action{Command: command.FoundBand{Name: "Latecomers", Side: side.ID}, Barred: side.Full})
	}
	return append(all, sheet.Action{Command: command.BeginBattle{}, Barred: v.Campaign.Readiness(command.BeginBattle{}).Barred})
}

func TestAnActionIsBarredExactlyWhenItsCommandIsRefused(t *testing.T) {
	for mission, game := range map[string]string{
		"the-flowering": "splintered-lands", "kobold-revolt": "splintered-lands", "dark-and-bloody-ground": "splintered-lands",
		"the-lost-colossus": "lost-colossus", "the-mists": "terrors-in-the-mists", "the-island": "lost-in-the-fog",
	} {
		c, player := campaigntest.Start(t, game, 1).Campaign, bot.New(1, 1)
		player.Mission = mission
		for step := 0; step < 90 && c.Warband().Campaign.Overview().Ending == ""; step++ {
			move, err := player.Next(c)
			if err != nil {
				t.Fatal(err)
			}
			if c = move.Next; step%6 > 0 {
				continue
			}
			for _, action := range actions(t, c.Warband()) {
				if action.Form || action.Command == nil {
					continue
				}
				if _, _, err := c.Apply(action.Command); fmt.Sprint(err) != fmt.Sprint(action.Barred) {
					t.Errorf("%s, step %d: %#v is shown as barred by %v, and is refused with %v", mission, step, action.Command, action.Barred, err)
				}
			}
		}
	}
}
