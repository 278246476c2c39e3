#pragma once

#include <array>
#include <filesystem>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "input/key.hpp"
#include "input/year_intent.hpp"
#include "match/clock.hpp"
#include "match/player.hpp"
#include "notation/move_text.hpp"
#include "rules/types.hpp"

/// What the player means, whichever device or widget said it.
namespace wc::input {

// clang-format off
enum class Command {
    // Anywhere.
    Back, Skip, Continue, Paste, CopyFen, CopyPgn, Fullscreen, ToggleVr, Quit,
    // The view.
    Flip, Overhead, ResetView, ToggleEvaluation,
    // A game.
    Deselect, Confirm, Erase, TakeBack, Resign, OfferDraw, AcceptDraw, DeclineDraw, ClaimDraw,
    Rematch, DismissEnding, Hint, Review, Saddle,
    // A record.
    First, Previous, Next, Last, AutoPlay, PlayFromHere, ReturnToGame, ToggleReport,
    // A showcase, which also obeys AutoPlay, Next (one move) and Last (the next game).
    Faster, Slower,
    // The gallery obeys Previous, Next, and AutoPlay (again).
    // A lesson or a puzzle obeys Hint, Next, and TakeBack (again, or a step back).
    // The editor.
    EditPosition, ClearBoard, StartPosition, SwitchTurn,
    // Without a mouse, or without the screen.
    Touch, Controls, ToggleSpeech, Tell, TellPieces, ResetKeys,
};
// clang-format on

enum class Screen {
    Board,
    Title,
    NewGame,
    Menu,
    Settings,
    Rules,
    Open,
    Games,
    Save,
    Resign,
    Showcase,
    Film,
    Gallery,
    Exhibit,  ///< One of the gallery's scenes is on the board.
    Scenarios,
    Year,  ///< A Year at Hogwarts, which has pages of its own.
    Lessons,
    Puzzles,
    Progress,
    Keys,
};

struct Show {
    Screen screen;
};

/// A wand's aim, in the board's space. Where there is one, it is more exact than a picture's point.
struct Line {
    glm::vec3 origin;
    glm::vec3 direction;
};
// Pointing is in picture coordinates: (0, 0) at the top left to (1, 1).
struct Point {
    std::optional<glm::vec2> at;  ///< None while the pointer is over the interface.
    std::optional<Line> line{};
};
struct Press {
    glm::vec2 at;
    std::optional<Line> line{};
};
struct Drag {
    glm::vec2 at;
    std::optional<Line> line{};
};
struct Release {
    glm::vec2 at;
    std::optional<Line> line{};
};
struct Orbit {
    glm::vec2 radians;
};
struct Zoom {
    float steps;
};
/// Moves the cursor as the player sees the board: to the right, and away.
struct Steer {
    glm::ivec2 step;
};
struct Type {
    std::string text;
};

/// The microphone is open from `held` until its opposite. A repeat means nothing.
struct Talk {
    bool held;
};
struct PlayMove {
    Move move;  ///< Ignored unless it is legal.
};
struct Promote {
    std::optional<Kind> kind;  ///< None keeps the piece as it is, where that is allowed.
};
struct JumpTo {
    int ply;
};
struct ChooseBrush {
    std::optional<Piece> piece;  ///< None rubs pieces out.
};
struct ToggleCastling {
    char right;
};
struct ChooseVariant {
    std::filesystem::path script;
};
struct StartGame {
    std::array<Player, 2> players;
    bool coloursByLot = false;
    std::optional<TimeControl> clock;
    std::optional<int> start;  ///< Of a variant with many; none draws one.
    bool magic = false;
    std::vector<std::string> withoutCards{};
};
struct StartScenario {
    std::filesystem::path script;
};
struct StartLesson {
    std::filesystem::path script;
};
struct StartPuzzles {
    std::size_t shelf;  ///< In LearnView::shelves.
    int grade;
};
/// A showcase's paces count from 0, the slowest.
constexpr int kPaces = 4;
constexpr int kSteadyPace = 1;
constexpr int kShowcaseLevel = 8;
struct StartShowcase {
    std::vector<Player> entrants;
    bool tour = false;  ///< Through every variant, not only the one on the board.
    int pace = kSteadyPace;
};
struct TakeOver {
    std::optional<Side> side;  ///< None hands it back.
};
struct VisitTurningPoint {
    enum class To { Look, Replay, SeeBetter, Retry };
    int ply;  ///< The moves before it.
    To purpose;
};
struct OpenFile {
    std::filesystem::path file;
};
struct OpenListedGame {
    std::size_t index;
};
struct SaveGame {
    std::string name;
    std::optional<Notation> record;  ///< None saves the game to be continued, not as PGN.
};
struct WriteFilm {
    bool highlights = false;
    glm::ivec2 size;
    int quality;  ///< Low, medium or high, from 0.
};
struct ShowScene {
    std::size_t index;  ///< In the gallery's list.
};
struct ChangeSetting {
    std::string key;
    int value;
};
/// The next key, or the next of a gamepad's buttons, is for this one of shortcuts().
struct Rebind {
    std::size_t shortcut;
    bool pad;
};
struct Bind {
    Chord chord;
};

using Intent =
    std::variant<Command, Show, Point, Press, Drag, Release, Orbit, Zoom, Type, Talk, PlayMove,
                 Promote, JumpTo, ChooseBrush, ToggleCastling, ChooseVariant, StartGame, OpenFile,
                 OpenListedGame, SaveGame, ChangeSetting, StartShowcase, TakeOver,
                 VisitTurningPoint, WriteFilm, ShowScene, StartScenario, StartLesson, StartPuzzles,
                 StartYear, YearWish, Steer, Rebind, Bind>;

}  // namespace wc::input
