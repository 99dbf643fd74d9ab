// Package instance lets a second launch hand its files to the window that is
// already running with the same data folder.
//
// The window listens on a Unix domain socket, in a folder that only its user
// can enter. A launch calls Forward, and exits if that succeeds. Otherwise it
// calls Listen. ErrRunning from Listen means that another launch got there
// first or that the window hangs, so Forward is worth one more try.
package instance

import (
	"context"
	"errors"
	"io"
	"net"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

// ErrRunning is returned by Listen if another process listens for the data folder.
var ErrRunning = errors.New("another window is using the data folder")

// timeout limits each wait for another process.
const timeout = 2 * time.Second

// Forward sends paths, made absolute, to the running window, and reports
// whether it has taken them. An empty list only asks it to come to the front.
// Forward returns at once if no window runs, and after two seconds if one hangs.
func Forward(dataFolder string, paths []string) bool {
	deadline := time.Now().Add(timeout)
	conn := dial(dataFolder)
	if conn == nil {
		return false
	}
	defer func() { _ = conn.Close() }()
	request, err := encodeRequest(paths)
	if err != nil || conn.SetDeadline(deadline) != nil {
		return false
	}
	yieldForeground()
	if _, err := conn.Write(request); err != nil {
		return false
	}
	reply := make([]byte, len(acknowledgement))
	_, err = io.ReadFull(conn, reply)
	return err == nil && string(reply) == acknowledgement
}

// dial connects to the data folder's window, or returns nil if there is none.
func dial(dataFolder string) net.Conn {
	for _, socket := range socketPaths(dataFolder) {
		if !isPrivate(filepath.Dir(socket)) {
			continue
		}
		if conn, err := net.DialTimeout("unix", socket, timeout); err == nil {
			return conn
		}
	}
	return nil
}

// Listen calls open with the paths of each later Forward, until stop is called.
// The calls come one at a time, on other goroutines. Forward succeeds only once
// open has returned, so an open that waits for the UI thread lets a launch
// notice a frozen window. Stop does not wait for a call that is under way.
func Listen(dataFolder string, open func(paths []string)) (stop func(), err error) {
	listener, err := claimSocket(dataFolder)
	if err != nil {
		return nil, err
	}
	s := &server{open: open, stopped: make(chan struct{})}
	go s.accept(listener)
	return sync.OnceFunc(func() {
		close(s.stopped)
		_ = listener.Close()
	}), nil
}

// claimSocket listens for the data folder, unless another process does. Launches
// take turns by a lock, so that none takes another's new socket for a stale one.
func claimSocket(dataFolder string) (net.Listener, error) {
	if err := os.MkdirAll(dataFolder, 0o700); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	lock := flock.New(filepath.Join(dataFolder, lockName))
	if _, err := lock.TryLockContext(ctx, 5*time.Millisecond); err != nil {
		return nil, err
	}
	defer func() { _ = lock.Close() }()

	if conn := dial(dataFolder); conn != nil {
		_ = conn.Close()
		return nil, ErrRunning
	}
	failure := errors.New("no folder can hold the socket")
	for _, socket := range socketPaths(dataFolder) {
		listener, err := listenAt(socket)
		if err == nil {
			return listener, nil
		}
		failure = errors.Join(failure, err)
	}
	return nil, failure
}

func listenAt(socket string) (net.Listener, error) {
	folder := filepath.Dir(socket)
	if err := makePrivate(folder); err != nil {
		return nil, err
	}
	if !isPrivate(folder) {
		return nil, &os.PathError{Op: "listen", Path: folder, Err: os.ErrPermission}
	}
	_ = os.Remove(socket) // A process that was killed leaves its socket behind.
	return net.Listen("unix", socket)
}

type server struct {
	open    func(paths []string)
	opening sync.Mutex
	stopped chan struct{}
}

func (s *server) accept(listener net.Listener) {
	for {
		conn, err := listener.Accept()
		switch {
		case err == nil:
			go s.serve(conn)
		case errors.Is(err, net.ErrClosed):
			return
		default: // Such as a lack of file descriptors, which may pass.
			time.Sleep(100 * time.Millisecond)
		}
	}
}

// serve answers one request, and ignores anything that is not one.
func (s *server) serve(conn net.Conn) {
	defer func() { _ = conn.Close() }()
	_ = conn.SetDeadline(time.Now().Add(timeout))
	paths, err := readRequest(conn)
	if err != nil {
		return
	}
	s.opening.Lock()
	defer s.opening.Unlock()
	select {
	case <-s.stopped:
	default:
		s.open(paths)
		_, _ = io.WriteString(conn, acknowledgement)
	}
}
