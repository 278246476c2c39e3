set(checks engine library manuals)
if(WIZARDCHESS_GAME)
  list(APPEND checks desktop game)
endif()
foreach(check IN LISTS checks)
  add_test(NAME install.${check} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check ${check} ${PROJECT_BINARY_DIR})
  # Each installation rewrites the build's list of installed files.
  set_tests_properties(install.${check} PROPERTIES TIMEOUT 600 RESOURCE_LOCK installing)
endforeach()
