// Package app is Tsugiban's window.
package app

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/lang"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/platform"
	"tsugiban/app/internal/platform/early"
	"tsugiban/app/internal/platform/filedialog"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/store/crashlog"
	"tsugiban/app/internal/words"
	"tsugiban/assets"
	"tsugiban/assets/release"
)

const appName = "Tsugiban"

// Run opens the window with the given files, and returns when it is closed.
// It must be called from the main goroutine, and exits if there is no display.
func Run(paths []string) {
	early.Restore()
	filedialog.ServeIfHelper()
	useSystemLanguage()
	if !platform.HasDisplay() {
		fmt.Fprintln(os.Stderr, words.Get("start.no_display"))
		os.Exit(1)
	}
	collectAfterStart()
	crash := watchForCrashes()
	fyneapp.SetMetadata(fyne.AppMetadata{
		ID: release.ID, Name: appName, Version: release.Version, Migrations: map[string]bool{"fyneDo": true},
	})
	a := fyneapp.NewWithID(release.ID)
	a.SetIcon(fyne.NewStaticResource("icon.png", assets.Icon))
	var w *window
	// A request may come before the window exists; the event loop holds it until then.
	platform.OnOpenRequest(func(path string) {
		background.Run(fyne.Do, func(context.Context) []string { return []string{path} }, func(paths []string) { w.open(paths) })
	})
	var frame fyne.Window
	platform.KeepWorkingFolder(func() { frame = a.NewWindow(appName) })
	w = newWindow(frame, fyne.Do, filedialog.Choose)
	if crash != "" {
		w.dialogs.Tell(words.Get("start.crashed"), words.Get("start.crashed.detail", crash))
	}
	w.resume(paths)
	a.Lifecycle().SetOnExitedForeground(w.keepNow) // The way to log out leads through another window.
	a.Lifecycle().SetOnEnteredForeground(w.checkFile)
	quitOnHangup(a)
	w.frame.ShowAndRun()
	defer w.endEngines()
	if err := w.leave(); err != nil {
		fmt.Fprintln(os.Stderr, "tsugiban:", words.Error(err))
	}
}

// collectAfterStart keeps the collector from slowing the start, most of whose
// garbage is from reading fonts, and then gives that memory back.
func collectAfterStart() {
	usual := debug.SetGCPercent(-1)
	time.AfterFunc(time.Second, func() {
		debug.SetGCPercent(usual)
		debug.FreeOSMemory()
	})
}

// quitOnHangup treats the end of a login session as the toolkit treats SIGTERM.
func quitOnHangup(a fyne.App) {
	if signal.Ignored(syscall.SIGHUP) {
		return
	}
	hangup := make(chan os.Signal, 1)
	signal.Notify(hangup, syscall.SIGHUP)
	background.Run(fyne.Do, func(context.Context) os.Signal { return <-hangup }, func(os.Signal) { a.Quit() })
}

// watchForCrashes returns the log of a crash since the last start, or "".
// Without a data folder the window opens all the same.
func watchForCrashes() (log string) {
	if folder, err := store.Folder(); err == nil {
		log, _ = crashlog.Watch(folder)
	}
	return log
}

func useSystemLanguage() {
	locale := lang.SystemLocale()
	words.Use(locale.String())
	// The toolkit has no Japanese for the menu of a text field.
	if words.Current() == words.Japanese {
		_ = lang.AddTranslationsForLocale(words.Toolkit(), fyne.Locale(words.Japanese))
	}
}
