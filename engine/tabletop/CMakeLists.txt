wizardchess_layer(tabletop PUBLIC wc_rules wc_script PRIVATE nlohmann_json::nlohmann_json)
# These run once a game, or once a line of text.
set_source_files_properties(content_reader.cpp card_reader.cpp save.cpp wording.cpp prompts.cpp
  chronicle.cpp PROPERTIES COMPILE_OPTIONS -O1)
