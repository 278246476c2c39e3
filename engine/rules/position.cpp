#include "rules/position.hpp"

#include <algorithm>

#include "rules/attacks.hpp"
#include "rules/castling.hpp"
#include "rules/chronicle.hpp"
#include "rules/error.hpp"
#include "rules/material.hpp"
#include "rules/routes.hpp"
#include "rules/text.hpp"

namespace wc {
namespace {

using AnyCore = std::variant<Core<Bits64>, Core<Bits128>>;

AnyCore makeCore(const Variant& variant, const Setup& setup) {
    if (variant.tables.index() == 0) return Core<Bits64>(variant, setup);
    return Core<Bits128>(variant, setup);
}

const Setup& checked(const Variant& variant, const Setup& setup) {
    checkSetup(variant, setup);
    return setup;
}

/// Whether the piece gets there only by a leap, or over another piece.
template <typename Bits>
bool needsLeap(const Core<Bits>& core, Move move, bool captures) {
    const Board& board = core.variant().board;
    const int files = std::abs(board.fileOf(move.to()) - board.fileOf(move.from()));
    const int ranks = std::abs(board.rankOf(move.to()) - board.rankOf(move.from()));
    if (files <= 1 && ranks <= 1) return false;
    const KindRules& kind = core.variant().rules.kinds[core.kindAt(move.from())];
    for (const Route& route : routesFrom(board, kind, core.sideToMove(), move.from())) {
        const bool walks = !route.leaps && route.passage != Passage::OneScreen &&
                           (route.path & core.obstacles()) == 0;
        if (route.to == move.to() && (captures ? route.captures : route.moves) && walks) {
            return false;
        }
    }
    return true;
}

template <typename Bits>
Ruling rulingOf(const Core<Bits>& core) {
    if (const Ruling ruling = core.decided(); ruling.verdict != Verdict::None) return ruling;
    if (core.countMoves() == 0) return core.withoutMoves();
    if (core.hasInsufficientMaterial()) return {Verdict::Draw, "insufficient-material"};

    const Endings& endings = core.variant().rules.endings;
    if (endings.repetitionsToEnd > 0) {
        if (const int span = core.repetitionSpan(endings.repetitionsToEnd - 1); span > 0) {
            const Ruling ruling = Core<Bits>(core, span).judgeRepetition(span);
            const bool fivefold = ruling.verdict == Verdict::Draw && endings.repetitionsToEnd == 5;
            return fivefold ? Ruling{Verdict::Draw, "fivefold"} : ruling;
        }
    }
    if (endings.quietMovesToEnd > 0 && core.quietPlies() >= 2 * endings.quietMovesToEnd) {
        return {Verdict::Draw, endings.quietMovesToEnd == 75 ? "seventy-five-moves" : "move-limit"};
    }
    return {};
}

template <typename Bits>
std::uint64_t countLeaves(Core<Bits>& core, int depth) {
    if (core.tables().hasOwnEndings && core.decided().verdict != Verdict::None) return 0;
    if (depth == 1) return core.countMoves();
    MoveList moves;
    core.generate(moves);
    const bool nextIsLast = depth == 2 && !core.tables().hasOwnEndings;
    std::uint64_t leaves = 0;
    for (const Move move : moves) {
        core.make(move);
        leaves += nextIsLast ? core.countMoves() : countLeaves(core, depth - 1);
        core.unmake();
    }
    return leaves;
}

}  // namespace

Position::Position(VariantPtr variant, const Setup& setup)
    : variant_(std::move(variant)), core_(makeCore(*variant_, checked(*variant_, setup))) {
    if (variant_->deck) chronicles_.push_back(std::make_shared<Chronicle>(setup));
    const Side waiting = opponent(setup.sideToMove);
    const Bits128 checkers =
        visit([&](const auto& core) -> Bits128 { return core.checkers(waiting); });
    if (checkers == 0) return;
    if (!variant_->rules.royalsMayFace && has(checkers, *royalSquare(setup.sideToMove))) {
        throw InputError(tr("each {} faces the other on an open file",
                            tr(variant_->kinds[*variant_->rules.royal].name.c_str())));
    }
    throw InputError(
        tr("{} is in check, but is not to move", tr(variant_->sideNames[index(waiting)].c_str())));
}

Setup Position::setup() const {
    return visit([](const auto& core) { return core.setup(); });
}

Side Position::sideToMove() const {
    return visit([](const auto& core) { return core.sideToMove(); });
}

int Position::moveNumber() const {
    return visit([](const auto& core) { return core.moveNumber(); });
}

std::optional<Piece> Position::pieceAt(Square square) const {
    return visit([&](const auto& core) -> std::optional<Piece> {
        if (square >= variant_->board.size() || core.kindAt(square) == kNoKind) return std::nullopt;
        return Piece{core.sideAt(square), core.kindAt(square)};
    });
}

std::vector<PlacedPiece> Position::pieces() const { return setup().pieces; }

std::uint64_t Position::hash() const {
    return visit([](const auto& core) { return core.hash(); });
}

std::vector<Move> Position::legalMoves() const {
    MoveList moves;
    visit([&](const auto& core) { core.generate(moves); });
    return {moves.begin(), moves.end()};
}

void Position::legalMovesTo(Square to, Kind kind, MoveList& moves) const {
    visit([&](const auto& core) { core.generateTo(to, kind, moves); });
}

std::optional<Move> Position::legalCastling(Wing wing) const {
    return visit([&](const auto& core) -> std::optional<Move> {
        if (!core.canCastle(wing)) return std::nullopt;
        const Side side = core.sideToMove();
        return Move(core.royalSquare(side), core.castlingRook(side, wing), Move::Type::Castling);
    });
}

bool Position::isLegal(Move move) const {
    return visit([&](const auto& core) { return core.isLegal(move); });
}

bool Position::hasLegalMove() const {
    return visit([](const auto& core) { return core.countMoves() > 0; });
}

MoveEffect Position::effectOf(Move move) const {
    MoveEffect effect;
    if (move.type() == Move::Type::Null) return effect;
    effect.mover = {*pieceAt(move.from()), move.from(), move.to()};
    effect.promotion = move.promotion();
    if (move.type() == Move::Type::Castling) {
        const CastlingEnds ends = castlingEnds(*variant_, sideToMove(), wingOf(move));
        effect.mover.to = ends.king;
        effect.companion = Journey{*pieceAt(move.to()), move.to(), ends.rook};
        return effect;
    }
    visit([&](const auto& core) {
        const Square victim = core.victimSquare(move);
        if (victim != kNoSquare) effect.victim = PlacedPiece{*pieceAt(victim), victim};
        effect.leaps = needsLeap(core, move, victim != kNoSquare);
    });
    return effect;
}

void Position::make(Move move) {
    if (chronicles_.empty()) return visit([&](auto& core) { core.make(move); });

    const auto chronicle = std::make_shared<Chronicle>(*chronicles_.back());
    const MoveEffect effect = effectOf(move);
    Omens& omens = chronicle->omens = {};
    visit([&](auto& core) { core.make(move, &omens); });
    chronicle->follow(effect);
    if (sideToMove() == Side::White && (moveNumber() - 1) % kMovesBetweenCards == 0 &&
        hasLegalMove() && !isDecided()) {
        chronicle->turnCard(*variant_, setup());
    }
    if (omens.foretold) visit([&](auto& core) { core.foretell(omens.foretold); });
    chronicles_.push_back(chronicle);
}

void Position::unmake() {
    if (!chronicles_.empty()) {
        if (omens().foretold) visit([](auto& core) { core.forgetForetold(); });
        chronicles_.pop_back();
    }
    visit([](auto& core) { core.unmake(); });
}

const Omens& Position::omens() const {
    static const Omens kNone;
    return chronicles_.empty() ? kNone : chronicles_.back()->omens;
}

const std::vector<Charm>& Position::charms() const {
    return visit([](const auto& core) -> const std::vector<Charm>& { return core.charms(); });
}

SpellPtr Position::foretold() const {
    if (visit([](const auto& core) { return core.foretold(); }) == nullptr) return nullptr;
    const auto turned = std::find_if(chronicles_.rbegin(), chronicles_.rend(),
                                     [](const auto& each) { return each->omens.foretold; });
    return (*turned)->omens.foretold;
}

std::vector<Fallen> Position::fallen() const {
    if (!chronicles_.empty()) return chronicles_.back()->fallen;
    Position past = *this;
    std::vector<MoveEffect> effects;
    while (past.plies() > 0) {
        const Move move = past.visit([](const auto& core) { return core.lastMove(); });
        past.unmake();
        effects.push_back(past.effectOf(move));
    }
    Chronicle chronicle(past.setup());
    std::for_each(effects.rbegin(), effects.rend(),
                  [&](const MoveEffect& effect) { chronicle.follow(effect); });
    return chronicle.fallen;
}

int Position::plies() const {
    return visit([](const auto& core) { return core.plies(); });
}

bool Position::inCheck() const {
    return visit([](const auto& core) { return core.inCheck(); });
}

std::vector<Square> Position::checkers() const {
    std::vector<Square> squares;
    visit([&](const auto& core) {
        forEachSquare(core.checkers(core.sideToMove()), [&](Square at) { squares.push_back(at); });
    });
    return squares;
}

std::optional<Square> Position::royalSquare(Side side) const {
    if (!variant_->rules.royal) return std::nullopt;
    return visit([&](const auto& core) { return core.royalSquare(side); });
}

std::optional<Outcome> Position::outcome() const {
    const Ruling ruling = visit([](const auto& core) { return rulingOf(core); });
    if (ruling.verdict == Verdict::None) return std::nullopt;
    if (ruling.verdict == Verdict::Draw) return Outcome{std::nullopt, ruling.reason};
    return Outcome{ruling.verdict == Verdict::Win ? sideToMove() : opponent(sideToMove()),
                   ruling.reason};
}

std::optional<std::string> Position::claimableDraw() const {
    const Endings& endings = variant_->rules.endings;
    const char* claim = visit([&](const auto& core) -> const char* {
        if (endings.repetitionsToClaim > 0 &&
            core.repetitionSpan(endings.repetitionsToClaim - 1) > 0) {
            return endings.repetitionsToClaim == 3 ? "threefold" : "repetition";
        }
        if (endings.quietMovesToClaim > 0 && core.quietPlies() >= 2 * endings.quietMovesToClaim) {
            return endings.quietMovesToClaim == 50 ? "fifty-moves" : "move-limit";
        }
        return nullptr;
    });
    if (claim == nullptr || outcome()) return std::nullopt;
    return claim;
}

bool Position::canWin(Side side) const {
    return visit([&](const auto& core) { return hasWinningMaterial(core, side); });
}

bool Position::isDecided() const {
    return visit([](const auto& core) { return core.decided().verdict != Verdict::None; });
}

std::uint64_t perft(Position position, int depth) {
    if (depth <= 0) return 1;
    return position.visit([&](auto& core) { return countLeaves(core, depth); });
}

Reach reachOf(const Variant& variant, PlacedPiece subject, const std::vector<PlacedPiece>& others) {
    Setup setup;
    setup.pieces.push_back(subject);
    for (const PlacedPiece& other : others) {
        if (other.square != subject.square) setup.pieces.push_back(other);
    }
    return std::visit(
        [&](const auto& core) {
            return Reach{
                toSquares(core.targetsFrom(subject.square) & ~core.occupied()),
                toSquares(core.attacksFrom(subject.square) & ~core.pieces(subject.piece.side))};
        },
        makeCore(variant, setup));
}

}  // namespace wc
