package cli

import (
	"encoding/json"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	. "rangerbook/persistence/shelftest"
)

func TestPlayAnswersEachCommandWithOneLine(t *testing.T) {
	term := withCompany(t)
	out := term.feed(`{"do":"undo"}
{"do":"redo"}
{"do":"note","text":"<door>"}`, "play", "Test")
	Same(t, "the output", out, `{"ok":true,"step":2,"label":"Undo: Write a note"}
{"ok":true,"step":3,"label":"Redo: Write a note"}
{"ok":true,"step":4,"label":"Write a note","lines":[{"kind":"note","text":"<door>"}]}
`)
}

func TestPlayGivesThePendingPrompt(t *testing.T) {
	var got receipt
	OK(t, json.Unmarshal([]byte(withCompany(t).feed(`{"do":"begin","scenario":"the-deserted-village"}`, "play", "Test")), &got))
	Same(t, "a prompt with its frame", got.Prompt != nil && got.Prompt.Frame > 0, true)
}

func TestPlayStopsAtTheFirstRefusal(t *testing.T) {
	term := withCompany(t)
	for line, words := range map[string]string{
		`{"do":"recruit","type":"dragon"}`:      "dragon",
		`{"do":"dance"}`:                        `no command "dance"`,
		`{"do":"note","txt":"a"}`:               "txt",
		`{"do":"redo"}`:                         "nothing to redo",
		`{"do":"undo","steps":2}`:               "no other field",
		`{"do":"go-to"}`:                        "no other field",
		`{`:                                     "on one line",
		`note hello`:                            "not a JSON command",
		"{\"do\":\"note\",\"text\":\"Zo\xeb\"}": "not UTF-8",
		strings.Repeat("x", 2*campaign.MaxCommand): "at most",
	} {
		out, errOut, status := term.run(`{"do":"note","text":"before"}`+"\n\n"+line+"\n"+`{"do":"note","text":"after"}`, "play", "Test")
		Same(t, "the status and the lines printed", [2]int{status, strings.Count(out, "\n")}, [2]int{1, 1})
		says(t, errOut, "line 3: ", words)
	}
	Same(t, "a later line was played", strings.Contains(term.ok("journal", "Test"), "after"), false)
}

func TestPlayReadsCommandsSavedOnWindows(t *testing.T) {
	want := withCompany(t).ok("show", "Test")
	for name, input := range map[string]string{
		"BOM, CRLF and blank lines": "\ufeff" + strings.ReplaceAll(company, "\n", "\r\n \r\n"),
		"UTF-16":                    Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(company)),
	} {
		term := newTerminal(t)
		term.ok("new", "Test")
		term.feed(input, "play", "Test")
		Same(t, name, term.ok("show", "Test"), want)
	}
}

// botGame is the bot's moves as play reads them, with the state that they lead to.
func botGame(t testing.TB, moves int) (lines []string, end string) {
	l, player := Rangers(t), bot.New(5, 2)
	player.PaperOneIn = 2
	for range moves {
		command := Must(player.Next(l.Campaign())).Command
		Do(t, l, command)
		lines = append(lines, string(Must(campaign.EncodeCommand(command))))
	}
	return lines, Snapshot(t, l)
}

func TestPlayTakesWhatTheWindowIssues(t *testing.T) {
	lines, want := botGame(t, 200)
	folder := Folder(t)
	Campaign(t, folder, "Test", pack.Rangers)
	terminal{TB: t, dir: folder.Dir()}.feed(strings.Join(lines, "\n"), "play", "Test")
	Same(t, "the campaign", Snapshot(t, Reopen(t, folder.Dir(), "Test")), want)
}

func FuzzPlay(f *testing.F) {
	const steps = 120
	lines, _ := botGame(f, steps)
	l := Rangers(f)
	for i, line := range lines {
		Must(perform(l, []byte(line)))
		f.Add(uint8(i), line)
	}
	for _, verb := range campaign.Verbs() {
		f.Add(uint8(5), `{"do":"`+verb+`"}`)
	}
	var states []*ledger.Rehearsal
	for position := range steps {
		OK(f, l.GoTo(position))
		states = append(states, Must(l.Rehearse()))
	}
	f.Fuzz(func(t *testing.T, position uint8, line string) {
		command, err := campaign.DecodeCommand([]byte(line))
		if err != nil {
			return
		}
		draft := *states[int(position)%steps]
		if _, err := draft.Do(command); err == nil {
			Must(campaign.Decode(draft.Archive().State))
			viewOf(draft.Campaign().View()).text()
		}
	})
}
