package boardview

import "slices"

// Equal reports whether two scenes look the same.
func (s *Scene) Equal(other *Scene) bool {
	return s.Position == other.Position && s.LastMove == other.LastMove && s.Players == other.Players &&
		s.Alarm == other.Alarm && s.Locked == other.Locked &&
		slices.Equal(s.Lit, other.Lit) && slices.Equal(s.Reach, other.Reach) && slices.Equal(s.Covers, other.Covers) && slices.Equal(s.Shapes, other.Shapes)
}
