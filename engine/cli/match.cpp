#include <cerrno>
#include <cstring>
#include <fstream>

#include "cli/commands.hpp"
#include "cli/crew.hpp"
#include "cli/epd.hpp"
#include "cli/opening.hpp"
#include "cli/standings.hpp"
#include "notation/fen.hpp"
#include "notation/pgn_writer.hpp"
#include "rules/random.hpp"
#include "rules/text.hpp"

namespace wc::cli {
namespace {

constexpr int kOpeningPlies = 6;

class Contest {
public:
    Contest(const Context& context, const MatchOptions& options)
        : context_(context),
          options_(options),
          variant_(rulesFrom(context, options.variant, options.magic)),
          rules_{options.limits, std::nullopt, options.adjudicate, options.forgiven} {
        if (options.clock) rules_.clock = parseTimeControl(*options.clock);
        if (options.openings) openings_ = readEpd(*options.openings, variant_);
        for (int job = 0; job < std::min(options.jobs, options.games); ++job) {
            tables_.push_back({Contestant(options.first, variant_, crew_.signal()),
                               Contestant(options.second, variant_, crew_.signal())});
        }
        // Last, so that a mistake above leaves an older file as it was.
        if (options.pgn) {
            pgn_.open(*options.pgn, std::ios::binary);
            checkPgn();
        }
    }

    void run() {
        const bool whole =
            crew_.run(static_cast<int>(tables_.size()), options_.games,
                      [&](int table, int n) { return play(table, options_.skip + n); });
        if (!whole) context_.errors << tr("Stopped early.") << '\n';
        context_.out << standings_.summary({tables_[0][0].name(), tables_[0][1].name()})
                     << standings_.tally().text() << '\n';
    }

private:
    Crew::Report play(int table, int game) {
        // The two games of a pair share an opening.
        const int pair = game / 2;
        Random random = Random(options_.seed).stream(pair);
        const std::uint64_t startSeed = random.next();
        const Position start = parseFen(dealt(variant_, startSeed),
                                        openings_.empty() ? variant_->startFen(startSeed)
                                                          : openings_[pair % openings_.size()].fen);
        const int plies = options_.openingPlies.value_or(openings_.empty() ? kOpeningPlies : 0);
        std::vector<Move> opening = drawOpening(start, plies, random.next());

        const Side firstPlays = game % 2 == 0 ? Side::White : Side::Black;
        std::array players{&tables_[table].front(), &tables_[table].back()};
        if (firstPlays == Side::Black) std::swap(players[0], players[1]);
        Bout bout =
            playBout(start, std::move(opening), players, rules_, random.stream(game).next());
        bout.record.setTag("Round", std::to_string(game + 1));
        return [this, bout = std::move(bout), game, firstPlays] { report(bout, game, firstPlays); };
    }

    void report(const Bout& bout, int game, Side firstPlays) {
        standings_.add(bout, firstPlays);
        if (!bout.fault.empty()) context_.errors << tr("game {}: {}", game + 1, bout.fault) << '\n';
        context_.out << fmt::format(
            "{}\t{}\t{}\t{}\t{}\t{}\t{}\n", game + 1, bout.record.player(Side::White),
            bout.record.player(Side::Black), bout.outcome.score(), bout.outcome.reason,
            bout.record.line.moves.size(), standings_.tally().text());
        if (!context_.out.flush()) throw InputError(tr("cannot write the output"));
        if (options_.pgn) {
            pgn_ << toPgn(bout.record) << std::flush;
            checkPgn();
        }
    }

    void checkPgn() const {
        if (pgn_) return;
        throw InputError(
            tr("{}: cannot be written: {}", options_.pgn.value_or(""), std::strerror(errno)));
    }

    const Context& context_;
    const MatchOptions& options_;
    VariantPtr variant_;
    BoutRules rules_;
    std::vector<EpdEntry> openings_;
    Crew crew_;
    std::vector<std::array<Contestant, 2>> tables_;
    std::ofstream pgn_;
    Standings standings_;
};

}  // namespace

int runMatch(const Context& context, const MatchOptions& options) {
    Contest(context, options).run();
    return 0;
}

}  // namespace wc::cli
