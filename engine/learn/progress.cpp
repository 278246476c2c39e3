#include "learn/progress.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "match/match.hpp"
#include "match/versioned_json.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc::learn {
namespace {

using Json = nlohmann::json;

constexpr int kProgressVersion = 1;
constexpr int kLargestCount = 1'000'000'000;

[[noreturn]] void refuse(const std::string& key, const Json& value) {
    throw InputError(
        tr("\"{}\" cannot be {}", key.substr(0, 80),
           value.is_primitive() ? value.dump(-1, ' ', true).substr(0, 80) : value.type_name()));
}

const Json::object_t& tableIn(const std::string& key, const Json& value) {
    if (!value.is_object()) refuse(key, value);
    return value.get_ref<const Json::object_t&>();
}

int countIn(const std::string& key, const Json& value) {
    if (!value.is_number_integer() || value < 0 || value > kLargestCount) refuse(key, value);
    return value;
}

std::string levelKey(int level) { return level > kMaxLevel ? "max" : std::to_string(level); }

std::map<int, Progress::Tally> talliesIn(const std::string& variant, const Json& levels) {
    std::map<int, Progress::Tally> tallies;
    for (const auto& entry : tableIn(variant, levels)) {
        int level = kMaxLevel + 1;
        while (level > 0 && levelKey(level) != entry.first) --level;
        if (level == 0) throw InputError(tr("\"{}\" is not a level", entry.first.substr(0, 80)));
        const Json::object_t& tally = tableIn(entry.first, entry.second);
        const auto count = [&](const char* key) {
            return tally.contains(key) ? countIn(key, tally.at(key)) : 0;
        };
        tallies[level] = {count("won"), count("drawn"), count("lost")};
    }
    return tallies;
}

bool beganAtTheStart(const MatchSetup& setup) {
    const auto boardOf = [](const std::string& fen) { return fen.substr(0, fen.find(' ')); };
    return std::ranges::count(setup.variant->startFens, boardOf(setup.fen), boardOf) > 0;
}

}  // namespace

Progress Progress::fromJson(std::string_view text) {
    Json json = parseVersioned<Json>(text, kProgressVersion);

    const auto table = [&](const char* key) -> const Json::object_t& {
        return tableIn(key, json.emplace(key, Json::object()).first.value());
    };
    Progress progress;
    progress.hasPlayed = json["has_played"] == true;
    for (const auto& [id, steps] : table("lessons")) progress.lessons[id] = countIn(id, steps);
    for (const auto& [key, how] : table("puzzles")) {
        if (how != "unaided" && how != "helped") refuse(key, how);
        progress.puzzles[key] = how == "unaided" ? Solved::Unaided : Solved::WithHelp;
    }
    for (const auto& [id, levels] : table("results")) progress.results[id] = talliesIn(id, levels);
    return progress;
}

std::string Progress::toJson() const {
    Json json{{"version", kProgressVersion},
              {"has_played", hasPlayed},
              {"lessons", lessons},
              {"puzzles", Json::object()},
              {"results", Json::object()}};
    for (const auto& [key, how] : puzzles)
        json["puzzles"][key] = how == Solved::Unaided ? "unaided" : "helped";
    for (const auto& [variant, tallies] : results) {
        for (const auto& [level, tally] : tallies) {
            json["results"][variant][levelKey(level)] = {
                {"won", tally.won}, {"drawn", tally.drawn}, {"lost", tally.lost}};
        }
    }
    // An id is a file's name, which need not be UTF-8.
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

int Progress::stepsDone(const std::string& lesson) const {
    const auto found = lessons.find(lesson);
    return found == lessons.end() ? 0 : found->second;
}

void Progress::absorb(const Progress& other) {
    hasPlayed |= other.hasPlayed;
    for (const auto& [lesson, done] : other.lessons) noteSteps(lesson, done);
    for (const auto& [key, how] : other.puzzles) notePuzzle(key, how);
    for (const auto& [variant, levels] : other.results) {
        for (const auto& [level, theirs] : levels) {
            Tally& ours = results[variant][level];
            ours = {std::max(ours.won, theirs.won), std::max(ours.drawn, theirs.drawn),
                    std::max(ours.lost, theirs.lost)};
        }
    }
}

void Progress::noteSteps(const std::string& lesson, int done) {
    lessons[lesson] = std::max(stepsDone(lesson), done);
}

void Progress::notePuzzle(const std::string& key, Solved how) {
    Solved& best = puzzles.try_emplace(key, how).first->second;
    best = std::max(best, how);
}

void Progress::noteResult(const Match& match) {
    const MatchSetup& setup = match.setup();
    const std::optional<Outcome>& outcome = match.outcome();
    if (!outcome || !beganAtTheStart(setup)) return;
    for (const Side side : {Side::White, Side::Black}) {
        const Player& other = setup.players[index(opponent(side))];
        if (setup.players[index(side)].type != Player::Type::Human ||
            other.type != Player::Type::Computer) {
            continue;
        }
        Tally& tally = results[setup.variant->id][other.level];
        ++(!outcome->winner ? tally.drawn : outcome->winner == side ? tally.won : tally.lost);
    }
}

}  // namespace wc::learn
