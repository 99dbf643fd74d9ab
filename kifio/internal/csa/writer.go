package csa

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"tsugiban/board"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

// Write returns r's main line as CSA. It is V3.0, which declares the named
// encoding, if that is asked for or needed, and else V2.2, which more programs read.
func Write(r *record.Record, version3 bool, encoding string, notes *report.Notes) string {
	var out strings.Builder
	version3 = version3 || needsVersion3(r)
	if version3 {
		fmt.Fprintf(&out, "'CSA encoding=%s\nV3.0\n", strings.ToUpper(encoding))
	} else {
		out.WriteString("V2.2\n")
	}
	writeHeaders(&out, r, version3, notes)
	writePosition(&out, r.Start())
	var totals [2]time.Duration
	for n := range r.Root().Line() {
		if n.Ply() > 0 {
			out.WriteString(statement(r, n, version3, notes) + "\n")
		}
		if t, known := n.Time(); known {
			out.WriteString("T" + strconv.FormatFloat(float64(t.Spent.Milliseconds())/1000, 'f', -1, 64) + "\n")
			totals[r.Mover(n)] += t.Spent
			if totals[r.Mover(n)] != t.Total {
				notes.Add(report.LostTotals, 0, "")
			}
		}
		if comment := n.Comment(); comment != "" {
			out.WriteString("'*" + strings.ReplaceAll(comment, "\n", "\n'*") + "\n")
		}
	}
	return out.String()
}

func needsVersion3(r *record.Record) bool {
	for n := range r.Root().Line() {
		if t, _ := n.Time(); t.Spent%time.Second != 0 || n.Ending() == record.MaxMoves {
			return true
		}
	}
	return false
}

// writeHeaders puts the names first, as CSA requires.
func writeHeaders(out *strings.Builder, r *record.Record, version3 bool, notes *report.Notes) {
	values := map[string]string{}
	var information []string
	hasStartTime := r.Header(startKey) != ""
	for _, h := range r.Headers() {
		key := h.Key
		if key == dayKey && !hasStartTime {
			h.Key = startKey
		}
		prefix := headerPrefix(h, version3)
		known, taken := values[prefix]
		if prefix == "" || known != "" {
			if h.Value != "" {
				notes.Add(report.LostHeaders, 0, key)
			}
			continue
		}
		if !taken && prefix[0] == '$' {
			information = append(information, prefix)
		}
		values[prefix] = headerValue(prefix, h.Value, notes)
	}
	for _, prefix := range append([]string{"N+", "N-"}, information...) {
		if value, given := values[prefix]; given {
			out.WriteString(prefix + value + "\n")
		}
	}
	for _, remark := range r.Remarks() {
		if strings.HasPrefix(remark, "'") && !strings.HasPrefix(remark, "'*") {
			out.WriteString(notes.OneLine(remark) + "\n")
		}
	}
}

func statement(r *record.Record, n *record.Node, version3 bool, notes *report.Notes) string {
	if n.Ending() != record.NoEnding {
		name, exact := EndingName(n.Ending(), r.Mover(n))
		if version3 && n.Ending() == record.Retracted {
			name, exact = endingNames[record.Suspended], false // V3.0 has no MATTA.
		}
		if !exact {
			notes.Add(report.LostEndings, 0, n.Ending().String())
		}
		return "%" + name
	}
	m, kind, from := n.Move(), n.Piece().Kind(), 0
	if m.Promotes() {
		kind = kind.Promoted()
	}
	if m.From() != board.NoSquare {
		from = 10*m.From().File() + m.From().Rank()
	}
	return fmt.Sprintf("%s%02d%d%d%s", sign(n.Piece().Color()), from, m.To().File(), m.To().Rank(), KindName(kind))
}
