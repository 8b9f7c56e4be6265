package warband

import (
	"fmt"
	"slices"
	"strings"
)

// remark is what players should know of their bands before the next game.
func (s *Session) remark() string {
	if s.Between() != nil || s.progress().Ending != "" {
		return ""
	}
	var remarks []string
	for i := range s.State.Bands {
		for _, remark := range s.remarksOn(&s.State.Bands[i]) {
			if !slices.Contains(remarks, remark) {
				remarks = append(remarks, remark)
			}
		}
	}
	return strings.Join(remarks, " ")
}

func (s *Session) remarksOn(b *Band) []string {
	var remarks []string
	for _, item := range s.Catalog.Items {
		if item.Sole && b.Stash[item.ID] > 0 {
			remarks = append(remarks, item.Name+" is with "+b.Name+". "+item.Text)
		}
	}
	owner := b.Name
	if s.rules().SharedVP {
		owner = s.side(b.Side).Name
	}
	if vp := s.VP(b); vp > 0 && !b.Broken {
		remarks = append(remarks, fmt.Sprintf("%s has %d VP to spend.", owner, vp))
	}
	if slices.ContainsFunc(b.Gaps, func(g Gap) bool { return s.recruit(b, s.profile(g.Profile)).refund > 0 }) {
		remarks = append(remarks, b.Name+" can have replacements flown in.")
	}
	return remarks
}

// Underfilled finds a band that would go into the next game well below its limit.
// A side that sends only one band needs only one that is ready.
func (s *Session) Underfilled() *Band {
	for _, m := range s.stage().Musters {
		bands := s.bandsOf(m.Side)
		short := slices.DeleteFunc(slices.Clone(bands), func(b *Band) bool { return s.Spent(b) >= percent(s.Limit(b), wellFilled) })
		if len(short) > 0 && (len(m.Sizings) == 0 || len(short) == len(bands)) {
			return short[0]
		}
	}
	return nil
}

// wellFilled is the percentage of its limit from which a band needs no reminder.
const wellFilled = 90
