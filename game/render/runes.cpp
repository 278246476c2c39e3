#include "render/runes.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace wc::render {
namespace {

using Type = scene::Mark::Type;

float segment(glm::vec2 point, glm::vec2 from, glm::vec2 to) {
    const glm::vec2 along = to - from;
    const float share = glm::dot(point - from, along) / glm::dot(along, along);
    return glm::distance(point, from + along * std::clamp(share, 0.0F, 1.0F));
}

float ring(glm::vec2 point, float radius) { return std::abs(glm::length(point) - radius); }

/// A stroke that narrows to nothing at `tip`.
float thorn(glm::vec2 point, glm::vec2 root, glm::vec2 tip, float width) {
    const glm::vec2 along = tip - root;
    const float share =
        std::clamp(glm::dot(point - root, along) / glm::dot(along, along), 0.0F, 1.0F);
    return glm::distance(point, root + along * share) - width * (1.0F - share);
}

}  // namespace

RuneLook runeLook(Type type) {
    switch (type) {
        case Type::Hover:
            return {{0.75F, 0.85F, 1.0F}, 0.05F, 0.0F};
        case Type::Chosen:
            return {{1.6F, 0.85F, 0.14F}, 0.3F, 0.12F};
        case Type::Move:
            return {{0.08F, 1.0F, 1.7F}, 0.0F, 0.12F};
        case Type::Capture:
            return {{2.2F, 0.26F, 0.04F}, 0.26F, 0.18F};
        case Type::LastFrom:
            return {{0.8F, 0.46F, 0.1F}, 0.14F, 0.0F};
        case Type::LastTo:
            return {{0.9F, 0.52F, 0.1F}, 0.22F, 0.0F};
        case Type::Check:
            return {{2.6F, 0.05F, 0.08F}, 0.55F, 0.3F};
        case Type::Hint:
            return {{0.2F, 1.7F, 0.4F}, 0.24F, 0.25F};
        case Type::Reach:
            return {{0.14F, 0.5F, 0.85F}, 0.0F, 0.0F};
        case Type::Threat:
            return {{1.0F, 0.2F, 0.3F}, 0.0F, 0.0F};
        case Type::Foretold:
            return {{1.5F, 0.35F, 2.6F}, 0.42F, 0.3F};
        case Type::Frozen:
            return {{0.5F, 1.3F, 2.2F}, 0.35F, 0.0F};
        case Type::Shielded:
            return {{2.0F, 1.5F, 0.4F}, 0.15F, 0.0F};
        case Type::Closed:
            return {{0.15F, 1.1F, 0.15F}, 0.5F, 0.0F};
        case Type::Changed:
            return {{1.6F, 0.4F, 1.3F}, 0.0F, 0.0F};
        case Type::Cursor:
            return {{2.4F, 2.4F, 2.4F}, 0.3F, 0.0F};
    }
    return {};
}

float runeDistance(Type type, glm::vec2 point) {
    // Every rune has the square's symmetry, so one eighth describes it: 0 <= y <= x.
    const glm::vec2 folded = glm::abs(point);
    const glm::vec2 p(std::max(folded.x, folded.y), std::min(folded.x, folded.y));
    switch (type) {
        case Type::Hover:  // Corner brackets.
            return segment(p, {0.455F, 0.27F}, {0.455F, 0.455F}) - 0.012F;
        case Type::Chosen:  // A ring, with a bead in each corner.
            return std::min({ring(p, 0.465F) - 0.016F, ring(p - glm::vec2(0.4F), 0.05F) - 0.011F,
                             glm::distance(p, glm::vec2(0.4F)) - 0.016F});
        case Type::Move:  // A star of four points in a broken ring.
            return std::min(thorn(p, {0.0F, 0.0F}, {0.25F, 0.0F}, 0.052F),
                            std::max(ring(p, 0.17F) - 0.012F, 0.055F - p.y));
        case Type::Capture:  // Four blades that point inwards, on a broken ring.
            return std::min(thorn(p, glm::vec2(0.43F), glm::vec2(0.24F), 0.058F),
                            std::max(ring(p, 0.468F) - 0.016F, p.y - 0.2F));
        case Type::LastFrom:  // An empty ring, where the plinth stood.
            return ring(p, 0.3F) - 0.009F;
        case Type::LastTo:  // A frame.
            return std::abs(p.x - 0.462F) - 0.01F;
        case Type::Check:  // A ring of thorns.
            return std::min({ring(p, 0.45F) - 0.018F,
                             thorn(p, glm::vec2(0.33F), glm::vec2(0.52F), 0.05F),
                             thorn(p, {0.415F, 0.172F}, {0.54F, 0.224F}, 0.04F),
                             thorn(p, {0.45F, 0.0F}, {0.55F, 0.0F}, 0.035F)});
        case Type::Hint:  // A string of beads.
            return std::min({glm::distance(p, {0.45F, 0.0F}), glm::distance(p, {0.42F, 0.17F}),
                             glm::distance(p, glm::vec2(0.325F))}) -
                   0.04F;
        case Type::Reach:  // A small lozenge.
            return segment(p, {0.1F, 0.0F}, {0.0F, 0.1F}) - 0.012F;
        case Type::Threat:  // A slash across each corner.
            return segment(p, {0.46F, 0.3F}, {0.3F, 0.46F}) - 0.015F;
        case Type::Foretold:  // A star of eight points: a frame, and the same turned.
            return std::min(std::abs(p.x - 0.39F), std::abs((p.x + p.y) * 0.707F - 0.39F)) - 0.014F;
        case Type::Frozen:  // A snowflake's barbed arms.
            return std::min(segment(p, glm::vec2(0.28F), glm::vec2(0.48F)),
                            segment(p, glm::vec2(0.37F), {0.48F, 0.34F})) -
                   0.014F;
        case Type::Shielded:  // An octagon, doubled.
            return std::abs(std::abs(std::max(p.x, (p.x + p.y) * 0.707F) - 0.46F) - 0.022F) -
                   0.008F;
        case Type::Closed:  // A cross in a frame.
            return std::min(segment(p, glm::vec2(0.0F), glm::vec2(0.44F)), std::abs(p.x - 0.44F)) -
                   0.02F;
        case Type::Changed:  // Two bubbles in each corner.
            return ring(p - glm::vec2(0.44F, 0.34F), 0.042F) - 0.009F;
        case Type::Cursor:  // Heavy brackets.
            return segment(p, {0.47F, 0.16F}, {0.47F, 0.47F}) - 0.04F;
    }
    return 1.0F;
}

}  // namespace wc::render
