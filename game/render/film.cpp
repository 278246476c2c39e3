#include "render/film.hpp"

#include <algorithm>
#include <bit>

namespace wc::render {
namespace {

constexpr int kHighSamples = 4;
/// Beyond this many in a picture, multisampling would take gigabytes and show little.
constexpr int kMostSamples = 3840 * 2160 * 4;
constexpr int kSmallestBloom = 12;

}  // namespace

Film::Film(Device& device, glm::ivec2 size, Quality quality, int samples)
    : device_(device), size_(size) {
    Geometry screen;
    for (const glm::vec2 corner : {glm::vec2(-1, -1), {3, -1}, {-1, 3}}) {
        screen.indices.push_back(screen.addVertex({{corner, 0.0F, 1.0F}}));
    }
    screen_ = device.createMesh(screen);

    const int wanted = samples == 0 && quality == Quality::High ? kHighSamples : samples;
    const int granted = std::min({wanted, device.maxSamples(), kMostSamples / (size.x * size.y)});
    const bool multisampled = granted > 1;
    if (multisampled) samples_ = static_cast<int>(std::bit_floor(unsigned(granted)));
    radiance_ = device.createTarget(size, Format::Radiance, samples_);
    if (!multisampled && samples != 1) jagged_ = device.createTarget(size, Format::Colour);
    reflection_ = device.createTarget(size / 2, Format::Radiance);
    glm::ivec2 level = size;
    do {
        level /= 2;
        bloom_.push_back({device.createTarget(level, Format::Radiance),
                          bloom_.empty() ? nullptr : device.createTarget(level, Format::Radiance)});
    } while (bloom_.size() < 3 || level.y >= 2 * kSmallestBloom);
}

void Film::run(Program& program, const TexturePtr& from, const TexturePtr& to) const {
    device_.begin(to, std::nullopt);
    program.set("uImage", from);
    device_.draw(program, screen_, {Blend::Opaque, Depth::Ignore, true});
}

void Film::develop(const TexturePtr& output, float vignette) const {
    device_.resolve(radiance_);
    run(device_.program("film", "BRIGHT"), radiance_, bloom_.front().down);
    for (std::size_t i = 1; i < bloom_.size(); ++i) {
        run(device_.program("film", "SHRINK"), bloom_[i - 1].down, bloom_[i].down);
    }
    TexturePtr glow = bloom_.back().down;
    Program& spread = device_.program("film", "SPREAD");
    for (std::size_t i = bloom_.size() - 2; i > 0; --i) {
        spread.set("uGlow", bloom_[i].down);
        run(spread, glow, bloom_[i].up);
        glow = bloom_[i].up;
    }

    Program& tone = device_.program("film", "TONE");
    tone.set("uGlow", glow);
    tone.set("uVignette", vignette);
    run(tone, radiance_, jagged_ ? jagged_ : output);
    if (jagged_) run(device_.program("film", "SMOOTH"), jagged_, output);
}

}  // namespace wc::render
