package pack_test

import "testing"

func TestRoomsWithoutAPlanAreRefused(t *testing.T) {
	files := small("[[note]]\nnumber = 1\ntext = 'Mud.'")
	files["mission.toml"] = "[mission]\nid = 'river'\ntitle = 'The River'\nrooms = [{scenario = 'ford', letter = 'A', entrance = true, search = 1}]\n"
	_, err := builtIn(t).Check(files)
	wantFault(t, err, "mission/plan: a mission with rooms needs a plan")
}

func TestAFaultyPlanIsRefusedWithItsKey(t *testing.T) {
	const sized = "width = 50\nheight = 50\n"
	for level, want := range map[string]string{
		"width = 0\nheight = 50": "levels/1/width",
		sized + "features = [{role = 'wall', rect = [0, 0, 1e5, 2]}]":     "features/1: it lies far outside",
		sized + "features = [{role = 'wall', at = [nan, 0], radius = 2}]": "NaN is not a number",
		sized + "ways = [{to = 'cellar'}]":                                `there is no room "cellar"`,
	} {
		files := small("")
		files["mission.toml"] += "[[mission.plan.levels]]\n" + level
		_, err := builtIn(t).Check(files)
		wantFault(t, err, want)
	}
}
