package store

import (
	"encoding/json"
	"unicode/utf8"
)

// Path is a file's name that JSON keeps exactly: as a string or, if it is not
// UTF-8, as from an old Japanese archive, as {"bytes": BASE64}.
type Path string

type rawPath struct {
	Bytes []byte `json:"bytes"`
}

// MarshalJSON implements json.Marshaler.
func (p Path) MarshalJSON() ([]byte, error) {
	if utf8.ValidString(string(p)) {
		return json.Marshal(string(p))
	}
	return json.Marshal(rawPath{[]byte(p)})
}

// UnmarshalJSON implements json.Unmarshaler.
func (p *Path) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, (*string)(p)) == nil {
		return nil
	}
	var raw rawPath
	err := json.Unmarshal(data, &raw)
	*p = Path(raw.Bytes)
	return err
}
