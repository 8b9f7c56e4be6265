package paint

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"pgregory.net/rapid"

	"rangerbook/ui/theme"
)

func TestWrappingLosesNoLetterAndOverrunsNoLine(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(theme.Theme{})
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOfN(rapid.RuneFrom([]rune("WWWil é  \nЖω.-")), 0, 200, -1).Draw(t, "text")
		width := rapid.Float32Range(50, 400).Draw(t, "width")
		lines := Wrap(text, theme.Body, width, 0)
		for _, line := range lines {
			if theme.Body.Width(line) > width+Slack {
				t.Fatalf("%q is wider than %g", line, width)
			}
		}
		letters := func(s string) string { return strings.Join(strings.Fields(s), "") }
		if got := letters(strings.Join(lines, "")); got != letters(text) {
			t.Fatalf("wrapped to %q", lines)
		}
	})
}

func TestAWordTooLongForItsLineBreaksAtItsHyphen(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(theme.Theme{})
	lines := Wrap("Featherstone-Cholmondeley", theme.Body, theme.Body.Width("Featherstone-Chol"), 0)
	if got := strings.Join(lines, "|"); got != "Featherstone-|Cholmondeley" {
		t.Errorf("wrapped to %s", got)
	}
}

func TestWordsKeptTogetherArePartedBeforeOneIsCut(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(theme.Theme{})
	lines := Wrap("It\u00a0really\u00a0ignores", theme.Body, theme.Body.Width("It really ign"), 0)
	if got := strings.Join(lines, "|"); got != "It\u00a0really\u00a0|ignores" {
		t.Errorf("wrapped to %q", got)
	}
}

func TestQuickWidthsAgreeWithTheToolkit(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(theme.Theme{})
	const text = "The gnolls hold the bridge at Tor Varden, Ζωή."
	quick, shaped := theme.Body.Width(text), fyne.MeasureText(text, 16, fyne.TextStyle{}).Width
	if quick < shaped-Slack || quick > shaped*1.03 {
		t.Errorf("measured %g, shaped %g", quick, shaped)
	}
}

func TestAbridgingLeavesNoStub(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(theme.Theme{})
	const text = "Cloak · Decanter"
	for room, want := range map[string]string{text: text, "Cloak · Decan…": "Cloak · Decan…", "Cloak · De…": "Cloak…", "Cl…": ""} {
		if got := Abridge(text, theme.Small, theme.Small.Width(room)+Slack); got != want {
			t.Errorf("with room for %q it is %q, want %q", room, got, want)
		}
	}
}
