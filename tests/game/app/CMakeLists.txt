wizardchess_tests(app wc_app wc_assets)
add_dependencies(app_tests statues)
# These pose and search millions of triangles.
set_source_files_properties(solid.cpp duel_measures.cpp PROPERTIES COMPILE_OPTIONS -O2)
# GCC 12 crashes in this pass on this file.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set_property(SOURCE duel_measures.cpp APPEND PROPERTY COMPILE_OPTIONS -fno-ipa-cp)
endif()
