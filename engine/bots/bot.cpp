#include "bots/mind.hpp"
#include "tabletop/game.hpp"

namespace wc::year {
namespace {

Scores scoresOf(const Mind& mind) {
    if (mind.table.match) return scoreInMatch(mind);
    switch (mind.decision.ask) {
        case Ask::File:
            return Scores(mind.decision.options.size());
        case Ask::DeathEaterFile:
        case Ask::Fight:
        case Ask::Reroll:
        case Ask::Defend:
        case Ask::Search:
            if (mind.table.fight || mind.decision.ask != Ask::Search) return scoreInFight(mind);
            [[fallthrough]];
        default:
            return mind.table.setup.houseCup() ? scoreInCup(mind) : scoreInVoldemort(mind);
    }
}

/// How far a level may misjudge an option.
double blurOf(int level, Ask ask) {
    constexpr double kTieBreak = 0.01;
    if (ask != Ask::Move && ask != Ask::Play) return kTieBreak;
    return level == 1 ? 160.0 : level == 2 ? 50.0 : kTieBreak;
}

}  // namespace

double worthOf(const Card& card) {
    switch (card.use) {
        case Use::Attack:
            return 2.2 * card.mean(Effect::Kind::Damage);
        case Use::Heal:
            return 2.0 * card.mean(Effect::Kind::Heal);
        case Use::Shield:
            return 5.0;
        case Use::Search:
            return 9.0;
        case Use::Utility:
            return card.has(Effect::Kind::Summon) ? 14.0 : 4.0;
        default:
            return 0.4 * card.points;
    }
}

std::size_t botChoice(const View& view, const Decision& decision, int level, Random random) {
    if (level == 0 || decision.options.size() == 1) return random.below(count(decision.options));
    Scores scores = scoresOf({view, decision, level});
    const double blur = blurOf(level, decision.ask);
    for (double& score : scores) score += blur * random.unit();
    return std::ranges::max_element(scores) - scores.begin();
}

std::size_t botChoice(const Game& game, int level) {
    const Decision& decision = *game.decision();
    if (decision.options.size() == 1) return 0;
    return botChoice(game.view(decision.seat), decision, level,
                     Random(game.setup().seed).stream(1 + game.choices().size()));
}

}  // namespace wc::year
