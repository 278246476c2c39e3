#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "rules/bits.hpp"
#include "rules/move.hpp"
#include "rules/setup.hpp"
#include "rules/variant.hpp"

namespace wc {

enum class MoveFilter : std::uint8_t { All, CapturesAndPromotions };

/// A verdict for the side to move, with its Outcome::reason.
struct Ruling {
    Verdict verdict = Verdict::None;
    const char* reason = "";
};

template <typename Bits>
class Enchanter;

/// A position on bitboards: what Position wraps, and what a search works on. Without magic nothing
/// here allocates, but for the history when it outgrows what was reserved.
template <typename BitsType>
class Core {
public:
    using Bits = BitsType;

    /// Trusts the set-up; Position checks it.
    Core(const Variant& variant, const Setup& setup);
    /// A copy that remembers only the last `plies` moves, and so costs little in a long game.
    Core(const Core& other, int plies);
    Setup setup() const;
    void reserve(int morePlies) { history_.reserve(history_.size() + morePlies); }

    const Variant& variant() const { return *variant_; }
    const Tables<Bits>& tables() const { return *tables_; }
    Side sideToMove() const { return side_; }
    std::uint64_t hash() const { return state_.hash; }
    /// The hash, and with it the foretold card: positions with the same key have the same future.
    std::uint64_t key() const {
        const Spell* spell = foretold();
        return spell == nullptr ? hash()
                                : hash() ^ spell->key * (4 * spell->dueAtMove - 2 * ply() + 1);
    }
    int plies() const { return static_cast<int>(history_.size()); }
    int moveNumber() const { return ply() / 2; }
    /// Since the last capture, or other move that restarts the count toward a draw.
    int quietPlies() const { return state_.quietPlies; }
    int checksGiven(Side side) const { return state_.checksGiven[index(side)]; }
    /// Move::null() at the set-up.
    Move lastMove() const { return state_.move; }
    /// kNoSquare unless the capture is legal.
    Square enPassant() const { return state_.enPassant; }
    /// kNoSquare once the right is lost.
    Square castlingRook(Side side, Wing wing) const {
        const std::size_t right = index(side) * 2 + index(wing);
        return (state_.castlingRights >> right & 1) != 0 ? castlingRooks_[right] : kNoSquare;
    }

    Bits occupied() const { return bySide_[0] | bySide_[1]; }
    Bits pieces(Side side) const { return bySide_[index(side)]; }
    Bits pieces(Kind kind) const { return byKind_[kind]; }
    Bits pieces(Side side, Kind kind) const { return pieces(side) & pieces(kind); }
    /// kNoKind on an empty square.
    Kind kindAt(Square square) const { return kinds_[square]; }
    /// Of an occupied square.
    Side sideAt(Square square) const { return has(bySide_[0], square) ? Side::White : Side::Black; }
    /// kNoSquare in a variant without a royal piece.
    Square royalSquare(Side side) const { return royals_[index(side)]; }

    Bits frozen() const { return frozen_; }
    Bits shielded() const { return shielded_; }
    Bits closed() const { return closed_; }
    /// Whatever stands in the way of a move: pieces, and closed squares.
    Bits obstacles() const { return occupied() | closed_; }
    const std::vector<Charm>& charms() const { return charms_; }
    /// The card that has been turned and is not yet due, or null.
    const Spell* foretold() const {
        return !spells_.empty() && 2 * spells_.back()->dueAtMove > ply() ? spells_.back().get()
                                                                         : nullptr;
    }
    /// make() casts it when it is due. A Core never sees the deck, so no search can.
    void foretell(SpellPtr spell) { spells_.push_back(std::move(spell)); }
    void forgetForetold() {
        if (foretold() != nullptr) spells_.pop_back();
    }

    /// Appends legal moves, whether or not the game has ended.
    void generate(MoveList& moves, MoveFilter filter = MoveFilter::All) const;
    int countMoves() const;
    /// Appends the legal moves of one kind to one square, castling apart.
    void generateTo(Square to, Kind kind, MoveList& moves) const;
    bool canCastle(Wing wing) const;
    /// For any move at all, such as one out of a hash table.
    bool isLegal(Move move) const;

    /// Where the piece that `move` takes stands, or kNoSquare.
    Square victimSquare(Move move) const {
        if (move.type() == Move::Type::EnPassant) return behind(move.to());
        if (move.type() == Move::Type::Castling || move.type() == Move::Type::Null)
            return kNoSquare;
        return kinds_[move.to()] == kNoKind ? kNoSquare : move.to();
    }
    /// The kind that `move` takes, or kNoKind.
    Kind victim(Move move) const {
        const Square square = victimSquare(move);
        return square == kNoSquare ? kNoKind : kinds_[square];
    }

    /// Makes a legal move; or Move::null(), which a search must not do in check. Then charms wear
    /// off and a card that is due is cast, which `omens` is told of.
    void make(Move move, Omens* omens = nullptr);
    void unmake();

    bool inCheck() const { return checkers(side_) != 0; }
    /// The pieces that attack the royal piece of `side`.
    Bits checkers(Side side) const;
    /// The pieces of `side` within `occupied` that attack `square`, were only `occupied` filled.
    /// Pins are ignored. Ask again after each capture of an exchange: a hop can appear or vanish.
    Bits attackersTo(Square square, Side side, Bits occupied) const;
    /// The squares on which the piece on `square` could capture, whoever stands there.
    Bits attacksFrom(Square square) const;
    /// The squares to which it could move or capture, ignoring pins, castling and en passant.
    Bits targetsFrom(Square square) const;

    /// What the variant's own ways to win say: goals, checks, bare king, extinction.
    Ruling decided() const;
    /// Checkmate or stalemate, given that there is no legal move.
    Ruling withoutMoves() const;
    bool hasInsufficientMaterial() const;
    /// The plies back to where this position stood `times` occurrences ago; 0 if it did not.
    int repetitionSpan(int times) const;
    /// Judges the last `span` plies as a repetition. Replays them, and ends where it began.
    Ruling judgeRepetition(int span);
    /// Every ending but mate and stalemate, as a search sees them: a draw that may be claimed is
    /// a draw, and a position is judged when it first comes again.
    Verdict searchVerdict();

private:
    friend class Enchanter<Bits>;

    struct State {
        std::uint64_t hash = 0;
        Move move = Move::null();
        int quietPlies = 0;
        int reversiblePlies = 0;  ///< No position further back can come again.
        Square enPassant = kNoSquare;
        std::uint8_t castlingRights = 0;
        Kind moved = kNoKind;
        Kind captured = kNoKind;
        std::array<std::uint8_t, 2> checksGiven{};
        bool enchanted =
            false;  ///< Magic followed the move, and left a Disenchanted to undo it by.
    };

    /// The board between a move and its magic.
    struct Disenchanted {
        std::array<Bits, 2> bySide;
        std::array<Bits, kMaxKinds> byKind;
        std::array<Kind, kWidth<Bits>> kinds;
        Bits frozen;
        Bits shielded;
        Bits closed;
        std::uint64_t charmsKey;
        std::vector<Charm> charms;
    };

    int ply() const { return firstPly_ + plies(); }

    /// One rank back, as the side to move sees it.
    Square behind(Square square) const {
        return side_ == Side::White ? square - variant_->board.files
                                    : square + variant_->board.files;
    }
    void put(Side side, Kind kind, Square square) {
        bySide_[index(side)] |= bit<Bits>(square);
        byKind_[kind] |= bit<Bits>(square);
        kinds_[square] = kind;
        if (kind == royal_) royals_[index(side)] = square;
    }
    void lift(Side side, Kind kind, Square square) {
        bySide_[index(side)] ^= bit<Bits>(square);
        byKind_[kind] ^= bit<Bits>(square);
        kinds_[square] = kNoKind;
    }
    void movePieces(Move move);
    void offerEnPassant(Square square);

    // In enchanter.cpp.
    void adoptCharms(const std::vector<Charm>& charms);
    void enchant(Omens* omens);
    void disenchant();
    Disenchanted disenchanted() const;
    void restore(Disenchanted board);

    const Variant* variant_;
    const Tables<Bits>* tables_;
    Bits frozen_ = 0;
    Bits shielded_ = 0;
    Bits closed_ = 0;
    std::array<Bits, 2> bySide_{};
    std::array<Bits, kMaxKinds> byKind_{};
    std::array<Kind, kWidth<Bits>> kinds_{};
    std::array<std::uint8_t, kWidth<Bits>> rightsLostAt_{};
    std::array<Square, 4> castlingRooks_{};
    std::array<Square, 2> royals_{kNoSquare, kNoSquare};
    Kind royal_;
    Side side_;
    int firstPly_;  ///< Twice the move number of the set-up, and one more if Black was to move.
    State state_;
    std::vector<State> history_;

    std::vector<Charm> charms_;
    std::uint64_t charmsKey_ = 0;
    std::vector<SpellPtr> spells_;  ///< The past ones too, since judgeRepetition replays moves.
    std::vector<Disenchanted> disenchanted_;
};

// The members that are not inline are compiled once, for Bits64 and Bits128.

}  // namespace wc
