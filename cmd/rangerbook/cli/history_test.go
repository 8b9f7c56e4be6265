package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	. "rangerbook/persistence/shelftest"
)

func TestHistoryListsSetAsideLinesAndPlayBringsThemBack(t *testing.T) {
	term := withCompany(t)
	asked := term.feed(`{"do":"begin","scenario":"the-deserted-village"}`, "play", "Test")
	shown, journal := term.ok("show", "Test"), term.ok("journal", "Test")
	term.feed(`{"do":"undo"}
{"do":"note","text":"a"}
{"do":"go-to","step":2}
{"do":"note","text":"b"}`, "play", "Test")
	listed := regexp.MustCompile(`\d{4}-\S+ \S+  `).ReplaceAllString(term.ok("history", "Test"), "")
	says(t, listed, "    3  Write a note\n\nSet-aside line 1, after step 3 of line 2:\n  |    4  Begin",
		"Set-aside line 2, after step 2:\n  |    3  Write a note\n  |    4  Write a note\n")

	back := term.feed(`{"do":"bring-back","line":1}`, "play", "Test")
	_, prompt, _ := strings.Cut(asked, `"prompt"`)
	Same(t, "the reply", back, `{"ok":true,"step":4,"label":"Bring back line 1","prompt"`+prompt)
	Same(t, "the campaign", term.ok("show", "Test")+term.ok("journal", "Test"), shown+journal)
	for line, words := range map[string]string{
		`{"do":"bring-back","line":1}`:          "no set-aside line 1",
		`{"do":"bring-back"}`:                   `"line":NUMBER`,
		`{"do":"bring-back","line":3,"step":1}`: `"line":NUMBER`,
		`{"do":"undo","line":3}`:                "no other field",
	} {
		_, errOut, _ := term.run(line, "play", "Test")
		says(t, errOut, words)
	}
}

func TestNotesKeepTheirNumbers(t *testing.T) {
	term := withCompany(t)
	term.feed(`{"do":"note","text":"draft"}
{"do":"delete-note","note":1}
{"do":"edit-note","note":2,"text":"final"}`, "play", "Test")
	Same(t, "the notes", term.ok("journal", "Test", "--notes"), "    2  final\n")
	Same(t, "notes in the journal", strings.Count(term.ok("journal", "Test"), "Note: "), 1)
	says(t, term.ok("journal", "Test"), "Note: final")
}

// withdrawals leaves each WITHDRAWN word in the history alone, and a question waiting.
const withdrawals = `{"do":"note","text":"WITHDRAWN-aside"}
{"do":"undo"}
{"do":"note","text":"WITHDRAWN-edited"}
{"do":"edit-note","note":2,"text":"KEPT-note"}
{"do":"note","text":"WITHDRAWN-deleted"}
{"do":"delete-note","note":3}
{"do":"hero-notes","hero":"Mira","text":"WITHDRAWN-sheet"}
{"do":"hero-notes","hero":"Mira","text":"KEPT-sheet"}
{"do":"rename","hero":"Tam","name":"WITHDRAWN-name"}
{"do":"rename","hero":"WITHDRAWN-name","name":"KEPT-name"}
{"do":"begin","scenario":"the-deserted-village"}
{"do":"note","text":"WITHDRAWN-undone"}
{"do":"undo"}`

func TestAnExportHoldsWithdrawnTextOnlyWithItsHistory(t *testing.T) {
	term, dir := withCompany(t), t.TempDir()
	OK(t, os.CopyFS(dir, os.DirFS("../../../docs/example-pack")))
	for _, word := range []string{"WITHDRAWN-pack", "KEPT-pack"} {
		OK(t, os.WriteFile(filepath.Join(dir, "extra.toml"), []byte("# "+word), 0o600))
		term.ok("pack", "install", "Test", dir)
	}
	term.feed(withdrawals, "play", "Test")
	file := filepath.Join(dir, "test.rangerbook")

	term.ok("export", "Test", "-o", file, "--history")
	says(t, string(Must(os.ReadFile(file))), append(regexp.MustCompile(`WITHDRAWN-\w+`).FindAllString(withdrawals, -1), "WITHDRAWN-pack")...)
	term.ok("export", "Test", "-o", file)
	sent := string(Must(os.ReadFile(file)))
	Same(t, "withdrawn text", regexp.MustCompile(`WITHDRAWN-\w+`).FindString(sent), "")
	says(t, sent, "KEPT-note", "KEPT-sheet", "KEPT-name", "KEPT-pack")

	friend := newTerminal(t)
	friend.ok("import", file)
	for _, subcommand := range []string{"show", "journal"} {
		Same(t, subcommand, friend.ok(subcommand, "Test"), term.ok(subcommand, "Test"))
	}
	term.fails("does not go with --ranger", "export", "Test", "-o", file, "--history", "--ranger", "Mira")
}

func TestNoOtherPlaceForAPlayersWordsLeaksIntoAnExport(t *testing.T) {
	for game, lines := range map[string][]string{
		"rangers": {
			`{"do":"create-ranger","name":"Mira"}`,
			`{"do":"recruit","type":"recruit","name":"Tam","skill":"swim"}`,
			`{"do":"hero-notes","hero":"Mira","text":"WITHDRAWN-ranger"}`,
			`{"do":"hero-notes","hero":"Mira"}`,
			`{"do":"hero-notes","hero":"Tam","text":"WITHDRAWN-dead"}`,
			`{"do":"define","item":{"name":"Lamp","summary":"WITHDRAWN-edited-item"}}`,
			`{"do":"define","item":{"id":"custom-lamp","name":"Lamp","summary":"WITHDRAWN-deleted-item"}}`,
			`{"do":"undefine","kind":"item","id":"custom-lamp"}`,
			`{"do":"record","scenario":"the-gatehouse","anyway":true,"notes":[963]}`,
			`{"do":"mark-dead","hero":"Tam"}`,
			`{"do":"hero-notes","hero":"Tam","text":"KEPT"}`,
			`{"do":"annotate","note":963,"remark":"WITHDRAWN-remark"}`,
			`{"do":"annotate","note":963,"remark":"WITHDRAWN-past-remark"}`,
			`{"do":"abandon-mission"}`,
			`{"do":"annotate-past","mission":1,"note":963,"remark":"WITHDRAWN-second-remark"}`,
			`{"do":"annotate-past","mission":1,"note":963}`,
		},
		"terrors-in-the-mists": {
			`{"do":"found-band","name":"Reds"}`,
			`{"do":"edit-band","band":"reds","notes":"WITHDRAWN-band"}`,
			`{"do":"edit-band","band":"reds","notes":"KEPT"}`,
			`{"do":"enter-model","band":"reds","name":"Otto","role":"leader","notes":"WITHDRAWN-model"}`,
			`{"do":"edit-model","model":"otto","notes":""}`,
			`{"do":"enter-model","band":"reds","name":"Pia","role":"hero","notes":"WITHDRAWN-discharged"}`,
			`{"do":"discharge","model":"pia"}`,
		},
	} {
		term, file := newTerminal(t), filepath.Join(t.TempDir(), "test.rangerbook")
		exported := func(flags ...string) string {
			term.ok(append([]string{"export", "Test", "-o", file}, flags...)...)
			return string(Must(os.ReadFile(file)))
		}
		term.ok("new", "Test", "--game", game)
		for _, line := range lines {
			frame := regexp.MustCompile(`"frame":\d+`)
			for reply := term.feed(line, "play", "Test"); frame.MatchString(reply); {
				reply = term.feed(`{"do":"answer","by_hand":true,`+frame.FindString(reply)+`}`, "play", "Test")
			}
		}
		says(t, exported("--history"), regexp.MustCompile(`WITHDRAWN[\w-]+`).FindAllString(strings.Join(lines, ""), -1)...)
		sent := exported()
		says(t, sent, "KEPT")
		if game == "rangers" {
			sent += exported("--ranger", "Mira")
		}
		Same(t, "withdrawn text", regexp.MustCompile(`WITHDRAWN[\w-]+`).FindString(sent), "")
	}
}
