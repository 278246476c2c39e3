#include "render/noise.hpp"

#include <algorithm>
#include <cmath>

#include "rules/random.hpp"

namespace wc::render {
namespace {

using Field = std::vector<float>;

/// Enlarges one axis of a tiling field along a cubic spline. `run` is the number of values that
/// lie between neighbours on that axis.
Field enlarge(const Field& field, std::size_t run, std::size_t from, std::size_t to) {
    Field result(field.size() / from * to);
    for (std::size_t step = 0; step < to; ++step) {
        const float place = static_cast<float>(step * from) / static_cast<float>(to);
        const auto cell = static_cast<std::size_t>(place);
        const float t = place - static_cast<float>(cell);
        const float u = 1.0F - t;
        const glm::vec4 weight = glm::vec4(u * u * u, 4.0F - 3.0F * t * t * (1.0F + u),
                                           4.0F - 3.0F * u * u * (1.0F + t), t * t * t) /
                                 6.0F;
        std::array<std::size_t, 4> tap{};
        for (std::size_t i = 0; i < 4; ++i) tap[i] = (cell + i) % from * run;
        for (std::size_t block = 0; block < field.size() / (run * from); ++block) {
            const float* in = &field[block * run * from];
            float* out = &result[(block * to + step) * run];
            for (std::size_t i = 0; i < run; ++i) {
                out[i] = weight.x * in[tap[0] + i] + weight.y * in[tap[1] + i] +
                         weight.z * in[tap[2] + i] + weight.w * in[tap[3] + i];
            }
        }
    }
    return result;
}

/// Fractal noise of mean 0 and deviation 1, made by doubling a lattice of `cells` up to `size` and
/// adding ever fainter chance at each step.
Field clouds(Random random, int dimensions, std::size_t cells, std::size_t size,
             float persistence) {
    Field field(static_cast<std::size_t>(std::pow(cells, dimensions)));
    for (float amplitude = 1.0F; cells < size; cells *= 2, amplitude *= persistence) {
        for (float& value : field) value += amplitude * random.between(-1.0F, 1.0F);
        std::size_t run = 1;
        for (int axis = 0; axis < dimensions; ++axis, run *= 2 * cells) {
            field = enlarge(field, run, cells, 2 * cells);
        }
    }
    double sum = 0.0;
    double squares = 0.0;
    for (const float value : field) {
        sum += value;
        squares += value * value;
    }
    const auto mean = static_cast<float>(sum / field.size());
    const auto deviation = static_cast<float>(std::sqrt(squares / field.size() - mean * mean));
    for (float& value : field) value = (value - mean) / deviation;
    return field;
}

std::uint8_t toByte(float value) {
    return static_cast<std::uint8_t>(std::clamp(value, 0.0F, 1.0F) * 255.9F);
}

/// 1 where `phase` is a whole number, falling away over `width`.
float vein(float phase, float width) {
    const float lifted = phase + 64.5F;
    const float distance = (lifted - static_cast<float>(static_cast<int>(lifted)) - 0.5F) / width;
    return 1.0F / (1.0F + distance * distance);
}

}  // namespace

Pixels makeSolidNoise() {
    constexpr int kSize = 64;
    Pixels pixels{Format::Colour, glm::ivec3(kSize), {}};
    pixels.bytes.resize(std::size_t{4} * kSize * kSize * kSize);
    for (std::size_t channel = 0; channel < 4; ++channel) {
        const Field field = clouds(Random(11).stream(channel), 3, 8, kSize, 0.6F);
        for (std::size_t i = 0; i < field.size(); ++i) {
            pixels.bytes[4 * i + channel] = toByte(0.5F + 0.16F * field[i]);
        }
    }
    return pixels;
}

Pixels makeStoneFace() {
    constexpr int kSize = 1024;
    const Field warp = clouds(Random(1), 2, 4, kSize, 0.53F);
    const Field crackle = clouds(Random(2), 2, 8, kSize, 0.55F);
    const Field cloud = clouds(Random(3), 2, 8, kSize, 0.7F);
    const Field grain = clouds(Random(4), 2, 64, kSize, 1.05F);
    const Field chips = clouds(Random(5), 2, 32, kSize, 0.6F);

    Pixels pixels{Format::Colour, {kSize, kSize, 1}, {}};
    pixels.bytes.resize(4 * warp.size());
    for (std::size_t i = 0; i < warp.size(); ++i) {
        const std::size_t row = i / kSize;
        const float x = static_cast<float>(i % kSize) / kSize;
        const float y = static_cast<float>(row) / kSize;
        const float bed = 5.0F * x + 3.0F * y + 0.62F * warp[i];
        const float swell = std::clamp(0.55F + 0.4F * crackle[i], 0.05F, 1.2F);
        const float veins = swell * (0.7F * vein(bed, 0.016F) + 0.25F * vein(bed, 0.11F)) +
                            std::clamp(0.25F + 0.22F * cloud[i], 0.0F, 0.7F) *
                                vein(2.0F * x - 4.0F * y + 0.5F * crackle[i], 0.016F);
        pixels.bytes[4 * i] = toByte(veins);
        pixels.bytes[4 * i + 1] = toByte(0.5F + 0.16F * cloud[i]);
        pixels.bytes[4 * i + 2] = toByte(0.5F + 0.16F * grain[i]);
        pixels.bytes[4 * i + 3] = toByte(0.5F + 0.16F * chips[i]);
    }
    return pixels;
}

}  // namespace wc::render
