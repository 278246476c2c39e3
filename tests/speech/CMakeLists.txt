find_package(SDL2 REQUIRED)
wizardchess_layer(speech PUBLIC wc_voice wc_script wc_support PRIVATE wc_notation SDL2::SDL2)
add_executable(wizardchess-voice-trial main.cpp)
target_link_libraries(wizardchess-voice-trial PRIVATE wc_speech)
