#pragma once

#include <cstdint>
#include <optional>
#include <ostream>
#include <string>

#include "notation/move_text.hpp"
#include "rules/position.hpp"
#include "script/folders.hpp"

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
    /// Draws the start of a variant that has many.
    std::uint64_t seed = 0;
};

struct RecordOptions {
    std::string file;
    std::optional<std::string> variant;  ///< For the games that name none.
};

Position positionFrom(const Context& context, const PositionOptions& options);

int runVariants(const Context& context);
int runPerft(const Context& context, const PositionOptions& options, int depth);
int runMoves(const Context& context, const PositionOptions& options, Notation notation);
int runStatus(const Context& context, const PositionOptions& options);
int runReplay(const Context& context, const RecordOptions& options);
int runConvert(const Context& context, const RecordOptions& options, Notation notation);
int runCheck(const Context& context, const std::string& script);

}  // namespace wc::cli
