package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// openTerminal returns a pseudo-terminal, and the end from which its output is read.
func openTerminal(t *testing.T) (terminal, screen *os.File) {
	fd, err := unix.Open("/dev/ptmx", unix.O_RDWR|unix.O_NOCTTY|unix.O_NONBLOCK, 0)
	if err != nil {
		t.Skip("no pseudo-terminal:", err)
	}
	screen = os.NewFile(uintptr(fd), "screen")
	t.Cleanup(func() { screen.Close() })
	number, err := unix.IoctlGetInt(fd, unix.TIOCGPTN)
	if err == nil {
		err = unix.IoctlSetPointerInt(fd, unix.TIOCSPTLCK, 0)
	}
	if err == nil {
		terminal, err = os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	}
	if err != nil {
		t.Fatal(err)
	}
	return terminal, screen
}

func TestATerminalGetsUTF8AndAPipeShiftJIS(t *testing.T) {
	const game = "startpos moves 7g7f"
	terminal, screen := openTerminal(t)
	status := run(&console{t.Context(), strings.NewReader(game), terminal, io.Discard}, []string{"convert", "-", "--to", "kif"})
	terminal.Close()
	if err := screen.SetReadDeadline(time.Now().Add(10 * time.Second)); err != nil {
		t.Fatal(err)
	}
	shown, _ := io.ReadAll(screen) // It ends in an error, since the terminal is closed.
	if text := string(shown); status != 0 || !strings.Contains(text, "encoding=UTF-8") || !strings.Contains(text, "７六歩") {
		t.Errorf("exit %d: %s", status, text)
	}
	check(t, []invocation{{"convert|-|--to|kif", game, 0, "\x82\x56\x98\x5a\x95\xe0", ""}})
}
