#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <string_view>

namespace wc::ai {

/// The parts of the search that can be switched off, so that a match can show what each is worth.
enum class Technique : std::uint8_t {
    Table,
    Quiescence,
    Exchanges,
    History,
    Aspiration,
    ReverseFutility,
    MovePruning,
    Reductions,
    Extensions,
    Correction,
    TimeManagement
};

constexpr auto kTechniqueNames = std::to_array<std::string_view>(
    {"table", "quiescence", "exchanges", "history", "aspiration", "reverse-futility",
     "move-pruning", "reductions", "extensions", "correction", "time-management"});

class Techniques {
public:
    bool has(Technique technique) const { return !off_[static_cast<std::size_t>(technique)]; }
    void switchOff(Technique technique) { off_.set(static_cast<std::size_t>(technique)); }

private:
    std::bitset<kTechniqueNames.size()> off_;
};

}  // namespace wc::ai
