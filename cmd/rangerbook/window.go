package main

import (
	"errors"
	"fmt"
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"rangerbook/cmd/rangerbook/cli"
	"rangerbook/cmd/rangerbook/desktop"
	"rangerbook/persistence"
	"rangerbook/resources"
	"rangerbook/ui"
	"rangerbook/ui/invite"
	"rangerbook/ui/phone"
)

// runWindow opens the window on a data folder, and returns when it is closed.
func runWindow(launch cli.Launch) error {
	app.SetMetadata(fyne.AppMetadata{
		ID: resources.AppID, Name: resources.AppName, Version: resources.Version,
		Icon: fyne.NewStaticResource("rangerbook.png", resources.IconPNG), Migrations: map[string]bool{"fyneDo": true},
	})
	resumeCollecting := pauseCollecting()
	a := app.New()
	dropStopHook(a)
	facesRead := make(chan struct{})
	go warmUp(a, facesRead)
	folder, err := persistence.Open(launch.DataDir)
	if err != nil {
		<-facesRead
		return errors.Join(err, show(a, ui.OpenRefusal(a, err)))
	}
	window := ui.Open(a, folder, invite.Network{Listen: launch.Listen, Addresses: phone.Addresses})
	a.Lifecycle().SetOnStarted(func() {
		resumeCollecting()
		files := desktop.TakeFiles(window.OpenFile)
		if len(launch.Files) > 0 {
			files = launch.Files // a Mac also tells of each argument as if it had been double-clicked
		}
		for _, path := range files {
			window.OpenFile(path)
		}
	})
	<-facesRead
	if err = show(a, window.Window); err == nil {
		window.Leave()
	}
	if err := folder.Close(); err != nil {
		fmt.Fprintln(os.Stderr, "rangerbook:", err) // only a notice: every step is saved
	}
	return err
}

// show returns when the window is closed.
func show(a fyne.App, window fyne.Window) error {
	err := desktop.Show(window)
	if err == nil {
		a.Run()
	}
	return err
}
