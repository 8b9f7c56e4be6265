package main

import (
	"fmt"
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"rangerbook/persistence"
	"rangerbook/resources"
	"rangerbook/ui"
	"rangerbook/ui/invite"
	"rangerbook/ui/phone"
)

// runWindow opens the window on a data folder, and returns when it is closed.
func runWindow(dataDir, listen string) error {
	app.SetMetadata(fyne.AppMetadata{
		ID: resources.AppID, Name: resources.AppName, Version: resources.Version,
		Icon: fyne.NewStaticResource("rangerbook.png", resources.IconPNG), Migrations: map[string]bool{"fyneDo": true},
	})
	resumeCollecting := pauseCollecting()
	a := app.New()
	dropStopHook(a)
	a.Lifecycle().SetOnStarted(resumeCollecting)
	go warmUp(a)
	folder, err := persistence.Open(dataDir)
	if err != nil {
		ui.OpenRefusal(a, err).ShowAndRun()
		return err
	}
	window, leave := ui.Open(a, folder, invite.Network{Listen: listen, Addresses: phone.Addresses})
	window.ShowAndRun()
	leave()
	if err := folder.Close(); err != nil {
		fmt.Fprintln(os.Stderr, "rangerbook:", err) // only a notice: every step is saved
	}
	return nil
}
