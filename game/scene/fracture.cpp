#include "scene/fracture.hpp"

#include <numeric>

#include "scene/motion.hpp"

namespace wc::scene {
namespace {

float falloff(float distance, float focus) {
    return std::exp(-distance * distance / (focus * focus));
}

/// The two sides of a cut go their own ways, each nearly in one piece at first.
void part(Fragment& fragment, const glm::vec3& offset, const Wound& wound, const BlowStyle& style) {
    glm::vec3 normal = unitOr(glm::cross(wound.sweep, wound.forward), kUp);
    if (normal.y < 0.0F) normal = -normal;
    const float side = glm::dot(offset, normal) >= 0.0F ? 1.0F : -1.0F;
    const float near = falloff(glm::length(offset), style.focus);
    const bool upright = normal.y < 0.5F;
    if (upright) {
        // Cleft from above: the halves fall open about the feet.
        const float height = std::min(wound.point.y + offset.y, 1.1F);
        const glm::vec3 way = normal * side + wound.forward * (0.55F + 0.35F * side);
        fragment.velocity = (way * style.push + kUp * style.lift) * height;
        fragment.spin = glm::cross(kUp, way) * style.push;
    } else if (side > 0.0F) {
        const glm::vec3 way = unitOr(flat(wound.sweep) + wound.forward * 1.5F, wound.forward);
        fragment.spin = glm::cross(kUp, way) * 3.0F;
        fragment.velocity = way * style.push + kUp * style.lift + glm::cross(fragment.spin, offset);
    } else {
        fragment.velocity = unitOr(flat(offset + wound.forward * 0.3F), wound.forward) * 0.5F;
        fragment.delay = style.crumble * (1.0F - near * near);
        return;
    }
    fragment.velocity += unitOr(offset, kUp) * (style.burst * near);
}

void blast(Fragment& fragment, const glm::vec3& offset, const Wound& wound,
           const BlowStyle& style) {
    // What pierces carries its force right through the body.
    const bool drills = wound.blow == Blow::Bolt || wound.blow == Blow::Thrust;
    const glm::vec3 line = drills ? wound.sweep : wound.forward;
    const glm::vec3 aside = drills ? offset - line * glm::dot(offset, line) : offset;
    const float near = falloff(glm::length(aside), style.focus);
    if (near < 0.4F && offset.y < 0.0F && style.crumble > 0.1F) {
        fragment.velocity = unitOr(flat(offset), line) * 0.4F + flat(line) * 0.3F;
        fragment.delay = style.crumble * (1.0F - near);
        return;
    }
    const glm::vec3 out = unitOr(offset - wound.forward * 0.15F, kUp);
    const float force = 0.4F + 0.6F * near;
    fragment.velocity =
        line * (style.push * (0.15F + 0.85F * near)) +
        (out * glm::vec3(1.0F, 0.5F, 1.0F) * style.burst + kUp * style.lift) * force;
}

/// The top of a heap, as a grid of heights round its middle.
class Mound {
public:
    float heightAt(const glm::vec3& point) const { return heights_[cell(point.z)][cell(point.x)]; }

    void raise(const glm::vec3& centre, float radius, float height) {
        for (int row = cell(centre.z - radius); row <= cell(centre.z + radius); ++row) {
            for (int column = cell(centre.x - radius); column <= cell(centre.x + radius);
                 ++column) {
                heights_[row][column] = std::max(heights_[row][column], height);
            }
        }
    }

private:
    static constexpr int kCells = 32;
    static int cell(float along) {
        return std::clamp(static_cast<int>(std::floor(along / 0.04F)) + kCells / 2, 0, kCells - 1);
    }
    std::array<std::array<float, kCells>, kCells> heights_{};
};

/// Drops a shard on the mound in several ways, and keeps the one that lies lowest and most within.
Transform pile(const Shard& shard, Mound& mound, std::optional<float> facing, Random& random) {
    constexpr int kTries = 14;
    constexpr float kRadius = 0.34F;
    Transform best;
    float least = kNever;
    for (int i = 0; i < kTries; ++i) {
        const glm::quat rotation =
            facing ? rotationBy(scatter(random) * 0.45F) * glm::angleAxis(*facing, kUp)
                   : rotationBy(scatter(random) * kPi);
        glm::vec3 centre = flat(scatter(random)) * (facing ? 0.08F : kRadius);
        float reach = 0.0F;
        for (const glm::vec3& corner : shard.hull) {
            const glm::vec3 point = flat(centre) + rotation * (corner - shard.centre);
            centre.y = std::max(centre.y, mound.heightAt(point) - point.y);
            reach = std::max(reach, glm::length(flat(point)));
        }
        const float cost = centre.y + 0.25F * reach + 4.0F * std::max(reach - 0.45F, 0.0F);
        if (cost < least) {
            least = cost;
            best = {centre - rotation * shard.centre, rotation};
        }
    }
    // Less than its true top, since the shards that come later settle into the gaps.
    const glm::vec3 centre = best.apply(shard.centre);
    mound.raise(centre, 0.42F * std::cbrt(shard.volume), centre.y * 0.9F);
    return best;
}

glm::vec3 heapPlace(const Board& board, Side side, int count) {
    constexpr float kSpacing = 0.88F;
    // An odd number, which leaves the corners to the hall's fires.
    const int rows = std::max(0, static_cast<int>((board.ranks - 1) / kSpacing) - 1) | 1;
    const int row = count % rows;
    const int column = count / rows;
    // From the middle outwards. Once the columns are full, the gaps are filled.
    constexpr int kColumns = 3;
    const bool staggered = (column % kColumns + column / kColumns) % 2 == 1;
    const float along = (row % 2 == 0 ? -row / 2 : (row + 1) / 2) - (staggered ? 0.5F : 0.0F);
    const float out = board.files * 0.5F + kBorderWidth + 0.5F + 0.76F * (column % kColumns);
    return glm::vec3(out, 0.0F, -along * kSpacing) * (side == Side::White ? -1.0F : 1.0F);
}

}  // namespace

std::vector<Transform> wholeShards(const Figure& figure, const Stance& stance) {
    const std::vector<Transform> skin = figure.skin(stance.pose);
    std::vector<Transform> places;
    for (const Shard& shard : figure.model->shards) {
        Transform place = skin.empty() ? stance.place() : stance.place() * skin[shard.bone];
        const bool sunk = !figure.isBody(shard) && place.apply(shard.centre).y < 0.0F;
        if (sunk || place.scale < 0.01F) place.scale = 0.0F;
        places.push_back(place);
    }
    return places;
}

std::vector<Fragment> fracture(const Figure& figure, const Stance& stance, const Wound& wound,
                               const BlowStyle& style, Random& random) {
    const std::vector<Transform> places = wholeShards(figure, stance);
    std::vector<Fragment> fragments;
    for (std::size_t i = 0; i < places.size(); ++i) {
        Fragment fragment{places[i]};
        const glm::vec3 offset = places[i].apply(figure.model->shards[i].centre) - wound.point;
        (wound.blow == Blow::Cut ? part : blast)(fragment, offset, wound, style);
        const float speed = glm::length(fragment.velocity);
        fragment.velocity += scatter(random) * (0.1F + 0.26F * speed);
        fragment.spin += scatter(random) * (1.0F + speed * (wound.blow == Blow::Cut ? 1.2F : 3.5F));
        fragments.push_back(fragment);
    }
    return fragments;
}

std::vector<Transform> heap(const Board& board, const Figure& figure, Side side, int count) {
    const std::vector<Shard>& shards = figure.model->shards;
    Random random = Random(count).stream(index(side));
    std::vector<std::size_t> order(shards.size());
    std::iota(order.begin(), order.end(), 0);
    // The head goes on top, upright and looking at the board, to show whose heap it is.
    const auto isHead = [&](std::size_t i) { return shards[i].bone == figure.head; };
    std::ranges::stable_sort(
        order, {}, [&](std::size_t i) { return std::pair(isHead(i), -shards[i].volume); });

    const Transform place{heapPlace(board, side, count)};
    std::vector<Transform> result(shards.size(), Transform{place.position, place.rotation, 0.0F});
    Mound mound;
    std::optional<Transform> head;
    for (const std::size_t i : order) {
        if (!figure.isBody(shards[i])) continue;
        if (!isHead(i)) {
            result[i] = place * pile(shards[i], mound, std::nullopt, random);
            continue;
        }
        if (!head) {
            Shard whole;
            whole.centre = shards[i].centre;
            for (const Shard& shard : shards) {
                if (shard.bone != figure.head) continue;
                whole.hull.insert(whole.hull.end(), shard.hull.begin(), shard.hull.end());
            }
            head = pile(whole, mound, headingOf(-place.position), random);
        }
        result[i] = place * *head;
    }
    return result;
}

}  // namespace wc::scene
