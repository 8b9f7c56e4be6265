package campaign_test

import (
	"bytes"
	"os"
	"testing"

	"rangerbook/core/campaign"
)

func TestEveryCommandIsDocumented(t *testing.T) {
	var docs []byte
	for _, page := range []string{"commands.md", "other-games.md"} {
		text, err := os.ReadFile("../../docs/" + page)
		if err != nil {
			t.Fatal(err)
		}
		docs = append(docs, text...)
	}
	for _, verb := range campaign.Verbs() {
		if !bytes.Contains(docs, []byte("`"+verb+"`")) {
			t.Errorf("no page describes the command %q", verb)
		}
	}
}
