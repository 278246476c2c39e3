wizardchess_layer(trainer PUBLIC wc_ai wc_script wc_notation)

add_executable(wizardchess-trainer main.cpp)
target_link_libraries(wizardchess-trainer PRIVATE wc_trainer CLI11::CLI11)
# Only the command line is parsed here, and CLI11 is slow to optimise.
target_compile_options(wizardchess-trainer PRIVATE -O0)
# Without these, its loops are not vectorised.
set_source_files_properties(network_tuner.cpp PROPERTIES COMPILE_OPTIONS "-O3;-fno-math-errno;-fno-trapping-math")
