package floorplan_test

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"rangerbook/core/campaign"
	"rangerbook/core/printout"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/rangers/floorplan"
	"rangerbook/ui/screen/screentest"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

const mission = "burning-light"

// visit is a player in front of the map.
type visit struct {
	*screentest.Player
	t       *testing.T
	host    *screentest.Host
	pane    *floorplan.Pane
	entered string
}

type page struct {
	*floorplan.Pane
	host *screentest.Host
}

func (p page) Refresh() { p.Show(p.host.View().Rangers().Missions().Survey(mission)) }

func newVisit(t *testing.T) *visit {
	v := &visit{t: t, host: screentest.NewHost(t, shelftest.Rangers(t, camp.CreateRanger{Build: catalog.Build{Name: "Mira"}}))}
	v.pane = floorplan.New(v.host, func(id string) { v.entered = id })
	v.Player = v.host.Show(page{v.pane, v.host})
	return v
}

// explore records a room on paper, with the notes that were read there.
func (v *visit) explore(room string, notes ...int) {
	l := v.host.Ledger
	shelftest.Do(v.t, l, play.Record{GameChoice: play.GameChoice{Scenario: room}, Notes: notes})
	shelftest.SettleByHand(v.t, l)
	v.host.Refresh()
}

func TestAnOpenRoomShowsItsNeedsAndCanBeEntered(t *testing.T) {
	v := newVisit(t)
	v.Sees("Pick A, B or C", "levels 5 to 15")
	v.Fits(screentest.ScreenSize)
	v.Shot("convent-start")
	v.Tap("Gatehouse")
	v.Sees("3' wide and 2' deep", "1 ogre")
	v.Tap("Enter")
	if v.entered != "the-gatehouse" {
		t.Errorf("entered %q", v.entered)
	}
}

func TestARoomOutOfReachSaysWhichRoomLeadsThere(t *testing.T) {
	v := newVisit(t)
	v.Tap("Dormitory")
	v.Sees("The Dormitory is reached only through The Hospital.")
	v.SeesNo("Enter The")
}

func TestRoomsArePickedByLetterByArrowAndByTheirFloor(t *testing.T) {
	v := newVisit(t)
	v.Type("e")
	v.Sees("The Herb Store is reached only")

	v.Window().Canvas().FocusNext()
	plan := v.Window().Canvas().Focused().(widgets.Focuser)
	v.Press(fyne.KeyRight, fyne.KeyReturn, fyne.KeyReturn)
	if v.entered != "the-ruined-chapel" {
		t.Errorf("entered %q", v.entered)
	}

	test.TapAt(plan.(fyne.Tappable), fyne.NewPos(plan.Size().Width*0.6, plan.Size().Height*0.6))
	v.Sees("The Courtyard Out of reach The Ruined Chapel comes first.")
}

func TestTheJournalHoldsOnlyWhatHasBeenRead(t *testing.T) {
	v := newVisit(t)
	v.explore("the-courtyard", 649)
	v.Sees("Note 649", "It was moved", "Go on to A, B, D, E or F")
	for _, letter := range "abcdefgh" {
		v.Type(string(letter))
		v.wantOnly(649)
	}
}

func TestAPinnedNoteComesFirstAndKeepsItsRemark(t *testing.T) {
	v := newVisit(t)
	v.explore("the-gatehouse", 963)
	v.explore("the-courtyard", 989, 649)
	v.explore("the-library", 846)
	v.Tap("Write on note 963")
	v.Fill(0, "Not *paved*, then?")
	v.Tap("Save")
	v.Tap("Pin note 963")
	v.Sees("Not *paved*, then?")
	if text := v.Text(); strings.Index(text, "Note 963") > strings.Index(text, "Note 846") {
		t.Error("the pinned note is not first")
	}
	v.Tap("Hospital")
	v.Shot("convent-under-way")
}

func TestTheSearchIsConfirmedFirstAndLeadsToTheFinale(t *testing.T) {
	v := newVisit(t)
	v.explore("the-courtyard")
	v.Tap("Courtyard")
	v.Tap("Make the final search")
	v.Press(fyne.KeyEscape)
	if v.host.Campaign().Runner().Mission.Searched != "" {
		t.Fatal("the search was made unconfirmed")
	}
	v.Tap("Make the final search")
	v.Tap("Search here")
	v.Sees("Note 383")
	if times := strings.Count(v.Text(), "You drag the fountain"); times != 1 {
		t.Errorf("the note is shown %d times", times)
	}
	v.Shot("convent-searched")
	v.Tap("On to The Final Showdown")
	if v.entered != "the-final-showdown" {
		t.Errorf("entered %q", v.entered)
	}
}

func TestTheRightSearchShowsWhatItIsWorth(t *testing.T) {
	v := newVisit(t)
	v.explore("the-courtyard")
	v.explore("the-herb-store")
	v.Tap("Herb Store")
	v.Tap("Make the final search")
	v.Tap("Search here")
	v.Sees("Note 533", "100 XP")
	v.Shot("convent-found")
	v.Type("e")
	v.Sees("The Herb Store Searched")
}

func TestTheSearchIsMadeByKeyboardAlone(t *testing.T) {
	v := newVisit(t)
	v.explore("the-courtyard")
	v.Type("c")
	v.Press(fyne.KeyReturn)
	v.Sees("Search The Courtyard?")
	v.Press(fyne.KeyReturn, fyne.KeyReturn)
	if v.entered != "the-final-showdown" {
		t.Errorf("entered %q", v.entered)
	}
}

func TestASmallMapStillHasEveryRoomToPick(t *testing.T) {
	v := newVisit(t)
	v.Window().Resize(fyne.NewSize(640, 610))
	v.host.Refresh()
	v.Tap("Courtyard")
	v.Sees("Enter The Courtyard")
	v.Shot("convent-small")
}

func TestTheEighthRoomLeavesOnlyTheSearch(t *testing.T) {
	v := newVisit(t)
	for _, room := range []string{"ruined-chapel", "gatehouse", "courtyard", "hospital", "dormitory", "abbess-quarters", "library", "herb-store"} {
		v.explore("the-" + room)
	}
	v.Sees("Time to search", "8 of 8")
	v.Window().Resize(fyne.NewSize(1820, 990))
	v.host.Refresh()
	v.Shot("convent-large")
}

func TestEnteringCommitsThePartyBeforeTheBriefingShows(t *testing.T) {
	v := newVisit(t)
	v.explore("the-courtyard")
	briefed := func() bool {
		aid := shelftest.Must(printout.Build(v.host.Ledger, printout.AidFor("the-library")))
		return aid.Brief.Briefing == v.host.View().Briefing("the-library")
	}
	if v.Tap("Library"); briefed() {
		t.Error("the briefing prints before the room is entered")
	}
	if v.Tap("Enter The Library"); !briefed() {
		t.Error("the briefing is still withheld")
	}
	for _, away := range []campaign.Command{
		play.EnterRoom{Room: "the-gatehouse"}, play.Search{Room: "the-courtyard"}, play.Begin{GameChoice: play.GameChoice{Scenario: "the-gatehouse"}},
	} {
		if _, err := v.host.Ledger.Do(away); err == nil || !strings.Contains(err.Error(), "has entered The Library") {
			t.Errorf("%s: %v", away.Verb(), err)
		}
	}
	v.explore("the-library")
	shelftest.Do(t, v.host.Ledger, play.EnterRoom{Room: "the-gatehouse"})
}

func TestTheFirstRoomEnteredIsTheNextGame(t *testing.T) {
	v := newVisit(t)
	shelftest.Do(t, v.host.Ledger, play.EnterRoom{Room: "the-courtyard"})
	shelftest.Same(t, "the aid", shelftest.Must(printout.Build(v.host.Ledger, printout.Scenario)).Brief.Title, "The Courtyard")
	shelftest.Same(t, "the paper form", v.host.View().Rangers().LikeliestOnPaper(), "the-courtyard")
}

func TestTheWideJournalSearchesFiltersAndPrints(t *testing.T) {
	v := newVisit(t)
	v.explore("the-gatehouse", 963)
	v.explore("the-courtyard", 989, 649)
	v.explore("the-library", 846)
	shelftest.Do(t, v.host.Ledger, table.Annotate{Note: 963, Remark: "Ask the zebra"})
	v.host.Refresh()
	v.Tap("Open wide")
	v.Fits(screentest.ScreenSize)
	v.Shot("journal-wide")
	v.Fill(0, "ZEBRA")
	v.Sees("Note 963")
	v.SeesNo("Note 846", "Note 649")
	v.Fill(0, "")
	v.pane.TypedRune('d')
	v.Sees("Note 846", "from The Library")
	v.SeesNo("Note 963")
	v.Tap("Every room")
	v.Sees("Note 963")
	v.Tap("Print the journal")
	log := shelftest.Must(printout.Build(v.host.Ledger, printout.What(v.host.Printed))).Log
	if log.Plan == nil || !slices.ContainsFunc(log.Clues, func(c sheet.Clue) bool { return c.Remark == "Ask the zebra" }) {
		t.Errorf("printed %+v", log.Clues)
	}
	v.Tap("Back")
	v.Sees("Where next?")
}

func TestAnExploredRoomsLetterIsClearOfItsCross(t *testing.T) {
	v := newVisit(t)
	v.explore("the-ruined-chapel")
	picture, cross := v.Window().Canvas().Capture(), theme.Colors().Bad
	crossed := func(area image.Rectangle) bool {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if color.NRGBAModel.Convert(picture.At(x, y)) == cross {
					return true
				}
			}
		}
		return false
	}
	letters := slices.DeleteFunc(v.Letterings(), func(line screentest.Lettering) bool { return line.Name != "B" || !crossed(line.Area.Inset(-6)) })
	if v.Shot("convent-crossed"); len(letters) == 0 {
		t.Fatal("no B is crossed off")
	}
	glyph := letters[0].Area
	glyph.Min.Y, glyph.Max.Y = glyph.Min.Y+glyph.Dy()/4, glyph.Max.Y-glyph.Dy()/4
	shelftest.Same(t, "the cross runs through the letter", crossed(glyph), false)
}

func TestTheNextRoomWaitsForTheStepsAfterTheLast(t *testing.T) {
	v := newVisit(t)
	shelftest.Do(t, v.host.Ledger, play.Record{GameChoice: play.GameChoice{Scenario: "the-ruined-chapel"}, Downed: []string{"Mira"}})
	v.host.Refresh()
	v.Type("c")
	v.Sees("The steps after The Ruined Chapel come first.")
}
