#pragma once

#include <cstdint>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "ai/uci/limits.hpp"
#include "notation/move_text.hpp"
#include "rules/position.hpp"
#include "script/deck_loader.hpp"

/// The commands of wizardchess-engine. Only main.cpp knows the command line. A command returns its
/// exit code, or throws an InputError.
namespace wc::cli {

struct Context {
    Folders folders;
    std::ostream& out;
    std::ostream& errors;
};

struct PositionOptions {
    std::string variant = "chess";
    std::optional<std::string> fen;
    std::string moves;
    /// Draws the start of a variant that has many, and shuffles the deck.
    std::uint64_t seed = 0;
    MagicWish magic;
};

struct RecordOptions {
    std::string file;
    std::optional<std::string> variant;  ///< For the games that name none.
};

struct MatchOptions {
    std::string first;
    std::string second;
    std::string variant = "chess";
    int games = 2;
    int skip = 0;  ///< Games left out at the start, to go on with a match that was stopped.
    int jobs = 1;
    std::uint64_t seed = 0;
    uci::Limits limits;
    std::optional<std::string> clock;
    std::optional<std::string> openings;
    std::optional<int> openingPlies;
    std::optional<std::string> pgn;
    bool adjudicate = false;
    std::vector<std::string> forgiven;
    MagicWish magic;
};

struct SuiteOptions {
    std::string file;
    std::string player = "ai:max";
    std::string variant = "chess";
    int jobs = 1;
    uci::Limits limits;
};

struct AnalysisOptions {
    std::string player = "ai:max";
    int lines = 1;
    uci::Limits limits;
    Notation notation = Notation::Uci;
};

/// Reports the cards that are left out for a mistake.
VariantPtr rulesFrom(const Context& context, const std::string& variant, const MagicWish& magic);
Position startFrom(const Context& context, const PositionOptions& options);
/// After the moves.
Position positionFrom(const Context& context, const PositionOptions& options);
void reportCards(const Context& context, const std::vector<std::string>& faults);

int runVariants(const Context& context);
int runCards(const Context& context);
int runPerft(const Context& context, const PositionOptions& options, int depth);
int runMoves(const Context& context, const PositionOptions& options, Notation notation);
int runStatus(const Context& context, const PositionOptions& options);
int runReplay(const Context& context, const RecordOptions& options);
int runConvert(const Context& context, const RecordOptions& options, Notation notation);
int runCheck(const Context& context, const std::string& script);
int runEngines(const Context& context);
int runMatch(const Context& context, const MatchOptions& options);
int runSuite(const Context& context, const SuiteOptions& options);
int runAnalyse(const Context& context, const PositionOptions& where,
               const AnalysisOptions& options);

}  // namespace wc::cli
