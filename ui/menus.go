package ui

import (
	"cmp"
	"errors"
	"runtime"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"rangerbook/core/pack"
	"rangerbook/core/sheet"
	"rangerbook/ui/journal"
	"rangerbook/ui/photos"
	"rangerbook/ui/screen"
	"rangerbook/ui/settings"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/widgets"
)

func (w *window) menus(onMac bool) *fyne.MainMenu {
	line := fyne.NewMenuItemSeparator
	redo := w.editing("Redo", &fyne.ShortcutRedo{}, w.redo)
	history := keyed("History", fyne.KeyH, w.withCampaign(func() { w.Go(screen.Route{Page: screen.Journal, Item: journal.History}) }))
	about := fyne.NewMenuItem("About Rangerbook", func() { settings.ShowAbout(w.window, w.folder.Dir()) })
	if onMac {
		// Command+H hides a program, and the toolkit puts only a plain "About" in place of the stock panel.
		redo.Shortcut, history.Shortcut, about.Label = shifted(fyne.KeyZ), shifted(fyne.KeyH), "About"
	}
	rules := []*fyne.MenuItem{
		fyne.NewMenuItem("Edition…", w.withCampaign(func() { settings.ShowEdition(w) })),
		fyne.NewMenuItem("House rules…", w.withCampaign(func() { settings.ShowHouseRules(w) })),
	}
	if w.otherGame() != "" {
		rules = nil
	}
	return fyne.NewMainMenu(
		fyne.NewMenu("Campaign",
			keyed("New campaign…", fyne.KeyN, w.outsideDialogs(w.campaigns.Create)),
			keyed("Campaigns…", fyne.KeyO, w.outsideDialogs(w.campaigns.Manage)),
			fyne.NewMenuItem("Open the sample", w.campaigns.OpenSample), line(),
			keyed("Import…", fyne.KeyI, w.outsideDialogs(w.campaigns.Import)),
			keyed("Export…", fyne.KeyE, w.withCampaign(w.campaigns.Export)),
			fyne.NewMenuItem("Install a pack…", w.withCampaign(w.campaigns.InstallPack)),
			fyne.NewMenuItem("Backups…", w.campaigns.Backups), line(),
			fyne.NewMenuItem("Invite phones…", w.withCampaign(w.phones.Invite)),
			keyed("Print…", fyne.KeyP, w.withCampaign(w.choosePrintout))),
		fyne.NewMenu("Edit", slices.Concat([]*fyne.MenuItem{
			w.editing("Undo", &fyne.ShortcutUndo{}, w.undo),
			redo, history, line(),
			keyed("Free rolls…", fyne.KeyR, w.withCampaign(w.freeRolls)),
			keyed("Write a note…", fyne.KeyJ, w.withCampaign(func() { journal.AskForNote(w) })),
			fyne.NewMenuItem("Photos…", w.withCampaign(func() { photos.Browse(w) })),
		}, rules, []*fyne.MenuItem{keyed("Settings…", fyne.KeyComma, w.outsideDialogs(w.showSettings))})...),
		w.goMenu(),
		fyne.NewMenu("Help", fyne.NewMenuItem("Keyboard", w.showKeys), about))
}

// otherGame is the id of the open campaign's game, unless that is Rangers.
func (w *window) otherGame() string {
	if w.ledger == nil || pack.FamilyOf(w.View().Game.Game) == pack.RangersFamily {
		return ""
	}
	return w.View().Game.Game
}

// setMenus offers only what the open campaign's game has.
func (w *window) setMenus() {
	if game := w.otherGame(); game != w.menusFor || w.window.MainMenu() == nil {
		w.menusFor = game
		w.window.SetMainMenu(w.menus(runtime.GOOS == "darwin"))
	}
}

// goMenu gives a page the same key in every game.
func (w *window) goMenu() *fyne.Menu {
	menu, stops := fyne.NewMenu("Go"), allStops
	if w.otherGame() != "" {
		stops = w.stops()
	}
	for _, s := range stops {
		i := slices.IndexFunc(allStops, func(other stop) bool { return other.page == s.page })
		others := map[screen.Page]fyne.KeyName{screen.Journal: fyne.Key6, screen.Workshop: fyne.Key7, screen.Reference: fyne.KeyF}
		key := cmp.Or(others[s.page], fyne.KeyName(strconv.Itoa(i+1)))
		menu.Items = append(menu.Items, keyed(s.label, key, w.withCampaign(func() { w.Go(screen.Route{Page: s.page}) })))
	}
	return menu
}

func keyed(label string, key fyne.KeyName, action func()) *fyne.MenuItem {
	item := fyne.NewMenuItem(label, action)
	item.Shortcut = &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
	return item
}

func shifted(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

// outsideDialogs keeps a shortcut from acting behind an open dialog.
func (w *window) outsideDialogs(action func()) func() {
	return func() {
		if w.window.Canvas().Overlays().Top() == nil {
			action()
		}
	}
}

// withCampaign guards an action that needs a campaign.
func (w *window) withCampaign(action func()) func() {
	return w.outsideDialogs(func() {
		if w.ledger == nil {
			w.Refuse(errors.New("start or open a campaign first"))
			return
		}
		action()
	})
}

// editing gives Undo and Redo to a field that is being typed in, and otherwise to the campaign.
func (w *window) editing(label string, shortcut fyne.Shortcut, action func()) *fyne.MenuItem {
	item := fyne.NewMenuItem(label, func() {
		if field, ok := w.window.Canvas().Focused().(*widgets.Field); ok && field.Text != "" {
			field.TypedShortcut(shortcut)
			return
		}
		w.withCampaign(action)()
	})
	item.Shortcut = shortcut
	return item
}

func (w *window) showKeys() {
	keys := sheetview.NewFacts()
	keys.Set([]sheet.Fact{
		{Label: "Tab, arrows", Value: "Move between things; Down steps into a screen"},
		{Label: "Enter, Space", Value: "Press it; at a question, roll, draw or continue"},
		{Label: "Digits", Value: "Type your own roll, or pick a numbered option"},
		{Label: "R", Value: "Free rolls: any dice, stat, attack, card, timer or condition"},
		{Label: "N, E", Value: "At the table: next phase, end the turn"},
		{Label: "W, Q, P", Value: "In the turn: the acting creature’s fight or Done, roll them all, push back"},
		{Label: "H, F, T", Value: "At the table: the next hero, foe or thing to try"},
		{Label: "D, L", Value: "At the table: damage to several figures; a label for the enemy in focus"},
		{Label: "X", Value: "On a figure's card: attacker, then target"},
		{Label: "S, C, + and -", Value: "In a fight: Fight or Shoot, cover, and a bonus of your own"},
		{Label: "A, M", Value: "At the table: add enemies, open the menu"},
		{Label: "Page Up, Page Down", Value: "Read on through a long story or page"},
		{Label: "Escape", Value: "Close a dialog, or step out so that Enter goes on"},
		{Label: "Ctrl+Z, Ctrl+Y", Value: "Undo and redo"},
		{Label: "Ctrl+F", Value: "Search the rules"},
		{Label: "Ctrl+1 to Ctrl+7", Value: "Go to a screen"},
		{Label: "Alt", Value: "Open the menus, which list the other shortcuts"},
	})
	widgets.NewDialog(w.window, "Keyboard", 540, keys, widgets.Muted("On a Mac, use Command in place of Ctrl. Redo there is Shift+Command+Z.")).Open()
}
