package ui

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/pack"
	"rangerbook/persistence"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/invite"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/screen/screentest"
	"rangerbook/ui/theme"
)

// sitting is a player at the whole window.
type sitting struct {
	*screentest.Player
	*window
	t      testing.TB
	viewer *viewer
}

// Campaign is the state, which only tests may read.
func (s *sitting) Campaign() *campaign.Campaign { return s.ledger.Campaign() }

// viewer is an app that keeps what it was asked to open.
type viewer struct {
	fyne.App
	opened []string
}

func (v *viewer) OpenURL(u *url.URL) error {
	path := u.Path
	if filepath.VolumeName(path[1:]) != "" {
		path = path[1:] // a drive letter
	}
	v.opened = append(v.opened, path)
	return nil
}

func sit(t testing.TB, folder *persistence.Folder) *sitting {
	return sitOn(t, folder, invite.Network{})
}

func sitOn(t testing.TB, folder *persistence.Folder, network invite.Network) *sitting {
	app := &viewer{App: screentest.NewApp(t)}
	fyne.SetCurrentApp(app)
	w := newWindow(app, folder, network)
	return &sitting{screentest.Watch(t, w.window), w, t, app}
}

// played is a folder with one campaign, which a bot has played until done.
func played(t testing.TB, done func(bot.Move) bool) *persistence.Folder {
	folder := shelftest.Folder(t)
	draft, err := folder.Shelf.Rehearse("The Long Watch", pack.Rangers, 3)
	if err != nil {
		t.Fatal(err)
	}
	_, err = bot.New(3, 2).PlayUntil(draft.Campaign(), func(move bot.Move) bool {
		if _, err := draft.Do(move.Command); err != nil {
			t.Fatal(err)
		}
		return done(move)
	})
	if err == nil {
		_, err = folder.Shelf.Add(draft.Archive())
	}
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

func oneGame(move bot.Move) bool { return len(move.Step.Reports) > 0 }

func firstRanger(bot.Move) bool { return true }

func empty(t testing.TB) *persistence.Folder {
	folder := shelftest.Folder(t)
	shelftest.Campaign(t, folder, "Watch", pack.Rangers)
	return folder
}

func (s *sitting) menu(label string) {
	s.t.Helper()
	for _, menu := range s.window.window.MainMenu().Items {
		for _, item := range menu.Items {
			if strings.TrimSuffix(item.Label, "…") == label {
				item.Action()
				return
			}
		}
	}
	s.t.Fatalf("no menu has %q", label)
}

// awaits lets time pass until some work in the background has put a phrase on show.
func (s *sitting) awaits(phrase string) {
	s.t.Helper()
	for start := time.Now(); !strings.Contains(s.Text(), phrase) && time.Since(start) < time.Minute; {
		s.Wait()
	}
	s.Sees(phrase)
}

func (s *sitting) note(text string) {
	s.t.Helper()
	s.menu("Write a note")
	s.Type(text)
	s.Tap("Add note")
}

func TestFirstStartWelcomesAndLaterOnesResume(t *testing.T) {
	folder := shelftest.Folder(t)
	s := sit(t, folder)
	s.Sees("New campaign", "Open the sample", "Import")
	s.menu("Print")
	s.Sees("Start or open a campaign first.")
	s.Press(fyne.KeyReturn)
	s.Type("Lorenthia")
	s.Press(fyne.KeyReturn)
	s.Tap("Journal")

	s = sit(t, shelftest.Open(t, folder.Dir()))
	s.Sees("Lorenthia", "Growth and the fallen")
}

func TestUndoAndRedoNameTheirStep(t *testing.T) {
	s := sit(t, empty(t))
	s.Tap("Journal")
	s.note("Bring the gnolls.")
	s.Sees("Bring the gnolls.")
	s.Tap("Undo: Write a note")
	s.SeesNo("Bring the gnolls.")
	s.Tap("Redo: Write a note")
	s.Sees("Bring the gnolls.")
}

func TestUndoWhileTypingLeavesTheCampaignAlone(t *testing.T) {
	s := sit(t, empty(t))
	s.note("Kept.")
	s.Tap("Journal")
	s.Fill(0, "")
	s.Type("half a thought")
	s.menu("Undo")
	s.Sees("Kept.")
	s.SeesNo("half a thought")
}

func TestRefusalShowsInTheDialogOrOverTheScreen(t *testing.T) {
	s := sit(t, empty(t))
	s.note(" ")
	s.Sees("Write a note", "The note is empty.")
	s.Press(fyne.KeyEscape)
	s.Tap("Journal")
	s.Tap("Add note")
	s.Sees("The note is empty.")
}

func TestStepsFromAnotherProcessAppear(t *testing.T) {
	folder := empty(t)
	s := sit(t, folder)
	s.Tap("Journal")
	other, err := shelftest.Open(t, folder.Dir()).Shelf.Open(s.ledger.ID())
	if err != nil {
		t.Fatal(err)
	}
	shelftest.Do(t, other, campaign.Note{Text: "From the command line."})
	s.catchUp()
	s.Sees("From the command line.")
}

func TestPendingPromptShowsOnEveryScreen(t *testing.T) {
	s := sit(t, played(t, func(move bot.Move) bool { return move.Next.Runner().Prompt() != nil }))
	title := s.Campaign().Runner().Prompt().Title
	for _, stop := range s.stops() {
		s.Tap(stop.label)
		s.Sees(title, "By hand")
	}
	before := s.ledger.Position()
	s.Tap("By hand")
	s.Tap("Resolve by hand")
	if s.ledger.Position() != before+1 {
		t.Error("the answer was not saved")
	}
}

func TestEveryScreenFitsTheSmallestWindow(t *testing.T) {
	s := sit(t, played(t, oneGame))
	if err := s.folder.Shelf.Rename(s.ledger.ID(), strings.Repeat("W", 80)); err != nil {
		t.Fatal(err)
	}
	s.catchUp()
	for _, stop := range s.stops() {
		s.Tap(stop.label)
		s.Fits(leastSize)
		if need := s.stage.MinSize(); need.Width > screentest.ScreenSize.Width || need.Height > screentest.ScreenSize.Height {
			t.Errorf("%s needs %v", stop.label, need)
		}
		s.Shot(string(stop.page))
	}
}

func TestEscapeLeavesTheReferenceForTheScreenBefore(t *testing.T) {
	s := sit(t, empty(t))
	s.Tap("Journal")
	s.menu("Reference")
	s.Type("HÉAL")
	s.Sees("SPELL · PAGE")
	s.Press(fyne.KeyEscape)
	s.Sees("Growth and the fallen")
}

func TestTheReferenceTakesTypingFromItsFirstVisit(t *testing.T) {
	s := sit(t, empty(t))
	s.Tap("Reference")
	on := s.window.window.Canvas()
	shelftest.Same(t, "the box has the keyboard", on.Focused() != nil, true)
	on.Unfocus()
	s.Type("rope")
	s.Sees("ITEM · PAGE")
	s.SeesNo("Stat or skill")
}

func TestPrintingWritesAFileAndSaysWhere(t *testing.T) {
	s := sit(t, played(t, firstRanger))
	s.Tap("Print the sheets")
	s.Sees("Ready to print")
	s.seesPath("Sheets.pdf")
	if len(s.viewer.opened) != 1 {
		t.Fatalf("opened %q", s.viewer.opened)
	}
	if pdf, err := os.ReadFile(s.viewer.opened[0]); err != nil || !strings.HasPrefix(string(pdf), "%PDF") {
		t.Errorf("%s is no PDF: %v", s.viewer.opened[0], err)
	}
}

func TestPrintingSaysWhatCannotBePrinted(t *testing.T) {
	s := sit(t, empty(t))
	s.note("A wolf 🐺")
	s.Tap("Print")
	s.Sees("There is no ranger to print yet")
	s.Tap("Chronicle")
	s.Sees("Ready to print", "🐺")
}

func TestSettingsSurviveARestart(t *testing.T) {
	folder := empty(t)
	s := sit(t, folder)
	s.Tap("Settings")
	s.Tap("Parchment")
	s.Tap("Largest")
	sit(t, folder)
	if got := fyne.CurrentApp().Settings().Theme(); got != (theme.Theme{Light: true, Zoom: 25}) {
		t.Errorf("the theme is %+v", got)
	}
}

func TestHouseRulesChangeAsOneStep(t *testing.T) {
	s := sit(t, empty(t))
	s.menu("House rules")
	s.Tap("Two-handed")
	s.Tap("Points taken off +")
	s.Shot("house-rules")
	s.Tap("Apply")
	if rules := s.Campaign().Rangers().Company.Rules; rules["two_handed_two_slots"] != 1 || rules["three_ranger_deduction"] != 1 || s.ledger.Position() != 1 {
		t.Errorf("after %d steps the rules are %+v", s.ledger.Position(), rules)
	}
}

// seesPath looks for the end of a path, which may be wrapped at any letter.
func (s *sitting) seesPath(name string) {
	s.t.Helper()
	if !strings.Contains(strings.ReplaceAll(s.Text(), " ", ""), name) {
		s.t.Fatalf("%q is not on show in: %s", name, s.Text())
	}
}

type brokenScreen struct{ content fyne.CanvasObject }

func (b brokenScreen) Content() fyne.CanvasObject { return b.content }
func (brokenScreen) Refresh()                     { panic("a fault") }

func TestFaultInAScreenLeavesALogAndAMessage(t *testing.T) {
	s := sit(t, empty(t))
	s.screens[screen.Journal] = brokenScreen{paint.Column()}
	s.Tap("Journal")
	s.Sees("Something went wrong")
	s.seesPath("crash.log")
	s.Press(fyne.KeyEscape)
	s.Tap("Camp")
	s.Sees("Build a ranger")
}

func TestTextGrowsWithTheWindowUntilASizeIsChosen(t *testing.T) {
	s := sit(t, empty(t))
	zoomAt := func(size fyne.Size) int {
		s.prefs.ApplyTheme(size)
		return fyne.CurrentApp().Settings().Theme().(theme.Theme).Zoom
	}
	big := fyne.NewSize(1920, 1080)
	if small, large := zoomAt(leastSize), zoomAt(big); small != 0 || large <= 0 {
		t.Errorf("zoomed by %d and %d", small, large)
	}
	s.Tap("Settings")
	s.Tap("Normal")
	if zoom := zoomAt(big); zoom != 0 {
		t.Errorf("zoomed by %d", zoom)
	}
}

func TestASearchOfOneKindCanBeWidenedAndCleared(t *testing.T) {
	s := atTheSample(t)
	s.Go(screen.Route{Page: screen.Reference})
	s.Fill(0, "poison")
	s.Tap("Skill")
	s.Sees("Nothing matches")
	s.Tap("Look in all kinds")
	s.Sees("Being Poisoned")
	s.Tap("Clear")
	s.Sees("Creating a Ranger")
}

func TestTheMenusOfferOnlyWhatTheGameHas(t *testing.T) {
	folder := empty(t)
	s := sit(t, folder)
	offered := func() (labels string) {
		for _, menu := range s.window.window.MainMenu().Items[1:3] {
			for _, item := range menu.Items {
				labels += item.Label + "|"
			}
		}
		return labels[strings.Index(labels, "Photos"):]
	}
	rangers, forRangers := s.ledger, offered()
	s.Enter(shelftest.Campaign(t, folder, "Isles", "lost-colossus"), screen.Route{Page: screen.Camp})
	shelftest.Same(t, "in The Lost Colossus", offered(), "Photos…|Settings…|Campaign|Crews|Table|Journal|Reference|")
	s.Enter(rangers, screen.Route{Page: screen.Camp})
	shelftest.Same(t, "back in Rangers", offered(), forRangers)
}
