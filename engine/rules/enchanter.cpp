// What magic does to a Core after a move.
#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

#include "rules/castling.hpp"
#include "rules/core.hpp"
#include "rules/random.hpp"
#include "rules/tables.hpp"

namespace wc {

template <typename Bits>
class Enchanter {
public:
    /// Tells `omens` what it does, unless that is null.
    Enchanter(Core<Bits>& core, Omens* omens) : core_(core), charms_(core.charms_), omens_(omens) {}

    void run(const SpellPtr* due) {
        follow();
        commit();
        endCharms();
        if (omens_ != nullptr) omens_->remaining = charms_;
        if (due != nullptr && !isOver()) cast(*due);
    }

    /// Makes the masks, the hash and the en passant square agree with the charms and the board.
    void commit() {
        std::ranges::sort(charms_, {},
                          [](const Charm& charm) { return std::tuple(charm.square, charm.type); });
        core_.state_.hash ^= std::exchange(core_.charmsKey_, 0);
        core_.frozen_ = core_.shielded_ = core_.closed_ = 0;
        for (const Charm& charm : charms_) {
            const Bits square = bit<Bits>(charm.square);
            if (charm.type == Charm::Type::Frozen) core_.frozen_ |= square;
            if (charm.type == Charm::Type::Shielded) core_.shielded_ |= square;
            if (charm.type == Charm::Type::Closed) core_.closed_ |= square;
            const int type = static_cast<int>(charm.type);
            core_.charmsKey_ ^= Random(std::uint64_t{charm.square} << 40 | type << 24 |
                                       charm.trueKind << 16 | charm.pliesLeft)
                                    .next();
        }
        core_.state_.hash ^= core_.charmsKey_;
        renewEnPassant();
    }

private:
    struct Attempt {
        typename Core<Bits>::Disenchanted board;
        typename Core<Bits>::State state;
        Bits touched = 0;
    };

    Attempt begin() const { return {core_.disenchanted(), core_.state_, touched_}; }
    void abandon(Attempt attempt) {
        core_.restore(std::move(attempt.board));
        core_.state_ = attempt.state;
        touched_ = attempt.touched;
    }

    /// Charms age, go with the pieces that moved, and fall with the one that was taken.
    void follow() {
        const Move move = core_.state_.move;
        const Side mover = opponent(core_.side_);
        for (Charm& charm : charms_) --charm.pliesLeft;
        if (move.type() == Move::Type::Null) return;

        const bool castles = move.type() == Move::Type::Castling;
        const Square victim = move.type() == Move::Type::EnPassant
                                  ? move.to() - core_.tables().forward[index(mover)]
                                  : move.to();
        std::erase_if(charms_, [&](const Charm& charm) {
            const bool outgrown = charm.type == Charm::Type::Changed && move.promotion();
            return (charm.square == victim && !castles) ||
                   (charm.square == move.from() && outgrown);
        });
        for (Charm& charm : charms_) {
            if (castles && charm.square == move.to()) {
                charm.square = castlingEnds(core_.variant(), mover, wingOf(move)).rook;
            } else if (charm.square == move.from()) {
                charm.square = move.to();
            }
        }
    }

    void renewEnPassant() {
        auto& state = core_.state_;
        if (state.move.type() != Move::Type::DoubleStep) return;
        if (state.enPassant != kNoSquare)
            state.hash ^= core_.tables().enPassantKeys[std::exchange(state.enPassant, kNoSquare)];
        const auto passed = static_cast<Square>((state.move.from() + state.move.to()) / 2);
        if (!has(touched_, state.move.to()) && !has(core_.obstacles(), passed) &&
            !has(core_.occupied(), state.move.from())) {
            core_.offerEnPassant(passed);
        }
    }

    void endCharms() {
        std::vector<Charm> due;
        std::ranges::copy_if(charms_, std::back_inserter(due),
                             [](const Charm& charm) { return charm.pliesLeft <= 0; });
        if (due.empty() || end(due)) return;
        for (const Charm& charm : due) {
            if (due.size() > 1 && end({&charm, 1})) continue;
            std::ranges::find(charms_, charm)->pliesLeft = 1;
            if (omens_ != nullptr) omens_->lingering.push_back(charm);
        }
        commit();
    }

    /// All of them, or none.
    bool end(std::span<const Charm> ending) {
        Attempt attempt = begin();
        const bool decided = isDecided();
        wonders_.clear();
        for (const Charm& charm : ending) {
            std::erase(charms_, charm);
            if (charm.type == Charm::Type::Changed) change(charm.square, charm.trueKind);
        }
        if (harm(decided)) {
            abandon(std::move(attempt));
            return false;
        }
        if (omens_ != nullptr) {
            omens_->ended.insert(omens_->ended.end(), ending.begin(), ending.end());
            omens_->reverted.insert(omens_->reverted.end(), wonders_.begin(), wonders_.end());
        }
        return true;
    }

    void cast(const SpellPtr& spell) {
        Attempt attempt = begin();
        wonders_.clear();
        std::optional<Fizzle> fizzle;
        for (const Verb& verb : spell->verbs) {
            if (verb.type == Verb::Type::Swap) {
                fizzle = swap(verb.squares);
            } else if (verb.type == Verb::Type::Move) {
                move(verb);
            } else {
                for (const Square square : verb.squares) apply(verb, square);
            }
            if (fizzle) break;
            ++verb_;
        }
        if (!fizzle) fizzle = harm(false);
        if (fizzle) {
            abandon(std::move(attempt));
            wonders_.clear();
        }
        if (omens_ == nullptr) return;
        omens_->cast = spell;
        omens_->fizzle = fizzle;
        omens_->wonders = wonders_;
    }

    bool isDecided() const { return core_.decided().verdict != Verdict::None; }
    bool isOver() const { return isDecided() || core_.countMoves() == 0; }

    std::optional<Fizzle> harm(bool wasDecided) {
        if (isCrowded()) return Fizzle::Misplaced;
        commit();
        for (Bits rest = touched_ & core_.occupied(); rest != 0;) {
            const Square square = popLowest(rest);
            const KindRules& kind = core_.variant().rules.kinds[core_.kindAt(square)];
            if (!kind.stands[index(core_.sideAt(square))][square] || has(core_.closed_, square))
                return Fizzle::Misplaced;
        }
        if (core_.checkers(opponent(core_.side_)) != 0) return Fizzle::Check;
        if (!wasDecided && isDecided()) return Fizzle::Decides;
        if (core_.countMoves() == 0) return Fizzle::NoMove;
        return std::nullopt;
    }

    /// Whether a side could come to have more moves than a list holds.
    bool isCrowded() const {
        std::array<int, 2> mostMoves{2, 2};
        forEachSquare(core_.occupied(), [&](Square square) {
            const Side side = core_.sideAt(square);
            mostMoves[index(side)] += core_.tables().of(side, core_.kindAt(square)).mostMoves;
        });
        return std::max(mostMoves[0], mostMoves[1]) > MoveList::kCapacity;
    }

    Piece pieceAt(Square square) const { return {core_.sideAt(square), core_.kindAt(square)}; }
    bool isFree(Square square) const { return !has(core_.obstacles(), square); }
    bool touches(const Verb& verb, Square square) const {
        const Kind kind = core_.kindAt(square);
        return kind != kNoKind && kind != core_.tables().royal && verb.among[kind] &&
               verb.side.value_or(core_.sideAt(square)) == core_.sideAt(square);
    }

    void put(Piece piece, Square square) {
        core_.put(piece.side, piece.kind, square);
        core_.state_.hash ^= core_.tables().of(piece.side, piece.kind).keys[square];
        touched_ |= bit<Bits>(square);
    }

    Piece lift(Square square) {
        const Piece piece = pieceAt(square);
        auto& state = core_.state_;
        core_.lift(piece.side, piece.kind, square);
        state.hash ^= core_.tables().of(piece.side, piece.kind).keys[square];
        state.hash ^= core_.tables().castlingKeys[state.castlingRights];
        state.castlingRights &= ~core_.rightsLostAt_[square];
        state.hash ^= core_.tables().castlingKeys[state.castlingRights];
        touched_ |= bit<Bits>(square);
        return piece;
    }

    void note(Wonder::Type type, Piece piece, Square from, Square to, Kind becomes = kNoKind) {
        if (omens_ != nullptr) wonders_.push_back({type, piece, from, to, becomes, verb_});
    }

    void change(Square square, Kind kind) {
        const Piece piece = lift(square);
        put({piece.side, kind}, square);
        note(Wonder::Type::Changed, piece, square, square, kind);
    }

    /// All at once, so that the pieces may take each other's places.
    void carry(std::span<const Journey> journeys) {
        for (const Journey& journey : journeys) lift(journey.from);
        for (const Journey& journey : journeys) {
            put(journey.piece, journey.to);
            carried_ |= bit<Bits>(journey.to);
            note(Wonder::Type::Moved, journey.piece, journey.from, journey.to);
        }
        for (Charm& charm : charms_) {
            const auto journey = std::ranges::find(journeys, charm.square, &Journey::from);
            if (journey != journeys.end()) charm.square = journey->to;
        }
    }

    void move(const Verb& verb) {
        const Square from = verb.squares.front();
        if (!touches(verb, from) || has(carried_, from) || !isFree(verb.squares.back())) return;
        const Journey journey{pieceAt(from), from, verb.squares.back()};
        carry({&journey, 1});
    }

    std::optional<Fizzle> swap(const std::vector<Square>& ring) {
        std::vector<Journey> journeys;
        for (std::size_t at = 0; at < ring.size(); ++at) {
            const Square from = ring[at];
            const Square to = ring[(at + 1) % ring.size()];
            if (core_.kindAt(from) == kNoKind) continue;
            if (core_.kindAt(from) == core_.tables().royal) return Fizzle::Royal;
            if (has(core_.closed_, to)) return Fizzle::Misplaced;
            journeys.push_back({pieceAt(from), from, to});
        }
        carry(journeys);
        return std::nullopt;
    }

    /// A second charm of one type only prolongs the first.
    void lay(Charm::Type type, Square square, int moves, Kind trueKind = kNoKind) {
        for (Charm& charm : charms_) {
            if (charm.type != type || charm.square != square) continue;
            charm.pliesLeft = std::max(charm.pliesLeft, 2 * moves);
            return;
        }
        charms_.push_back({type, square, 2 * moves, trueKind});
    }

    void apply(const Verb& verb, Square square) {
        using Type = Verb::Type;
        if (verb.type == Type::Close) {
            if (has(core_.occupied(), square)) return;
            lay(Charm::Type::Closed, square, verb.moves);
            core_.closed_ |= bit<Bits>(square);
        } else if (verb.type == Type::Add || verb.type == Type::Revive) {
            if (!isFree(square)) return;
            const Piece piece{verb.side.value_or(Side::White), verb.kind};
            put(piece, square);
            note(verb.type == Type::Add ? Wonder::Type::Added : Wonder::Type::Revived, piece,
                 square, square);
        } else if (touches(verb, square)) {
            applyToPiece(verb, square);
        }
    }

    void applyToPiece(const Verb& verb, Square square) {
        using Type = Verb::Type;
        if (verb.type == Type::Freeze) return lay(Charm::Type::Frozen, square, verb.moves);
        if (verb.type == Type::Shield) return lay(Charm::Type::Shielded, square, verb.moves);
        if (verb.type == Type::Remove) {
            note(Wonder::Type::Removed, lift(square), square, square);
            std::erase_if(charms_, [&](const Charm& charm) { return charm.square == square; });
            return;
        }
        // Once only, so that two kinds can be changed into each other.
        if (has(changed_, square) || core_.kindAt(square) == verb.kind) return;
        changed_ |= bit<Bits>(square);
        if (verb.moves > 0) {
            lay(Charm::Type::Changed, square, verb.moves, core_.kindAt(square));
        } else {
            std::erase_if(charms_, [&](const Charm& charm) {
                return charm.square == square && charm.type == Charm::Type::Changed;
            });
        }
        change(square, verb.kind);
    }

    Core<Bits>& core_;
    std::vector<Charm>& charms_;
    Omens* omens_;
    std::vector<Wonder> wonders_;
    int verb_ = 0;
    Bits touched_ = 0;  ///< Where a piece has been put or lifted.
    Bits carried_ = 0;
    Bits changed_ = 0;
};

template <typename Bits>
void Core<Bits>::adoptCharms(const std::vector<Charm>& charms) {
    charms_ = charms;
    Enchanter(*this, nullptr).commit();
}

template <typename Bits>
void Core<Bits>::enchant(Omens* omens) {
    const SpellPtr* due = nullptr;
    for (auto spell = spells_.rbegin(); spell != spells_.rend(); ++spell) {
        if (2 * (*spell)->dueAtMove == ply()) due = &*spell;
        if (2 * (*spell)->dueAtMove <= ply()) break;
    }
    if (due == nullptr && charms_.empty()) return;
    disenchanted_.push_back(disenchanted());
    state_.enchanted = true;
    Enchanter(*this, omens).run(due);
}

template <typename Bits>
typename Core<Bits>::Disenchanted Core<Bits>::disenchanted() const {
    return {bySide_, byKind_, kinds_, frozen_, shielded_, closed_, charmsKey_, charms_};
}

template <typename Bits>
void Core<Bits>::restore(Disenchanted board) {
    bySide_ = board.bySide;
    byKind_ = board.byKind;
    kinds_ = board.kinds;
    frozen_ = board.frozen;
    shielded_ = board.shielded;
    closed_ = board.closed;
    charmsKey_ = board.charmsKey;
    charms_ = std::move(board.charms);
}

template <typename Bits>
void Core<Bits>::disenchant() {
    restore(std::move(disenchanted_.back()));
    disenchanted_.pop_back();
}

template void Core<Bits64>::adoptCharms(const std::vector<Charm>&);
template void Core<Bits128>::adoptCharms(const std::vector<Charm>&);
template void Core<Bits64>::enchant(Omens*);
template void Core<Bits128>::enchant(Omens*);
template void Core<Bits64>::disenchant();
template void Core<Bits128>::disenchant();

}  // namespace wc
