package pdf_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/edition"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/pdf"
)

// aidOf is a Rangers scenario's aid with its secrets, for a company that has walked to it.
func aidOf(t testing.TB, scenario string) sheet.Document {
	t.Helper()
	p := campaigntest.Start(t, pack.Rangers, 1)
	p.Do(camp.CreateRanger{Build: catalog.Build{Name: "Mira"}}, camp.Recruit{Type: "archer", Name: "Tam", Option: "bow"},
		camp.Recruit{Type: "knight", Name: "Odo"}, camp.Recruit{Type: "recruit", Name: "Nell"},
		play.Begin{GameChoice: play.GameChoice{Scenario: scenario, Anyway: true}})
	brief, err := p.View().NextBrief()
	if err != nil {
		t.Fatal(err)
	}
	book, err := p.View().Playbook(brief)
	if err != nil {
		t.Fatal(err)
	}
	return sheet.Document{Title: "Border Watch", Subject: brief.Title, Brief: &brief, Playbook: book}
}

// keep saves a PDF to look at, if SHOTS names a folder.
func (p printed) keep(t *testing.T, name string) {
	t.Helper()
	if folder := os.Getenv("SHOTS"); folder != "" {
		if err := os.WriteFile(filepath.Join(folder, name+".pdf"), p.bytes, 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func secretsOff(d sheet.Document) sheet.Document {
	book := *d.Playbook
	book.Secrets, d.Playbook = nil, &book
	return d
}

func TestEveryRangersAidFitsOneSheetAndItsCardsAndTablesAnother(t *testing.T) {
	for id := range campaigntest.Start(t, pack.Rangers, 1).Game.Library.Scenarios {
		t.Run(id, func(t *testing.T) {
			whole := aidOf(t, id)
			for _, paper := range papers {
				front, all := printAndRead(t, secretsOff(whole), paper), printAndRead(t, whole, paper)
				all.keep(t, id+"-"+string(paper))
				all.mustBeTidy(t)
				if len(front.pages) > 2 || len(all.pages) > 4 || len(all.replaced) > 0 {
					t.Errorf("%s: %d pages, %d with the cards and tables, and stand-ins for %q", paper, len(front.pages), len(all.pages), string(all.replaced))
				}
			}
		})
	}
}

func TestTheAidKeepsItsCardsAndTablesForAPageOfTheirOwn(t *testing.T) {
	whole := aidOf(t, "the-deserted-village")
	front, all := printAndRead(t, secretsOff(whole), pdf.A4), printAndRead(t, whole, pdf.A4)
	front.mustSay(t, "Pick Lock 8+ or Strength 8+", "towards the Target Point", "At most 3 Giant Rats from event cards", "Mira starts on 18")
	for _, secret := range []string{"Aventine's sword", "Will 16+", "Collapse", "Survivor 3"} {
		if strings.Contains(front.text(), squeeze(secret)) {
			t.Errorf("the aid gives away %q", secret)
		}
		if last := all.pages[2]; !strings.Contains(last.textIn(last.box), squeeze(secret)) {
			t.Errorf("the cards and tables lack %q", secret)
		}
	}
	// Four zombies begin, the cards bring nine and a clue one. The rats are two and three.
	if got := front.count(9, 9); got < 14*6+5*1 {
		t.Errorf("%d large Health boxes", got)
	}
}

func TestCardsOfEveryKindAskForTheirActualSize(t *testing.T) {
	aid := aidOf(t, "the-last-stand")
	for name, c := range map[string]struct {
		document sheet.Document
		says     []string
	}{
		"figures":   {sheet.Document{Cards: []sheet.Band{ordinaryBand()}}, []string{"Ranger " + ordinaryBand().Leader.Name}},
		"creatures": {sheet.Document{Creatures: aid.Brief.Enemies}, []string{"Creature Troll"}},
		"events":    {sheet.Document{Subject: aid.Subject, Deck: aid.Playbook.Secrets}, []string{"Red Ace Gnolls", "Place 4 Gnoll Fighters at that point", "d20 Where they come from"}},
	} {
		for _, paper := range papers {
			out := printAndRead(t, c.document, paper)
			out.keep(t, "cards-"+name+"-"+string(paper))
			out.mustBeTidy(t)
			out.mustSay(t, append(c.says, "Print at 100%")...)
			file, table, _ := strings.Cut(string(out.bytes), "startxref\n")
			at, _ := strconv.Atoi(strings.Fields(table)[0])
			if !strings.Contains(file, "/PrintScaling /None") || !strings.HasPrefix(file[at:], "xref\n") {
				t.Errorf("%s: no preference, or a broken table at %d", name, at)
			}
		}
	}
	if bytes.Contains(printAndRead(t, aid, pdf.A4).bytes, []byte("/PrintScaling")) {
		t.Error("an aid may be scaled to fit, but says not")
	}
}

func TestAnEventPutsOnlyOneCardIntoTheDeck(t *testing.T) {
	aid := aidOf(t, "tor-varden-the-lower-level")
	if got := printAndRead(t, sheet.Document{Subject: aid.Subject, Deck: aid.Playbook.Secrets}, pdf.A4).count(63, 88); got != 4 {
		t.Errorf("%d cards for four rooms", got)
	}
	long := sheet.Secrets{Events: []sheet.Passage{{Mark: "Red 2", Title: "A saga", Story: strings.Repeat("And then more came. ", 90)}}}
	out := printAndRead(t, sheet.Document{Deck: &long}, pdf.A4)
	out.mustBeTidy(t)
	out.mustSay(t, "Red 2 · goes on in a look-up", "Look-up · Red 2")
}

func TestWhatSaysNothingGetsNoCard(t *testing.T) {
	ranger := sheet.Figure{Name: "Mira", Items: []sheet.Entry{{Name: "Bow", Text: "Range 24.", Ordinary: true}, {Name: "Pebble"}, {Name: "Tonic", Text: "Heals 5.", Uses: 1}}}
	out := printAndRead(t, sheet.Document{Cards: []sheet.Band{{Leader: &ranger}}}, pdf.A4)
	out.mustHavePanel(t, "Mira", "Bow. Range 24.", "Pebble", "Items. Tonic")
	if got := out.count(63, 88); got != 2 {
		t.Errorf("%d cards, want the ranger's and the tonic's", got)
	}
}

func TestTheRulesOfEitherEditionTakeOnePage(t *testing.T) {
	for id, differs := range map[string]string{"first": `within 3"`, "later": "one if two play"} {
		p := campaigntest.Start(t, pack.Rangers, 1)
		if id != "first" {
			p.Do(edition.Change{To: id})
		}
		for _, paper := range papers {
			out := printAndRead(t, sheet.Document{Rules: &sheet.QuickRules{Game: "Rangers of Shadow Deep", Edition: id, Articles: p.View().QuickRules()}}, paper)
			out.keep(t, "rules-"+id+"-"+string(paper))
			out.mustBeTidy(t)
			out.mustSay(t, differs, "Heavy cover +4", "Two-Handed Weapon +2 damage", "Badly Wounded")
			if len(out.pages) != 1 {
				t.Errorf("%s on %s: %d pages", id, paper, len(out.pages))
			}
		}
	}
}

func BenchmarkSheetOfTheLargestAid(b *testing.B) { benchmark(b, aidOf(b, "the-last-stand")) }

func TestALeaderComesOnceAndAnEdgeFromTheLastGameIsARule(t *testing.T) {
	aid := aidOf(t, "the-deserted-village")
	leader := sheet.Figure{Name: "The Abbot", MaxHealth: 22}
	aid.Playbook.Enemies = append(aid.Playbook.Enemies, sheet.Force{Figure: leader, Later: 1, From: []string{"notes"}, Unique: true})
	aid.Playbook.Carried = []sheet.Entry{{Name: "They are fewer"}}
	printAndRead(t, aid, pdf.A4).mustSay(t, ". The Abbot, from notes.", "Carried over. They are fewer.")
}

func TestARuleWithNoNameGoesByItsCreatures(t *testing.T) {
	aid := aidOf(t, "the-deserted-village")
	for i, rule := range []string{"It never leaves the water.", "It never leaves the wall."} {
		aid.Playbook.Enemies[i].Traits = []sheet.Entry{{Name: "Special rule", Text: rule, Unnamed: true}}
	}
	foes := aid.Playbook.Enemies
	printAndRead(t, aid, pdf.A4).mustSay(t, foes[0].Name+". It never leaves the water.", foes[1].Name+". It never leaves the wall.")
}
