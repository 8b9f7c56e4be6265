package resources

import (
	"os"
	"testing"

	"github.com/pelletier/go-toml/v2"
)

func TestDetailsAgreeWithFyneAppTOML(t *testing.T) {
	text, err := os.ReadFile("../FyneApp.toml")
	if err != nil {
		t.Fatal(err)
	}
	type details struct{ Name, ID, Version string }
	var app struct{ Details details }
	if err := toml.Unmarshal(text, &app); err != nil {
		t.Fatal(err)
	}
	if built := (details{AppName, AppID, Version}); app.Details != built {
		t.Errorf("FyneApp.toml says %v, and version.go says %v", app.Details, built)
	}
}
