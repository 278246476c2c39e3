#pragma once

// All that the interface shows. It is handed a whole View each frame and answers with intents.

#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "input/intent.hpp"
#include "notation/pgn_reader.hpp"
#include "rules/outcome.hpp"
#include "rules/variant.hpp"
#include "script/variant_loader.hpp"

namespace wc::ui {

struct Plate {
    std::string name;
    std::optional<Millis> timeLeft;
    bool toMove = false;
    bool inCheck = false;
    bool thinking = false;
};

struct MoveList {
    std::vector<std::string> moves;
    int firstNumber = 1;
    Side firstSide = Side::White;
    int shown = 0;  ///< How many of them are on the board.
};

struct GameView {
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
    std::optional<Side> humanInCharge;  ///< Who would resign or offer a draw.
};

struct RecordView {
    std::array<Plate, 2> plates;
    MoveList list;
    std::string result;
    std::string title;
    std::string comment;
    bool playing = false;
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

struct View {
    input::Screen screen = input::Screen::Title;
    VariantPtr variant;
    /// What is on the board; nothing but a backdrop on the title screen.
    std::variant<std::monostate, GameView, RecordView, EditorView> activity;
    Side nearSide = Side::White;
    bool overhead = false;
    bool cinematic = false;  ///< The director has the camera.
    std::optional<Piece> pointedAt;

    std::string notice;   ///< Passes by itself.
    std::string message;  ///< Waits to be read.
    bool loading = false;

    bool canContinue = false;
    bool hasGameToReturnTo = false;
    bool startIsFixed = false;  ///< The new game goes on from the position on the board.
    std::vector<VariantEntry> variants;
    std::vector<SettingRow> settings;
    std::shared_ptr<const GameList> games;
    std::vector<Place> places;
    std::vector<Notation> notations;
    std::string suggestedName;
};

}  // namespace wc::ui
