package form

// verbWording is how a verb is offered, and how it reads. In the sentence {key} is an option's
// blank, {key:no|yes} that of a flag, and {who} the figures that it is about.
type verbWording struct{ verb, group, label, sentence string }

const (
	onTheTable = "On the table"
	toFigures  = "To figures"
	rewards    = "Rewards"
	theCourse  = "Choices and chance"
	theMission = "Later on"
)

// verbWordings is in the order of the menu. A verb that it lacks is worded from its keys.
var verbWordings = []verbWording{
	{"spawn", onTheTable, "Place enemies", "Place {count} {spawn}"},
	{"say", onTheTable, "Say something", "Say {say}"},
	{"tokens", onTheTable, "Place treasure", "Place {tokens} treasure"},
	{"draw", onTheTable, "Draw cards", "Draw {draw} more from the deck"},
	{"join", onTheTable, "An ally joins", "{join} joins the heroes"},
	{"end", onTheTable, "End the game", "The game ends, because {end}"},
	{"test", toFigures, "A stat or skill roll", "{who} rolls {test}"},
	{"attack", toFigures, "An attack", "{who} is attacked at {attack}"},
	{"health", toFigures, "Damage or healing", "{who} gets {health} Health"},
	{"status", toFigures, "A condition", "{who} {clear:is now marked|is no longer marked} {status}"},
	{"place", toFigures, "Leave or come back", "{who} is now {place}"},
	{"restore", toFigures, "Full Health", "{who} is back at full Health"},
	{"weapon", toFigures, "Choose a weapon", "{who} chooses a weapon, when asked {weapon}"},
	{"with", toFigures, "For certain figures", "For {with} {among}"},
	{"award", rewards, "XP from the list", "Earn the XP for {award}"},
	{"xp", rewards, "Other XP", "Earn {xp} XP for {text}"},
	{"item", rewards, "An item", "The heroes {clear:find|lose} {item}"},
	{"progress", rewards, "Progression points", "{who} gains {progress} in progression"},
	{"cure", rewards, "Cure injuries", "{who} is cured of every permanent injury"},
	{"teach", rewards, "Teach a power", "{who} {clear:learns|forgets} {teach}"},
	{"roll", theCourse, "Roll on a table", "Roll on {roll}"},
	{"ask", theCourse, "Offer a choice", "Ask {ask}"},
	{"if", theCourse, "Only if", "If {if}"},
	{"note", theCourse, "Read a note", "Read {note}"},
	{"dice", theCourse, "Roll dice", "Roll {dice} for {text}"},
	{"number", theCourse, "Ask for a number", "Ask {number} and keep the answer, from {min} to {max} as {into}"},
	{"run", theCourse, "Carry out a routine", "Carry out {run}"},
	{"set", theMission, "Keep a tally", "{clear:Mark|Wipe} the tally {set}"},
	{"schedule", theMission, "A timer", "{clear:Start|Stop} a timer of {turns} turns for {schedule}"},
	{"next", theMission, "The next scenario", "Next comes {next}"},
	{"finish", theMission, "End the mission", "The mission ends after this game: {finish}"},
}

// optionWording names an option, and gives its clause or the heading of its effects. Start is a number's first value.
type optionWording struct {
	label, clause string
	start         int
}

// optionWordings has an option under "verb.key", or under its key alone where verbs agree.
var optionWordings = map[string]optionWording{
	"text": {"Some words", "saying _", 0}, "count": {"How many", "_ times over", 2}, "times": {"Times a tally", "multiplied by _", 0},
	"until": {"How long", "until the end of _", 0}, "personal": {"For one side", "for that figure's side alone", 0},
	"kind": {"A kind of harm", "as harm from _", 0}, "carried": {"Carried at once", "carried by that figure", 0},
	"optional": {"Can be passed over", "unless it is passed over", 0}, "into": {"Keep the total", "and keep it as _", 0},
	"clear": {"The reverse", "", 0}, "turns": {"For some turns", "for _ turns", 1},
	"do": {"Something for each", "For each:", 0}, "then": {"If so", "Then:", 0}, "else": {"Otherwise", "Otherwise:", 0},

	"say.say": {"What to say", "", 0}, "say.pause": {"Wait for a click", "and wait", 0},
	"ask.ask": {"The question", "", 0}, "ask.options": {"Another answer", "", 0},
	"with.with": {"Which", "", 0}, "with.among": {"Among", "", 0}, "with.count": {"How many", "taking _ of them", 2},
	"with.stat": {"By a stat", "by _", 0}, "with.text": {"A question", "asking _", 0}, "with.else": {"If there is nobody", "If there is nobody:", 0},
	"roll.roll": {"The table", "", 0}, "dice.dice": {"The dice", "", 0}, "dice.text": {"What it decides", "", 0},
	"number.number": {"The question", "", 0}, "number.min": {"The least", "", 0}, "number.max": {"The most", "", 10},

	"test.test": {"The target", "", 12}, "test.bonus": {"A bonus", "at _", 1}, "test.times": {"Target times a tally", "multiplied by _", 0},
	"test.assist": {"Friends can help", "with _ for each helper", 1}, "test.retry": {"Can be tried again", "and may try again", 0},
	"test.full_health": {"On full Health", "counting full Health", 0}, "test.by_total": {"By the total alone", "with no reward for a natural 20", 0},
	"test.magic": {"Resists a spell", "to resist magic", 0}, "test.gain": {"Tell what a pass brings", "knowing that a pass means _", 0},
	"test.risk": {"Tell what a miss does", "knowing that a miss means _", 0}, "test.waive": {"A way round the roll", "or passes by answering _", 0},
	"test.pass": {"On a pass", "On a pass:", 0}, "test.fail": {"On a miss", "On a miss:", 0}, "test.bands": {"A graded result", "", 0},

	"draw.draw": {"Cards", "", 1}, "if.if": {"The test", "", 0}, "run.run": {"The routine", "", 0}, "note.note": {"The note", "", 0},
	"schedule.schedule": {"The routine", "", 0}, "schedule.turns": {"Turns", "", 2}, "schedule.text": {"Show the timer", "shown as _", 0},
	"end.end": {"Why", "", 0}, "next.next": {"The scenario", "", 0}, "finish.finish": {"How it ends", "", 0},
	"set.set": {"The tally", "", 0}, "set.to": {"To a number", "at _", 2}, "set.add": {"Add to it", "by adding _", 1}, "set.text": {"Show it", "shown as _", 0},

	"spawn.spawn": {"The creature", "", 0}, "spawn.count": {"How many", "", 1}, "spawn.text": {"Say where", "saying _", 0},
	"spawn.in_combat": {"In combat", "in combat with that figure", 0},
	"place.place":     {"Where", "", 0}, "health.health": {"Health", "", -1}, "health.temporary": {"Temporary", "beyond its usual Health", 0},
	"restore.restore": {"Full Health", "", 0}, "status.status": {"The condition", "", 0}, "tokens.tokens": {"Tokens", "", 1},
	"award.award": {"The line", "", 0}, "xp.xp": {"XP", "", 5}, "xp.text": {"What for", "", 0},

	"attack.attack": {"The bonus", "", 2}, "attack.text": {"By what", "by _", 0}, "attack.shooting": {"A shot", "as a shot", 0},
	"attack.magic": {"Magic", "by magic", 0}, "attack.damage": {"Extra damage", "for _ damage", 1}, "attack.poison": {"Poison", "with poison", 0},
	"attack.no_cover": {"No cover", "with no cover", 0}, "attack.then": {"If it wounds", "If it wounds:", 0},
	"weapon.weapon": {"The question", "", 0}, "weapon.melee": {"No bows", "leaving out bows", 0}, "weapon.do": {"On that weapon", "On that weapon:", 0},
	"item.item": {"The item", "", 0}, "join.join": {"The ally", "", 0}, "join.fighting": {"In combat", "in combat with the _", 0}, "join.text": {"A name", "under the name _", 0},
	"progress.progress": {"Points", "", 1}, "cure.cure": {"Cured", "", 0}, "teach.teach": {"The power", "", 0},
}

// wordWordings has the words of every closed list but the places.
var wordWordings = map[string]string{
	"chosen": "your choice of the", "random": "a random one of the", "all": "each of the", "lowest": "the lowest of the", "some": "those you mark of the",
	"turn": "the turn", "activation": "its activation", "scenario": "the scenario", "next-scenario": "the next scenario",
	"mission": "the mission", "campaign": "the campaign",
}
