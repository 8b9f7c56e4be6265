package realwindow

import (
	"strings"
	"testing"

	"rangerbook/persistence"
	"rangerbook/persistence/shelftest"
)

// A band is founded, and its list pasted a line at a time, for xdotool types no line breaks.
func band(page, name string, lines ...string) string {
	return "New " + page + "|=" + name + "|Create|Paste a list|=" + strings.Join(lines, "|Add them all|Paste a list|=") + "|Add them all|"
}

// wholeGames are labels to click and, after "=", words to type. Each runs from an empty campaign to its report.
var wholeGames = []struct{ game, inputs, report string }{
	{
		"lost-in-the-fog",
		"Bands|" + band("band", "Castaways", "Erenthal,8,8,6,10", "Pip,4,6,8,4") + "On to the game|Begin the game|Roll the scatter|Close|Roll for me|" +
			"Pip A friend|Erenthal Success|Pip Fail|End turn and roll|Pip Perfect roll|Pip|Search ruin A|2|Passed|Erenthal Disastrous roll|End turn and roll|" +
			"Escape to the beach|Pip|End the game#1|Continue",
		"Warren Percy Prophecy",
	},
	{
		"terrors-in-the-mists",
		"Warbands|" + band("warband", "Reds", "Otto,4,4,4,3,3,1,4,1,8", "3,Lads,4,3,3,3,3,1,3,1,7") + band("warband", "Blues", "Ulla,4,4,4,3,3,1,4,1,8") +
			"On to the game|Begin the game|Roll all 2|Continue|Roll for me|Spot a marker|Otto|Die 1 rolls 3|Die 2 rolls 3|Nothing to be afraid of|Troll 1 -1|" +
			"End turn and roll|Lads × 3 by Ulla|Lads × 2 Out|A warband fails|End the game#1|Reds|Lads 3|Confirm",
		"Reds routed. Victory goes to Blues.",
	},
	{
		"lost-colossus",
		"Crews|" + band("crew", "Gulls", "Ada,6,3,1,11,3,16") + band("crew", "Eels", "Bo,6,3,1,11,3,16") +
			"On to the game|Begin the game|Bo (Eels)|Continue|12|7|Mantrap: enter its stats|=1|Save|Bo -3|Mantrap 2 by Ada|End turn|9|15|" +
			"End the game|End the game#1|Ada (Gulls)|=20|Confirm|=10|Confirm",
		"Gulls: The Advantage",
	},
	{
		"splintered-lands",
		"The Flowering and the Faithful|Begin as they are|" +
			"Plan in secret|Only I am looking|Roll for strength|Probe|Seal the orders|Close|" +
			"Plan in secret|Only I am looking|Roll for strength|Search and Destroy|Seal the orders|Key 1|Key 2|Close|" +
			"Marker 3|Reveal|Marker 4|Reveal force|End turn|The battle is over|End the game|None|None|None|None|None|None",
		"1 game played",
	},
}

// BenchmarkWholeGames plays each of the other games by mouse, and reports its inputs. It times nothing.
func BenchmarkWholeGames(b *testing.B) {
	for _, whole := range wholeGames {
		b.Run(whole.game, func(b *testing.B) {
			dir := b.TempDir()
			within(b, dir, func(folder *persistence.Folder) { shelftest.Campaign(b, folder, "Watch", whole.game) })
			h, inputs := sitAt(b, dir), strings.Split(whole.inputs, "|")
			for _, input := range inputs {
				label, second := strings.CutSuffix(input, "#1")
				switch typed, typing := strings.CutPrefix(input, "="); {
				case typing:
					h.types(typed)
				case second:
					h.clickNth(label, 1)
				default:
					h.clicks(label)
				}
			}
			h.twin.Sees(whole.report)
			report(b, "inputs", float64(len(inputs)))
		})
	}
}
