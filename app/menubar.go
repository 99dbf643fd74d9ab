package app

import "tsugiban/app/internal/ui/command"

// menuBar is the same on every screen: an item is grey where no command has its name.
// A command that is not named here has a key. What has neither is only a button of its own screen or panel.
var menuBar = []command.Menu{
	{Name: "menu.file", Sections: [][]string{
		{"menu.new", "menu.new_handicap", "menu.new_position"},
		{"menu.open", "menu.recent"},
		{"menu.save", "menu.save_as", "menu.save_format", "menu.export"},
		fileTypeItems(),
		{"menu.close", quitName},
	}},
	{Name: "menu.edit", Sections: [][]string{
		{"toolkit.Undo", "toolkit.Redo"},
		{"menu.copy_record", "menu.copy_position", "menu.copy_line", "menu.copy_as", "menu.paste"},
		{"menu.merge_file", "menu.merge_clipboard"},
		{"menu.find", "menu.headers", "menu.edit_position"},
	}},
	{Name: "menu.view", Sections: [][]string{
		{"menu.home", "menu.play_game", "menu.practice_home", "menu.library"},
		{"menu.flip", "menu.go_to_move", "menu.bookmarks"},
		{"menu.next_tab", "menu.previous_tab"},
		{"menu.engines", settingsName},
	}},
	{Name: "menu.game", Sections: [][]string{
		{"menu.review_game", "menu.review_files", "menu.practise_here"},
		{"menu.mark", "menu.bookmark", "menu.clear_shapes", "menu.ending", "menu.delete"},
		{"menu.find_position", "menu.find_pieces", "menu.add_to_library", "menu.books"},
	}},
	{Name: "menu.help", Sections: [][]string{{"menu.manual", "menu.keys", "menu.guide", "menu.sample", "variant.rules"}, {"menu.about"}}},
}
