package study

// Keep tells when a record saves itself in the games folder. The values are stored.
type Keep string

// A record with neither value is written only by Save.
const (
	KeepAlways       Keep = "always"
	KeepOnceReviewed Keep = "once_reviewed"
)

// SetKeep chooses when the record saves itself, unless it has a file.
func (d *Document) SetKeep(keep Keep) {
	if d.origin.Path == "" {
		d.origin.Keep = keep
	}
}

// MarkReviewed tells the document that a review is about to be written into it.
func (d *Document) MarkReviewed() {
	if d.origin.Keep == KeepOnceReviewed {
		d.origin.Keep = KeepAlways
	}
}
