package screen

import (
	"rangerbook/core/rangers/view"
)

// ItemRecord opens the After page at the form for a game played on paper. A
// slash may follow, and then a scenario's id, or nothing for a game of the player's own.
const ItemRecord = "record"

// RouteTo is where the next step is taken.
func RouteTo(step view.NextStep) Route {
	switch step.Kind {
	case view.NextBuild:
		return Route{Page: Company, Item: ItemBuilder}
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
