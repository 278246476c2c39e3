#include "app/retrying.hpp"

#include "match/turning_points.hpp"
#include "notation/piece_letters.hpp"
#include "rules/text.hpp"
#include "ui/phrases.hpp"

namespace wc::app {

Retrying::Retrying(Point point, std::uint64_t analysisNodes)
    : Playing(Match(point.setup), analysisNodes),
      point_(std::move(point)),
      before_(match().position()) {
    point_.known.resize(firstPly() + 1);
    adviser()->analyst().adopt(point_.known);
    adviser()->studyFrom(firstPly());
}

bool Retrying::handle(const input::Intent& intent) {
    const auto* command = std::get_if<input::Command>(&intent);
    if (command != nullptr && *command == input::Command::TakeBack &&
        std::ssize(match().moves()) <= firstPly()) {
        return true;
    }
    if (command == nullptr || *command != input::Command::Rematch) return Playing::handle(intent);
    replace(Match(point_.setup));
    restage();
    return true;
}

std::optional<Caption> Retrying::caption() const {
    const int ply = firstPly();
    const Side mover = before_.sideToMove();
    if (std::ssize(match().moves()) <= ply) {
        return Caption{tr("Try again"),
                       tr("{} played {} here. Find something better.",
                          ui::sideName(*variant(), mover), shownSan(before_, point_.played))};
    }
    const std::optional<Appraisal>& before = adviser()->appraisals()[ply];
    const std::optional<Appraisal>& after = adviser()->appraisals()[ply + 1];
    if (!before || !after || std::ssize(match().moves()) > ply + 2) return std::nullopt;

    const Move move = match().moves()[ply];
    const std::string san = shownMove(*variant(), match().sanMoves()[ply]);
    if (move == point_.played)
        return Caption{tr("As before"), tr("{} is the move that went wrong.", san)};
    if (flawOf(move, mover, *before, *after)) {
        return Caption{tr("Not yet"), tr("{} also gives ground, from {} to {}.", san,
                                         before->text(), after->text())};
    }
    const bool best = !before->line.empty() && before->line.front() == move;
    return Caption{tr("Well found"), best ? tr("{} is the best move. Play on, if you like.", san)
                                          : tr("{} is sound. Play on, if you like.", san)};
}

void Retrying::describe(ui::View& view, bool boardReady) const {
    Playing::describe(view, boardReady);
    auto& game = std::get<ui::GameView>(view.activity);
    game.purpose = ui::GameView::Purpose::Retry;
    game.canTakeBack = std::ssize(match().moves()) > firstPly();
    view.caption = caption();
}

}  // namespace wc::app
