package diagram

import (
	"bytes"
	"encoding/xml"
	"fmt"
)

// SVG returns the diagram as a file. The pieces are outlines, so that it needs
// no font; names and the caption are text.
func (d *Diagram) SVG() []byte { return d.Inline(Page{}) }

// Page holds the outlines that the diagrams of one document have defined.
type Page map[string]bool

// Inline returns the diagram as an svg element that may use the outlines of
// earlier ones on its page.
func (d *Diagram) Inline(page Page) []byte {
	p := d.draw()
	var out bytes.Buffer
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img" xml:lang="ja" `+
		`width="%g" height="%g" viewBox="0 0 %[1]g %[2]g" text-anchor="middle" `+
		`font-family="'BIZ UDPGothic', 'Hiragino Sans', 'Yu Gothic', 'Noto Sans CJK JP', sans-serif">`+"\n<desc>%s</desc>\n",
		p.width, p.height, d.Position.SFEN())
	for _, e := range p.elements {
		colour := fmt.Sprintf("#%02x%02x%02x", e.colour.R, e.colour.G, e.colour.B)
		switch {
		case e.glyph:
			e.writeGlyph(&out, colour, page)
		case e.text != "":
			e.writeText(&out, colour)
		default:
			e.writeContours(&out, colour)
		}
	}
	out.WriteString("</svg>\n")
	return out.Bytes()
}

func (e *element) writeContours(out *bytes.Buffer, colour string) {
	fmt.Fprintf(out, `<path fill="%s"`, colour)
	if e.colour.A < 0xff {
		fmt.Fprintf(out, ` opacity="%.2f"`, float32(e.colour.A)/0xff)
	}
	out.WriteString(` d="`)
	for _, contour := range e.contours {
		out.WriteString("M")
		for _, p := range contour {
			fmt.Fprintf(out, " %.5g %.5g", p.x, p.y)
		}
		out.WriteString("Z")
	}
	out.WriteString("\"/>\n")
}

func (e *element) writeText(out *bytes.Buffer, colour string) {
	fmt.Fprintf(out, `<text x="%.5g" y="%.5g" font-size="%.3g" fill="%s">`, e.at.x, e.at.y+centreHeight*e.size, e.size, colour)
	_ = xml.EscapeText(out, []byte(e.text))
	out.WriteString("</text>\n")
}

func (e *element) writeGlyph(out *bytes.Buffer, colour string, page Page) {
	id := fmt.Sprintf("%s-%x", e.font.name, e.text)
	if !page[id] {
		page[id] = true
		fmt.Fprintf(out, `<defs><path id="%s" stroke-width="%.0f" stroke-linejoin="round" d="`, id, e.strokeWidth()*unitsPerEm)
		e.font.outline(e.text, func(starts bool, points []point) {
			if starts {
				out.WriteByte('M')
			} else {
				out.WriteByte("LQC"[len(points)-1])
			}
			for _, p := range points {
				fmt.Fprintf(out, " %.0f %.0f", p.x*unitsPerEm, p.y*unitsPerEm)
			}
		})
		out.WriteString("\"/></defs>\n")
	}
	fmt.Fprintf(out, `<use xlink:href="#%s" transform="translate(%.5g %.5g) scale(%.3g)" fill="%s" stroke="%[5]s"/>`+"\n",
		id, e.at.x, e.at.y, e.scale()/unitsPerEm, colour)
}
