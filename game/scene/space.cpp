#include "scene/space.hpp"

#include <cmath>

namespace wc::scene {

Transform Transform::inverse() const {
    const glm::quat back = glm::conjugate(rotation);
    return {back * -position / scale, back, 1.0F / scale};
}

glm::mat4 Transform::matrix() const {
    glm::mat4 result(glm::mat3_cast(rotation) * scale);
    result[3] = glm::vec4(position, 1.0F);
    return result;
}

Transform mix(const Transform& from, const Transform& to, float share) {
    return {glm::mix(from.position, to.position, share),
            glm::slerp(from.rotation, to.rotation, share), glm::mix(from.scale, to.scale, share)};
}

glm::vec3 centreOf(const Board& board, Square square) {
    return {board.fileOf(square) - (board.files - 1) * 0.5F, 0.0F,
            (board.ranks - 1) * 0.5F - board.rankOf(square)};
}

std::optional<Square> squareAt(const Board& board, const glm::vec3& point) {
    const float file = std::floor(point.x + board.files * 0.5F);
    const float rank = std::floor(board.ranks * 0.5F - point.z);
    // Tested as floats: a ray near the horizon lands beyond the range of an int.
    if (!(file >= 0 && file < board.files && rank >= 0 && rank < board.ranks)) return std::nullopt;
    const Square square = board.square(static_cast<int>(file), static_cast<int>(rank));
    return board.cells[square] ? std::optional(square) : std::nullopt;
}

}  // namespace wc::scene
