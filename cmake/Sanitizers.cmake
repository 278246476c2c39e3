set(WIZARDCHESS_SANITIZERS "" CACHE STRING "What to pass to -fsanitize=, such as address,undefined")
set(WIZARDCHESS_HOT_LAYERS "" CACHE STRING "Layers to optimise in a build that is otherwise not")
option(WIZARDCHESS_FUZZ "Link the harnesses of tests/fuzz with libFuzzer (Clang only)" OFF)

if(WIZARDCHESS_SANITIZERS)
  # The library's assertions catch an index that is wrong, but still lands in memory that is ours.
  add_compile_options(-fsanitize=${WIZARDCHESS_SANITIZERS} -fno-sanitize-recover=all -g1
                      -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${WIZARDCHESS_SANITIZERS})
endif()

if(WIZARDCHESS_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link
                      -fsanitize-coverage-ignorelist=${PROJECT_SOURCE_DIR}/tests/fuzz/uncounted.txt)
endif()
