#include "ui/rules_page.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "notation/fen.hpp"
#include "notation/piece_letters.hpp"
#include "rules/deck.hpp"
#include "rules/text.hpp"
#include "ui/magic_words.hpp"
#include "ui/phrases.hpp"

namespace wc::ui {
namespace {

constexpr ImU32 kLightCell = IM_COL32(236, 222, 188, 255);
constexpr ImU32 kDarkCell = IM_COL32(200, 174, 128, 255);

/// A small board in ink, as large as fits a box.
class Chart {
public:
    Chart(Kit& kit, const Variant& variant, const Box& box, Side nearSide)
        : kit_(kit), variant_(variant), board_(variant.board), turned_(nearSide == Side::Black) {
        const glm::vec2 cells(board_.files, board_.ranks);
        cell_ =
            std::max(1.0F, std::floor(std::min(box.size().x / cells.x, box.size().y / cells.y)));
        frame_ = Box::at(glm::round(box.centre() - cells * cell_ / 2.0F), cells * cell_);
        drawBoard();
    }

    void piece(const PlacedPiece& placed) const {
        kit_.medallion(centre(placed.square), cell_ * 0.5F,
                       variant_.kinds[placed.piece.kind].emblem[index(placed.piece.side)],
                       placed.piece.side);
    }

    void show(const Diagram& diagram) const {
        for (int i = 0; i < board_.size(); ++i) {
            const glm::vec2 at = centre(static_cast<Square>(i));
            if (diagram.reach.moves[i])
                list().AddCircleFilled(im(at), cell_ * 0.17F, palette::kInk, 12);
            if (diagram.reach.attacks[i]) {
                list().AddCircle(im(at), cell_ * 0.37F, palette::kBrightWax, 16,
                                 std::max(1.0F, cell_ * 0.1F));
            }
        }
        for (const PlacedPiece& other : diagram.others) {
            drawLozenge(centre(other.square), cell_ * 0.48F, palette::kFadedInk);
        }
        piece(diagram.subject);
    }

private:
    static ImDrawList& list() { return *ImGui::GetWindowDrawList(); }

    glm::vec2 centre(Square square) const {
        const glm::vec2 offset =
            (glm::vec2(board_.fileOf(square), board_.ranks - 1 - board_.rankOf(square)) + 0.5F) *
            cell_;
        return turned_ ? frame_.max - offset : frame_.min + offset;
    }

    void line(Square from, Square to) const {
        list().AddLine(im(centre(from) - 0.5F), im(centre(to) - 0.5F),
                       palette::faded(palette::kFadedInk, 0.6F));
    }

    void drawBoard() const {
        const bool points = board_.look.style == BoardLook::Style::Points;
        for (int i = 0; i < board_.size(); ++i) {
            if (!board_.cells[i]) continue;
            const auto square = static_cast<Square>(i);
            const ImU32 plain = !points && board_.isDark(square) ? kDarkCell : kLightCell;
            list().AddRectFilled(im(centre(square) - cell_ / 2), im(centre(square) + cell_ / 2),
                                 board_.look.inlaid[i] ? palette::kBrass : plain);
        }
        if (points) drawLines();
        list().AddRect(im(frame_.min - 1.0F), im(frame_.max + 1.0F), palette::kFadedInk);
    }

    void drawLines() const {
        for (int rank = 0; rank < board_.ranks; ++rank) {
            for (int file = 0; file < board_.files; ++file) {
                if (!board_.contains(file, rank)) continue;
                const Square here = board_.square(file, rank);
                const bool river =
                    board_.look.riverAfterRank == rank && file > 0 && file + 1 < board_.files;
                if (board_.contains(file + 1, rank)) line(here, board_.square(file + 1, rank));
                if (board_.contains(file, rank + 1) && !river)
                    line(here, board_.square(file, rank + 1));
            }
        }
        for (const SquareSet& palace : board_.look.palaces) {
            std::vector<Square> cells;
            for (int i = 0; i < board_.size(); ++i) {
                if (palace[i]) cells.push_back(static_cast<Square>(i));
            }
            if (cells.empty()) continue;
            line(cells.front(), cells.back());
            line(board_.square(board_.fileOf(cells.back()), board_.rankOf(cells.front())),
                 board_.square(board_.fileOf(cells.front()), board_.rankOf(cells.back())));
        }
    }

    Kit& kit_;
    const Variant& variant_;
    const Board& board_;
    bool turned_;
    float cell_;
    Box frame_;
};

}  // namespace

const Diagram& RulesPage::diagram(const VariantPtr& variant, Piece piece) {
    if (variant != cachedFor_) diagrams_.clear();
    cachedFor_ = variant;
    const auto [found, added] = diagrams_.try_emplace({piece.side, piece.kind});
    if (added) found->second = diagramOf(variant, piece);
    return found->second;
}

void RulesPage::entry(Kit& kit, const VariantPtr& variant, Kind kind) {
    const PieceKind& piece = variant->kinds[kind];
    const float chart = std::min(kit.px(176.0F), kit.rest().size().x * 0.42F);
    const float textWidth = kit.rest().size().x - chart - kit.px(18.0F);
    const char* description = tr(piece.description.c_str());
    const float textHeight = kit.px(44.0F) + kit.measure(description, Face::Body, textWidth).y;
    const Box row = kit.take(std::max(chart, textHeight) / kit.px(1.0F) + 14.0F);

    Chart(kit, *variant, Box::at(row.min + 1.0F, glm::vec2(chart)), Side::White)
        .show(diagram(variant, {Side::White, kind}));
    const glm::vec2 text(row.max.x - textWidth, row.min.y);
    kit.say(tr(piece.name.c_str()));
    kit.label(Box::at(text, {textWidth, kit.px(40.0F)}),
              fmt::format("{} ({})", tr(piece.name.c_str()),
                          shownLetter(*variant, *variant->kindOf(piece.letter))),
              {Face::Large, palette::kWax});
    kit.wrapped(text + glm::vec2(0.0F, kit.px(42.0F)), textWidth, description, {});
}

void RulesPage::page(Kit& kit, const VariantPtr& variant) {
    const auto content = [&] {
        kit.paragraph(tr(variant->summary.c_str()), {Face::Italic, palette::kInk, Align::Centre});
        const Chart start(kit, *variant, kit.take(256.0F).inset(kit.px(6.0F)), Side::White);
        for (const PlacedPiece& placed : parseFen(variant, variant->startFens.front()).pieces()) {
            start.piece(placed);
        }
        for (const std::string& note : variant->notes) kit.paragraph(tr(note.c_str()));
        if (variant->deck) {
            for (const std::string& rule : magicRules()) kit.paragraph(rule);
            for (const CardPtr& card : variant->deck->cards) {
                kit.paragraph(tr(card->name.c_str()), {Face::Body, palette::kWax});
                kit.paragraph(tr(card->text.c_str()), {Face::Small});
            }
        }
        kit.paragraph(tr("In the diagrams a dot is a move, a ring is a capture, and a lozenge is "
                         "any other piece."),
                      {Face::Italic, palette::kFadedInk});
        for (std::size_t kind = 0; kind < variant->kinds.size(); ++kind) {
            entry(kit, variant, static_cast<Kind>(kind));
        }
    };
    kit.sheet("rules", tr(variant->name.c_str()), 720.0F, content,
              {kit.action("back", tr("Back"), input::Command::Back, true)});
}

void RulesPage::card(Kit& kit, const VariantPtr& variant, Piece piece, Side nearSide,
                     bool besideCoach) {
    const PieceKind& kind = variant->kinds[piece.kind];
    const Layout& layout = kit.layout();
    const char* description = tr(kind.description.c_str());
    const float pad = kit.px(12.0F);
    // Beside a coach the board reaches the window's corner, so the card goes below the coach.
    const bool low = besideCoach && layout.wide;
    const float width = low           ? layout.coach().size().x
                        : layout.wide ? kit.px(214.0F)
                                      : layout.moves.size().x;
    const float inner = width - 2 * pad;
    const float chart =
        layout.wide && !low && layout.window.y > kit.px(560.0F) ? kit.px(136.0F) : 0.0F;
    const float text = kit.measure(description, Face::Small, inner).y;
    const glm::vec2 size(width, kit.px(38.0F) + text + chart + pad);
    const Box box = Box::at(low           ? layout.coach().max - size
                            : layout.wide ? glm::vec2(kit.px(10.0F))
                                          : layout.farPlate.min,
                            size);

    kit.panel("card", box, false, [&] {
        drawPlaque(box, layout.scale, false);
        kit.label(Box::at(box.min + glm::vec2(pad, kit.px(6.0F)), {inner, kit.px(28.0F)}),
                  tr("{} · {}", tr(kind.name.c_str()), sideName(*variant, piece.side)),
                  {Face::Body, palette::kBrightBrass});
        const glm::vec2 corner = box.min + glm::vec2(pad, kit.px(36.0F));
        kit.wrapped(corner, inner, description, {Face::Small, palette::kParchment});
        if (chart == 0.0F) return;
        Chart(kit, *variant,
              Box::at(corner + glm::vec2(0.0F, text + kit.px(8.0F)), {inner, chart - kit.px(8.0F)}),
              nearSide)
            .show(diagram(variant, piece));
    });
}

}  // namespace wc::ui
