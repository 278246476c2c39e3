function(wizardchess_add_folders parent)
  foreach(folder IN LISTS ARGN)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${parent}/${folder}/CMakeLists.txt)
      add_subdirectory(${parent}/${folder})
    endif()
  endforeach()
endfunction()

# wizardchess_layer(NAME [PUBLIC lib...] [PRIVATE lib...])
#
# Makes the library wc_NAME from this folder, main.cpp apart. Its headers are reached as
# "NAME/file.hpp" through an include folder of its own, so that only a target that links the layer
# can include them.
function(wizardchess_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(wc_${name} STATIC ${sources})
  wizardchess_batch(wc_${name} ${sources})

  if(name IN_LIST WIZARDCHESS_HOT_LAYERS)
    target_compile_options(wc_${name} PRIVATE -O1)
  endif()

  set(headers ${PROJECT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${headers})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${headers}/${name} SYMBOLIC)
  target_include_directories(wc_${name} PUBLIC $<BUILD_INTERFACE:${headers}>)
  if(ARGN)
    target_link_libraries(wc_${name} ${ARGN})
  endif()
endfunction()
