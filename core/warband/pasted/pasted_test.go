package pasted_test

import (
	"fmt"
	"strings"
	"testing"

	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/warband/pasted"
)

func read(t *testing.T, game, list string) string {
	t.Helper()
	catalog := campaigntest.Start(t, game, 1).Game.Warband
	lines, err := pasted.Read(list, catalog)
	if err != nil {
		return err.Error()
	}
	var told []string
	for _, l := range lines {
		var stats string
		for _, stat := range catalog.Stats {
			if value, known := l.Stats[stat.ID]; known {
				stats += fmt.Sprint(value)
			}
		}
		told = append(told, fmt.Sprintf("%s|%s|%d|%s|%d|%s", l.Name, l.Role, l.Count, stats, l.XP, l.Notes))
	}
	return strings.Join(told, "\n")
}

func TestAListIsReadAsPlayersWriteIt(t *testing.T) {
	const otto, lads = "Otto|leader|0|444331418|0|", "Lads||3|433331317|0|"
	for list, want := range map[string]string{
		"Otto, leader, 4 4 4 3 3 1 4 1 8":                                        otto,
		"\ufeff\r\nOtto (LEADER): 4/4/4/3/3/1/4/1/8\r\n\r\n":                     otto,
		"Otto\tLeader\t4\t4\t4\t3\t3\t1\t4\t1\t8":                                otto,
		"- Otto - Leader - M4 WS4 BS4 S3 T3 W1 I4 A1 Ld8":                        otto,
		"1. Otto leader Ld 8 M 4\" WS 4 BS 4 S 3 T 3 W 1 I 4 A 1":                otto,
		"M WS BS S T W I A Ld\nOtto, leader 4 4 4 3 3 1 4 1 8":                   otto,
		"Otto, leader, 4 4 4 3 3 1 4 1 8, 20 xp, sword, 2 pistols":               "Otto|leader|0|444331418|20|sword, 2 pistols",
		"3 Lads 4 3 3 3 3 1 3 1 7":                                               lads,
		"3\u00a0x\u00a0Lads 4 3 3 3 3 1 3 1 7":                                   lads,
		"3x Lads 4 3 3 3 3 1 3 1 7":                                              lads,
		"Lads (x3) 4 3 3 3 3 1 3 1 7":                                            lads,
		"Lads × 3: 4 3 3 3 3 1 3 1 7":                                            lads,
		"3 Henchmen":                                                             "Henchmen||3||0|",
		"Rat 2":                                                                  "Rat 2||0||0|",
		"Hound 6 4 - 4 3 1 4 1 5":                                                "Hound||0|64431415|0|",
		"Heroes:\nOtto\nPia\nHenchmen\nLad":                                      "Otto||0||0|\nPia|hero|0||0|\nLad|henchman|0||0|",
		"The Reds\n\nName;Qty;Ld;Gear\n\"Lads; bold\";3;7;Bows\n;;;\nTotal;3;7;": "Lads; bold||3|7|0|Bows",
	} {
		if got := read(t, "terrors-in-the-mists", list); got != want {
			t.Errorf("%q is read as\n%s\nnot\n%s", list, got, want)
		}
	}
	if got := read(t, "lost-in-the-fog", "Pip, Small or Medium, d6 D8 d10 d4"); got != "Pip|smaller|0|68104|0|" {
		t.Error(got)
	}
	if got := read(t, "lost-in-the-fog", "Brock, Large, d6 d8 d6 d4\nPip, small"); got != "Brock|larger|0|6864|0|\nPip|smaller|0||0|" {
		t.Error(got)
	}
	if got := read(t, "lost-colossus", "Crewman, Crew"); got != "Crewman|crewman|0||0|" {
		t.Error(got)
	}
	if got := read(t, "lost-colossus", "Ada, Heritor, 6 +3 -1 11 +4 16"); got != "Ada|heritor|0|63-111416|0|" {
		t.Error(got)
	}
}

func TestALineThatCouldBeMisreadIsNamed(t *testing.T) {
	for list, want := range map[string]string{
		"\nOtto 4 4 4 3 3 1 4 1":              "line 2: it has 8 numbers in a row, and a model has 9",
		"Rat 2 5 3 3 3 3 1 4 1 5":             "line 1: it has 10 numbers",
		"The Reds\nOtto 4 4 4 3 3 1 4 1 8":    "line 1: “The Reds” has no stats",
		"Name,M\nOtto,four":                   "line 2: M must be a whole number",
		"Name,M\nOtto, the Bold,4":            "line 2: M must be a whole number",
		"0 Lads":                              "a count is 1 or more",
		strings.Repeat("x", pasted.MaxList+1): "50000 characters at most",
	} {
		if got := read(t, "terrors-in-the-mists", list); !strings.Contains(got, want) {
			t.Errorf("%.40q: %s", list, got)
		}
	}
}
