#include "render/backcloth.hpp"

#include <utility>

#include "scene/motion.hpp"

namespace wc::render {
namespace {

/// What is nearer is drawn for each eye.
constexpr float kCutDistance = 10.0F / scene::kMetresPerUnit;
/// Behind the statues. Nothing between the cut and the horizon is then out of place by more than a
/// fifth of a degree.
constexpr float kClothDistance = 2.0F * kCutDistance;
/// From lower down, one eye sees floor that lies far outside the other's picture.
constexpr float kLowestEye = 0.6F / scene::kMetresPerUnit;
/// The tangent by which the second eye sees past the first, on a floor that is 80 cm off.
constexpr float kParallax = 0.08F;
/// Of the cloth's pixels to an eye's. Lenses that are canted far apart share too little.
constexpr float kMostPixels = 1.6F;

/// The floor under an eye, and a dome over it that is farther off than any statue.
Geometry dome() {
    constexpr float kRadius = 60.0F;
    constexpr std::uint32_t kSides = 24;
    constexpr int kTiers = 6;
    std::vector<glm::vec2> profile{{0.0F, 0.0F}, {kClothDistance, 0.0F}};
    for (int tier = 0; tier <= kTiers; ++tier) {
        const float rise = 0.5F * scene::kPi * static_cast<float>(tier) / kTiers;
        profile.push_back(kRadius * glm::vec2(std::cos(rise), std::sin(rise)));
    }
    Geometry geometry;
    for (const glm::vec2& ring : profile) {
        const std::uint32_t first = geometry.vertexCount;
        for (std::uint32_t side = 0; side < kSides; ++side) {
            const glm::vec3 way =
                scene::ahead(2.0F * scene::kPi * static_cast<float>(side) / kSides);
            const std::uint32_t here =
                geometry.addVertex({{way * ring.x + scene::kUp * ring.y, 1.0F}});
            const std::uint32_t next = first + (side + 1) % kSides;
            if (first > 0) geometry.addQuad(here, next, next - kSides, here - kSides);
        }
    }
    return geometry;
}

}  // namespace

std::optional<Backcloth::Framing> Backcloth::framingFor(const scene::CameraRig& rig,
                                                        glm::ivec2 eyeSize) {
    if (rig.eyes.size() < 2 || rig.head.position.y < kLowestEye) return std::nullopt;
    const scene::Eye& first = rig.eyes.front();
    const Box all = tangentsOf(rig, first.offset.rotation);
    const glm::vec2 low(first.left, first.down);
    const glm::vec2 high(first.right, first.up);
    const glm::vec2 pixel = (high - low) / glm::vec2(eyeSize);
    // By whole pixels, and in steps that a pose's rounding does not cross.
    const auto pixelsFor = [&](const glm::vec2& tangents) {
        constexpr float kStep = 4.0F;
        return kStep * glm::ceil((tangents / pixel - 0.5F) / kStep);
    };
    const glm::vec2 before = pixelsFor(low - glm::vec2(all.low));
    const glm::vec2 after = pixelsFor(glm::vec2(all.high) + glm::vec2(kParallax, 0.0F) - high);
    const glm::ivec2 size = eyeSize + glm::ivec2(before + after);
    const glm::vec2 growth = glm::vec2(size) / glm::vec2(eyeSize);
    if (growth.x * growth.y > kMostPixels) return std::nullopt;

    const glm::vec2 from = low - before * pixel;
    const glm::vec2 to = high + after * pixel;
    return Framing{View::throughLens(rig, {first.offset, from.x, to.x, from.y, to.y}, size.y),
                   size,
                   {before.x, after.y}};
}

Backcloth::Backcloth(Device& device) : device_(device), dome_(device.createMesh(dome())) {}

const TexturePtr& Backcloth::target(const Framing& framing, Format format, int samples) {
    if (std::exchange(pictureKind_, {framing.size, format, samples}) != pictureKind_) {
        picture_ = device_.createTarget(framing.size, format, samples);
        device_.setDepthApart(picture_);
    }
    framing_ = framing;
    return picture_;
}

Cut Backcloth::far() const { return {framing_.view.eye, kCutDistance, Cut::Keeps::Far}; }

Cut Backcloth::near(bool solid) const {
    return {framing_.view.eye, (solid ? 1.1F : 1.0F) * kCutDistance, Cut::Keeps::Near};
}

void Backcloth::begin(const TexturePtr& firstEye) const {
    device_.beginAsCopy(firstEye, picture_, framing_.corner);
}

void Backcloth::draw(const Pass& pass) const {
    Program& program = pass.program("backcloth");
    program.set("uTakenFrom", framing_.view.viewProjection());
    program.set("uDistance", kClothDistance);
    program.set("uImage", picture_);
    device_.draw(program, dome_, {Blend::Opaque, Depth::Write, true});
}

}  // namespace wc::render
