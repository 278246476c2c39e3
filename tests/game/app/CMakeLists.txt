wizardchess_tests(app wc_app wc_assets wc_speech GTest::gmock)
add_dependencies(app_tests statues props)
# These pose and search millions of triangles.
set_source_files_properties(solid.cpp duel_measures.cpp PROPERTIES COMPILE_OPTIONS -O2)
