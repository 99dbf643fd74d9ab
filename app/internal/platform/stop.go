package platform

import "fyne.io/fyne/v2"

// DropStopHook keeps Fyne 2.7 from hanging at exit. It queues a hook that saves its preferences, which
// Tsugiban does not use, just as it closes the queue, and now and then waits for ever for it to run.
func DropStopHook(a fyne.App) {
	if lifecycle, ok := a.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		lifecycle.SetOnStoppedHookExecuted(nil)
	}
}
