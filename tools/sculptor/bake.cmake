# Bakes SCRIPT into OUTPUT with SCULPTOR. If the environment's WIZARDCHESS_BAKE_CACHE names a
# folder, checkouts share their bakes through it, keyed by the content of INPUTS.

set(cache $ENV{WIZARDCHESS_BAKE_CACHE})
if(cache)
  foreach(input IN LISTS INPUTS)
    file(SHA256 ${input} hash)
    string(SHA256 key "${key}${hash}")
  endforeach()
  if(EXISTS ${cache}/${key}.glb)
    file(COPY_FILE ${cache}/${key}.glb ${OUTPUT})
    return()
  endif()
endif()

execute_process(COMMAND ${SCULPTOR} bake ${SCRIPT} ${OUTPUT} COMMAND_ERROR_IS_FATAL ANY)

if(cache)
  file(MAKE_DIRECTORY ${cache})
  file(COPY_FILE ${OUTPUT} ${cache}/${key}.part)
  file(RENAME ${cache}/${key}.part ${cache}/${key}.glb)
endif()
