package usi

import (
	"context"
	"math/rand/v2"
	"strings"
)

// local is a connection to our own server, inside this process.
type local struct {
	commands, replies chan string
	closing           context.Context
	cancel            context.CancelFunc
	done              chan struct{}
}

// StartLocal is Start for the engine that Serve runs, with a name and a default
// number of threads. It needs no other process. The caller must Close it.
func StartLocal(ctx context.Context, name string, threads int) (*Engine, error) {
	// The client waits for an answer after a few commands, so they never fill their queue.
	l := &local{commands: make(chan string, 256), replies: make(chan string, 256), done: make(chan struct{})}
	l.closing, l.cancel = context.WithCancel(context.Background())
	own := defaults
	own.megabytes, own.threads = 64, min(max(threads, 1), maxThreads)
	go l.serve(newServer(name, own, rand.Uint64(), l.reply))
	return handshake(ctx, l, defaultTimeouts)
}

func (l *local) serve(s *server) {
	defer s.freeTable()
	defer close(l.done)
	defer close(l.replies)
	defer s.stopAndWait()
	for {
		select {
		case line := <-l.commands:
			s.handle(l.closing, line)
		case <-l.closing.Done():
			return
		}
	}
}

func (l *local) reply(text string) {
	for line := range strings.SplitSeq(text, "\n") {
		l.put(l.replies, line)
	}
}

func (l *local) put(queue chan<- string, line string) {
	select {
	case queue <- line:
	case <-l.closing.Done():
	}
}

func (l *local) send(line string)      { l.put(l.commands, line) }
func (l *local) output() <-chan string { return l.replies }
func (*local) lastErrorLine() string   { return "" }

func (l *local) close() {
	l.cancel()
	<-l.done
}
