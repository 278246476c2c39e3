#include "scene/camera.hpp"

#include <algorithm>
#include <cmath>

namespace wc::scene {

CameraRig lookAt(const glm::vec3& from, const glm::vec3& target, float verticalAngle,
                 float aspect) {
    const float half = std::tan(verticalAngle / 2.0F);
    const glm::quat facing = glm::quatLookAt(glm::normalize(target - from), glm::vec3(0, 1, 0));
    return {{from, facing}, {Eye{{}, -half * aspect, half * aspect, -half, half}}};
}

Ray rayThrough(const CameraRig& rig, const glm::vec2& picturePoint) {
    const Eye& eye = rig.eyes.front();
    const Transform place = rig.head * eye.offset;
    const glm::vec3 local(glm::mix(eye.left, eye.right, picturePoint.x),
                          glm::mix(eye.up, eye.down, picturePoint.y), -1.0F);
    return {place.position, place.rotation * glm::normalize(local)};
}

glm::vec2 project(const CameraRig& rig, const glm::vec3& point) {
    const Eye& eye = rig.eyes.front();
    const glm::vec3 local = (rig.head * eye.offset).inverse().apply(point);
    const float depth = std::max(-local.z, 1e-4F);
    return {(local.x / depth - eye.left) / (eye.right - eye.left),
            (local.y / depth - eye.up) / (eye.down - eye.up)};
}

}  // namespace wc::scene
