package screen

import "rangerbook/core/rangers"

// ItemRecord opens the After page at the form for a game played on paper. A
// slash and a scenario's id may follow.
const ItemRecord = "record"

// RouteTo is where the next step is taken.
func RouteTo(step rangers.NextStep) Route {
	switch step.Errand {
	case rangers.ErrandBuild:
		return Route{Page: Company, Item: ItemBuilder}
	case rangers.ErrandRecruit:
		return Route{Page: Company, Item: ItemRecruit}
	case rangers.ErrandPlay:
		return Route{Page: Table}
	case rangers.ErrandAfter:
		return Route{Page: After}
	default:
		return Route{Page: Missions, Item: step.Item}
	}
}
