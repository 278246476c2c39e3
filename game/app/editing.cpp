#include "app/editing.hpp"

#include "notation/fen.hpp"
#include "rules/error.hpp"

namespace wc::app {
namespace {

using input::Command;

/// Where a FEN's third field begins, and its length.
std::pair<std::size_t, std::size_t> castlingField(const std::string& fen) {
    const std::size_t start = fen.find(' ', fen.find(' ') + 1) + 1;
    return {start, fen.find(' ', start) - start};
}

std::string castlingIn(const std::string& fen) {
    const auto [start, length] = castlingField(fen);
    return fen[start] == '-' ? "" : fen.substr(start, length);
}

}  // namespace

Editing::Editing(const Position& position) : variant_(position.sharedVariant()) { load(position); }

void Editing::load(const Position& position) {
    board_.clear();
    for (const PlacedPiece& placed : position.pieces()) board_[placed.square] = placed.piece;
    toMove_ = position.sideToMove();
    loadedFen_ = toFen(position);
    waivedCastling_.clear();
    for (const char right : possibleCastling()) {
        if (castlingIn(loadedFen_).find(right) == std::string::npos) waivedCastling_.insert(right);
    }
}

std::optional<Piece> Editing::pieceAt(Square square) const {
    const auto found = board_.find(square);
    return found == board_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<PlacedPiece> Editing::pieces() const {
    std::vector<PlacedPiece> all;
    all.reserve(board_.size());
    for (const auto& [square, piece] : board_) all.push_back({piece, square});
    return all;
}

std::string Editing::possibleCastling() const {
    return castlingIn(toFen(*variant_, pieces(), toMove_));
}

std::string Editing::fen() const {
    if (!loadedFen_.empty()) return loadedFen_;
    std::string text = toFen(*variant_, pieces(), toMove_);
    std::string rights = castlingIn(text);
    std::erase_if(rights, [&](char right) { return waivedCastling_.contains(right); });
    const auto [start, length] = castlingField(text);
    return text.replace(start, length, rights.empty() ? "-" : rights);
}

MatchSetup Editing::line() const { return {variant_, toFen(parseFen(variant_, fen()))}; }

Record Editing::record() const { return Record::of(parseFen(variant_, fen()), {}); }

void Editing::restage() { announce({happening::Placed{pieces(), {}}}); }

void Editing::edited() {
    loadedFen_.clear();
    restage();
}

bool Editing::handle(const input::Intent& intent) {
    if (const auto* brush = std::get_if<input::ChooseBrush>(&intent)) {
        brush_ = brush->piece;
        return true;
    }
    if (const auto* castling = std::get_if<input::ToggleCastling>(&intent)) {
        if (waivedCastling_.erase(castling->right) == 0) waivedCastling_.insert(castling->right);
        edited();
        return true;
    }
    const auto* command = std::get_if<Command>(&intent);
    if (command == nullptr) return false;
    switch (*command) {
        case Command::ClearBoard:
            board_.clear();
            break;
        case Command::StartPosition:
            load(parseFen(variant_, variant_->startFens.front()));
            break;
        case Command::SwitchTurn:
            toMove_ = opponent(toMove_);
            break;
        case Command::Deselect:
            pressed_.reset();
            return true;
        default:
            return false;
    }
    edited();
    return true;
}

void Editing::describe(ui::View& view, bool /*boardReady*/) const {
    ui::EditorView editor{brush_, toMove_, {}, {}};
    for (const char right : possibleCastling())
        editor.castling.emplace_back(right, !waivedCastling_.contains(right));
    try {
        line();
    } catch (const InputError& error) {
        editor.problem = error.what();
    }
    view.activity = std::move(editor);
}

std::vector<scene::Mark> Editing::marks() const {
    if (!held()) return {};
    return {{scene::Mark::Type::Chosen, *held()}};
}

void Editing::press(const Pick& pick) { pressed_ = pick.visible(); }

void Editing::release(const Pick& pick, bool dragged) {
    const std::optional<Square> square = std::exchange(pressed_, std::nullopt);
    if (!square) return;
    const std::optional<Piece> there = pieceAt(*square);
    board_.erase(*square);
    if (dragged && there) {
        if (pick.floor) board_[*pick.floor] = *there;
    } else if (brush_ && brush_ != there) {
        board_[*square] = *brush_;
    }
    sound(scene::Sound::Choose);
    edited();
}

std::optional<Square> Editing::held() const {
    return pressed_ && pieceAt(*pressed_) ? pressed_ : std::nullopt;
}

}  // namespace wc::app
