package ui

import (
	"cmp"
	"database/sql"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/pack"
	"rangerbook/persistence"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/screen"
)

// form is the way to one of the window's forms, and through it. Its clicks are
// labels between bars; "menu:" marks one that is on a menu.
type form struct {
	name   string // of its draft.Form
	in     setting
	open   string
	back   string // from another screen, if that is not the same way
	choose string
	// typed goes into the first fields. The others are given small numbers.
	typed  []string
	accept string
	shared bool
}

// setting is a campaign, as commands for play. "answer" gives the plainest answers until
// nothing is asked, and "until a pick" until several things may be picked.
type setting struct {
	game     string
	commands []string
}

func (s setting) and(commands ...string) setting {
	return setting{s.game, slices.Concat(s.commands, commands)}
}

var (
	nobody = setting{game: pack.Rangers}
	inCamp = nobody.and(`{"do":"create-ranger","name":"Mira","items":["hand-weapon","bow","quiver"]}`, `{"do":"recruit","type":"archer","name":"Tam","option":"bow"}`)
	inGame = inCamp.and(`{"do":"begin","title":"The Old Mill","enemies":{"gnoll-fighter":2}}`, "answer")
	revolt = setting{game: "splintered-lands"}.and(`{"do":"choose-campaign","campaign":"kobold-revolt"}`,
		`{"do":"found-band","name":"Marsh Rebels","side":"kobolds"}`, `{"do":"found-band","name":"Night Patrol","side":"moonglade"}`,
		`{"do":"enlist","band":"marsh-rebels","type":"kobold-agitator"}`, `{"do":"enlist","band":"marsh-rebels","type":"kobold-spearman","count":6}`,
		`{"do":"enlist","band":"night-patrol","type":"goblin-leader"}`, `{"do":"enlist","band":"night-patrol","type":"werewolf","count":5}`)
	planning = revolt.and(`{"do":"begin-battle"}`, `{"do":"answer","frame":FRAME,"dice":[6]}`)
	mists    = setting{game: "terrors-in-the-mists"}.and(`{"do":"found-band","name":"Reds"}`, `{"do":"found-band","name":"Blues"}`, `{"do":"found-band","name":"Greens"}`,
		`{"do":"enter-model","band":"reds","name":"Otto","role":"leader"}`, `{"do":"enter-model","band":"reds","name":"Pia","role":"hero"}`,
		`{"do":"enter-model","band":"blues","name":"Ulla","role":"leader"}`)
	misty = mists.and(`{"do":"begin-battle","without":["greens"]}`, "answer")
)

var forms = []form{
	{name: "campaign", in: nobody, open: "menu:New campaign", choose: "Other games|Lost in the Fog", accept: "Begin", shared: true},
	{name: "campaign", in: nobody, open: "menu:New campaign", choose: "Later edition", accept: "Begin", shared: true},
	{name: "campaign-name", in: nobody, open: "menu:Campaigns|More|Rename", accept: "Rename", shared: true},
	{name: "export", in: nobody, open: "menu:Export", typed: []string{"sent", "DIR"}, accept: "Export"},
	{name: "path", in: nobody, open: "menu:Import", typed: []string{"DIR"}, accept: "Import", shared: true},
	{name: "second-folder", in: nobody, open: "menu:Backups|Second folder", typed: []string{"DIR/.."}, accept: "Use this folder", shared: true},
	{name: "house-rules", in: nobody, open: "menu:House rules", choose: "Companion rewards|Points if downed +|Points taken off +", accept: "Apply"},
	{name: "note", in: nobody, open: "menu:Write a note", accept: "Add note"},
	{name: "journal", in: nobody, open: "Journal", accept: "Add note"},
	{name: "edit-note", in: nobody.and(`{"do":"note","text":"Rain."}`), open: "Journal|Edit note", accept: "Save"},

	{name: "build", in: nobody, open: "Company", choose: "Abilities|Dash|Ready-made|The Warden", accept: "Create the ranger"},
	{name: "build", in: inCamp, open: "Company|More|Reopen the build", back: "Company", choose: "Fight", accept: "Keep the changes"},
	{name: "veteran", in: nobody, open: "Company|Bring one from paper", back: "Company", choose: "Add abilities|Dash|Close|Add items|Bow|Close", accept: "Enter the ranger"},
	{name: "hire", in: inCamp, open: "Company|Recruit|Conjuror", choose: "One more spell|Swim", accept: "Hire for"},
	{name: "hero-name", in: inCamp, open: "Company|More|Rename", accept: "Rename"},
	{name: "hero-notes", in: inCamp, open: "Company|More|Notes", accept: "Keep"},
	{name: "correction", in: inCamp, open: "Company|Correct|A stat or skill", choose: "Will", accept: "Add the correction"},
	{name: "counts", in: inCamp, open: "Company|Correct|Level", accept: "Keep"},
	{name: "uses", in: inCamp.and(`{"do":"add-item","to":"Mira","item":"sunfire-pendant"}`), open: "Company|Items|Sunfire Pendant|Correct the uses", choose: "Uses -", accept: "Keep"},
	{name: "custom", in: inCamp, open: "Company|Beyond the book|New item", choose: "A version of|Staff|Strikes as magic|Limited uses|A modifier|Will", accept: "Keep"},
	{name: "custom", in: inCamp, open: "Company|Beyond the book|New spell", accept: "Keep"},
	{name: "custom", in: inCamp, open: "Company|Beyond the book|New companion", choose: "Gear|Shield|A trait or tag|Undead|Fight +", accept: "Keep"},
	{name: "custom", in: inCamp, open: "Company|Beyond the book|New archetype", choose: "Build points +|The price of levels", accept: "Keep"},

	{name: "new-mission", in: nobody, open: "Workshop", accept: "Start it", shared: true},
	{name: "challenge", in: inCamp.and(`{"do":"edition","to":"later"}`), open: "Missions", choose: "Giant Rat +", accept: "Begin"},
	{name: "own-scenario", in: inCamp, open: "Missions|Your own", choose: "Turns +|Another objective|XP +|Times +|Limited|Then first aid|Zombie|Zombie", accept: "Begin"},
	{name: "record", in: inCamp, open: "After|Record a game played on paper", choose: "The mission ends here|Zombie|Downed|Hungry", accept: "Record the game"},
	{name: "record", in: inCamp, open: "Missions|Played on paper", choose: "Zombie|Other creatures|Ogre|Treasure", accept: "Record the game"},
	{name: "remark", in: inCamp.and(`{"do":"record","scenario":"the-gatehouse","anyway":true,"notes":[963]}`, "answer"), open: "Missions|Write on note 963", accept: "Save"},
	{name: "enemies", in: inGame, open: "Table|Add", choose: "Zombie|Ogre", accept: "Put them on the table"},
	{name: "label", in: inGame, open: "Table|Gnoll Fighter 1 Health|Label or colour", choose: "Blue", accept: "Keep"},
	{name: "adjust", in: inGame, open: "Table|Gnoll Fighter 1 Health|Change its stats", choose: "Fight +|Health +", accept: "Change it"},
	{name: "wounds", in: inGame, open: "Table|Wound several", choose: "Tam|Gnoll Fighter 2", accept: "-1"},
	{name: "xp", in: inGame, open: "Table|Correct", accept: "Correct"},
	{name: "feat", in: inGame, open: "Table|Mira Health|Jump", choose: "-|Rough ground", accept: "Go on"},
	{name: "attack", in: inGame, open: "Table|Mira|Gnoll Fighter 1", choose: "Shoot|Light cover|Gnoll Fighter 1: Terrain +|Moved first", accept: "Roll for me"},
	{name: "free-roll", in: inGame, open: "Free rolls", choose: "Climb|Against a spell|Bonus +", accept: "Every hero"},
	{name: "free-roll", in: inCamp, open: "Free rolls|Dice", typed: []string{"2d6+1"}, accept: "Roll"},
	{name: "free-roll", in: inGame, open: "Free rolls|Attack", choose: "Bonus 4|Poison|Damage +", accept: "Every enemy"},
	{name: "free-roll", in: inCamp, open: "Free rolls|Cards", choose: "Red|Four suits|2 of Clubs", accept: "Shuffle 14 cards"},
	{name: "free-roll", in: inGame, open: "Free rolls|Timer", choose: "Turns 5|Start again", accept: "Start the timer"},
	{name: "free-roll", in: misty, open: "Free rolls|Condition", choose: "Otto|Turns +", accept: "Lay it on"},
	{name: "answer", in: misty.and(`{"do":"take-out","figure":"otto"}`, `{"do":"take-out","figure":"pia"}`, `{"do":"end-game"}`, "until a pick"), open: "Table", choose: "Otto (Reds)", accept: "Confirm"},

	{name: "band", in: mists, open: "Warbands|New warband", accept: "Create"},
	{name: "band-correction", in: revolt, open: "Warbands|More|Rename or correct", typed: []string{"Bog Rebels", "2", "310"}, accept: "Save"},
	{name: "expansion", in: revolt.and(`{"do":"edit-band","band":"marsh-rebels","vp":20}`), open: "Warbands|Spend 20 VP", choose: "VP -", accept: "Spend"},
	{name: "profile", in: revolt, open: "Warbands|Your own profile", typed: []string{"Bog Toad", "5+", "1", "8", "Amphibious"}, accept: "Add"},
	{name: "figure", in: mists, open: "Warbands|Add a figure", choose: "Henchman", accept: "Save and add another"},
	{name: "figure", in: mists, open: "Warbands|Change|Edit Otto", accept: "Save"},
	{
		name: "advance", in: revolt.and(`{"do":"edit-model","model":"kobold-agitator-1","xp":3}`), open: "Warbands|Kobold Agitator 1|Advance",
		choose: "A special rule", typed: []string{"Stealth", "3", "0"}, accept: "Advance",
	},
	{name: "hand-over", in: misty.and(`{"do":"add-enemy","type":"chaos-spawn"}`, "answer", `{"do":"place","figure":"chaos-spawn-1","to":"down"}`, `{"do":"answer","frame":FRAME}`, `{"do":"answer","frame":FRAME,"picks":["otto"]}`, "answer", `{"do":"end-game"}`, "answer"), open: "Warbands|Change|Hand over", choose: "Nobody", accept: "Hand over"},
	{name: "list", in: mists, open: "Warbands|Paste a list", typed: []string{"3 Lads"}, accept: "Add them all"},
	{name: "creature", in: garden, open: "Table|Firejacket: enter its stats", accept: "Save"},
	{name: "next-game", in: mists, open: "Campaign", choose: "Greens", accept: "Begin the game"},
	{name: "strength", in: planning, open: "Table|Plan in secret|Only I am looking", choose: "4", accept: "Roll for strength"},
	{
		name: "orders", in: planning.and(`{"do":"size-up","side":"kobolds","dice":[4]}`), open: "Table|Plan in secret|Only I am looking",
		choose: "Guard|Kobold Spearman 1", accept: "Seal the orders",
	},
	{name: "revive", in: inCamp.and(`{"do":"record","title":"The Ford"}`, "answer", `{"do":"mark-dead","hero":"Tam"}`), open: "Journal|Growth and the fallen|Bring back Tam", choose: "Lost Toes", accept: "Put it right"},
	{name: "missed-death", in: inCamp.and(`{"do":"record","title":"The Ford"}`, "answer", `{"do":"record","title":"The Mill"}`, "answer"), open: "Company|More|Died in an earlier game", choose: "Game -", accept: "Mark as dead"},
	{name: "ending", in: misty.and(`{"do":"end-game"}`, "answer"), open: "Campaign|End the campaign", accept: "End it"},
}

func (s setting) folder(t testing.TB) *persistence.Folder {
	t.Helper()
	folder := shelftest.Folder(t)
	l := shelftest.Campaign(t, folder, "Watch", s.game)
	for _, line := range s.commands {
		if p := l.Campaign().Runner().Prompt(); p != nil {
			line = strings.ReplaceAll(line, "FRAME", strconv.Itoa(p.Frame))
		}
		if strings.HasPrefix(line, "{") {
			shelftest.Do(t, l, shelftest.Must(campaign.DecodeCommand([]byte(line))))
			continue
		}
		for p := l.Campaign().Runner().Prompt(); p != nil && (line == "answer" || p.Max < 2); p = l.Campaign().Runner().Prompt() {
			shelftest.Do(t, l, bot.Plainest(p))
		}
	}
	return folder
}

func (s *sitting) clicks(labels string) {
	s.t.Helper()
	for label := range strings.FieldsFuncSeq(labels, func(r rune) bool { return r == '|' }) {
		if item, onMenu := strings.CutPrefix(label, "menu:"); onMenu {
			s.menu(item)
		} else {
			s.Tap(label)
		}
	}
}

func (s *sitting) escape() {
	for s.window.window.Canvas().Overlays().Top() != nil {
		s.Press(fyne.KeyEscape)
	}
}

func (s *sitting) holds(when string, want []string) {
	s.t.Helper()
	got := s.Entries()
	at := 0
	for at < min(len(got), len(want)) && got[at] == want[at] {
		at++
	}
	if from := max(0, at-5); !slices.Equal(got, want) {
		s.t.Fatalf("%s the form reads %q, not %q", when, got[from:min(at+10, len(got))], want[from:min(at+10, len(want))])
	}
}

// storedDrafts names the forms that have a draft in the database.
func (s *sitting) storedDrafts() (names []string) {
	db := shelftest.Must(sql.Open("sqlite", filepath.Join(s.folder.Dir(), "rangerbook.db")))
	defer db.Close()
	rows := shelftest.Must(db.Query(`SELECT key FROM settings WHERE key LIKE 'draft/%'`))
	for rows.Next() {
		var key string
		shelftest.OK(s.t, rows.Scan(&key))
		names = append(names, strings.Split(key, "/")[2])
	}
	return names
}

func TestEveryFormKeepsItsDraftUntilItIsAccepted(t *testing.T) {
	for _, f := range forms {
		t.Run(f.name, func(t *testing.T) {
			folder := f.in.folder(t)
			s := sit(t, folder)
			own, steps := s.ledger, s.ledger.Position()
			twin := shelftest.Must(folder.Shelf.Duplicate(own.ID()))
			s.clicks(f.open)
			s.SeesNo("draft")
			blank := s.Entries()
			s.clicks(f.choose)
			for i := range s.Fields() {
				text := strconv.Itoa(2 + i%2)
				if i < len(f.typed) {
					text = strings.ReplaceAll(f.typed[i], "DIR", folder.Dir())
				}
				s.Fill(i, text)
			}
			filled := s.Entries()
			if slices.Equal(filled, blank) {
				t.Fatal("nothing was entered")
			}

			s.escape()
			s.clicks("Reference|" + cmp.Or(f.back, f.open))
			s.holds("after Escape and another screen", filled)

			s.escape()
			s.Enter(twin, screen.Route{Page: screen.Camp})
			s.clicks(f.open)
			if !f.shared {
				s.SeesNo("draft")
			}
			s.escape()
			s.Enter(own, screen.Route{Page: screen.Camp})

			s = sit(t, shelftest.Open(t, folder.Dir()))
			s.clicks("Reference|" + f.open)
			s.Sees("Your draft is as you left it.")
			s.holds("after a restart", filled)
			s.Shot("draft-" + f.name)
			s.Tap("Start afresh")
			s.holds("started afresh,", blank)
			s.Tap("Use my draft")
			s.holds("taken back,", filled)
			shelftest.Same(t, "steps", s.ledger.Position(), steps)
			if stored := s.storedDrafts(); !slices.Equal(stored, []string{f.name}) {
				t.Fatalf("drafts are stored for %q", stored)
			}

			s.Tap(f.accept)
			s.Wait()
			if slices.Contains(s.storedDrafts(), f.name) {
				t.Errorf("the draft outlived the form: %s", s.Text())
			}
		})
	}
}

var (
	makesInput  = regexp.MustCompile(`\.New(Field|TextArea|PathField|Stepper|Counts|Numbers)\(`)
	makesDialog = regexp.MustCompile(`widgets\.(Form|NewDialog)\(`)
	excuse      = regexp.MustCompile(`// (No draft:|Drafted by)`)
	namesForm   = regexp.MustCompile(`draft\.Form\{\s*Name: +"([^"]+)"`)
)

func TestNoFormIsLeftOut(t *testing.T) {
	shelftest.OK(t, filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") || filepath.Dir(path) == "draft" {
			return err
		}
		source := string(shelftest.Must(os.ReadFile(path)))
		for _, named := range namesForm.FindAllStringSubmatch(source, -1) {
			if named[1] != "next-row" && !slices.ContainsFunc(forms, func(f form) bool { return f.name == named[1] }) { // workshop_test.go has that one
				t.Errorf("%s: add the form %q to the list in forms_test.go", path, named[1])
			}
		}
		for function := range strings.SplitSeq(source, "\nfunc ") {
			kept := strings.Contains(source, `"rangerbook/ui/draft"`)
			if makesDialog.MatchString(function) {
				kept = strings.Contains(function, ".Keep(")
			}
			if name, _, _ := strings.Cut(function, "\n"); makesInput.MatchString(function) && !kept && !excuse.MatchString(function) {
				t.Errorf("%s: %s takes entries: give it a draft, or a comment that matches %q", path, name, excuse)
			}
		}
		return nil
	}))
}
