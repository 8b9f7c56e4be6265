package table

import (
	"fmt"
	"maps"
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/campaign"
	"rangerbook/core/printout"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

func (t *tabletop) showMore(under fyne.CanvasObject) {
	item := func(title, detail string, icon theme.Icon, do func()) widgets.Action {
		return widgets.Action{Choice: widgets.Choice{Title: title, Detail: detail, Icon: icon}, Do: do}
	}
	do := func(command campaign.Command) func() { return func() { _ = t.host.Do(command) } }
	widgets.Menu(under,
		item("Briefing and set-up", "", theme.IconMissions, t.showBriefing),
		item("Print the scenario aid", "", theme.IconPrint, func() { t.host.Print(string(printout.Scenario)) }),
		item("Draw a card out of turn", "", theme.IconCard, do(table.ExtraCard{})),
		item("End the game now", "Keys: N is the next phase, E ends the turn.", theme.IconAfter, do(table.EndGame{})))
}

func (t *tabletop) showBriefing() {
	s, briefing := t.session(), play.NewBriefing()
	briefing.Set(s.Guide.Brief(s.Run.Def()))
	widgets.NewDialog(t.host.Window(), s.Run.Def().Title, 900, briefing).Open()
}

func (t *tabletop) addEnemies() {
	s := t.session()
	expected, others := s.Table.Bestiary(s.Run.Def())
	counts := play.NewCounts(200)
	counts.Set(play.Creatures(slices.Concat(expected, others)))
	dialog := widgets.NewDialog(t.host.Window(), "Add enemies", 720, counts)
	dialog.Submit("Put them on the table", func() error {
		wanted := counts.Counts()
		for _, id := range slices.Sorted(maps.Keys(wanted)) {
			if err := t.host.Do(table.AddEnemies{Profile: id, Count: wanted[id]}); err != nil {
				return err
			}
		}
		return nil
	})
	t.host.Drafts().Keep(dialog, draft.Form{Name: "enemies", Of: thisGame(t.host), Parts: draft.Parts{"counts": counts.Part()}})
	dialog.Open()
}

func (t *tabletop) offTable() []*scenario.Figure {
	places := []sheet.Place{sheet.Down, sheet.Gone, sheet.Exited, sheet.Waiting}
	return t.session().Run.Query().Matching(&script.Filter{Who: script.Enemies, Places: places}, scenario.Context{})
}

func (t *tabletop) showFallen() {
	var actions []widgets.Action
	for _, f := range t.offTable() {
		actions = append(actions, widgets.Action{
			Choice: widgets.Choice{Title: "Put back " + f.Name, Note: f.Place.InWords()},
			Do:     func() { _ = t.host.Do(table.MoveFigure{Figure: f.ID, To: sheet.OnTable}) },
		})
	}
	widgets.Menu(t.fallen, actions...)
}

func (t *tabletop) correctXP() {
	amount, reason := widgets.NewField("5, or -5"), widgets.NewField("What it is for")
	dialog := widgets.Form(t.host.Window(), "Correct the XP", "Correct", func() error {
		by, err := play.WholeNumber("XP", amount.Text)
		if err != nil {
			return err
		}
		return t.host.Do(table.CorrectXP{By: by, Reason: reason.Text})
	}, widgets.Labelled("XP to add or take away", amount), widgets.Labelled("Reason", reason))
	t.host.Drafts().Keep(dialog, draft.Form{Name: "xp", Of: thisGame(t.host), Parts: draft.Parts{"amount": draft.Text(amount), "reason": draft.Text(reason)}})
}

func (t *tabletop) claim() {
	open := t.session().Run.Tally().Unclaimed()
	tiles := paint.Spaced(paint.Tight, widgets.Muted(fmt.Sprintf("The app books these as they happen. %d can be claimed by hand.", len(open))))
	dialog := widgets.NewDialog(t.host.Window(), "Claim an objective", 480, tiles)
	for _, award := range open {
		tiles.Add(widgets.TileFor(claimChoice(award), func() {
			if t.host.Do(table.Claim{Award: award.ID}) == nil {
				dialog.Close()
			}
		}))
	}
	dialog.Open()
}

// thisGame is the subject of a draft that is of no use once the game is over.
func thisGame(host screen.Host) string {
	s := host.Campaign().Rangers()
	return fmt.Sprint(s.Company.Career.Games, "/", s.Run.Def().Title)
}

// thisTurn is the subject of a draft about where figures stand, which holds for a turn at most.
func thisTurn(host screen.Host, about ...string) string {
	return fmt.Sprint(thisGame(host), "/", host.Campaign().Runner().Game.Turn, about)
}
