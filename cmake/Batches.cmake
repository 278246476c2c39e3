# Most of a file's compile time goes on the libraries' headers, so files are compiled in batches.
# Private names must therefore be unique within a folder.
option(WIZARDCHESS_BATCHES "Compile the files of a folder in batches" ON)

# wizardchess_batch(TARGET SOURCE...)
#
# A file's batch follows from its name, so that adding a file leaves the other batches cached.
function(wizardchess_batch target)
  if(NOT WIZARDCHESS_BATCHES)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  # GCC takes every file of a batch for a header, where private types would be a fault.
  target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME folderName)
    cmake_path(GET source FILENAME name)
    file(GLOB siblings ${folder}/*.cpp)
    list(LENGTH siblings count)
    string(MD5 hash ${name})
    string(SUBSTRING ${hash} 0 4 hash)
    math(EXPR batch "0x${hash} % (1 + ${count} / 10)")
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folderName}_${batch})
  endforeach()
endfunction()
