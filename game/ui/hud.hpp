#pragma once

#include "ui/kit.hpp"
#include "ui/view.hpp"

/// What stands round the board while a game is played, watched or set up.
namespace wc::ui {

class Hud {
public:
    void game(Kit& kit, const View& view, const GameView& game);
    void record(Kit& kit, const View& view, const RecordView& record);

private:
    /// Between the name plates: the evaluation, the score table and the moves.
    void column(Kit& kit, const View& view, const MoveList& list, std::string_view footer);
    void moveList(Kit& kit, const MoveList& list, const Box& room, std::string_view footer);

    std::pair<std::size_t, int> scrolledFor_{0, 0};
};

/// A box in the middle of the board's width, `from` its top (0) to its bottom (1).
Box overBoard(const Kit& kit, glm::vec2 size, float from);
/// Leads back to what waits behind the board.
Action returnAction(Kit& kit, const View& view);
void editorPanel(Kit& kit, const View& view, const EditorView& editor);
/// The promotion choice, a draw offer or claim, the ending, and the move being typed.
void gamePrompts(Kit& kit, const View& view, const GameView& game);
/// It stays while the director has the camera.
void caption(Kit& kit, const View& view);
void notice(Kit& kit, const View& view);

}  // namespace wc::ui
