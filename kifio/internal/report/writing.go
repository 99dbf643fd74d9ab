package report

import "maps"

// Why a record is not written, or an edit not made.
const (
	NotReadBack Fault = "not_read_back"
	OverLimit   Fault = "over_limit"
)

// What a writer notes of a file that would be read differently.
const (
	ChangedText      Topic = "changed_text"
	LostUnstatedHand Topic = "lost_unstated_hand"
)

func init() {
	maps.Copy(faultTexts, map[Fault]string{
		NotReadBack: "in this format the record would not be read back as the same game",
		OverLimit:   "the record would pass a limit of a file",
	})
	maps.Copy(topicTexts, map[Topic]string{
		ChangedText:      "text that the format cannot hold as it is will be read back differently",
		LostUnstatedHand: "a hand that the diagram does not state was written as empty",
	})
}
