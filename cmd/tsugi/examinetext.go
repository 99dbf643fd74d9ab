package main

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"tsugiban/board/notation"
	"tsugiban/tsume"
)

// composersTerms has each finding's Japanese term, with its meaning.
var composersTerms = map[tsume.FindingKind]string{
	tsume.NoMate: "不詰 (no mate)", tsume.Unfinished: "作意不備 (the line is no mate by checks)", tsume.Shorter: "早詰 (a shorter mate)",
	tsume.Cook: "余詰 (cook)", tsume.LongerDefence: "変長 (a longer defence)", tsume.SparePiece: "駒余り (a spare piece)",
	tsume.LastMoveDual: "最終手余詰 (another last move)", tsume.Unspecified: "非限定 (either way works)", tsume.EqualDefence: "変同 (an equal defence)",
	tsume.Detour: "迂回手順 (a detour)", tsume.Mirror: "左右対称 (the mirror image)",
	tsume.NeedlessPiece: "不要駒 (a needless piece)", tsume.FutileBlock: "無駄合 (a futile block)",
}

var verdictNames = map[tsume.Soundness]string{tsume.Sound: "完全作 (sound)", tsume.Flawed: "不完全 (flawed)", tsume.Unsettled: "不明 (unknown)"}

var bookWording = tsume.Wording{
	Move: notation.Name.Japanese, Mate: func(length int) string { return fmt.Sprintf("まで%d手詰", length) },
	NoMate: "で不詰", Defences: "変化 (other defences)", Tries: "紛れ (tempting failures)",
}

type examination struct {
	File      string          `json:"file"`
	Problem   string          `json:"problem,omitempty"`
	Verdict   tsume.Soundness `json:"verdict"`
	Length    *int            `json:"length"`
	Line      []string        `json:"line"`
	Intended  bool            `json:"intended"`
	Flaws     []finding       `json:"flaws"`
	Remarks   []finding       `json:"remarks"`
	Unsettled int             `json:"unsettled"`
}

type finding struct {
	Kind   tsume.FindingKind `json:"kind"`
	Ply    int               `json:"ply"`
	Line   []string          `json:"line"`
	Square string            `json:"square,omitempty"`
}

func findingsOf(found []tsume.Finding) []finding {
	all := make([]finding, len(found))
	for i, f := range found {
		all[i] = finding{Kind: f.Kind, Ply: f.Ply, Line: inUSI(f.Line)}
		if f.Kind == tsume.NeedlessPiece {
			all[i].Square = f.Square.String()
		}
	}
	return all
}

// print writes the solution only for a problem that is examined alone.
func (cmd *examineCommand) print(out io.Writer, e examined, r *tsume.Report, alone bool) error {
	if cmd.JSON {
		object := examination{e.path, e.name, r.Verdict, nil, inUSI(r.Line), r.IsIntended, findingsOf(r.Flaws), findingsOf(r.Remarks), r.Open}
		if len(r.Line) > 0 {
			object.Length = new(len(r.Line))
		}
		return json.NewEncoder(out).Encode(object)
	}
	text := fmt.Sprintf("%s: %s", strings.TrimSpace(e.path+" "+e.name), verdictNames[r.Verdict])
	if len(r.Line) > 0 {
		text += fmt.Sprintf(", %d手", len(r.Line))
	}
	if len(r.Line) > 0 && !r.IsIntended {
		text += " by the solver's line"
	}
	if r.Open > 0 {
		text += fmt.Sprintf("; unsettled searches: %d", r.Open)
	}
	for _, f := range slices.Concat(r.Flaws, r.Remarks) {
		text += "\n  " + composersTerms[f.Kind]
		if f.Kind == tsume.NeedlessPiece {
			text += " on " + f.Square.String()
		} else {
			text += fmt.Sprintf(" at move %d: %s", f.Ply, strings.Join(r.Moves(f.Line, f.Ply, bookWording), " "))
		}
	}
	text += "\n"
	if solution := r.Solution(bookWording); alone && solution != "" {
		text += "\n" + solution
	}
	_, err := io.WriteString(out, text)
	return err
}
