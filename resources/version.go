package resources

// The application's details. They repeat FyneApp.toml, which a plain "go build"
// does not read, and a test keeps the two in step.
const (
	AppName = "Rangerbook"
	AppID   = "app.rangerbook"
	Version = "2.0.0"
)
