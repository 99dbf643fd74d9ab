// Package usitest lets a test program stand in for an engine that follows a script.
package usitest

import (
	"bufio"
	"cmp"
	"encoding/hex"
	"fmt"
	"os"
	"strings"
	"time"
)

const flag = "-mock-engine"

// Script gives the lines that answer a command, under its first word or under the
// whole of it. By default "usi", "isready" and "quit" are answered properly.
//
// Some lines are actions: "!exit", "!hang", "!sleep DURATION", "!flood LINE",
// which repeats a line 20,000 times, and "!echo", which remarks the working
// folder and every command so far.
type Script map[string][]string

// Command returns the program and arguments of an engine that follows the script.
func (s Script) Command() (path string, args []string) {
	path, _ = os.Executable()
	args = []string{flag}
	for command, lines := range s {
		args = append(args, command, hex.EncodeToString([]byte(strings.Join(lines, "\n"))))
	}
	return path, args
}

// ServeIfEngine plays the engine and exits, if Command started this process. TestMain must call it first.
func ServeIfEngine() {
	if len(os.Args) < 2 || os.Args[1] != flag {
		return
	}
	replies := map[string]string{"usi": "id name Mock\nusiok", "isready": "readyok", "quit": "!exit"}
	for args := os.Args[2:]; len(args) > 1; args = args[2:] {
		lines, _ := hex.DecodeString(args[1])
		replies[args[0]] = string(lines)
	}
	folder, _ := os.Getwd()
	received := []string{folder}
	for in := bufio.NewScanner(os.Stdin); in.Scan(); {
		received = append(received, in.Text())
		word, _, _ := strings.Cut(in.Text(), " ")
		for line := range strings.Lines(cmp.Or(replies[in.Text()], replies[word])) {
			runLine(strings.TrimSuffix(line, "\n"), received)
		}
	}
	os.Exit(0)
}

func runLine(line string, received []string) {
	switch action, rest, _ := strings.Cut(line, " "); action {
	case "!exit":
		os.Exit(3)
	case "!hang":
		time.Sleep(time.Hour)
	case "!sleep":
		pause, _ := time.ParseDuration(rest)
		time.Sleep(pause)
	case "!flood":
		fmt.Print(strings.Repeat(rest+"\n", 20_000))
	case "!echo":
		fmt.Println("info string", strings.Join(received, "|"))
	default:
		fmt.Println(line)
	}
}
