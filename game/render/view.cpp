#include "render/view.hpp"

#include <algorithm>
#include <glm/gtc/matrix_access.hpp>
#include <glm/gtc/matrix_transform.hpp>

namespace wc::render {
namespace {

glm::vec3 cornerOf(const Box& box, int index) {
    return glm::mix(box.low, box.high, glm::bvec3(index & 1, index & 2, index & 4));
}

}  // namespace

float clearance(const glm::vec3& eye, const Box& subject, const Box& obstacle) {
    // The lines sweep a box that grows from the eye to the subject. Its gap to the obstacle is
    // convex in how far it has grown.
    const auto gapAt = [&](float share) {
        const glm::vec3 gap = glm::max(glm::mix(eye, subject.low, share) - obstacle.high,
                                       obstacle.low - glm::mix(eye, subject.high, share));
        return std::max({gap.x, gap.y, gap.z});
    };
    float from = 0.0F;
    float to = 1.0F;
    for (int step = 0; step < 20; ++step) {
        const float third = (to - from) / 3.0F;
        if (gapAt(from + third) < gapAt(to - third)) {
            to -= third;
        } else {
            from += third;
        }
    }
    return gapAt(from);
}

View View::through(const scene::CameraRig& rig, const scene::Eye& eye, int pixelsHigh) {
    const scene::Transform place = rig.head * eye.offset;
    // A high camera has nothing close to it, and needs the depth buffer's precision far away.
    const float near = 0.06F + 0.03F * std::max(place.position.y - 2.0F, 0.0F);
    const float far = 150.0F + glm::length(place.position);
    return {
        place.inverse().matrix(),
        glm::frustum(eye.left * near, eye.right * near, eye.down * near, eye.up * near, near, far),
        place.position, static_cast<float>(pixelsHigh) / (eye.up - eye.down)};
}

View View::alongLight(const glm::vec3& toLight, const Box& box) {
    View result;
    result.eye = box.centre() + toLight;
    const glm::vec3 up = std::abs(toLight.y) > 0.99F ? glm::vec3(0, 0, 1) : glm::vec3(0, 1, 0);
    result.view = glm::lookAt(result.eye, box.centre(), up);
    Box seen;
    for (int i = 0; i < 8; ++i) seen.include(result.view * glm::vec4(cornerOf(box, i), 1.0F));
    result.projection =
        glm::ortho(seen.low.x, seen.high.x, seen.low.y, seen.high.y, -seen.high.z, -seen.low.z);
    return result;
}

View View::mirrored() const {
    View result = *this;
    result.view = glm::scale(view, {1.0F, -1.0F, 1.0F});
    result.eye.y = -eye.y;
    if (eye.y <= 0.0F) return result;

    // Lengyel's oblique frustum: the floor becomes the near plane.
    const glm::vec4 floor = glm::transpose(glm::inverse(result.view)) * glm::vec4(0, 1, 0, 0);
    const glm::vec4 farCorner =
        glm::inverse(projection) * glm::vec4(glm::sign(floor.x), glm::sign(floor.y), 1.0F, 1.0F);
    result.projection = glm::row(
        projection, 2, floor * (2.0F / glm::dot(floor, farCorner)) - glm::row(projection, 3));
    return result;
}

bool View::sees(const Box& box) const {
    const glm::mat4 rows = glm::transpose(viewProjection());
    for (const glm::vec4& plane :
         {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]}) {
        const glm::vec3 deepest =
            glm::mix(box.low, box.high, glm::greaterThan(glm::vec3(plane), glm::vec3(0.0F)));
        if (glm::dot(plane, glm::vec4(deepest, 1.0F)) < 0.0F) return false;
    }
    return true;
}

}  // namespace wc::render
