#include "match/engines.hpp"

#include <algorithm>
#include <array>

#include "ai/uci/programs.hpp"
#include "ai/uci/words.hpp"

namespace wc {
namespace fs = std::filesystem;
namespace {

/// Only running a program would tell whether it speaks UCI, so the others are left alone.
constexpr auto kKnownEngines = std::to_array<std::string_view>(
    {"stockfish", "fairy-stockfish", "pikafish", "lc0", "ethereal-chess", "glaurung", "fruit",
     "toga2", "gnuchessu", "berserk", "koivisto", "rubichess", "komodo"});

std::vector<fs::path> filesIn(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
        files.push_back(at->path());
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace

Player InstalledEngine::player() const {
    return {.type = Player::Type::Engine, .program = path.string()};
}

std::vector<InstalledEngine> installedEngines(const Folders& folders) {
    std::vector<fs::path> candidates = filesIn(folders.userData / "engines");
    const std::vector<fs::path> programFolders = uci::programFolders();
    for (const std::string_view name : kKnownEngines) {
        for (const fs::path& folder : programFolders) candidates.push_back(folder / name);
    }

    std::vector<InstalledEngine> engines;
    for (const fs::path& path : candidates) {
        const std::string name = path.filename().string();
        if (uci::isProgram(path) &&
            std::ranges::count(engines, name, &InstalledEngine::name) == 0) {
            engines.push_back({name, path});
        }
    }
    return engines;
}

Player distrusted(Player player, const Folders& folders) {
    if (player.type != Player::Type::Engine) return player;
    const std::vector<InstalledEngine> engines = installedEngines(folders);
    const auto installed = std::ranges::find(engines, fs::path(player.program).filename().string(),
                                             &InstalledEngine::name);
    player.trust =
        installed == engines.end() ? Player::Trust::None : Player::Trust::HarmlessOptions;
    if (installed != engines.end()) player.program = installed->path.string();
    return player;
}

bool isHarmlessOption(const std::string& name, const std::string& value) {
    struct Harmless {
        std::string_view name;
        std::int64_t most;
    };
    constexpr auto kNumbers = std::to_array<Harmless>({{"UCI_Elo", 9999},
                                                       {"Skill Level", 999},
                                                       {"Contempt", 999},
                                                       {"Threads", 16},
                                                       {"Hash", 1024},
                                                       {"Move Overhead", 5000},
                                                       {"movetime", 600'000},
                                                       {"nodes", 1'000'000'000},
                                                       {"depth", 999},
                                                       {"timeout", 600'000}});
    if (uci::sameName(name, "UCI_LimitStrength")) return true;
    const std::optional<std::int64_t> number = uci::toNumber(value);
    return number && std::ranges::any_of(kNumbers, [&](const Harmless& each) {
               return uci::sameName(each.name, name) && *number <= each.most;
           });
}

}  // namespace wc
