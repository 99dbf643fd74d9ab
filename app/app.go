// Package app is Tsugiban's window.
package app

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"sync"
	"syscall"
	"time"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/lang"
	"fyne.io/fyne/v2/theme"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/platform"
	"tsugiban/app/internal/platform/early"
	"tsugiban/app/internal/platform/filedialog"
	"tsugiban/app/internal/platform/inputmethod"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/ui/settings"
	"tsugiban/app/internal/words"
	"tsugiban/assets"
	"tsugiban/assets/release"
)

const appName = "Tsugiban"

// Run opens the window with the given files, and returns when it is closed. If the
// user has a window open already, that gets the files and Run returns at once.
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
	data, aside := store.Open()
	// Requests of later launches wait here until the window exists.
	requests := make(chan launch)
	stopListening, forwarded := becomeTheInstance(data, paths, requests)
	if forwarded {
		return
	}
	crash := watchForCrashes(data)
	fyneapp.SetMetadata(fyne.AppMetadata{
		ID: release.ID, Name: appName, Version: release.Version, Migrations: map[string]bool{"fyneDo": true},
	})
	a := fyneapp.NewWithID(release.ID)
	platform.DropStopHook(a)
	loop := &background.Loop{Do: fyne.Do}
	platform.OnOpenRequest(func(path string) { go func() { requests <- launch{[]string{path}, func() {}} }() })
	defaults := settings.SystemDefaults()
	defaults.Apply(data.Settings.Get())
	frame := openFrame(a, usualSize(data))
	inputmethod.Attach(frame, loop.Dispatch)
	s := newShell(frame, loop.Dispatch, filedialog.Choose, data, defaults, len(paths) > 0)
	s.Speaker, s.CopyPicture, s.ReadClipboard = platform.PlaySound, platform.CopyPicture, platform.ReadClipboard
	s.TellSetAside(aside)
	if crash != "" {
		s.Dialogs.Tell(words.Get("start.crashed"), words.Get("start.crashed.detail", crash))
	}
	s.restorer.start(paths, crash != "")
	// Decoding the icon can wait until the board is drawn.
	background.After(s.Dispatch, 300*time.Millisecond, func() { frame.SetIcon(fyne.NewStaticResource("icon.png", assets.Icon)) })
	a.Lifecycle().SetOnExitedForeground(s.restorer.keepNow) // The way to log out leads through another window.
	a.Lifecycle().SetOnEnteredForeground(func() {
		s.checkFile()
		background.After(s.Dispatch, 50*time.Millisecond, s.offerClipboard) // Asking for the clipboard would hold up the drawing.
		s.countDue()                                                        // The day may have changed.
	})
	if data.Err == nil {
		// The badge on Practice needs the progress, whichever tab is in view.
		background.After(s.Dispatch, time.Second, func() {
			s.SyncProgress()
			s.Reviewer.Refresh()
		})
	}
	s.takeLaunches(requests)
	quitOnHangup(a, loop.Dispatch)
	a.Run() // ShowAndRun would first draw Home, which a file or an earlier tab may replace at once.
	loop.End()
	stopListening()
	if err := s.end(); err != nil {
		fmt.Fprintln(os.Stderr, "tsugiban:", words.Error(err))
	}
}

// openFrame shows the window, still empty, while another core reads the fonts and the translations.
// Nothing else may measure text meanwhile.
func openFrame(a fyne.App, size fyne.Size) (frame fyne.Window) {
	var fonts sync.WaitGroup
	fonts.Go(func() {
		for _, bold := range []bool{false, true} {
			fyne.MeasureText(words.Get("menu.home"), theme.TextSize(), fyne.TextStyle{Bold: bold})
		}
	})
	defer fonts.Wait()
	platform.KeepWorkingFolder(func() { frame = a.NewWindow(appName) })
	frame.Resize(size)
	frame.Show()
	return frame
}

// collectAfterStart keeps the collector from slowing the start, most of whose
// garbage is from reading fonts. Once the data folder has been read too, it gives that memory back.
func collectAfterStart() {
	usual := debug.SetGCPercent(-1)
	time.AfterFunc(time.Second, func() { debug.SetGCPercent(usual) })
	time.AfterFunc(3*time.Second, debug.FreeOSMemory)
}

// quitOnHangup treats the end of a login session as the toolkit treats SIGTERM.
func quitOnHangup(a fyne.App, dispatch background.Dispatcher) {
	if signal.Ignored(syscall.SIGHUP) {
		return
	}
	hangup := make(chan os.Signal, 1)
	signal.Notify(hangup, syscall.SIGHUP)
	background.Run(dispatch, func(context.Context) os.Signal { return <-hangup }, func(os.Signal) { a.Quit() })
}

// watchForCrashes returns the log of a crash since the last start, or "".
// Without a data folder the window opens all the same.
func watchForCrashes(data *store.Data) (log string) {
	if data.Err == nil {
		log, _ = recovery.LogCrashes(data.Folder)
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
