wizardchess_layer(miner PUBLIC wc_learn wc_ai wc_trainer)

add_executable(wizardchess-miner main.cpp)
target_link_libraries(wizardchess-miner PRIVATE wc_miner CLI11::CLI11)
# Only the command line is parsed here, and CLI11 is slow to optimise.
target_compile_options(wizardchess-miner PRIVATE -O0)
