package store

import (
	"bytes"
	"encoding/json"
)

// object is a JSON object whose fields are kept as they were written.
type object map[string]json.RawMessage

// parseObject returns nil for anything but an object.
func parseObject(data []byte) (o object) {
	if json.Unmarshal(data, &o) != nil {
		return nil
	}
	return o
}

// patch makes in o the changes that lead from before to after, and no others,
// in nested objects too. An array that changed is replaced whole.
func (o object) patch(before, after object) (err error) {
	for name := range before {
		if after[name] == nil {
			delete(o, name)
		}
	}
	for name, value := range after {
		if bytes.Equal(value, before[name]) {
			continue
		}
		if stored, changed := parseObject(o[name]), parseObject(value); stored != nil && changed != nil {
			err = stored.patch(parseObject(before[name]), changed)
			if err == nil {
				value, err = json.Marshal(stored)
			}
			if err != nil {
				return err
			}
		}
		o[name] = value
	}
	return nil
}
