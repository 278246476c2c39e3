find_package(meshoptimizer REQUIRED)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
wizardchess_layer(modeller PUBLIC wc_sculptor
                  PRIVATE wc_render meshoptimizer::meshoptimizer PkgConfig::STB)
target_compile_options(wc_modeller PRIVATE -fno-math-errno -fno-trapping-math)

add_executable(wizardchess-modeller main.cpp)
target_link_libraries(wizardchess-modeller PRIVATE wc_modeller)

# The target `props` bakes each script of the board game's models that has changed, and then the
# pictures, which are taken of them. As with the statues, they depend on sources, not on the program.
set(script_folder ${PROJECT_SOURCE_DIR}/scripts)
file(GLOB modeller_sources CONFIGURE_DEPENDS *.cpp *.hpp ../sculptor/*.cpp ../sculptor/*.hpp
     ${PROJECT_SOURCE_DIR}/game/scene/year/crate.* ${PROJECT_SOURCE_DIR}/game/render/hall_shapes.*)
file(MAKE_DIRECTORY ${WIZARDCHESS_DATA_DIR}/year)

function(wizardchess_bake_props script baked)
  set(needed)
  wizardchess_find_modules(${script})
  list(APPEND needed ${modeller_sources} ${ARGN})
  cmake_path(GET script STEM name)
  add_custom_command(OUTPUT ${baked}
                     COMMAND ${CMAKE_COMMAND} -DSCULPTOR=$<TARGET_FILE:wizardchess-modeller>
                             -DSCRIPT=${script} -DOUTPUT=${baked} "-DINPUTS=${needed}"
                             -P ${PROJECT_SOURCE_DIR}/tools/sculptor/bake.cmake
                     DEPENDS ${needed}
                     COMMENT "Modelling the ${name}" VERBATIM)
endfunction()

file(GLOB prop_scripts CONFIGURE_DEPENDS ${script_folder}/year/props/*.lua)
set(baked_props)
foreach(script IN LISTS prop_scripts)
  cmake_path(GET script STEM name)
  list(APPEND baked_props ${WIZARDCHESS_DATA_DIR}/year/${name}.models)
  wizardchess_bake_props(${script} ${WIZARDCHESS_DATA_DIR}/year/${name}.models)
endforeach()
set(album ${WIZARDCHESS_DATA_DIR}/year/album.pictures)
wizardchess_bake_props(${script_folder}/year/pictures/album.lua ${album} ${baked_props})
add_custom_target(props ALL DEPENDS ${baked_props} ${album})
