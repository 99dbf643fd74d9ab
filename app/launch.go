package app

import (
	"context"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/platform/instance"
	"tsugiban/app/internal/store"
)

// launch is a request to come to the front and open some files.
type launch struct {
	paths []string
	taken func()
}

// becomeTheInstance hands paths to the user's running window or, if there is none,
// sends later launches to requests until stop is called. If neither works, each
// launch has a window of its own.
func becomeTheInstance(data *store.Data, paths []string, requests chan<- launch) (stop func(), forwarded bool) {
	if data.Err != nil {
		return func() {}, false
	}
	stop, err := instance.Listen(data.Folder, func(paths []string) {
		// The other launch waits for the answer, and so notices a frozen window.
		taken := make(chan struct{})
		requests <- launch{paths, func() { close(taken) }}
		<-taken
	})
	if err != nil {
		return func() {}, instance.Forward(data.Folder, paths)
	}
	return stop, false
}

func (s *shell) takeLaunches(requests <-chan launch) {
	background.Run(s.Dispatch, func(context.Context) launch { return <-requests }, func(l launch) {
		s.Frame.RequestFocus()
		s.OpenFiles(l.paths)
		l.taken()
		s.takeLaunches(requests)
	})
}
