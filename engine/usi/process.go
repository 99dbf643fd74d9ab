package usi

import (
	"bufio"
	"cmp"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"
	"unicode"
)

// process is the connection to a running program. Neither sending nor
// closing waits for a program that has stopped listening.
type process struct {
	// lines is closed at the end of the program's output.
	lines    chan string
	commands chan string
	// exited is closed once the program has gone.
	exited    chan struct{}
	kill      func()
	charset   charset
	lastError atomic.Pointer[string]
	closing   sync.Once
}

// launch starts a program in its own folder, without a shell.
func launch(path string, args []string) (*process, error) {
	// A bare name is a file here if there is one, and else is looked for on the PATH.
	if _, err := os.Stat(path); err != nil {
		if found, err := exec.LookPath(path); err == nil {
			path = found
		}
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(path, args...)
	cmd.Dir = filepath.Dir(path)
	// With pipes of our own, Wait does not close them on the last unread lines.
	out, childOut, outErr := os.Pipe()
	stderr, childErr, errErr := os.Pipe()
	in, inErr := cmd.StdinPipe()
	defer childOut.Close()
	defer childErr.Close()
	p := &process{lines: make(chan string, 256), commands: make(chan string, 4096), exited: make(chan struct{})}
	p.charset.codePage = systemCodePage()
	err = cmp.Or(outErr, errErr, inErr)
	if err == nil {
		cmd.Stdout, cmd.Stderr = childOut, childErr
		p.kill, err = startInKillGroup(cmd)
	}
	if err != nil {
		_, _ = out.Close(), stderr.Close()
		return nil, err
	}
	p.kill = sync.OnceFunc(p.kill)
	go func() {
		_ = cmd.Wait()
		p.kill() // whatever it has started
		close(p.exited)
	}()
	go p.write(in)
	go p.read(stderr, func(line string) { p.lastError.Store(&line) })
	go func() {
		defer close(p.lines)
		p.read(out, p.forward)
	}()
	return p, nil
}

// forward queues a line for the client. After the program has exited, it drops a line
// that nobody reads.
func (p *process) forward(line string) {
	select {
	case p.lines <- line:
	case <-p.exited:
		select {
		case p.lines <- line:
		case <-time.After(time.Millisecond):
		}
	}
}

// read cuts a line that is longer than any engine has reason to write.
func (p *process) read(file *os.File, take func(string)) {
	defer file.Close()
	for reader, skipping := bufio.NewReaderSize(file, 1<<15), false; ; {
		data, more, err := reader.ReadLine()
		if err != nil {
			return
		}
		if !skipping {
			if line := strings.Trim(oneLine(p.charset.decode(data)), " \ufeff"); line != "" {
				take(line)
			}
		}
		skipping = more
	}
}

// oneLine keeps a text from being read as a second command.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

func (p *process) write(in io.WriteCloser) {
	for {
		select {
		case line := <-p.commands:
			_, _ = io.WriteString(in, p.charset.encode(line)+"\n") // A program that has gone shows by its output.
		case <-p.exited:
			return
		}
	}
}

func (p *process) send(line string) {
	select {
	case p.commands <- oneLine(line):
	default: // It has long stopped reading, and will be found to hang.
	}
}

func (p *process) output() <-chan string { return p.lines }

func (p *process) lastErrorLine() string { return *cmp.Or(p.lastError.Load(), new("")) }

func (p *process) close() {
	p.closing.Do(func() {
		p.send("quit")
		select {
		case <-p.exited:
		case <-time.After(500 * time.Millisecond):
			p.kill()
			<-p.exited
		}
	})
}
