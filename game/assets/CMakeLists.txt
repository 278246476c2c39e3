find_package(assimp REQUIRED)
find_package(meshoptimizer REQUIRED)
wizardchess_layer(assets PUBLIC wc_scene
                  PRIVATE assimp::assimp meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json)
