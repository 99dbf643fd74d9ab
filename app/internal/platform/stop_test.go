package platform

import (
	"testing"

	"fyne.io/fyne/v2/test"
)

func TestNothingIsLeftForTheToolkitToRunAtExit(t *testing.T) {
	a := test.NewTempApp(t)
	lifecycle := a.Lifecycle().(interface {
		SetOnStoppedHookExecuted(func())
		OnStopped() func()
	})
	lifecycle.SetOnStoppedHookExecuted(func() {})
	DropStopHook(a)
	if lifecycle.OnStopped() != nil {
		t.Error("the hook is still there")
	}
}
