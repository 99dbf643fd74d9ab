package book

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"google.golang.org/protobuf/encoding/protowire"

	"tsugiban/board"
)

// largestSBK bounds the memory, since the format can only be read whole.
const largestSBK = 512 << 20

// sbkState is a position of a ShogiGUI book, which only a root spells out.
type sbkState struct {
	sfen  string
	entry Entry
	// next holds the id of the state after each move.
	next []int32
}

func looksLikeSBK(head []byte) bool {
	number, kind, n := protowire.ConsumeTag(head)
	return n > 0 && number <= 3 && kind == protowire.BytesType && (number == 3 || bytes.IndexByte(head, 3<<3|2) > 0)
}

// eachField visits a message's numbers and its strings or messages, and passes over other fields.
func eachField(message []byte, visit func(field protowire.Number, number int32, content []byte) error) error {
	for len(message) > 0 {
		field, kind, size := protowire.ConsumeField(message)
		if size < 0 {
			return errCut
		}
		_, _, tag := protowire.ConsumeTag(message)
		var number uint64
		var content []byte
		switch kind {
		case protowire.VarintType:
			number, _ = protowire.ConsumeVarint(message[tag:])
		case protowire.BytesType:
			content, _ = protowire.ConsumeBytes(message[tag:])
		default:
		}
		if err := visit(field, int32(number), content); err != nil {
			return err
		}
		message = message[size:]
	}
	return nil
}

func readSBKState(message []byte) (id int32, s *sbkState, err error) {
	s = &sbkState{}
	err = eachField(message, func(field protowire.Number, number int32, content []byte) error {
		switch field {
		case 1:
			id = number
		case 7:
			s.sfen = string(content)
		case 8:
			s.entry.Comment = strings.ToValidUTF8(strings.ReplaceAll(string(content), "\r", ""), "\ufffd")
		case 9:
			return s.readMove(content)
		default:
		}
		return nil
	})
	return id, s, err
}

func (s *sbkState) readMove(message []byte) error {
	var fields [5]int32
	err := eachField(message, func(field protowire.Number, number int32, _ []byte) error {
		if int(field) < len(fields) {
			fields[field] = number
		}
		return nil
	})
	code := int(uint32(fields[1]))
	from, to := board.SquareAt(code>>4&15, code&15), board.SquareAt(code>>12&15, code>>8&15)
	m := Move{Count: new(int(fields[3])), Comment: map[int32]string{1: "絶対手", 2: "好手", 3: "疑問手", 4: "悪手"}[fields[2]]}
	switch kind := code >> 24 & 15; {
	case to == board.NoSquare:
	case code&255 == 0 && kind >= 1 && kind <= 7:
		m.Move = board.NewDrop(binaryKinds[packingOrder[kind-1]], to)
	case from != board.NoSquare:
		m.Move = board.NewMove(from, to, code>>19&1 == 1)
	}
	s.entry.Moves, s.next = append(s.entry.Moves, m), append(s.next, fields[4])
	return err
}

func openSBK(data *io.SectionReader) (source, error) {
	if data.Size() > largestSBK {
		return nil, &Error{Fault: TooLarge}
	}
	message, err := readAt(data, 0, data.Size())
	if err != nil {
		return nil, err
	}
	states, roots := map[int32]*sbkState{}, []*sbkState(nil)
	var first *sbkState
	err = eachField(message, func(field protowire.Number, _ int32, content []byte) error {
		if field != 3 {
			return nil
		}
		id, s, err := readSBKState(content)
		states[id], first = s, cmp.Or(first, s)
		if s.sfen != "" {
			roots = append(roots, s)
		}
		return err
	})
	if err != nil || first == nil || len(roots)+len(first.next) == 0 {
		return nil, errCut
	}
	b := newMemory()
	err = playSBK(b, states, roots)
	// The first state is the even start, unless it has an SFEN or a root leads to it.
	if err == nil && first.sfen == "" {
		first.sfen = new(board.Even.Position()).SFEN()
		err = playSBK(b, states, []*sbkState{first})
	}
	return b, err
}

// playSBK adds each state that the roots lead to, and gives it its SFEN.
func playSBK(b *memory, states map[int32]*sbkState, roots []*sbkState) error {
	for queue := roots; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		p, err := board.ParseLooseSFEN(s.sfen)
		if err != nil {
			return &Error{Fault: BadPosition, Text: fmt.Sprintf("%.100s", s.sfen)}
		}
		if err := b.add(&p, s.entry); err != nil {
			return err
		}
		legal := p.AppendLegal(nil)
		for i, m := range s.entry.Moves {
			next := states[s.next[i]]
			if next == nil && s.next[i] >= 0 {
				return errCut
			}
			if next != nil && next.sfen == "" && slices.Contains(legal, m.Move) {
				next.sfen, queue = p.After(m.Move).SFEN(), append(queue, next)
			}
		}
	}
	return nil
}
