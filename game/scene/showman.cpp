#include "scene/showman.hpp"

#include "scene/motion.hpp"

namespace wc::scene {
namespace {

constexpr float kEntranceSeconds = 0.3F;
constexpr float kClipFade = 0.15F;

/// It eases in and out over `seconds`.
float presenceOf(const Act& act, float time, float seconds) {
    return ease(std::min(shareOf(time, act.begins(), act.begins() + seconds),
                         shareOf(-time, -act.ends(), seconds - act.ends())));
}

Pose poseAt(const Act& act, const Model& model, float time) {
    Pose pose = poseOf(model, "rest", 0.0F);
    for (const auto& [from, clip] : act.clips) {
        if (from > time) break;
        const Pose next = poseOf(model, clip, time - from);
        pose = from > act.begins() ? mix(pose, next, shareOf(time, from, from + kClipFade)) : next;
    }
    return pose;
}

StatueView figureAt(const Act& act, const ModelPtr& model, const Transform& place, float time) {
    const glm::vec3 way = act.placeAt(time + 0.2F) - act.placeAt(time - 0.2F);
    const Transform own{act.placeAt(time),
                        glm::angleAxis(act.heading.value_or(headingOf(way)), kUp),
                        act.amount * presenceOf(act, time, kEntranceSeconds)};
    return {.model = model,
            .place = place * own,
            .skin = skinTransforms(*model, poseAt(act, *model, time)),
            .tint = {act.colour, 1.0F},
            .spectral = act.spectral};
}

}  // namespace

ModelPtr figureNamed(const Models& models, const std::string& name) {
    const std::string file = std::string(kFigurePrefix) + name;
    ModelPtr figure = models(file);
    return figure->name == file ? figure : models(name);
}

Pose poseOf(const Model& model, std::string_view clip, float time) {
    auto found = model.clips.find(clip);
    if (found == model.clips.end()) found = model.clips.find("rest");
    if (found == model.clips.end()) return bindPose(model);
    return sample(found->second, std::fmod(time, std::max(found->second.duration, kStep)));
}

float clearOfBoard(const Board& board, const glm::vec3& eye, const glm::vec3& centre,
                   float radius) {
    constexpr float kTallest = 1.8F;
    constexpr float kMargin = 0.4F;
    const glm::vec3 reach(board.files / 2.0F, kTallest / 2, board.ranks / 2.0F);
    // Along the line of sight, from the ball to where the line has left the board behind.
    const glm::vec3 way = unitOr(centre - eye, -kUp);
    float gap = kNever;
    const int steps = static_cast<int>(4.0F * (glm::length(centre) + glm::length(reach)));
    for (int step = 0; step <= steps; ++step) {
        const glm::vec3 point = centre + way * (0.25F * static_cast<float>(step)) - kUp * reach.y;
        gap = std::min(gap, glm::length(glm::max(glm::abs(point) - reach, 0.0F)));
    }
    return ease(shareOf(gap, radius, radius + kMargin));
}

void Showman::engage(const Act& act, const Transform& place, Running& running) const {
    const auto at = [&](float time) { return place.apply(act.placeAt(time)); };
    const auto add = [&](float time, Effect effect) {
        running.cues.push_back({time, std::move(effect)});
    };
    const float begins = act.begins();
    const float seconds = std::max(act.ends() - begins, kStep);
    switch (act.type) {
        case Act::Type::Figure:
            return running.lasting.push_back({&act, place, figureNamed(models_, act.figure)});
        case Act::Type::Gloom:
            return running.lasting.push_back({&act, place, nullptr});
        case Act::Type::Burst:
            for (int count = 0; count <= static_cast<int>(seconds / act.every); ++count) {
                const float time = begins + static_cast<float>(count) * act.every;
                add(time, cue::Burst{act.burst, at(time), act.amount, kUp * 0.3F, act.colour});
            }
            return;
        case Act::Type::Ribbon: {
            cue::Streak streak{{}, act.tail, act.amount, act.colour};
            for (int step = 0; step <= static_cast<int>(std::ceil(seconds / kStep)); ++step)
                streak.points.push_back(at(begins + static_cast<float>(step) * kStep));
            return add(begins, std::move(streak));
        }
        case Act::Type::Bolt:
            return add(begins, cue::Discharge{at(begins), at(act.ends()), seconds, act.amount, true,
                                              act.colour});
        case Act::Type::Glare:
            return add(begins, cue::Glare{{at(begins), act.colour, act.amount}, seconds});
        case Act::Type::Shake:
            return add(begins, cue::Shake{act.amount});
    }
}

void Showman::start(const ShowPtr& show, Billing billing, const Transform& middle,
                    const std::vector<Transform>& marks) {
    constexpr std::size_t kMostMarks = 24;
    Running running{show, billing};
    for (const Act& act : show->acts) engage(act, middle, running);
    for (std::size_t mark = 0; mark < std::min(marks.size(), kMostMarks); ++mark) {
        for (const Act& act : show->each) engage(act, marks[mark], running);
    }
    if (show->tune) {
        const bool near = billing == Billing::Card || show->acts.empty();
        const Act* source = near ? nullptr : &show->acts.front();
        const glm::vec3 place =
            near ? kUp : middle.apply(source->placeAt((source->begins() + source->ends()) / 2));
        running.cues.push_back({0.0F, SoundCue{.position = place, .tune = show->tune}});
    }
    std::ranges::stable_sort(running.cues, std::greater{}, &Cue::time);
    running_.push_back(std::move(running));
}

std::vector<Effect> Showman::step(float seconds) {
    std::vector<Effect> due;
    for (Running& running : running_) {
        running.age += seconds;
        for (; !running.cues.empty() && running.cues.back().time <= running.age;
             running.cues.pop_back())
            due.push_back(std::move(running.cues.back().effect));
    }
    std::erase_if(running_, [](const Running& running) {
        return running.cues.empty() && running.age > running.show->seconds();
    });
    return due;
}

void Showman::stop(Billing billing) {
    std::erase_if(running_, [&](const Running& running) { return running.billing == billing; });
}

void Showman::draw(const Board& board, float lag, Frame& frame) const {
    for (const Running& running : running_) {
        const float time = running.age - lag;
        for (const Part& part : running.lasting) {
            const Act& act = *part.act;
            if (time <= act.begins() || time >= act.ends()) continue;
            if (!part.model) {
                frame.gloom = std::max(frame.gloom, act.amount * presenceOf(act, time, 0.6F));
                continue;
            }
            StatueView figure = figureAt(act, part.model, part.place, time);
            if (running.billing == Billing::Atmosphere) {
                const float half = part.model->height / 2;
                figure.place.scale *=
                    clearOfBoard(board, frame.camera.head.position, figure.place.apply(kUp * half),
                                 std::max(half, part.model->radius) * act.amount);
            }
            if (figure.place.scale > 0.01F) frame.statues.push_back(std::move(figure));
        }
    }
}

}  // namespace wc::scene
