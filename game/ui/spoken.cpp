#include "ui/spoken.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>

#include "rules/text.hpp"
#include "ui/phrases.hpp"

namespace wc::ui {
namespace {

const char* nameOfKind(const Variant& variant, Kind kind) {
    return tr(variant.kinds[kind].name.c_str());
}

std::string spokenMove(const Variant& variant, const MoveEffect& effect) {
    const Journey& mover = effect.mover;
    const std::string side = sideName(variant, mover.piece.side);
    const std::string to = spokenSquare(variant.board, mover.to);
    if (effect.companion) {
        return tr("{} castles: {} to {}, {} to {}.", side, nameOfKind(variant, mover.piece.kind),
                  to, nameOfKind(variant, effect.companion->piece.kind),
                  spokenSquare(variant.board, effect.companion->to));
    }
    const char* kind = nameOfKind(variant, mover.piece.kind);
    if (mover.from == kNoSquare) return tr("{}: {} to {}.", side, kind, to);
    return tr("{}: {} from {} to {}.", side, kind, spokenSquare(variant.board, mover.from), to);
}

void addPlates(std::vector<std::string>& lines, const View& view,
               const std::array<Plate, 2>& plates) {
    for (const Side side : {Side::White, Side::Black}) {
        const Plate& plate = plates[index(side)];
        const std::string name = sideName(*view.variant, side);
        if (plate.toMove) lines.push_back(tr("{} to move", name));
        if (plate.inCheck) lines.emplace_back(tr("Check."));
    }
    for (const Side side : {Side::White, Side::Black}) {
        const std::optional<Millis> left = plates[index(side)].timeLeft;
        if (left) lines.push_back(spokenTime(*view.variant, side, *left));
    }
}

}  // namespace

std::string spokenSquare(const Board& board, Square square) {
    std::string name = board.name(square);
    name.front() = static_cast<char>(std::toupper(name.front()));
    return name;
}

std::string spokenSquares(const Board& board, const std::vector<Square>& squares) {
    std::string names;
    for (const Square square : squares)
        names += (names.empty() ? "" : ", ") + spokenSquare(board, square);
    return names;
}

std::string spokenOccupant(const Variant& variant, Square square, std::optional<Piece> piece) {
    const std::string name = spokenSquare(variant.board, square);
    if (!piece) return name + '.';
    return fmt::format("{}, {}, {}.", name, sideName(variant, piece->side),
                       nameOfKind(variant, piece->kind));
}

std::string spokenTime(const Variant& variant, Side side, Millis left) {
    const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(left).count();
    return tr("{}: {} minutes and {} seconds left.", sideName(variant, side), seconds / 60,
              seconds % 60);
}

std::string spokenHappening(const Variant& variant, const Happening& happening) {
    if (const auto* moved = std::get_if<happening::Moved>(&happening))
        return spokenMove(variant, moved->effect);
    if (const auto* taken = std::get_if<happening::Captured>(&happening))
        return tr("Captured: {} on {}.", nameOfKind(variant, taken->victim.piece.kind),
                  spokenSquare(variant.board, taken->victim.square));
    if (const auto* raised = std::get_if<happening::Promoted>(&happening))
        return tr("Promoted: now {}.", nameOfKind(variant, raised->piece.piece.kind));
    if (std::holds_alternative<happening::Checked>(happening)) return tr("Check.");
    if (const auto* undone = std::get_if<happening::TakenBack>(&happening))
        return tr("Taken back. {}", spokenMove(variant, undone->effect));
    return "";
}

std::vector<std::string> spokenPieces(const Variant& variant, std::vector<PlacedPiece> pieces) {
    std::ranges::sort(pieces, {}, [&](const PlacedPiece& placed) {
        return std::pair(variant.board.fileOf(placed.square), placed.square);
    });
    std::vector<Kind> kinds(variant.kinds.size());
    std::iota(kinds.begin(), kinds.end(), Kind{0});
    std::ranges::stable_sort(kinds, std::greater{}, [&](Kind kind) {
        return std::pair(variant.kinds[kind].royal, variant.kinds[kind].value);
    });

    std::vector<std::string> lines;
    for (const Side side : {Side::White, Side::Black}) {
        std::string line = sideName(variant, side) + '.';
        for (const Kind kind : kinds) {
            std::vector<Square> squares;
            for (const PlacedPiece& placed : pieces) {
                if (placed.piece == Piece{side, kind}) squares.push_back(placed.square);
            }
            if (!squares.empty())
                line += fmt::format(" {}: {}.", nameOfKind(variant, kind),
                                    spokenSquares(variant.board, squares));
        }
        lines.push_back(std::move(line));
    }
    return lines;
}

std::vector<std::string> spokenStanding(const View& view) {
    std::vector<std::string> lines;
    if (const auto* game = std::get_if<GameView>(&view.activity)) {
        addPlates(lines, view, game->plates);
        if (game->outcome) {
            lines.push_back(outcomeHeadline(*view.variant, *game->outcome));
            lines.push_back(outcomeReason(*view.variant, *game->outcome));
        }
    } else if (const auto* record = std::get_if<RecordView>(&view.activity)) {
        addPlates(lines, view, record->plates);
    }
    if (view.evaluation && !view.evaluation->text.empty())
        lines.push_back(tr("Evaluation: {}", view.evaluation->text));
    if (!view.magic) return lines;
    const MagicView& magic = *view.magic;
    lines.insert(lines.end(), {magic.title, magic.text, magic.squares, magic.countdown});
    lines.insert(lines.end(), magic.effects.begin(), magic.effects.end());
    std::erase(lines, "");
    return lines;
}

}  // namespace wc::ui
