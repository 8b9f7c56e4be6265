package screen

import (
	"encoding/json"
	"strings"

	"rangerbook/core/rangers/play"
	"rangerbook/core/rangers/view"
)

// ItemRecord opens the After page at the form for a game played on paper. A
// slash and a scenario's id may follow.
const ItemRecord = "record"

const itemRecordOwn = ItemRecord + "?"

// RouteToRecord opens that form for a scenario of the player's own, with its enemies and objectives.
func RouteToRecord(own play.Begin) Route {
	encoded, _ := json.Marshal(own) // it holds only words and numbers
	return Route{Page: After, Item: itemRecordOwn + string(encoded)}
}

// OwnToRecord reads the item of a RouteToRecord.
func OwnToRecord(item string) (own play.Begin, found bool) {
	encoded, found := strings.CutPrefix(item, itemRecordOwn)
	found = found && json.Unmarshal([]byte(encoded), &own) == nil
	return own, found
}

// RouteTo is where the next step is taken.
func RouteTo(step view.NextStep) Route {
	switch step.Kind {
	case view.NextBuild:
		return Route{Page: Company, Item: ItemBuilder}
	case view.NextInherit:
		return Route{Page: Company, Item: step.Item}
	case view.NextRecruit:
		return Route{Page: Company, Item: ItemRecruit}
	case view.NextPlay:
		return Route{Page: Table}
	case view.NextAfter:
		return Route{Page: After}
	default:
		return Route{Page: Missions, Item: step.Item}
	}
}
