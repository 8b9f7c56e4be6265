package playbook_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rangerbook/core/playbook"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

type effects = []script.Effect

// miller is a creature that is one of a kind.
const miller = "the-miller"

func write(t *testing.T, own bool, counters map[string]int, section script.Section) sheet.Playbook {
	t.Helper()
	section.Mission = &script.Mission{ID: "low-water", Own: own}
	section.Scenario = &script.Def{ID: "mill", Turns: 4, CardTurns: []int{1, 2}}
	library, err := script.NewLibrary(section)
	if err != nil {
		t.Fatal(err)
	}
	def := library.Scenarios["mill"]
	return playbook.Write(playbook.Setting{
		Library: library, Def: def, Cards: def.Cards, Known: []string{"rat"},
		Counter: func(name string) int { return counters[name] }, Read: func(int) bool { return false },
		Look: func(_ script.Ref, id string) playbook.Subject {
			name, tags := text.Title(id), []string{id}
			if id == miller {
				tags = append(tags, script.Named)
			}
			return playbook.Subject{Entry: sheet.Entry{Name: name}, Tags: tags, Card: func() sheet.Figure { return sheet.Figure{Name: name} }}
		},
	})
}

func cards(lists ...effects) (hooks script.Hooks) {
	for i, do := range lists {
		hooks.Cards = append(hooks.Cards, script.Card{ID: fmt.Sprint("red-", i+2), Do: do})
	}
	return hooks
}

func words(passages ...sheet.Passage) string {
	var lines []string
	for _, p := range passages {
		for _, step := range p.Steps {
			lines = append(lines, strings.Repeat("> ", step.Depth)+strings.ReplaceAll(step.Text, "\u00a0", " "))
		}
	}
	return strings.Join(lines, "\n")
}

func same(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestEveryVerbHasWordsOfItsOwn(t *testing.T) {
	for _, verb := range script.Verbs {
		book := write(t, true, nil, script.Section{Hooks: cards(effects{verb.New()})})
		if said := words(book.Secrets.Events...); strings.Contains(said, "own text") {
			t.Errorf("%s: %s", verb.Name, said)
		}
	}
}

func TestWhatFollowsAConditionDoesNotSeemToHangOnIt(t *testing.T) {
	alarm := &script.Condition{Counter: "alarm"}
	book := write(t, false, nil, script.Section{Hooks: cards(
		effects{&script.If{Condition: alarm, Then: effects{&script.Spawn{Creature: "rat", Count: 2, Text: "By the wheel."}}}, &script.Tokens{Count: 1}},
		effects{&script.With{Selection: script.WithRandom, Count: 2, Do: effects{
			&script.Test{Targets: map[string]int{"will": 12}, Fail: effects{&script.Health{By: -1, Times: script.Margin}, &script.Set{Counter: "alarm"}}},
		}}},
	)})
	same(t, words(book.Secrets.Events...), `If “Alarm” is ticked: place 2 Rats by the wheel.
Place a treasure token.
Each of 2 heroes, picked at random, rolls Will 12+. Miss: that hero takes 1 damage for each point of the miss. Tick “Alarm”.`)
	same(t, fmt.Sprint(book.Secrets.Counters), "[{Alarm true false 0}]")
}

func TestAnOtherwiseAnswersOnlyItsOwnIf(t *testing.T) {
	say := func(words string) effects { return effects{&script.Say{Text: words}} }
	inner := &script.If{Condition: &script.Condition{Counter: "lit"}, Then: say("They run."), Else: say("They creep.")}
	book := write(t, false, nil, script.Section{Hooks: cards(
		effects{&script.Set{Counter: "lit"}, &script.Set{Counter: "alarm"}, inner},
		effects{&script.If{Condition: &script.Condition{Counter: "alarm"}, Then: effects{inner}}},
	)})
	same(t, words(book.Secrets.Events...), `Tick “Lit”. Tick “Alarm”.
If “Lit” is ticked: they run. Otherwise: they creep.
If “Alarm” is ticked:
> If “Lit” is ticked: they run. Otherwise: they creep.`)
}

func TestAConditionIsRepeatedOnlyIfItMayHaveChanged(t *testing.T) {
	quiet := &script.Condition{Not: &script.Condition{Counter: "alarm"}}
	raise := &script.Run{Script: "raise"}
	book := write(t, false, nil, script.Section{
		Scripts: []script.Script{{ID: "raise", Do: effects{&script.If{Condition: quiet, Then: effects{&script.Say{Text: "A howl."}, &script.Set{Counter: "alarm", Text: "They know"}}}}}},
		Hooks:   script.Hooks{Triggers: []script.Trigger{{On: script.OnTurnEnd, If: quiet, Do: effects{raise, raise}}}},
	})
	same(t, words(book.Secrets.Moments...), `If “Alarm” is not ticked:
> A howl. Tick “Alarm”.
> If “Alarm” is not ticked: a howl. Tick “Alarm”.`)
}

func TestACountdownThatCanBeStoppedHasABox(t *testing.T) {
	book := write(t, false, nil, script.Section{
		Scripts: []script.Script{{ID: "flood", Do: effects{&script.Spawn{Creature: "giant-fly", Count: 2, Text: "One at each door."}}}},
		Hooks:   cards(effects{&script.Schedule{Script: "flood", Turns: 3}}, effects{&script.Schedule{Script: "flood", Clear: true}}),
	})
	same(t, words(book.Secrets.Events...), `Set the countdown “Flood” for the 3rd turn after this. As that turn ends: place 2 Giant Flies, one at each door.
Stop the countdown “Flood”.`)
	if want := []sheet.Counter{{Name: "Flood", Countdown: true}}; !slices.Equal(book.Secrets.Counters, want) {
		t.Errorf("boxes for %v", book.Secrets.Counters)
	}
}

func TestWhatIsKnownBeforeTheGameIsWorkedOut(t *testing.T) {
	section := script.Section{Hooks: cards(effects{
		&script.If{Condition: &script.Condition{Counter: "warned"}, Then: effects{&script.Say{Text: "They wait."}}, Else: effects{&script.Say{Text: "They doze."}}},
		&script.Spawn{Creature: "rat", Count: 2, Times: "sides"},
	})}
	same(t, words(write(t, false, map[string]int{"sides": 3}, section).Secrets.Events...), "They doze. Place 6 Rats.")
	same(t, words(write(t, false, map[string]int{"sides": 1, "warned": 1}, section).Secrets.Events...), "They wait. Place 2 Rats.")
}

func TestTracksAreForTheWorstCardsThatCanBeDrawn(t *testing.T) {
	rats := func(count int) effects { return effects{&script.Spawn{Creature: "rat", Count: count}} }
	hooks := cards(rats(1), rats(5), rats(3), effects{&script.Spawn{Creature: "ogre"}})
	hooks.Triggers = []script.Trigger{{On: script.OnSetup, Do: rats(4)}, {On: script.OnTurnEnd, Do: rats(1)}}
	book := write(t, false, nil, script.Section{Hooks: hooks})
	rat := book.Enemies[0]
	same(t, fmt.Sprint(len(book.Enemies), rat.AtStart, rat.Later, rat.From, book.Secrets.Enemies[0].Name), fmt.Sprint(1, 4, 5+3+4, []string{"event cards", "the course of play"}, "Ogre"))
}

func TestOnlyAPlayersOwnNotesArePrinted(t *testing.T) {
	section := script.Section{
		Notes: []script.Note{{Number: 7, Text: "A chest.", Do: effects{&script.Spawn{Creature: "mimic"}}}},
		Hooks: script.Hooks{Actions: []script.Action{
			{Label: "Look", Do: effects{&script.Test{Targets: map[string]int{"track": 9}, Pass: effects{&script.ReadNote{Number: 7}}}}},
			{Label: "Open the chest", If: &script.Condition{Read: 7}, Do: effects{&script.Say{Text: "It bites."}}},
		}},
	}
	for _, own := range []bool{false, true} {
		book := write(t, own, nil, section)
		same(t, words(book.Things...), "Roll Track 9+. Pass: read note 7.")
		for _, secret := range []string{"chest", "Mimic", "bites"} {
			if strings.Contains(fmt.Sprint(*book.Secrets), secret) != own {
				t.Errorf("%q, in a mission whose Own is %v", secret, own)
			}
		}
	}
}

func TestScriptsThatLoopOrMultiplyStayShort(t *testing.T) {
	section := script.Section{Hooks: cards(effects{&script.Run{Script: "s0"}})}
	const depth = 60
	for i := range depth {
		next := &script.Run{Script: fmt.Sprint("s", (i+1)%depth), Count: 100}
		section.Scripts = append(section.Scripts, script.Script{ID: fmt.Sprint("s", i), Do: effects{&script.Spawn{Creature: "rat"}, next, next}})
	}
	book := write(t, false, nil, section)
	if said := words(slices.Concat(book.Secrets.Events, book.Secrets.Procedures)...); len(said) > 500*depth || !strings.Contains(said, "Follow “S0”") {
		t.Errorf("%d letters: %.200s", len(said), said)
	}
}

func titles(passages []sheet.Passage) string {
	return strings.Join(slice.Map(passages, func(p sheet.Passage) string { return p.Title }), "|")
}

func TestThereIsOnlyOneOfSomebodyInParticular(t *testing.T) {
	him := &script.Filter{Who: script.Enemies, Tags: []string{miller}}
	hooks := cards(
		effects{&script.With{Selection: script.WithAll, Among: him, Do: effects{&script.Health{By: -1}}}},
		effects{&script.With{Selection: script.WithChosen, Among: &script.Filter{Who: script.Enemies, NotTags: him.Tags}, Do: effects{&script.Health{By: -2}}}},
	)
	hooks.Actions = []script.Action{{Label: "Knock", Uses: 4, Do: effects{&script.Spawn{Creature: miller, Text: "Where the door was."}}}}
	hooks.Conducts = []script.Conduct{{Among: him, Text: "He runs."}}
	secrets := write(t, false, nil, script.Section{Hooks: hooks}).Secrets
	same(t, fmt.Sprint(secrets.Enemies[0].Later, secrets.Enemies[0].Unique), "1 true")
	same(t, titles(secrets.Moments), "When The Miller acts")
	same(t, words(slices.Concat(secrets.Things, secrets.Events)...), `Place The Miller where the door was.
The Miller takes 1 damage.
One enemy (but not The Miller) of your choice takes 2 damage.`)
}

func TestWhatHappensInOneTurnIsInTheOrderOfPlay(t *testing.T) {
	at := func(words string, turns ...int) script.Trigger {
		return script.Trigger{On: script.OnTurnEnd, Turns: turns, Do: effects{&script.Say{Text: words}}}
	}
	moments := write(t, false, nil, script.Section{Hooks: script.Hooks{Triggers: []script.Trigger{
		at("The wheel turns."), at("The fire spreads.", 3, 4), at("Smoke.", 1), at("The fire burns."),
	}}}).Secrets.Moments
	same(t, titles(moments), "At the end of each turn|At the end of turn 1|At the end of turns 3 and 4|At the end of each turn")
	same(t, words(moments...), "The wheel turns.\nSmoke.\nThe fire spreads.\nThe fire burns.")
}

func TestATallyBetweenTwoNeighboursIsOneNumber(t *testing.T) {
	between := func(least, under int) effects {
		holds := &script.Condition{Counter: "sacks", AtLeast: least, Not: &script.Condition{Counter: "sacks", AtLeast: under}}
		return effects{&script.If{Condition: holds, Then: effects{&script.Draw{Cards: 1}}}}
	}
	book := write(t, false, nil, script.Section{Hooks: cards(effects{&script.Set{Counter: "sacks", Add: 1}}, between(2, 3), between(2, 4))})
	same(t, words(book.Secrets.Events[1:]...), `If “Sacks” is 2: draw an event card.
If “Sacks” is 2 or more and “Sacks” is under 4: draw an event card.`)
}

func TestWhoeverMayTryAThingNeedNotBeSaidToBeThere(t *testing.T) {
	laden := &script.Filter{Status: "laden"}
	hooks := cards(effects{&script.Status{ID: "laden"}})
	hooks.Actions = []script.Action{{Label: "Unload", By: laden, If: &script.Condition{Some: laden}}}
	book := write(t, false, nil, script.Section{Hooks: hooks, Statuses: []script.StatusDef{{ID: "laden", Name: "Laden"}}})
	same(t, book.Secrets.Things[0].Story, "Only for a hero marked “Laden”.")
}
