find_package(SDL2 REQUIRED)
# No imported target: Debian's pocketsphinx.pc lists an include folder that does not exist.
pkg_check_modules(SPHINX REQUIRED pocketsphinx sphinxbase)
pkg_get_variable(SPHINX_MODELS pocketsphinx modeldir)
pkg_check_modules(SPEECHD REQUIRED IMPORTED_TARGET speech-dispatcher)
find_library(FLITE_LIBRARY flite REQUIRED)
find_library(FLITE_LEXICON_LIBRARY flite_cmulex REQUIRED)
wizardchess_layer(voice PUBLIC wc_rules
                  PRIVATE pocketsphinx sphinxbase SDL2::SDL2 PkgConfig::SPEECHD
                          ${FLITE_LEXICON_LIBRARY} ${FLITE_LIBRARY})
target_compile_definitions(wc_voice PRIVATE WIZARDCHESS_SPEECH_MODEL="${SPHINX_MODELS}/en-us")
target_include_directories(wc_voice SYSTEM PRIVATE ${SPHINX_INCLUDE_DIRS})
target_link_directories(wc_voice PUBLIC ${SPHINX_LIBRARY_DIRS})
