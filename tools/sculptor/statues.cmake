# The target `statues` bakes each of scripts/statues/*.lua that has changed.

set(script_folder ${PROJECT_SOURCE_DIR}/scripts/statues)

# Adds a script, and all that it requires, to the list `needed`.
function(wizardchess_find_modules script)
  if(script IN_LIST needed OR NOT EXISTS ${script})
    return()
  endif()
  list(APPEND needed ${script})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${script})
  file(READ ${script} text)
  string(REGEX MATCHALL "require[ (]*[\"'][A-Za-z0-9_.]+" calls "${text}")
  foreach(call IN LISTS calls)
    string(REGEX REPLACE "^.*[\"']" "" module ${call})
    string(REPLACE "." "/" module ${module})
    wizardchess_find_modules(${script_folder}/${module}.lua)
  endforeach()
  set(needed ${needed} PARENT_SCOPE)
endfunction()

# Statues depend on the sculptor's sources, not on the program, which is linked anew after every
# change to the rules.
file(GLOB sculptor_sources CONFIGURE_DEPENDS *.cpp *.hpp
     ${PROJECT_SOURCE_DIR}/game/assets/statue_format.*)
# These only look at a statue.
list(FILTER sculptor_sources EXCLUDE REGEX "/(canvas|contract|preview)\\.[ch]pp$")
file(GLOB statue_scripts CONFIGURE_DEPENDS ${script_folder}/*.lua)
file(MAKE_DIRECTORY ${WIZARDCHESS_DATA_DIR}/statues)
set(baked_statues)
foreach(script IN LISTS statue_scripts)
  cmake_path(GET script STEM name)
  set(needed)
  wizardchess_find_modules(${script})
  set(baked ${WIZARDCHESS_DATA_DIR}/statues/${name}.glb)
  add_custom_command(OUTPUT ${baked}
                     COMMAND ${CMAKE_COMMAND} -DSCULPTOR=$<TARGET_FILE:wizardchess-sculptor>
                             -DSCRIPT=${script} -DOUTPUT=${baked}
                             "-DINPUTS=${needed};${sculptor_sources}"
                             -P ${CMAKE_CURRENT_SOURCE_DIR}/bake.cmake
                     DEPENDS ${needed} ${sculptor_sources}
                     COMMENT "Sculpting the ${name}" VERBATIM)
  list(APPEND baked_statues ${baked})
endforeach()
add_custom_target(statues ALL DEPENDS ${baked_statues})
