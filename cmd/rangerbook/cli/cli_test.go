package cli

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "rangerbook/persistence/shelftest"
)

const company = `{"do":"create-ranger","name":"Mira","stats":["fight","health"],"abilities":["dash","parry","focus"],"spells":["heal"],"points":{"skills":1,"recruitment":3},"skills":{"track":1,"stealth":1,"perception":1,"survival":1,"climb":1,"swim":1,"leadership":1,"pick-lock":1},"items":["hand-weapon","bow","quiver","light-armour","rope"]}
{"do":"recruit","ranger":"Mira","type":"archer","name":"Tam","option":"bow","skill":"stealth"}
{"do":"note","text":"Bring the gnolls next week."}
`

// terminal runs command lines on one data folder.
type terminal struct {
	testing.TB
	dir    string
	window func(Launch) error
}

func newTerminal(t testing.TB) terminal { return terminal{TB: t, dir: t.TempDir()} }

// withCompany has a campaign "Test" with Mira and Tam in it.
func withCompany(t testing.TB) terminal {
	term := newTerminal(t)
	term.ok("new", "Test")
	term.feed(company, "play", "Test")
	return term
}

func (t terminal) run(input string, args ...string) (out, errOut string, status int) {
	var stdout, stderr strings.Builder
	status = Run(append([]string{"--data", t.dir}, args...), Env{strings.NewReader(input), &stdout, &stderr, t.window})
	return stdout.String(), stderr.String(), status
}

func (t terminal) feed(input string, args ...string) string {
	t.Helper()
	out, errOut, status := t.run(input, args...)
	if status != 0 {
		t.Fatalf("%v: status %d: %s", args, status, errOut)
	}
	return out
}

func (t terminal) ok(args ...string) string {
	t.Helper()
	return t.feed("", args...)
}

func (t terminal) fails(words string, args ...string) {
	t.Helper()
	out, errOut, status := t.run("", args...)
	Same(t, "the status", status, 1)
	Same(t, "standard output", out, "")
	says(t, errOut, words)
}

func says(t testing.TB, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Fatalf("%q is missing from:\n%s", phrase, text)
		}
	}
}

func TestAMistypedCommandLineSaysWhyAndMakesNoFolder(t *testing.T) {
	term := terminal{TB: t, dir: filepath.Join(t.TempDir(), "data")}
	term.fails(`no subcommand "shwo"`, "shwo")
	term.fails("usage: rangerbook new NAME", "new")
	term.fails("needs quotes", "new", "Two", "Words")
	term.fails("must come before", "list", "--data", "elsewhere")
	term.fails("with -o", "export", "Test")
	term.fails("with -o", "print", "Test", "-o", "-")
	term.fails("pack check [DIR-OR-ZIP], or rangerbook pack install", "pack")
	says(t, term.ok("show", "--help"), "pack check [DIR-OR-ZIP]")
	_, err := os.Stat(term.dir)
	Same(t, "no folder was made", errors.Is(err, os.ErrNotExist), true)
}

func TestCampaignsAreCreatedRenamedCopiedDeletedAndBroughtBack(t *testing.T) {
	term := newTerminal(t)
	term.ok("new", "--", "-Zoë-")
	term.fails("already has that name", "new", "--", "-ZOË-")
	term.fails("choose from", "new", "Other", "--game", "chess")
	term.ok("rename", "--", "-zoë-", "Watch")
	says(t, term.ok("duplicate", "watch"), "Watch (2)")
	term.ok("delete", "Watch")
	Same(t, "the lists", term.ok("list")+term.ok("list", "--deleted"), "Watch (2)\nWatch\n")
	term.fails(`no campaign called “Watch”`, "show", "Watch")
	term.ok("undelete", "Watch")
	Same(t, "the deleted", term.ok("list", "--deleted"), "")
}

func TestShowGivesTheSameBytesForTheSameState(t *testing.T) {
	term, elsewhere := withCompany(t), newTerminal(t)
	file := filepath.Join(t.TempDir(), "test.rangerbook")
	term.ok("export", "Test", "-o", file, "--history")
	elsewhere.ok("import", file)
	elsewhere.feed(`{"do":"undo"}`+"\n"+`{"do":"undo"}`+"\n"+`{"do":"go-to","step":3}`, "play", "Test")
	for _, args := range [][]string{{"show", "Test"}, {"show", "--json", "Test"}, {"journal", "Test"}} {
		Same(t, args[0], elsewhere.ok(args...), term.ok(args...))
	}
	says(t, term.ok("show", "Test"), "Fight +3", "Health 19", "Tam")
	says(t, term.ok("import", file), `added as “Test (2)”`)
}

func TestShowGivesTheTableAndKeepsTheDiceSecret(t *testing.T) {
	term := withCompany(t)
	term.feed(`{"do":"begin","scenario":"the-deserted-village"}`, "play", "Test")
	says(t, term.ok("show", "Test"), "The Deserted Village: setting up", "Health 19 of 19", "To answer: frame")
	shown := term.ok("show", "Test", "--json")
	says(t, shown, `"prompt"`, `"table"`)
	for _, secret := range []string{`"seed"`, `"pending"`, `"counters"`} {
		Same(t, secret, strings.Contains(shown, secret), false)
	}
}

func TestShowSaysWhatIsNextInAnotherGame(t *testing.T) {
	term := newTerminal(t)
	term.ok("new", "Fog", "--game", "lost-in-the-fog")
	says(t, term.ok("show", "Fog"), "Next: Lost in the Fog")
}

func TestTheJournalCannotSteerTheTerminal(t *testing.T) {
	term := withCompany(t)
	Tamper(t, term.dir, `UPDATE lines SET text = char(27) || '[2J 100%s' WHERE kind = 'note'`)
	says(t, term.ok("journal", "Test"), "Note: \ufffd[2J 100%s")
}

func TestTheSampleHasAStoryAndPrintsInEveryWay(t *testing.T) {
	term := newTerminal(t)
	term.ok("sample")
	says(t, term.ok("journal", "Sample"), "The Deserted Village")
	for _, what := range []string{"sheet", "blank", "cards", "scenario", "chronicle"} {
		path := filepath.Join(t.TempDir(), what+".pdf")
		term.ok("print", "Sample", "-o", path, "--what", what, "--paper", "letter")
		says(t, string(Must(os.ReadFile(path))), "%PDF", "612.00 792.00")
	}
}

func TestARefusedPrintLeavesTheOldFile(t *testing.T) {
	term, path := newTerminal(t), filepath.Join(t.TempDir(), "old.pdf")
	OK(t, os.WriteFile(path, []byte("old"), 0o600))
	term.ok("new", "Empty")
	term.fails("no ranger", "print", "Empty", "-o", path)
	term.fails("a3", "print", "Empty", "-o", path, "--what", "blank", "--paper", "a3")
	Same(t, "the file", string(Must(os.ReadFile(path))), "old")
}

func TestARangerVisitsAnotherCampaign(t *testing.T) {
	term, file := withCompany(t), filepath.Join(t.TempDir(), "mira.rangerbook")
	term.ok("export", "Test", "--ranger", "mira", "-o", file)
	term.ok("new", "Friend")
	term.ok("import", file, "--into", "Friend")
	says(t, term.ok("show", "Friend"), "Mira", "Tam")
	says(t, term.ok("import", file, "--into", "Friend"), "already here")
	term.feed(`{"do":"hero-notes","hero":"Mira","text":"Ours"}`, "play", "Test")
	term.feed(`{"do":"hero-notes","hero":"Mira","text":"Theirs"}`+"\n"+`{"do":"set-counts","hero":"Mira","xp":27}`, "play", "Friend")
	term.ok("export", "Friend", "--ranger", "mira", "-o", file)
	term.fails(`Here: "Ours". In the file: "Theirs"`, "import", file, "--into", "Test")
	says(t, term.ok("import", file, "--into", "Test", "--keep", "file"), "XP from 0 to 27", "new notes")
	term.ok("import", file, "--into", "Friend", "--copy")
	says(t, term.ok("show", "Friend"), "Mira 2")
}

func TestTheEditionIsChosenAtTheStartAndTravelsWithARanger(t *testing.T) {
	term, file := newTerminal(t), filepath.Join(t.TempDir(), "mira.rangerbook")
	term.fails("choose from first, later", "new", "Test", "--rules", "third")
	term.fails("only one edition", "new", "Test", "--rules", "later", "--game", "lost-colossus")
	term.ok("new", "Test", "--rules", "Later")
	term.feed(`{"do":"create-ranger","name":"Mira","spells":["fireball"],"items":["wand"]}`, "play", "Test")
	term.ok("export", "Test", "--ranger", "mira", "-o", file)
	term.ok("import", file)
	says(t, term.ok("show", "Mira", "--json"), `"later"`, "Fireball")
	term.ok("new", "Friend", "--rules", "first")
	says(t, term.ok("import", file, "--into", "Friend"), "Later edition")
	says(t, term.ok("show", "Friend"), "Fireball", "Wand")
}

func TestPacksAreCheckedAndInstalled(t *testing.T) {
	const example = "../../../docs/example-pack"
	term := withCompany(t)
	says(t, term.ok("pack", "check"), "The Deserted Village", "The Last Stand")
	says(t, term.ok("pack", "check", example), "Withy Ford")
	term.fails("no pack.toml", "pack", "check", t.TempDir())
	term.ok("pack", "install", "Test", example+"/pack.toml")
	says(t, term.feed(`{"do":"begin","scenario":"withy-ford"}`, "play", "Test"), "Withy Ford")
}

func TestADamagedDatabaseIsRescuedFromItsBackup(t *testing.T) {
	term := withCompany(t)
	before := term.ok("show", "Test")
	OK(t, os.WriteFile(filepath.Join(term.dir, "rangerbook.db"), []byte(strings.Repeat("rubbish", 999)), 0o600))
	out, errOut, _ := term.run("", "show", "Test")
	Same(t, "the campaign", out, before)
	says(t, errOut, "damaged-", "“Test” is back at step", "rangerbook restore")
	says(t, term.ok("backups"), " 1  ", "Test  (before the damage)")
	says(t, term.ok("restore"), "“Test (2)”")
	out, errOut, _ = term.run("", "show", "Test")
	Same(t, "the campaign, with no more notice", out+errOut, before)
}

func TestABackupIsRestoredByTheNumberThatIsListed(t *testing.T) {
	term := withCompany(t)
	term.ok("rename", "Test", "Watch")
	says(t, term.ok("backups", "watch"), " 1  ", "Watch, 3 steps\n 2  ", "Test, 3 steps\n 3  ", "Test, 0 steps")
	says(t, term.ok("restore", "Watch", "--backup", "3"), "“Test”")
	Same(t, "its journal", strings.Contains(term.ok("journal", "Test"), "gnolls"), false)
	term.fails("numbered 1 to", "restore", "--backup", "99")
	term.fails("no backup holds", "restore", "Nobody")
}

func TestASecondFolderThatIsAwayIsOnlyANotice(t *testing.T) {
	term, stick := withCompany(t), filepath.Join(t.TempDir(), "stick")
	term.fails("no such folder", "second-folder", stick)
	term.fails("outside the data folder", "second-folder", term.dir)
	OK(t, os.Mkdir(stick, 0o700))
	says(t, term.ok("second-folder", stick), "also copied to "+stick)

	OK(t, os.Rename(stick, stick+"-away"))
	_, errOut, status := term.run(`{"do":"note","text":"While it was away."}`, "play", "Test")
	Same(t, "the status", status, 0)
	says(t, errOut, stick, "is not there")
	OK(t, os.Rename(stick+"-away", stick))
	term.ok("list")
	says(t, term.ok("second-folder", "--off"), "no second backup folder")

	elsewhere := newTerminal(t)
	elsewhere.ok("second-folder", stick)
	elsewhere.ok("restore")
	says(t, elsewhere.ok("journal", "Test"), "While it was away.")
}

func TestADamagedCampaignOffersItsBackup(t *testing.T) {
	term := withCompany(t)
	before := term.ok("show", "Test")
	Tamper(t, term.dir, `UPDATE campaigns SET state = ''`)
	term.fails(`rangerbook restore "Test"`, "show", "Test")
	term.ok("restore", "Test")
	Same(t, "the campaign", term.ok("show", "Test"), before)
}

func TestNoDisplayIsAMessage(t *testing.T) {
	t.Setenv("DISPLAY", "nowhere")
	term := newTerminal(t)
	term.window = func(Launch) error { panic("NotInitialized: The GLFW library is not initialized") }
	term.fails("no display")
}

func TestAFileOpensInTheWindow(t *testing.T) {
	t.Setenv("DISPLAY", "nowhere")
	term, path := withCompany(t), filepath.Join(t.TempDir(), "Zoé's Watch.RANGERBOOK")
	var opened []string
	term.window = func(launch Launch) error {
		opened = append(opened, launch.Files...)
		return nil
	}
	term.fails(path+" cannot be opened", path)
	term.ok("export", "Test", "-o", path)
	term.ok(path)
	term.ok("import", path)
	term.fails("no subcommand", "notes.txt")
	Same(t, "the files opened", strings.Join(opened, ", "), path)
}

func TestTheWindowOpensHoweverAMacStartsIt(t *testing.T) {
	t.Setenv("DISPLAY", "nowhere")
	term := newTerminal(t)
	var launches []Launch
	term.window = func(launch Launch) error {
		launches = append(launches, launch)
		return nil
	}
	term.ok("-psn_0_12331970")
	Same(t, "the files of a first start", len(launches[0].Files), 0)

	t.Chdir(t.TempDir())
	OK(t, os.WriteFile("watch.rangerbook", nil, 0o600))
	term.ok("watch.rangerbook")
	Same(t, "a file's path, for another working folder", launches[1].Files[0], filepath.Join(Must(os.Getwd()), "watch.rangerbook"))
}

func TestAPanicLeavesALogAndTheCampaignReopens(t *testing.T) {
	t.Setenv("DISPLAY", "nowhere")
	term := withCompany(t)
	term.window = func(Launch) error { panic("out of gnolls") }
	term.fails(filepath.Join(term.dir, "crash.log"))
	says(t, string(Must(os.ReadFile(filepath.Join(term.dir, "crash.log")))), "out of gnolls", "cli_test.go")
	says(t, term.ok("show", "Test"), "Mira")
}
