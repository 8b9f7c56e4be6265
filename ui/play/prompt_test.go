package play_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/campaign"
	"rangerbook/core/dice"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/screen"
	"rangerbook/ui/screen/screentest"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/widgets"
)

// asking is a screen of one fixed prompt, and a host that keeps its answers.
type asking struct {
	*screentest.Host
	*screentest.Player
	panel   *play.Prompt
	prompt  sheet.Prompt
	answers []table.Answer
	refusal error
}

const frame = 7

func ask(t *testing.T, p sheet.Prompt) *asking {
	p.Frame = frame
	a := &asking{Host: screentest.NewHost(t, nil), prompt: p}
	a.panel = play.NewPrompt(a)
	a.Player = a.Show(a)
	a.Window().Resize(fyne.NewSize(356, 600))
	a.Shot(t.Name())
	return a
}

func (a *asking) Window() fyne.Window        { return a.Host.Window() }
func (a *asking) Content() fyne.CanvasObject { return paint.Inset(0, 0, a.panel) }

func (a *asking) Refresh() {
	p := a.prompt
	a.panel.Set([]sheet.Line{
		{Kind: sheet.LineHeading, Text: "Red 4: Something stirs"},
		{Kind: sheet.LineStory, Text: "Wet footprints cross the flagstones, and stop at the well."},
	}, &p)
}

func (a *asking) Do(command campaign.Command) error {
	a.answers = append(a.answers, command.(table.Answer))
	return a.refusal
}

func (a *asking) sent(t *testing.T, want ...table.Answer) {
	t.Helper()
	for i := range want {
		want[i].Frame = frame
	}
	if !reflect.DeepEqual(a.answers, want) {
		t.Errorf("sent %+v, want %+v", a.answers, want)
	}
}

var heroes = []sheet.Option{
	{ID: "mira", Label: "Mira", Detail: "Track +3", Odds: &dice.Odds{Hits: 11, Of: 20}, Limit: 2},
	{ID: "tam", Label: "Tam", Limit: 2},
	{ID: "hound", Label: "Hound", Blocked: "an animal cannot do that"},
}

var roll = sheet.Prompt{
	Kind: sheet.RollDice, Title: "Mira: Track 8+", Dice: []sheet.Die{{Sides: 20}}, More: 2,
	Extras: []sheet.Option{{ID: "focus", Label: "Focus", Detail: "+8 to this roll"}},
	Rows:   []sheet.Fact{{Label: "Chance", Value: "80%"}},
}

func TestEnterContinues(t *testing.T) {
	a := ask(t, sheet.Prompt{Kind: sheet.Acknowledge, Title: "Place two rats"})
	a.Press(fyne.KeyReturn)
	a.sent(t, table.Answer{})
}

func TestEnterChoosesNothingUnseen(t *testing.T) {
	a := ask(t, sheet.Prompt{Kind: sheet.Choose, Title: "Who?", Options: heroes})
	a.Sees("55%", "An animal cannot do that.")
	a.Press(fyne.KeyReturn)
	a.sent(t)
	a.Press(fyne.KeyDown, fyne.KeyReturn)
	a.sent(t, table.Answer{Choice: "tam"})
}

func TestDigitPicksAnOptionUnlessBlocked(t *testing.T) {
	a := ask(t, sheet.Prompt{Kind: sheet.Pick, Title: "Who?", Options: heroes, Min: 1, Max: 1})
	a.Type("13")
	a.sent(t, table.Answer{Picks: []string{"mira"}})
}

func TestSeveralPicksWaitForConfirmation(t *testing.T) {
	a := ask(t, sheet.Prompt{Kind: sheet.Pick, Title: "Who?", Options: heroes, Max: 2, Random: true})
	a.Tap("Tam")
	a.Refresh()
	a.Tap("Mira")
	a.Tap("Confirm 2 of 2")
	a.sent(t, table.Answer{Picks: []string{"tam", "mira"}})
}

func TestRollIsTypedClickedOrLeftToTheApp(t *testing.T) {
	a := ask(t, roll)
	a.Tap("Roll all 3")
	a.Tap("Focus")
	a.Press(fyne.KeyReturn)
	a.Tap("Focus") // an accepted answer leaves the card blank
	a.Tap("9")
	a.Tap("Focus")
	a.Type("14")
	a.Press(fyne.KeyReturn)
	focus := []string{"focus"}
	a.sent(t, table.Answer{Auto: true, Rest: true}, table.Answer{Auto: true, Extras: focus},
		table.Answer{Dice: []int{9}, Extras: focus}, table.Answer{Dice: []int{14}, Extras: focus})
}

func TestARollTakesAPlusOrMinusOfThePlayersOwn(t *testing.T) {
	a := ask(t, sheet.Prompt{Kind: sheet.RollDice, Title: "Mira: Will 12+", Dice: []sheet.Die{{Sides: 20}}, Plus: true})
	a.Type("+++")
	a.Tap("Your own bonus -")
	a.Tap("9")
	a.Tap("9")
	a.sent(t, table.Answer{Dice: []int{9}, Number: 2}, table.Answer{Dice: []int{9}})
}

var pair = sheet.Prompt{Kind: sheet.RollDice, Title: "Who goes first?", Dice: []sheet.Die{{Label: "Mira", Sides: 20}, {Label: "Tam", Sides: 20}}}

func TestTypedDigitsAreSplitIntoDice(t *testing.T) {
	// A bar is Enter, and < is Backspace.
	for typed, want := range map[string][]int{
		"135|": {13, 5}, "13|5|": {13, 5}, "13 5|": {13, 5}, "513|": {5, 13}, "2020|": {20, 20}, "25|": {2, 5}, "1 5|": {1, 5},
		"1,1|": {1, 1}, "0102|": {1, 2}, "14<135|": {13, 5}, "135<6|": {13, 6}, "1325|7|": {13, 7}, "1355|6|": {13, 6}, "0 45|": {4, 5},
	} {
		a := ask(t, pair)
		for _, r := range typed {
			if key, ok := map[rune]fyne.KeyName{'|': fyne.KeyReturn, ' ': fyne.KeySpace, '<': fyne.KeyBackspace}[r]; ok {
				a.Press(key)
			} else {
				a.Type(string(r))
			}
		}
		t.Log(typed)
		a.sent(t, table.Answer{Dice: want})
	}
}

func TestAFaceThatNoDieHasIsRefusedAndNotShortened(t *testing.T) {
	a := ask(t, roll)
	for _, typed := range []string{"25", "51", "0"} {
		a.Type(typed)
		a.Press(fyne.KeyReturn)
		a.Sees("A d20 shows 1 to 20, not " + typed + ".")
	}
	a.sent(t)
}

func TestEachOfSeveralDiceIsOneClick(t *testing.T) {
	a := ask(t, pair)
	a.Tap("Tam rolls 4")
	a.Tap("Tam rolls 5")
	a.Tap("Mira rolls 13")
	a.Type("1")
	a.Tap("Tam rolls 2")
	a.sent(t, table.Answer{Dice: []int{13, 5}}, table.Answer{Dice: []int{1, 2}})

	a = ask(t, sheet.Prompt{Kind: sheet.RollDice, Title: "3d6", Dice: sheet.DiceOf(dice.Spec{Count: 3, Sides: 6})})
	for _, click := range []string{"2", "2", "Die 1", "6", "4"} {
		a.Tap(click)
	}
	a.sent(t, table.Answer{Dice: []int{6, 2, 4}})
}

func TestNoKeyReadsAsAValueThatItIsNot(t *testing.T) {
	a := ask(t, sheet.Prompt{Kind: sheet.Choose, Title: "The search", Options: []sheet.Option{
		{ID: "failed", Label: "Failed"}, {ID: "by-1", Label: "Beat it by 1"}, {ID: "by-2", Label: "Beat it by 2"},
	}})
	a.Type("23")
	a.sent(t, table.Answer{Choice: "by-2"})
}

func TestACountInALabelIsNoKey(t *testing.T) {
	a := ask(t, sheet.Prompt{Kind: sheet.Choose, Title: "The gold", Options: []sheet.Option{
		{ID: "xp", Label: "10 XP"}, {ID: "point", Label: "1 progression point"},
	}})
	a.Type("12")
	a.Tap("10 XP")
	a.sent(t, table.Answer{Choice: "xp"})
}

func TestRefusedRollIsTypedOver(t *testing.T) {
	a := ask(t, sheet.Prompt{Kind: sheet.Number, Title: "How many?", Max: 6})
	a.refusal = errors.New("too many")
	for _, typed := range []string{"21", "2"} {
		a.Type(typed)
		a.Press(fyne.KeyReturn)
	}
	a.sent(t, table.Answer{Number: 21}, table.Answer{Number: 2})
}

func TestCardIsNamedOrDrawn(t *testing.T) {
	a := ask(t, sheet.Prompt{Kind: sheet.DrawCard, Title: "Draw a card", Options: []sheet.Option{
		{ID: "red-2", Label: "Red 2"}, {ID: "red-4", Label: "Red 4", Blocked: "it has been drawn already"},
	}})
	a.Tap("Red 2")
	a.Tap("Draw for me")
	a.Tap("Red 4")
	a.Sees("It has been drawn already.")
	a.sent(t, table.Answer{Choice: "red-2"}, table.Answer{Auto: true})
}

func TestAllocationStopsAtItsLimits(t *testing.T) {
	a := ask(t, sheet.Prompt{Kind: sheet.Allocate, Title: "Share it out", Options: heroes, Max: 3})
	for range 3 {
		a.Tap("Hound +")
		a.Tap("Mira +")
		a.Tap("Tam +")
	}
	a.Tap("Confirm 3 of 3")
	a.sent(t, table.Answer{Amounts: map[string]int{"mira": 2, "tam": 1}})
}

func TestAnyPromptCanBeResolvedByHand(t *testing.T) {
	a := ask(t, sheet.Prompt{Kind: sheet.Choose, Title: "Which way?", Text: strings.Repeat("On and on. ", 200), Options: heroes})
	a.Fits(fyne.NewSize(340, 400))
	a.Tap("By hand")
	a.Tap("Resolve by hand")
	a.sent(t, table.Answer{ByHand: true})
}

func TestAllPicksEveryOpenOption(t *testing.T) {
	options := append([]sheet.Option{{ID: "wren", Label: "Wren"}}, heroes...)
	a := ask(t, sheet.Prompt{Kind: sheet.Pick, Title: "Who fled?", Options: options, Max: 3})
	a.Tap("All")
	a.Press(fyne.KeyReturn)
	a.sent(t, table.Answer{Picks: []string{"wren", "mira", "tam"}})
}

func TestArrowsMoveAroundThePad(t *testing.T) {
	a := ask(t, sheet.Prompt{Kind: sheet.RollDice, Title: "Survival", Dice: []sheet.Die{{Sides: 20}}})
	a.Press(fyne.KeyDown, fyne.KeyRight, fyne.KeyRight, fyne.KeyDown, fyne.KeyReturn)
	a.sent(t, table.Answer{Dice: []int{13}})
}

func TestOpenMenuTakesDigitsAndEnterBeforeThePrompt(t *testing.T) {
	a := ask(t, sheet.Prompt{Kind: sheet.Choose, Title: "Which way?", Options: heroes})
	a.Tap("By hand")
	a.Type("21")
	a.Tap("By hand")
	a.Press(fyne.KeyReturn, fyne.KeyReturn)
	a.sent(t, table.Answer{ByHand: true}, table.Answer{ByHand: true})
}

func TestAnAllocationIsMadeByKeyboard(t *testing.T) {
	a := ask(t, sheet.Prompt{Kind: sheet.Allocate, Title: "Share out", Options: heroes, Min: 2, Max: 2})
	a.Press(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyDown, fyne.KeyReturn, fyne.KeyReturn)
	a.sent(t, table.Answer{Amounts: map[string]int{"mira": 1, "tam": 1}})
}

func TestALongNewStoryIsShownFromItsFirstLine(t *testing.T) {
	a := ask(t, roll)
	lines := []sheet.Line{{Text: strings.Repeat("Old news. ", 60)}}
	a.panel.Set(lines, nil)
	a.panel.Set(append(lines, sheet.Line{Kind: sheet.LineStory, Text: strings.Repeat("The long road home. ", 80)}), &roll)
	screen.Settle(a.Window().Canvas())
	a.Sees("The long road home.")
	story, _ := widgets.Find[*sheetview.Lines](a.panel)
	top := func() float32 {
		return fyne.CurrentApp().Driver().AbsolutePositionForObject(story).Y + story.HeightOfFirst(1)
	}
	if top() < 0 || top() > paint.Margin {
		t.Errorf("the story starts at %v, want the top of the panel", top())
	}
	if a.Press(fyne.KeyPageDown); top() > -100 {
		t.Errorf("Page Down left its start at %v", top())
	}
}

func TestARepeatedRewardIsCounted(t *testing.T) {
	a := ask(t, roll)
	saved := sheet.Line{Kind: sheet.LineReward, Text: "Villager saved: +8 XP."}
	a.panel.Set([]sheet.Line{saved, saved, saved}, nil)
	if text := a.Text(); text != "3 × Villager saved: +8 XP." {
		t.Errorf("shows %q", text)
	}
}
