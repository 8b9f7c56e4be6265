package pack_test

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/pack"
)

// slips are added to a sound file. The line that ends in #! is to be blamed.
var slips = map[string][]string{
	"an inch mark ends the text early": {
		`briefing = "Keep 6" from the edge." #!`,
		`briefing = "Keep 6", then stop." #!`,
		`briefing = "Between 3" and 6" of the ranger’s door." #!`,
		`briefing = "Move 6"." #!`,
		`briefing = "Move 6"" #!`,
		"[[trigger]]\non = 'setup'\ndo = [\n{ say = \"Move 2\", or less\", pause = true }, #!\n]",
	},
	"a quotation mark ends the text early": {`briefing = "He said "run" and ran." #!`},
	"an apostrophe ends the text early":    {`briefing = 'The miller's bell.' #!`},
	"a curly quotation mark":               {`briefing = “Wet.” #!`, `briefing = "Wet.” #!`, `briefing = ‘Wet.’ #!`},
	"lacks its closing quotation mark": {
		"briefing = \"Wet. #!\npage = 1", `rules = [{ title = "Fog, text = "Thick." }] #!`, `setup = ["One 2, "Two"] #!`,
	},
	`with """ is never closed`: {
		"briefing = \"\"\" #!\nWet.\npage = 1\n", "briefing = \"\"\" #!\nWet.\n[[card]]\ntext = \"\"\"Dry.\"\"\"",
	},
	"a backslash":                   {`briefing = "Left\right\left" #!`},
	"a no-break space":              {"page\u00a0= 1 #!"},
	"a line of backticks":           {"```toml #!"},
	"a plain hyphen":                {"page = –1 #!"},
	"a comment begins with #":       {"// to do #!", "Remember the wolves #!"},
	"not by a colon":                {"page: 4 #!"},
	"a key has no spaces":           {"card turns = [1] #!"},
	"the value is missing":          {"page = #!"},
	"write true or false":           {"must_win = True #!", "must_win = yes #!"},
	"a number takes no inch mark":   {`diagram = { width = 30", height = 30" } #!`},
	"a list goes in square":         {"card_turns = 1, 2 #!", `setup = "a", "b" #!`},
	"text goes in quotation marks":  {"briefing = Wet and cold. #!", "enemies = [wolf] #!", "[[table]]\ndice = 2d6 #!"},
	"a [ on this line lacks its":    {"setup = [ #!\n'a',\n\n[[card]]\nid = 'red-2'", "setup = ['a' #!\npage = 1", "[[card] #!\nid = 'x'", "setup = [ #!\n'a',\n"},
	"a { on this line lacks its":    {"rules = [\n{ title = 'a', text = 'b', #!\n{ title = 'c', text = 'd' },\n]"},
	"closes nothing":                {"setup = ['a']] #!"},
	"a comma is missing at the end": {"rules = [\n{ title = 'a', text = 'b' } #!\n\n{ title = 'c', text = 'd' },\n]"},
	"a comma is missing between":    {`setup = ["a 1" "b"] #!`, `rules = [{ title = "a" text = "b" }] #!`},
	"a comma too many":              {"page = 1, #!"},
	"given twice under one heading": {"turns = 4 #!"},
	"takes double brackets":         {"[card]\nid = 'red-2'\n[card] #!"},
	"saved in an old encoding":      {"briefing = 'Caf\xe9' #!"},

	`did you mean "briefing"?`:              {"breifing = 'x' #!"},
	`did you mean "card_turns"?`:            {"card-turns = [1] #!"},
	`did you mean "card"?`:                  {"[[cards]] #!"},
	`did you mean "spawn"?`:                 {"[[trigger]]\non = 'setup'\ndo = [{ spwan = 'wolf' }] #!"},
	`did you mean "count"?`:                 {"[[trigger]]\non = 'setup'\ndo = [{ spawn = 'wolf', cuont = 2 }] #!"},
	"it goes at the top of the file":        {"part_of = 'river' #!"},
	"it goes under [scenario]":              {"[[award]]\ncard_turns = [1] #!"},
	"a whole number, without quotation":     {"page = '4' #!"},
	"a list in square brackets, even of on": {"enemies = 'wolf' #!"},

	`did you mean "giant-rat"?`: {
		"enemies = [\n'wolf',\n'Giant Rats', #!\n]",
		"[[card]]\nid = 'red-2'\ntitle = 'A'\n[[card]]\nid = 'red-3'\ntitle = 'B'\ndo = [\n{ say = 'x' },\n{ with = 'all', do = [\n{ spawn = 'giant_rat' }, #!\n] },\n]",
		"[[trigger]]\non = 'setup'\n[[trigger]]\non = 'turn-end'\n[[trigger.do]]\ncount = 2\nspawn = 'gaint-rat' #!",
		"[[table]]\nid = 't'\ntitle = 'T'\ndice = 'd6'\npublic = true\nrows = [\n{ from = 1, to = 3, title = 'a' },\n{ from = 4, to = 6, title = 'b', do = [{ spawn = 'giantrat' }] }, #!\n]",
	},
	`did you mean "hand-weapon"?`: {"[[creature]]\nid = 'eel'\nname = 'Eel'\ngear = ['hand-wepon'] #!"},
	`did you mean "perception"?`:  {"[action]\nid = 'a'\nlabel = 'A'\ndo = [{ test = { preception = 8 } }] #!"},
	`did you mean "turn-end"?`:    {"[[trigger]]\non = 'turn_end' #!"},
	"no row covers 3":             {"[[table]]\nid = 't'\ntitle = 'T'\ndice = 'd6'\npublic = true\nrows = [\n{ from = 1, to = 2, title = 'a' },\n{ from = 4, to = 6, title = 'b' }, #!\n]"},
	"reaches off the":             {"[scenario.diagram]\nwidth = 9\nheight = 9\nshapes = [\n{ kind = 'exit', x = 1, y = 1 },\n{ kind = 'exit', x = 10, y = 1 }, #!\n]"},
	"it is missing":               {"[[award]]\nid = 'a'\nlabel = 'A'\n[[award]] #!\nid = 'b'", "[[award]]\nid = 'a'\nlabel = 'A'\n[[award]] #!\nlabel = 'B'"},
	"is defined twice":            {"[[award]]\nid = 'a'\nlabel = 'A'\n[[award]] #!\nid = 'a'\nlabel = 'B'", "[[creature]] #!\nid = 'wolf'\nname = 'Wolf'"},
	"nothing leads to this note":  {"[[note]] #!\nnumber = 1\ntext = 'x'"},
}

func TestASlipIsGivenItsLineAndLikelyCause(t *testing.T) {
	for cause, texts := range slips {
		for _, more := range texts {
			before, _, _ := strings.Cut(ford+more, "#!")
			_, err := builtIn(t).Check(small(strings.ReplaceAll(more, " #!", "")))
			faults, _ := errors.AsType[pack.Faults](err)
			if line := 1 + strings.Count(before, "\n"); len(faults) == 0 || faults[0].Line != line || !strings.Contains(faults[0].Cause, cause) {
				t.Errorf("%s\ngot %v\nwant line %d: %s", more, err, line, cause)
			}
		}
	}
}

func TestAFileThatWasSavedWronglySaysHow(t *testing.T) {
	for want, text := range map[string]string{
		"saved as UTF-16":     strings.Join(strings.Split(ford, ""), "\x00"),
		"as plain text":       `{\rtf1\ansi ` + ford + "}",
		"in the old Mac way;": strings.ReplaceAll(ford, "\n", "\r"),
	} {
		_, err := builtIn(t).Check(pack.Files{"pack.toml": manifest, "ford.toml": text})
		wantFault(t, err, want)
	}
}

func TestAnyTypoIsBlamedOnALineOfItsFile(t *testing.T) {
	const sound = ford + "briefing = \"\"\"\nWet.\"\"\" # a remark\n[[card]]\nid = \"red-2\"\ntitle = 'A'\ndo = [\n{ spawn = \"wolf\", count = 2 },\n]\n"
	content := builtIn(t)
	typed := rapid.SampledFrom([]string{"", `"`, "'", `"""`, "[", "]", "{", "}", ",", "=", "\n", "\\", "“", "#", "x"})
	rapid.Check(t, func(t *rapid.T) {
		at := rapid.IntRange(0, len(sound)-1).Draw(t, "at")
		files := small("")
		files["ford.toml"] = sound[:at] + typed.Draw(t, "typed") + sound[at+rapid.IntRange(0, 1).Draw(t, "lost"):]
		_, err := content.Check(files)
		faults, _ := errors.AsType[pack.Faults](err)
		for _, f := range faults {
			if f.Line < 1 || f.Line > 1+strings.Count(files[f.File], "\n") {
				t.Fatalf("%s\n%v", files["ford.toml"], f)
			}
		}
	})
}
