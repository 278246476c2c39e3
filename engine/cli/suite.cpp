#include <algorithm>

#include "cli/commands.hpp"
#include "cli/contestant.hpp"
#include "cli/crew.hpp"
#include "cli/epd.hpp"
#include "notation/fen.hpp"
#include "notation/san.hpp"
#include "rules/text.hpp"
#include "script/variant_loader.hpp"

namespace wc::cli {
namespace {

struct Problem {
    std::string id;
    Position position;
    std::vector<Move> best{};
    std::vector<Move> avoided{};
    std::string wanted{};

    bool solvedBy(Move move) const {
        return (best.empty() || std::ranges::count(best, move) > 0) &&
               std::ranges::count(avoided, move) == 0;
    }
};

Problem problemOf(const EpdEntry& entry, const VariantPtr& variant) {
    Problem problem{std::to_string(entry.lineNumber), parseFen(variant, entry.fen)};
    std::vector<std::string> wanted;
    for (const auto& [opcode, operands] : entry.operations) {
        if (opcode == "id") problem.id = uci::tidy(uci::join(operands));
        if (opcode != "bm" && opcode != "am") continue;
        for (const std::string& text : operands) {
            (opcode == "bm" ? problem.best : problem.avoided)
                .push_back(readMove(problem.position, text));
        }
        wanted.push_back(opcode + ' ' + uci::join(operands));
    }
    if (problem.best.empty() && problem.avoided.empty()) {
        throw InputError(tr("there is no move under bm or am"));
    }
    problem.wanted = uci::join(wanted);
    return problem;
}

}  // namespace

int runSuite(const Context& context, const SuiteOptions& options) {
    const VariantPtr variant = loadVariant(context.folders, options.variant);
    const std::vector<EpdEntry> entries = readEpd(options.file, variant);
    for (const EpdEntry& entry : entries) {
        try {
            problemOf(entry, variant);
        } catch (const InputError& error) {
            throw InputError(
                fmt::format("{}:{}: {}", options.file, entry.lineNumber, error.what()));
        }
    }

    Crew crew;
    const int count = static_cast<int>(entries.size());
    const int jobs = std::min(options.jobs, count);
    std::vector<Contestant> solvers;
    solvers.reserve(jobs);
    for (int job = 0; job < jobs; ++job)
        solvers.emplace_back(options.player, variant, crew.signal());

    int tried = 0;
    int solved = 0;
    const bool whole = crew.run(jobs, count, [&](int job, int number) -> Crew::Report {
        const Problem problem = problemOf(entries[number], variant);
        solvers[job].newGame(0);
        const ai::Choice choice = solvers[job].think(problem.position, {}, options.limits);
        return [&, problem, choice] {
            ++tried;
            if (problem.solvedBy(choice.move)) {
                ++solved;
                return;
            }
            context.out << fmt::format("{}\t{}\t{}\t{}/{}\n", problem.id, problem.wanted,
                                       toSan(problem.position, choice.move),
                                       scoreText(choice.score), choice.depth)
                        << std::flush;
        };
    });
    if (!whole) context.errors << tr("Stopped early.") << '\n';
    context.out << solved << '/' << tried << '\n';
    return 0;
}

}  // namespace wc::cli
