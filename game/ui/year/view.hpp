#pragma once

// All that the interface shows of A Year at Hogwarts. It holds only what the person at the screen
// may know.

#include <glm/vec3.hpp>
#include <map>

#include "input/year_intent.hpp"
#include "tabletop/table.hpp"
#include "ui/layout.hpp"

namespace wc::ui {

constexpr int kYearPaces = 4;

struct YearView {
    /// JPEGs, by the name of a card or of a model.
    using Pictures = std::map<std::string, std::string, std::less<>>;
    struct Button {
        std::string id;
        std::string label;
        std::string detail;
        input::YearWish wish;
        bool primary = false;
        std::string picture{};
        int card = year::kNone;  ///< In place of a picture.
        bool advised = false;
    };
    struct HandCard {
        int card = year::kNone;
        int option = year::kNone;  ///< If it can be played or given up now.
    };
    struct Errand {
        struct Item {
            std::string text;
            bool done = false;
            std::string picture{};
        };
        int mission = year::kNone;  ///< kNone for an aim that is no mission.
        std::string title;
        std::string reward;
        std::vector<Item> items{};
        bool followed = false;
    };
    /// Words over a place on the table. `at` is in picture coordinates.
    struct Tag {
        enum class Kind { Name, Badge, Pin, Cry };
        Kind kind = Kind::Name;
        glm::vec2 at{0.0F};
        std::string text;
        glm::vec3 colour{1.0F};  ///< Linear.
        float opacity = 1.0F;
        glm::vec3 place{0.0F};  ///< On the table, for a headset.
    };
    struct Tip {
        glm::vec2 at{0.0F};
        std::string title;
        std::string text;
    };
    struct Line {
        std::string text;
        bool heading = false;
    };
    struct Target {
        std::string name;
        glm::vec2 at{0.0F};
    };

    input::YearPage page = input::YearPage::Lobby;
    bool canResume = false;
    year::Deck browsed = year::Deck::Spell;
    std::shared_ptr<const Pictures> pictures;
    year::ContentPtr content;
    std::shared_ptr<const year::Table> table;
    std::vector<int> seats;
    std::vector<glm::vec3> colours;  ///< Of the seats.
    int pace = 0;

    int decision = year::kNone;  ///< Its number in the game, while a person is to make it.
    std::string decider;
    std::string prompt;
    std::vector<Button> buttons;
    bool onSheet = false;         ///< The buttons need a page of their own.
    bool onSquares = false;       ///< It can be answered on the board.
    bool advising = false;        ///< Enter takes the advice, on such a page too.
    std::vector<Target> targets;  ///< The lit squares, once the camera is still.
    std::string ending;

    std::string handNote;
    std::vector<HandCard> hand;
    std::vector<std::vector<int>> knownHands;  ///< By pawn: a teammate's can be seen.
    std::vector<Errand> errands;
    std::vector<Line> log;
    std::vector<Tag> tags;
    std::optional<Tip> tip;
    int heldUp = year::kNone;  ///< A card.
    std::string score;         ///< Of a match.
};

/// Where the lasting panels go.
struct YearLayout {
    YearLayout(const Layout& layout, int seats);

    Box plates;
    Box errands;
    Box log;
    Box icons;
    Box dock;
    Box board;
};

}  // namespace wc::ui
