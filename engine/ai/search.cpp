#include "ai/search.hpp"

#include <algorithm>
#include <thread>

#include "ai/deepening.hpp"

namespace wc::ai {
namespace {

/// The other threads search the same tree, and help only through the table that they fill.
template <typename Bits>
Choice searchTogether(const Core<Bits>& core, Expedition& expedition,
                      std::span<Notebook> notebooks) {
    if (core.countMoves() == 0) return {Move::null(), scoreOf(core.withoutMoves().verdict, 0)};
    std::vector<std::jthread> helpers;
    // Before they are joined, also if a callback throws.
    const std::unique_ptr<Expedition, void (*)(Expedition*)> recall(
        &expedition, [](Expedition* ended) { ended->over = true; });
    for (Notebook& notebook : notebooks.subspan(1)) {
        helpers.emplace_back([&] { Deepening(core, expedition, notebook, false).run(); });
    }
    return Deepening(core, expedition, notebooks.front(), true).run();
}

}  // namespace

struct Searcher::Memory {
    std::size_t tableBytes = 0;
    std::vector<Notebook> notebooks;
    VariantPtr variant{};
    std::unique_ptr<Weights> weights{};
    TranspositionTable table{};
    bool worthKeeping = false;
};

Searcher::Searcher(int tableMegabytes, int threads) : memory_(std::make_unique<Memory>()) {
    memory_->tableBytes = static_cast<std::size_t>(std::max(tableMegabytes, 1)) << 20;
    memory_->notebooks.resize(std::max(threads, 1));
}
Searcher::Searcher(Searcher&&) noexcept = default;
Searcher& Searcher::operator=(Searcher&&) noexcept = default;
Searcher::~Searcher() = default;

void Searcher::forget() { memory_->worthKeeping = false; }

Choice Searcher::search(const Position& position, const Request& request,
                        const std::atomic<Signal>& signal) {
    Memory& memory = *memory_;
    if (memory.variant != position.sharedVariant()) {
        memory.weights = std::make_unique<Weights>(position.sharedVariant());
        memory.variant = position.sharedVariant();
        for (Notebook& notebook : memory.notebooks) {
            notebook.pawns = {};
            notebook.accumulator = {};
        }
        forget();
    }
    Expedition expedition{request,         suitedTo(position, request.level),
                          Budget(request), *memory.weights,
                          memory.table,    signal};

    // What a search with blind spots has stored is of no use to another.
    const Level& level = expedition.level;
    const bool afresh = level.oversight > 0 || !(level.analyst || expedition.budget.isTimed());
    const auto notebooks = std::span(memory.notebooks).first(afresh ? 1 : memory.notebooks.size());
    if (afresh || !memory.worthKeeping) {
        constexpr std::uint64_t kMostNodesHeld = 1 << 20;
        memory.table.reset(afresh ? 16 * std::min(level.nodes, kMostNodesHeld) : memory.tableBytes);
        for (Notebook& notebook : notebooks) {
            notebook.history.reset(position.variant());
            notebook.corrections.reset();
        }
    }
    memory.worthKeeping = !afresh;
    memory.table.startSearch();
    return position.visit(
        [&](const auto& core) { return searchTogether(core, expedition, notebooks); });
}

Choice search(const Position& position, const Level& level, std::uint64_t seed,
              const std::atomic<Signal>& signal) {
    return Searcher().search(position, {.level = level, .seed = seed}, signal);
}

}  // namespace wc::ai
