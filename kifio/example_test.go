package kifio_test

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"tsugiban/board"
	"tsugiban/kifio"
)

func ExampleRead() {
	file, err := kifio.Read(strings.NewReader("先手：Sato\n後手：Suzuki\n▲７六歩 △３四歩 ▲２二角成 △同銀\n"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(file.Type.Format, file.Type.Encoding)
	fmt.Println(file.Record.Player(board.Black), "against", file.Record.Player(board.White))
	for n := range file.Record.Root().Next().Line() {
		fmt.Println(n.Ply(), n.Move())
	}
	// Output:
	// KI2 UTF-8
	// Sato against Suzuki
	// 1 7g7f
	// 2 3c3d
	// 3 8h2b+
	// 4 3a2b
}

// An error names its line, and comes with the part of the record before it.
func ExampleRead_error() {
	file, err := kifio.Read(strings.NewReader("PI\n+\n+7776FU\n-3334FU\n+2724FU\n"))
	if fault, ok := errors.AsType[*kifio.Error](err); ok {
		fmt.Println(fault.Fault, "on line", fault.Line)
		fmt.Println(file.Record.Root().Last().Ply(), "moves were read")
	}
	// Output:
	// illegal_move on line 5
	// 2 moves were read
}

func ExampleGame_Read() {
	file, err := kifio.Read(strings.NewReader("position startpos moves 7g7f\nposition startpos moves 2g2f\n"))
	if err != nil {
		log.Fatal(err)
	}
	for _, game := range file.Games {
		one, err := game.Read()
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(one.Record.Root().Next().Move())
	}
	// Output:
	// 7g7f
	// 2g2f
}

func ExampleReadMoves() {
	p, err := board.ParseSFEN("4k4/9/4P4/9/9/9/9/9/9 b G 1")
	if err != nil {
		log.Fatal(err)
	}
	file, err := kifio.ReadMoves("▲５二金まで1手詰", &p, board.NoMove)
	if err != nil {
		log.Fatal(err)
	}
	root := file.Record.Root()
	fmt.Println(root.Next().Move(), root.Last().Ending())
	// Output: G*5b 詰み
}

// Write notes what the format cannot store.
func ExampleWrite() {
	file, err := kifio.Read(strings.NewReader("▲７六歩\n*Opens the bishop's diagonal.\n△３四歩\n"))
	if err != nil {
		log.Fatal(err)
	}
	data, notes, err := kifio.Write(file.Record, kifio.FileType{Format: kifio.USI, Encoding: kifio.UTF8})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(data))
	fmt.Println(notes)
	// Output:
	// position startpos moves 7g7f 3c3d
	// [comments were left out (1)]
}

// This example saves a record in the type that the file's name asks for, and reads it back.
func ExampleReplaceFile() {
	folder, err := os.MkdirTemp("", "kifio")
	if err != nil {
		log.Fatal(err)
	}
	path := filepath.Join(folder, "game.kif")
	fileType, _ := kifio.TypeOf(path)

	file, err := kifio.Read(strings.NewReader("position startpos moves 7g7f"))
	if err != nil {
		log.Fatal(err)
	}
	data, _, err := kifio.Write(file.Record, fileType)
	if err != nil {
		log.Fatal(err)
	}
	if err := kifio.ReplaceFile(path, data); err != nil {
		log.Fatal(err)
	}

	saved, err := kifio.ReadFile(path)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(saved.Type.Format, saved.Type.Encoding)
	_ = os.RemoveAll(folder)
	// Output: KIF Shift_JIS
}
