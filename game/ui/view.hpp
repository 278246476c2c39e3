#pragma once

// All that the interface shows. It is handed a whole View each frame and answers with intents.

#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "input/bindings.hpp"
#include "input/intent.hpp"
#include "match/scenario.hpp"
#include "match/score_table.hpp"
#include "match/story.hpp"
#include "notation/pgn_reader.hpp"
#include "rules/outcome.hpp"
#include "rules/variant.hpp"
#include "script/variant_loader.hpp"
#include "ui/magic_words.hpp"
#include "ui/voice_view.hpp"

namespace wc::ui {

constexpr Millis kShortOfTime{20'000};

struct Plate {
    std::string name;
    std::optional<Millis> timeLeft;
    bool toMove = false;
    bool inCheck = false;
    bool thinking = false;
    std::string about{};  ///< Under the name, while the other side is to move.
};

struct MoveList {
    std::vector<std::string> moves;
    int firstNumber = 1;
    Side firstSide = Side::White;
    int shown = 0;  ///< How many of them are on the board.
};

struct Evaluation {
    float whiteShare = 0.5F;
    std::string text;  ///< Empty until the first search is done.
};

struct GameView {
    enum class Purpose { Own, Retry, Showcase, Challenge, Practice };
    Purpose purpose = Purpose::Own;
    std::array<Plate, 2> plates;
    MoveList list;
    std::string typed;
    std::vector<std::optional<Kind>> promotionChoices;
    Side toMove = Side::White;
    std::optional<Side> drawOfferBy;
    std::optional<std::string> claimableDraw;
    std::optional<Outcome> outcome;
    bool announceOutcome = false;
    bool canTakeBack = false;
    bool canHint = false;
    std::optional<Side> humanInCharge;  ///< Who would resign or offer a draw.

    // Of a challenge.
    std::optional<Caption> tale;  ///< Its opening, or what its ending means.
    bool challengeWon = false;
    std::optional<bool> inSaddle;  ///< None if the player rides nothing.
};

struct Standing {
    std::string name;
    ScoreTable::Row score;
    bool playing = false;
};

struct ShowcaseView {
    std::string title;
    std::vector<Standing> standings;
    bool paused = false;
    int pace = 0;
    std::optional<Side> takenOver;
    std::optional<Caption> result;  ///< Between two games.
    std::string next;
};

/// How a game went, as far as it has been studied.
struct Report {
    struct Point {
        int ply = 0;  ///< The moves before it.
        bool grave = false;
        std::string heading;
        std::string text;
    };
    std::vector<std::optional<float>> whiteShares;  ///< For each position.
    std::vector<Point> points;
    int chosen = 0;
};

struct RecordView {
    std::array<Plate, 2> plates;
    MoveList list;
    std::string result;
    std::string title;
    std::string comment;
    bool playing = false;
    std::optional<Report> report;
};

struct EditorView {
    std::optional<Piece> brush;
    Side toMove = Side::White;
    std::vector<std::pair<char, bool>> castling;  ///< The rights that the placement allows.
    std::string problem;                          ///< Why it cannot be played yet.
};

struct SettingRow {
    std::string key;
    std::string label;
    std::vector<std::string> choices;
    int value = 0;
    bool slider = false;
};

struct GameList {
    std::string fileName;
    std::vector<GameEntry> entries;
};

struct Place {
    std::string name;
    std::filesystem::path folder;
};

/// Someone to play against.
struct Opponent {
    Player player;
    std::string name;
    std::string description;
};

struct FilmProgress {
    float share = 0.0F;
    std::optional<std::chrono::seconds> timeLeft;
};

struct GalleryScene {
    enum class Shelf { Pairings, Signatures, Mates, Others };
    Shelf shelf = Shelf::Pairings;
    std::string title;
    Kind attacker = kNoKind;
    Kind victim = kNoKind;
};

struct GalleryView {
    std::shared_ptr<const std::vector<GalleryScene>> scenes;
    std::optional<std::size_t> shown;  ///< Now, or last.
};

struct CoachView;
struct LearnView;
struct HeadsetView;
struct YearView;

struct View {
    input::Screen screen = input::Screen::Title;
    VariantPtr variant;
    /// What is on the board; nothing but a backdrop on the title screen.
    std::variant<std::monostate, GameView, RecordView, EditorView> activity;
    std::optional<Evaluation> evaluation;  ///< None while the bar is hidden.
    bool seekingHint = false;
    std::optional<Caption> caption;
    std::shared_ptr<const CoachView> coach;
    std::optional<MagicView> magic;
    std::optional<ShowcaseView> showcase;
    Side nearSide = Side::White;
    bool overhead = false;
    bool cinematic = false;  ///< The director has the camera.
    std::optional<Piece> pointedAt;
    VoiceView voice;
    bool immersed = false;                       ///< A headset is in use.
    std::shared_ptr<const HeadsetView> headset;  ///< Only in the view that it shows.

    input::Bindings bindings;
    std::optional<input::Rebind> rebinding;  ///< A key is awaited for this.
    bool steering = false;                   ///< The board is played by the cursor.
    bool speaking = false;

    std::string notice;   ///< Passes by itself.
    std::string message;  ///< Waits to be read.
    bool loading = false;

    bool canContinue = false;
    bool newcomer = false;  ///< Nothing has been played here yet.
    /// What waits behind the present use of the board.
    enum class Waiting { Nothing, Game, Review, Showcase } waiting = Waiting::Nothing;
    bool startIsFixed = false;  ///< The new game goes on from the position on the board.
    std::vector<VariantEntry> variants;
    std::vector<CardPtr> cards;
    std::vector<ScenarioEntry> scenarios;
    std::vector<Opponent> opponents;
    std::optional<FilmProgress> film;
    GalleryView gallery;
    std::shared_ptr<const LearnView> learn;
    std::shared_ptr<const YearView> year;
    std::vector<SettingRow> settings;
    std::shared_ptr<const GameList> games;
    std::vector<Place> places;
    std::vector<Notation> notations;
    std::string suggestedName;
};

}  // namespace wc::ui
