// Package screentest gives a test of a screen its host.
package screentest

import (
	"testing"

	"tsugiban/app/internal/background/backgroundtest"
	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/ui/engines"
	"tsugiban/app/internal/ui/window/windowtest"
	"tsugiban/tsume/practice"
)

// Shell notes what a screen asks of it.
type Shell struct {
	screen.Shell
	Opened  []document.Document
	Removed []screen.Screen
}

// NewHost returns a host, its shell, and the queue that stands for the UI thread.
func NewHost(t testing.TB) (*screen.Host, *Shell, backgroundtest.Queue) {
	w, queue := windowtest.New(t)
	shell := &Shell{}
	return &screen.Host{Window: w, Shell: shell, Engines: engines.NewManager(w)}, shell, queue
}

// Show implements screen.Shell.
func (*Shell) Show(screen.Screen) {}

// Practise implements screen.Shell.
func (*Shell) Practise(practice.Series) {}

// Changed implements screen.Shell.
func (*Shell) Changed() {}

// Open implements screen.Shell.
func (s *Shell) Open(doc document.Document, _ recovery.Tab) { s.Opened = append(s.Opened, doc) }

// Remove implements screen.Shell.
func (s *Shell) Remove(removed screen.Screen) { s.Removed = append(s.Removed, removed) }
