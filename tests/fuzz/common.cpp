#include "common.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "notation/fen.hpp"
#include "notation/variant_names.hpp"
#include "rules/random.hpp"
#include "script/variant_loader.hpp"
#include "support/files.hpp"

namespace wc::fuzz {

void expect(bool holds, std::string_view claim) {
    if (!holds) throw std::logic_error(fmt::format("untrue: {}", claim));
}

void expectSame(std::string_view first, std::string_view second) {
    if (first != second) throw std::logic_error(fmt::format("differ:\n{}\n{}", first, second));
}

const Folders& leanFolders() {
    static const test::TempFolder copy;
    static const Folders folders = [] {
        Folders lean{copy.path(), copy.path() / "player", copy.path() / "player"};
        for (const char* folder : {"api", "variants", "events/magic", "year"}) {
            std::filesystem::create_directories(lean.scripts() / folder);
            std::filesystem::copy(test::sourcePath("scripts") / folder, lean.scripts() / folder);
        }
        return lean;
    }();
    return folders;
}

std::string sample(std::string_view relative) { return test::readFile(test::sourcePath(relative)); }

const std::vector<VariantPtr>& variants() {
    static const std::vector<VariantPtr> all = [] {
        std::vector<VariantPtr> loaded;
        for (const VariantEntry& entry : listVariants(leanFolders())) {
            expect(entry.variant != nullptr, entry.error);
            loaded.push_back(entry.variant);
        }
        return loaded;
    }();
    return all;
}

VariantPtr variantNamed(const std::string& key) {
    const auto found = std::ranges::find_if(variants(), [&](const VariantPtr& variant) {
        return variant->id == key || variantKey(variant->name) == key;
    });
    return found == variants().end() ? nullptr : *found;
}

std::size_t takeChoice(std::string_view& input, std::size_t count) {
    if (input.empty()) return 0;
    const auto choice = static_cast<unsigned char>(input.front() - 'A');
    input.remove_prefix(1);
    return choice % count;
}

std::string choiceOf(std::size_t choice) { return {static_cast<char>('A' + choice)}; }

std::string_view takeLine(std::string_view& input) {
    const std::string_view line = input.substr(0, input.find('\n'));
    input.remove_prefix(std::min(line.size() + 1, input.size()));
    return line;
}

std::vector<Move> wander(Position& position, int plies, std::uint64_t seed) {
    Random random(seed);
    std::vector<Move> played;
    while (std::ssize(played) < plies && !position.outcome()) {
        const std::vector<Move> legal = position.legalMoves();
        expect(!legal.empty(), "a game that goes on has a move");
        position.make(played.emplace_back(legal[random.below(static_cast<int>(legal.size()))]));
    }
    return played;
}

Position startOf(const VariantPtr& variant) { return parseFen(variant, variant->startFen(1)); }

void checkFen(const Position& position) {
    const std::string fen = toFen(position);
    const Position again = parseFen(position.sharedVariant(), fen);
    expectSame(fen, toFen(again));
    expect(again.setup() == position.setup(), fen);
}

void checkMove(const Position& position, Move move) {
    expect(position.isLegal(move), "the move is legal");
    for (const Notation notation : notationsOf(position.variant())) {
        const std::string text = writeMove(position, move, notation);
        expect(readMove(position, text, notation) == move, text);
    }
}

void checkPlay(Position position, int plies) {
    const std::string before = toFen(position);
    const std::uint64_t hash = position.hash();
    checkFen(position);
    const std::vector<Move> played = wander(position, plies, hash);
    checkFen(position);
    for (auto move = played.rbegin(); move != played.rend(); ++move) {
        position.unmake();
        checkMove(position, *move);
    }
    expectSame(before, toFen(position));
    expect(position.hash() == hash, "taking back restores the hash");
}

}  // namespace wc::fuzz
