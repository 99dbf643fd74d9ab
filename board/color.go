package board

// Color is one of the two sides.
type Color uint8

// Black (先手, or 下手) sits at the bottom; White (後手, or 上手) at the top.
const (
	Black Color = iota
	White
)

// Other returns the opposing side.
func (c Color) Other() Color { return c ^ 1 }

// String returns "Black" or "White".
func (c Color) String() string {
	if c == Black {
		return "Black"
	}
	return "White"
}
