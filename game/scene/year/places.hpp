#pragma once

// Where things are on the table of A Year at Hogwarts, and in what colours. One unit is one step.

#include "scene/frame.hpp"
#include "tabletop/table.hpp"

namespace wc::scene {

constexpr float kTileTop = 0.1F;
constexpr glm::vec3 kPitchCentre{23.0F, 0.0F, 0.0F};
/// Along X; the castle and its grounds lie before it.
constexpr float kPitchBegins = 12.5F;
/// It floats over the castle during a fight, where no tower can hide it.
constexpr glm::vec3 kDais{0.0F, 2.9F, 3.5F};

glm::vec3 placeOf(const year::Square& square);
glm::vec3 placeOfCell(int cell);
glm::vec3 placeOnLap(float squares);

/// Where dice are thrown, and what the camera should hold.
enum class Arena { Castle, Dais, Pitch, Lap };
Transform trayOf(Arena arena);

/// What the camera closes in on for a moment.
struct CloseUp {
    glm::vec3 at{0.0F};
    float reach = 1.0F;  ///< To each side.
};

/// Linear.
glm::vec3 colourOfSeat(int seat);
glm::vec3 colourOfHouse(int house);
glm::vec3 colourOfPawn(const year::Table& table, int pawn);
/// The same for every copy of a card.
glm::vec3 colourOfCard(const year::Card& card);

/// The name of its prop.
std::string tileOf(const year::Square& square);
/// All that never moves.
std::vector<PropView> sceneryOf(const year::Content& content);

}  // namespace wc::scene
