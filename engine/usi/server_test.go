package usi

import (
	"bufio"
	"context"
	"io"
	"strings"
	"testing"
)

const (
	backRank = "position sfen k8/9/NG7/9/9/9/9/9/4R4 b p 1\n"
	hard     = "position sfen 9/4k4/9/9/9/9/9/9/9 b RB3G2S2N6Prbg2s2n4l12p 1\n"
)

func TestConversations(t *testing.T) {
	for input, want := range map[string]string{
		"usi":                     "option name MateLength type combo default Book var Any var Strict var Book\nusiok\n",
		"isready\r\n":             "readyok\n",
		backRank + "go mate 9000": "checkmate 5i5a+\n",
		"setoption name MateLength value Strict\nsetoption name Threads value 2\n" + backRank + "go mate 9000": "checkmate 5i5a+ P*",
		"position startpos moves 7g7f 3c3d\ngo mate 9000":                                                      "checkmate nomate\n",
		"position startpos moves 7g7e\ngo mate 9000":                                                           "move 1 (7g7e): cannot_reach",
		"position sfen rubbish\ngo mate 9000":                                                                  "checkmate timeout\n",
		hard + "go mate 1":                                                                                     "checkmate timeout\n",
		hard + "go mate infinite\nquit":                                                                        "checkmate timeout\n",
		"setoption name USI_Hash value 0":                                                                      "from 1 to",
		"go btime 1":                                                                                           "bestmove resign\n",
	} {
		var out strings.Builder
		if err := Serve(limited(t), "test", strings.NewReader(input), &out); err != nil || !strings.Contains(out.String(), want) {
			t.Errorf("%q: got %q, %v", input, out.String(), err)
		}
	}
}

func TestAnswersWhileSearchingAndStops(t *testing.T) {
	commands, send := io.Pipe()
	replies, out := io.Pipe()
	go func() { out.CloseWithError(Serve(limited(t), "test", commands, out)) }()
	defer context.AfterFunc(limited(t), func() { _ = replies.Close() })()
	lines := bufio.NewScanner(replies)
	for _, step := range [][2]string{
		{hard + "go mate infinite\n", "info time"}, {"isready\n", "readyok"}, {"stop\n", "checkmate timeout"},
		{backRank + "go mate infinite\n", "checkmate 5i5a+"},
	} {
		go func() { _, _ = io.WriteString(send, step[0]) }()
		for !strings.HasPrefix(lines.Text(), step[1]) {
			if !lines.Scan() {
				t.Fatalf("no %q", step[1])
			}
		}
	}
	_ = send.Close()
}
