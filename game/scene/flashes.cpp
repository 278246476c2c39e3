#include "scene/flashes.hpp"

#include <utility>

#include "scene/motion.hpp"

namespace wc::scene {
namespace {

constexpr int kStepsASecond = 60;
/// Lights that start within so many steps of one another are one flash.
constexpr int kShortestFlash = 6;
constexpr std::size_t kMostLights = 24;
constexpr float kFaint = 0.25F;

/// A line broken by displacing midpoints, over and over.
std::vector<glm::vec3> jagged(const glm::vec3& from, const glm::vec3& to, int depth,
                              Random& random) {
    std::vector<glm::vec3> points{from, to};
    for (int level = 0; level < depth; ++level) {
        std::vector<glm::vec3> finer{from};
        for (std::size_t i = 1; i < points.size(); ++i) {
            const float length = glm::distance(points[i - 1], points[i]);
            finer.push_back((points[i - 1] + points[i]) * 0.5F + scatter(random) * length * 0.24F);
            finer.push_back(points[i]);
        }
        points = std::move(finer);
    }
    return points;
}

/// The trunk, its twin, and the forks.
std::vector<Beam> lightning(const cue::Discharge& ray, float light, Random random) {
    const std::vector<glm::vec3> trunk = jagged(ray.from, ray.to, 4, random);
    std::vector<Beam> beams{
        {trunk, ray.width, {ray.colour, light}},
        {jagged(ray.from, ray.to, 4, random), ray.width * 0.5F, {ray.colour, light}}};
    for (int fork = 0; fork < 5; ++fork) {
        const glm::vec3 root = fork < 2 ? trunk[4 + random.below(9)] : ray.to;
        glm::vec3 end = glm::mix(root, ray.to, 0.5F) + scatter(random) * 0.65F;
        end.y = fork == 4 ? 0.0F : std::max(end.y, 0.0F);
        beams.push_back(
            {jagged(root, end, 3, random), ray.width * 0.4F, {ray.colour, light * 0.8F}});
    }
    return beams;
}

/// It writhes from shape to shape. Were it to jump, it would flicker wherever it passed.
void drawLightning(const cue::Discharge& ray, float light, float age, std::uint64_t seed,
                   Frame& frame) {
    const float shapes = age * kMostFlashesASecond;
    const auto shape = static_cast<std::uint64_t>(shapes);
    std::vector<Beam> beams = lightning(ray, light, Random(seed).stream(shape));
    const std::vector<Beam> next = lightning(ray, light, Random(seed).stream(shape + 1));
    for (std::size_t i = 0; i < beams.size(); ++i) {
        std::vector<glm::vec3>& points = beams[i].points;
        for (std::size_t j = 0; j < points.size(); ++j)
            points[j] = glm::mix(points[j], next[i].points[j], glm::fract(shapes));
        frame.beams.push_back(std::move(beams[i]));
    }
}

void drawRay(const cue::Discharge& ray, float light, float left, Frame& frame) {
    Beam beam{{}, ray.width * left, {ray.colour, light}};
    for (int i = 0; i <= 8; ++i) beam.points.push_back(glm::mix(ray.from, ray.to, i / 8.0F));
    frame.beams.push_back(std::move(beam));
}

}  // namespace

bool Flashes::admit() {
    if (std::exchange(faded_, false)) std::shift_right(since_.begin(), since_.end(), 1);
    // A flash dates from its last light, since the first may be lost in the fading of others.
    since_.front() = 0;
    // The next flash needs a fading first, which waits until the oldest of these is a second old.
    held_ = std::max(kShortestFlash, kStepsASecond + 1 - since_.back());
    return glares_.size() + discharges_.size() < kMostLights;
}

void Flashes::start(const cue::Glare& glare) {
    if (wanted_ && admit()) glares_.push_back({glare});
}

void Flashes::start(const cue::Discharge& discharge, std::uint64_t seed) {
    if (admit()) discharges_.push_back({discharge, seed});
}

void Flashes::step(float seconds) {
    for (int& steps : since_) steps = std::min(steps + 1, kLongAgo);
    held_ = std::max(held_ - 1, 0);
    faded_ = held_ == 0;
    const auto age = [&](auto& lights) {
        for (auto& light : lights) {
            light.age += seconds;
            // One that was held hurries, to end as nearly as it can when its cue says.
            if (faded_) light.spent = std::min(light.spent + 2.0F * seconds, light.age);
        }
        std::erase_if(lights, [](const auto& light) { return light.spent > light.what.seconds; });
    };
    age(glares_);
    age(discharges_);
}

void Flashes::clear() {
    glares_.clear();
    discharges_.clear();
    held_ = 0;
    faded_ = true;
}

void Flashes::draw(float lag, Frame& frame) const {
    const auto spentOf = [&](const auto& light) {
        return std::max(light.spent - (faded_ ? lag : 0.0F), 0.0F);
    };
    for (const auto& light : discharges_) {
        const cue::Discharge& ray = light.what;
        const float left = 1.0F - shareOf(spentOf(light), ray.seconds * 0.55F, ray.seconds);
        const float shine = wanted_ ? left : left * kFaint;
        if (ray.forked) {
            drawLightning(ray, shine, std::max(light.age - lag, 0.0F), light.seed, frame);
        } else {
            drawRay(ray, shine, left, frame);
        }
    }
    for (const auto& light : glares_) {
        Flash flash = light.what.flash;
        flash.colour *= 1.0F - ease(shareOf(spentOf(light), 0.0F, light.what.seconds));
        frame.flashes.push_back(flash);
    }
}

}  // namespace wc::scene
