#include "encounters.hpp"

#include <algorithm>

#include "notation/fen.hpp"
#include "rules/error.hpp"
#include "rules/routes.hpp"
#include "scene/motion.hpp"

namespace wc::test {
namespace {

template <typename Item>
void shuffle(std::vector<Item>& items, Random& random) {
    for (int i = static_cast<int>(items.size()) - 1; i > 0; --i) {
        std::swap(items[i], items[random.below(i + 1)]);
    }
}

std::vector<Square> squaresOf(const SquareSet& set) {
    std::vector<Square> squares;
    for (std::size_t square = 0; square < set.size(); ++square) {
        if (set[square]) squares.push_back(static_cast<Square>(square));
    }
    return squares;
}

}  // namespace

Encounters::Encounters(VariantPtr variant) : variant_(std::move(variant)) {
    const Board& board = variant_->board;
    for (auto& kinds : haunts_) kinds.resize(variant_->kinds.size());
    std::vector<PlacedPiece> open = parseFen(variant_, variant_->startFens.front()).pieces();
    while (!open.empty()) {
        const auto [piece, square] = open.back();
        open.pop_back();
        SquareSet& haunt = haunts_[index(piece.side)][piece.kind];
        const KindRules& rules = variant_->rules.kinds[piece.kind];
        if (haunt[square] || !rules.stands[index(piece.side)][square]) continue;
        haunt.set(square);
        for (const Route& route : routesFrom(board, rules, piece.side, square)) {
            open.push_back({piece, route.to});
        }
    }
}

std::vector<Encounters::Attack> Encounters::attacks(Kind attacker, Kind victim) const {
    std::vector<Attack> all;
    if (variant_->kinds[victim].royal) return all;
    for (const Side side : {Side::White, Side::Black}) {
        for (const Square from : squaresOf(haunts_[index(side)][attacker])) {
            const KindRules& rules = variant_->rules.kinds[attacker];
            for (const Route& route : routesFrom(variant_->board, rules, side, from)) {
                if (!route.captures || !haunts_[index(opponent(side))][victim][route.to]) continue;
                Attack attack{side, from, route.to, {}, route.passage == Passage::OneScreen};
                forEachSquare(route.path, [&](Square square) { attack.path.set(square); });
                all.push_back(attack);
            }
        }
    }
    return all;
}

std::optional<PlacedPiece> Encounters::bystander(Square square, Random& random) const {
    for (int tries = 0; tries < 20; ++tries) {
        const Piece piece{
            static_cast<Side>(random.below(2)),
            static_cast<Kind>(random.below(static_cast<int>(variant_->kinds.size())))};
        if (!variant_->kinds[piece.kind].royal && haunts_[index(piece.side)][piece.kind][square]) {
            return PlacedPiece{piece, square};
        }
    }
    return std::nullopt;
}

std::optional<Encounter> Encounters::tryOut(const Setup& setup, const Attack& attack) const {
    try {
        const Position position(variant_, setup);
        for (const Move move : position.legalMoves()) {
            if (move.from() == attack.from && move.to() == attack.to) {
                return Encounter{setup.pieces, position.effectOf(move), toFen(position)};
            }
        }
    } catch (const InputError&) {
        return std::nullopt;
    }
    return std::nullopt;
}

std::optional<Encounter> Encounters::arrange(const Attack& attack, Kind attacker, Kind victim,
                                             Random& random) const {
    const Board& board = variant_->board;
    const auto any = [&random](const SquareSet& set) {
        const std::vector<Square> squares = squaresOf(set);
        return squares.empty() ? kNoSquare
                               : squares[random.below(static_cast<int>(squares.size()))];
    };
    Setup setup;
    setup.sideToMove = attack.side;
    setup.pieces = {{{attack.side, attacker}, attack.from},
                    {{opponent(attack.side), victim}, attack.to}};
    for (const Side side : {Side::White, Side::Black}) {
        const std::optional<Kind> royal = variant_->rules.royal;
        if (!royal || (side == attack.side && attacker == *royal)) continue;
        setup.pieces.push_back({{side, *royal}, any(haunts_[index(side)][*royal] & ~attack.path)});
    }
    if (attack.screened) {
        const auto screen = attack.path.any() ? bystander(any(attack.path), random) : std::nullopt;
        if (!screen) return std::nullopt;
        setup.pieces.push_back(*screen);
    }
    std::optional<Encounter> encounter = tryOut(setup, attack);
    for (const Square square : squaresOf(encounter ? board.cells & ~attack.path : SquareSet{})) {
        const float aside = scene::distanceToSegment(scene::centreOf(board, square),
                                                     scene::centreOf(board, attack.from),
                                                     scene::centreOf(board, attack.to));
        const bool taken = std::ranges::count(setup.pieces, square, &PlacedPiece::square) > 0;
        if (taken || (aside > 1.5F && random.below(3) != 0)) continue;
        for (int tries = 0; tries < 4; ++tries) {
            const std::optional<PlacedPiece> piece = bystander(square, random);
            if (!piece) break;
            setup.pieces.push_back(*piece);
            if (std::optional<Encounter> fuller = tryOut(setup, attack)) {
                encounter = std::move(fuller);
                break;
            }
            setup.pieces.pop_back();
        }
    }
    return encounter;
}

std::vector<Encounter> Encounters::between(Kind attacker, Kind victim, int count,
                                           Random& random) const {
    const auto wayOf = [this](const Attack& attack) {
        return scene::centreOf(variant_->board, attack.to) -
               scene::centreOf(variant_->board, attack.from);
    };
    std::vector<Attack> left = attacks(attacker, victim);
    shuffle(left, random);
    std::vector<glm::vec3> ways;
    std::vector<Encounter> found;
    for (int tries = 0; std::ssize(found) < count && !left.empty() && tries < 400; ++tries) {
        // Far, near and middling in turn.
        const float wanted = std::array{random.between(5, 9), 1.0F, 2.5F}[found.size() % 3];
        const auto best = std::ranges::min_element(left, {}, [&](const Attack& attack) {
            const glm::vec3 way = wayOf(attack);
            float cost = std::floor(std::abs(glm::length(way) - wanted));
            for (const glm::vec3& used : ways) cost += glm::dot(used, glm::normalize(way)) > 0.99F;
            return cost;
        });
        if (std::optional<Encounter> encounter = arrange(*best, attacker, victim, random)) {
            found.push_back(std::move(*encounter));
            ways.push_back(glm::normalize(wayOf(*best)));
        } else if (random.below(4) != 0) {
            continue;
        }
        left.erase(best);
    }
    return found;
}

}  // namespace wc::test
