#include "render/view.hpp"

#include <algorithm>
#include <glm/gtc/matrix_access.hpp>
#include <glm/gtc/matrix_transform.hpp>

namespace wc::render {
namespace {

glm::vec3 cornerOf(const Box& box, int index) {
    return glm::mix(box.low, box.high, glm::bvec3(index & 1, index & 2, index & 4));
}

View viewFrom(const scene::Transform& place, const scene::Eye& eye, float near, int pixelsHigh) {
    const float far = 150.0F + glm::length(place.position);
    return {
        place.inverse().matrix(),
        glm::frustum(eye.left * near, eye.right * near, eye.down * near, eye.up * near, near, far),
        place.position, static_cast<float>(pixelsHigh) / (eye.up - eye.down)};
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

Box tangentsOf(const scene::CameraRig& rig, const glm::quat& facing) {
    // The lenses may be canted, so each corner is measured anew.
    Box tangents;
    for (const scene::Eye& eye : rig.eyes) {
        for (const float x : {eye.left, eye.right}) {
            for (const float y : {eye.down, eye.up}) {
                const glm::vec3 way =
                    glm::conjugate(facing) * eye.offset.rotation * glm::vec3(x, y, -1.0F);
                tangents.include(way / std::max(-way.z, 0.2F));
            }
        }
    }
    return tangents;
}

View View::through(const scene::CameraRig& rig, const scene::Eye& eye, int pixelsHigh) {
    const scene::Transform place = rig.head * eye.offset;
    // A high camera has nothing close to it, and needs the depth buffer's precision far away.
    const float near = 0.06F + 0.03F * std::max(place.position.y - 2.0F, 0.0F);
    return viewFrom(place, eye, near, pixelsHigh);
}

View View::throughLens(const scene::CameraRig& rig, const scene::Eye& eye, int pixelsHigh) {
    constexpr float kNearestMetres = 0.05F;
    const scene::Transform place = rig.head * eye.offset;
    return viewFrom({place.position, place.rotation}, eye, kNearestMetres * place.scale,
                    pixelsHigh);
}

View View::embracing(const scene::CameraRig& rig, int pixelsHigh) {
    const Box tangents = tangentsOf(rig, scene::Transform().rotation);
    float gap = 0.0F;
    for (const scene::Eye& eye : rig.eyes) gap = std::max(gap, glm::length(eye.offset.position));
    const float back = gap / std::max(std::min(-tangents.low.x, tangents.high.x), 0.3F);
    return throughLens(
        rig,
        {{{0.0F, 0.0F, back}}, tangents.low.x, tangents.high.x, tangents.low.y, tangents.high.y},
        pixelsHigh);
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

View View::within(const scene::Transform& place) const {
    constexpr float kNear = 0.05F;
    constexpr float kFar = 150.0F;
    View result = *this;
    result.view =
        glm::scale(glm::mat4(1.0F), glm::vec3(1.0F / place.scale)) * view * place.matrix();
    result.eye = place.inverse().apply(eye);
    result.projection[2][2] = (kFar + kNear) / (kNear - kFar);
    result.projection[3][2] = 2.0F * kFar * kNear / (kNear - kFar);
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
