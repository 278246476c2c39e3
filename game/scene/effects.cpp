#include "scene/effects.hpp"

#include "scene/motion.hpp"

namespace wc::scene {
namespace {

using Burst = cue::Burst::Type;

constexpr std::size_t kMostMotes = 900;

glm::vec3 colourOfStone(Side side) {
    return side == Side::White ? glm::vec3(0.66F, 0.6F, 0.5F) : glm::vec3(0.36F, 0.38F, 0.42F);
}

int countFor(float size, float each) { return std::max(1, static_cast<int>(size * each)); }

float secondsOf(const std::vector<glm::vec3>& points) {
    return static_cast<float>(points.size() - 1) * kStep;
}

glm::vec3 pointAt(const std::vector<glm::vec3>& points, float time) {
    const float place = std::clamp(time / kStep, 0.0F, static_cast<float>(points.size() - 1));
    const auto before = static_cast<std::size_t>(place);
    const std::size_t after = std::min(before + 1, points.size() - 1);
    return glm::mix(points[before], points[after], place - static_cast<float>(before));
}

void drawStreak(const cue::Streak& streak, float age, Frame& frame) {
    const float head = std::min(age, secondsOf(streak.points));
    const float tail = std::max(age - streak.tail, 0.0F);
    if (head <= tail) return;
    const float left = 1.0F - shareOf(age - head, 0.0F, streak.tail);
    Beam beam{{}, streak.width, {streak.colour, left}};
    const int points = std::clamp(static_cast<int>((head - tail) / kStep), 12, 64);
    for (int i = 0; i < points; ++i) {
        beam.points.push_back(pointAt(streak.points, std::lerp(tail, head, i / (points - 1.0F))));
    }
    frame.beams.push_back(std::move(beam));
}

void drawMissile(const cue::Missile& missile, float age, Frame& frame) {
    const std::vector<Shard>& shards = missile.model->shards;
    if (shards.empty()) return;
    Transform place;
    auto thrown =
        std::ranges::find(shards, findBone(*missile.model, "missile").value_or(-1), &Shard::bone);
    if (thrown != shards.end()) {
        const glm::vec3 way =
            pointAt(missile.points, age + kStep) - pointAt(missile.points, age - 2 * kStep);
        place.rotation = glm::quat(glm::vec3(0, 0, 1), unitOr(way, {0, 0, 1}));
    } else {
        constexpr float kVolume = 0.007F;
        // The topmost shard is the likeliest to be a merlon.
        thrown = std::ranges::max_element(shards, {}, [](const Shard& s) { return s.centre.y; });
        place.rotation = rotationBy(glm::vec3(9.0F, 2.0F, 5.0F) * age);
        place.scale = std::cbrt(kVolume / std::max(thrown->volume, kVolume / 8));
    }
    place.position = pointAt(missile.points, age) - place.apply(thrown->centre);
    RubbleView view{missile.model, missile.side, std::vector(shards.size(), Transform{.scale = 0})};
    view.shards[thrown - shards.begin()] = place;
    frame.rubble.push_back(std::move(view));
}

}  // namespace

void Effects::start(const cue::Burst& burst) {
    if (motes_.size() > kMostMotes) return;
    switch (burst.type) {
        case Burst::Puff:
        case Burst::Ring:
        case Burst::Cloud:
            return addDust(burst);
        case Burst::Chips:
            return addChips(burst);
        case Burst::Sparks:
            return addSparks(burst);
        case Burst::Motes:
        case Burst::Gather:
            return addMagic(burst);
    }
}

void Effects::addDust(const cue::Burst& burst) {
    const glm::vec3 colour =
        glm::mix(colourOfStone(burst.stone), glm::vec3(0.55F, 0.52F, 0.47F), 0.4F);
    const int count = burst.type == Burst::Puff ? 2 : 7 + countFor(burst.size, 8);
    for (int i = 0; i < count; ++i) {
        const glm::vec3 out = ahead((i + random_.unit()) * 2.0F * kPi / count);
        const float vary = random_.between(0.7F, 1.3F);
        Mote mote{{Particle::Type::Dust, burst.position}};
        Particle& dust = mote.particle;
        dust.angle = random_.between(0.0F, 2.0F * kPi);
        mote.spin = random_.between(-1.2F, 1.2F);
        float opacity = 0.3F;
        if (burst.type == Burst::Puff) {
            dust.position += out * 0.05F + kUp * 0.05F;
            dust.velocity = (out * 0.45F + burst.direction * 0.5F + kUp * 0.2F) * burst.size * vary;
            dust.radius = 0.07F * burst.size;
            mote.growth = 0.17F * burst.size;
            mote.life = 0.7F * vary;
            mote.drag = 3.0F;
        } else if (burst.type == Burst::Ring) {
            dust.position += out * 0.34F + kUp * (0.05F + 0.05F * burst.size);
            dust.velocity = (out * 1.7F * vary + kUp * 0.12F) * burst.size;
            dust.radius = 0.06F + 0.1F * burst.size;
            mote.growth = 0.18F;
            mote.life = (0.45F + 0.95F * burst.size) * vary;
            mote.drag = 2.6F;
        } else {
            const glm::vec3 offset = scatter(random_);
            dust.position += offset * glm::vec3(0.25F, 0.45F * burst.size, 0.25F);
            dust.velocity = offset * 1.7F + burst.direction * random_.between(0.1F, 1.6F);
            dust.radius = 0.14F * vary;
            mote.growth = 0.22F;
            mote.life = 1.6F * vary;
            mote.drag = 2.2F;
            mote.gravity = 0.25F;
            opacity = 0.36F;
        }
        dust.colour = {colour * random_.between(0.85F, 1.1F), opacity};
        motes_.push_back(mote);
    }
}

void Effects::addChips(const cue::Burst& burst) {
    for (int i = countFor(burst.size, 80); i > 0; --i) {
        const glm::vec3 out = scatter(random_);
        const float fineness = random_.unit();
        const glm::vec3 velocity =
            (out * 3.2F + burst.direction * 2.2F + kUp) * std::sqrt(burst.size);
        const Particle chip{Particle::Type::Chip,
                            burst.position + out * 0.2F,
                            velocity,
                            0.006F + 0.02F * fineness * fineness * fineness,
                            random_.between(0.0F, 2.0F * kPi),
                            {colourOfStone(burst.stone) * random_.between(0.6F, 1.1F), 1.0F}};
        motes_.push_back({chip, random_.between(1.0F, 2.2F), 0.3F, kGravity, 0.0F,
                          random_.between(-14.0F, 14.0F)});
    }
}

void Effects::addSparks(const cue::Burst& burst) {
    for (int i = countFor(burst.size, 44); i > 0; --i) {
        const Particle spark{Particle::Type::Spark,
                             burst.position,
                             scatter(random_) * (1.5F + 3.0F * burst.size) + burst.direction * 2.5F,
                             random_.between(0.004F, 0.009F),
                             0.0F,
                             {burst.colour, 1.0F}};
        motes_.push_back({spark, random_.between(0.2F, 0.6F), 1.5F, kGravity * 0.7F});
    }
}

void Effects::addMagic(const cue::Burst& burst) {
    const bool gathers = burst.type == Burst::Gather;
    for (int i = gathers ? 8 : countFor(burst.size, 40); i > 0; --i) {
        const glm::vec3 out = scatter(random_);
        Mote mote{{Particle::Type::Magic,
                   burst.position,
                   {},
                   random_.between(0.01F, 0.028F),
                   0.0F,
                   {burst.colour, 1.0F}}};
        if (gathers) {
            mote.life = random_.between(0.18F, 0.3F);
            mote.particle.position += unitOr(out, kUp) * 0.45F * burst.size;
            mote.particle.velocity = (burst.position - mote.particle.position) / mote.life;
        } else {
            mote.life = random_.between(0.5F, 1.4F);
            mote.particle.position += out * 0.3F * burst.size;
            mote.particle.velocity = (out * 2.0F + burst.direction) * burst.size;
            mote.drag = 2.5F;
            mote.gravity = -0.9F;
        }
        motes_.push_back(mote);
    }
}

void Effects::step(float seconds) {
    for (Mote& mote : motes_) {
        Particle& particle = mote.particle;
        mote.age += seconds;
        particle.velocity *= std::max(1.0F - mote.drag * seconds, 0.0F);
        particle.velocity.y -= mote.gravity * seconds;
        particle.position += particle.velocity * seconds;
        particle.radius += mote.growth * seconds;
        particle.angle += mote.spin * seconds;
        const bool dust = particle.type == Particle::Type::Dust;
        const float lowest = particle.radius * (dust ? 0.4F : 0.8F);
        if (particle.position.y >= lowest) continue;
        particle.position.y = lowest;
        if (dust) continue;
        particle.velocity *= glm::vec3(0.55F, -0.35F, 0.55F);
        mote.spin *= 0.5F;
    }
    std::erase_if(motes_, [](const Mote& mote) { return mote.age >= mote.life; });

    const auto age = [seconds](auto& running, auto lifeOf) {
        for (auto& each : running) each.age += seconds;
        std::erase_if(running, [&](const auto& each) { return each.age > lifeOf(each.what); });
    };
    age(streaks_, [](const cue::Streak& streak) { return secondsOf(streak.points) + streak.tail; });
    age(missiles_, [](const cue::Missile& missile) { return secondsOf(missile.points) + kStep; });
    flashes_.step(seconds);
}

void Effects::clear() {
    motes_.clear();
    streaks_.clear();
    missiles_.clear();
    flashes_.clear();
}

bool Effects::idle() const {
    return motes_.empty() && streaks_.empty() && missiles_.empty() && flashes_.idle();
}

void Effects::draw(float lag, Frame& frame) const {
    frame.particles.reserve(motes_.size());
    for (const Mote& mote : motes_) {
        Particle particle = mote.particle;
        const float spent = mote.age / mote.life;
        particle.position -= particle.velocity * std::min(lag, mote.age);
        if (particle.type == Particle::Type::Dust) {
            particle.colour.a *= shareOf(spent, 0.0F, 0.14F) * (1.0F - ease(spent));
        } else if (particle.type == Particle::Type::Chip) {
            particle.radius *= 1.0F - shareOf(spent, 0.8F, 1.0F);
        } else {
            particle.colour.a *= 1.0F - spent * spent;
        }
        frame.particles.push_back(particle);
    }
    const auto ageOf = [lag](const auto& each) { return std::max(each.age - lag, 0.0F); };
    for (const auto& each : streaks_) drawStreak(each.what, ageOf(each), frame);
    for (const auto& each : missiles_) drawMissile(each.what, ageOf(each), frame);
    flashes_.draw(lag, frame);
}

}  // namespace wc::scene
