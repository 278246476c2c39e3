#include "scene/year/pageant.hpp"

#include "scene/motion.hpp"

namespace wc::scene {
namespace {

using Type = year::Happening::Type;

constexpr float kCrySeconds = 1.5F;

}  // namespace

Pageant::Pageant(year::ContentPtr content, TablePtr table, DiceThrower thrower, std::uint64_t seed)
    : content_(std::move(content)),
      thrower_(std::move(thrower)),
      random_(seed),
      effects_(random_.stream(1)),
      miniatures_(*content_),
      scenery_(std::make_shared<std::vector<PropView>>(sceneryOf(*content_))),
      table_(std::move(table)) {
    miniatures_.settle(*table_);
}

void Pageant::perform(const year::Happening& happening) {
    after_ = happening.after;
    age_ = landsAt_ = 0.0F;
    card_ = year::kNone;
    star_ = nullptr;
    flask_.reset();
    const Type type = happening.type;
    seconds_ = type >= Type::Struck       ? actAtTheEnd(happening)
               : type >= Type::MatchBegan ? actInMatch(happening)
               : type >= Type::FightBegan ? actInFight(happening)
               : type >= Type::Drew       ? actWithCards(happening)
                                          : actOnBoard(happening);
    if (landsAt_ == 0.0F) table_ = after_;
}

void Pageant::step() {
    if (busy()) {
        age_ += kStep;
        for (const Cue& cue : cues_) {
            if (cue.time <= age_) cue.run();
        }
        std::erase_if(cues_, [&](const Cue& cue) { return cue.time <= age_; });
        if (age_ >= landsAt_) table_ = after_;
        if (age_ >= std::max(seconds_, landsAt_) && cues_.empty()) after_ = nullptr;
    }
    miniatures_.step(*table_);
    effects_.step(kStep);
    for (Dice& dice : dice_) dice.step = std::min(dice.step + 1, dice.path.steps.size());
    for (Cry& each : cries_) each.age += kStep / kCrySeconds;
    std::erase_if(cries_, [](const Cry& each) { return each.age >= 1.0F; });
}

void Pageant::skip() {
    if (busy()) table_ = std::exchange(after_, nullptr);
    cues_.clear();
    cries_.clear();
    effects_.clear();
    for (Dice& dice : dice_) dice.step = dice.path.steps.size();
    // Twice, since what is carried follows its carrier.
    miniatures_.settle(*table_);
    miniatures_.settle(*table_);
}

std::optional<CloseUp> Pageant::closeUp() const {
    if (!busy() || star_ == nullptr) return std::nullopt;
    // On the dais, the other fighter stays in the picture.
    const glm::vec3 at =
        arena() == Arena::Dais ? glm::mix(kDais, star_->now.at, 0.2F) : star_->now.at;
    return CloseUp{at + kUp * 0.85F, starReach_};
}

void Pageant::follow(const Miniature& star, float reach) {
    star_ = &star;
    starReach_ = reach;
}

void Pageant::draw(float share, Frame& frame) const {
    frame.scenery = scenery_;
    miniatures_.draw(*table_, share, frame);
    for (const Dice& dice : dice_) {
        if (dice.arena != arena()) continue;
        const std::size_t last = dice.path.steps.size() - 1;
        const std::vector<Transform>& from =
            dice.path.steps[std::max<std::size_t>(dice.step, 1) - 1];
        const std::vector<Transform>& to = dice.path.steps[std::min(dice.step, last)];
        for (std::size_t die = 0; die < to.size(); ++die) {
            const bool missed = dice.step > last && dice.faces[die] < dice.hitsOn;
            frame.props.push_back({"die", trayOf(dice.arena) * mix(from[die], to[die], share),
                                   glm::vec3(missed ? 0.2F : 1.0F)});
        }
    }
    const auto step = static_cast<std::size_t>(age_ / kStep);
    if (busy() && flask_ && step < flask_->points.size()) {
        const Transform tumbling{flask_->points[step], rotationBy({0.0F, 0.0F, -18.0F * age_}),
                                 0.5F};
        frame.props.push_back({.name = "thing:round_flask",
                               .place = tumbling * Transform{kUp * -0.25F},
                               .dye = 0.4F * flask_->colour});
    }
    effects_.draw((1.0F - share) * kStep, frame);
}

void Pageant::sound(float time, Sound sound, float strength, float weight) {
    at(time, [=, this] { sounds_.push_back({sound, {}, strength, weight}); });
}

void Pageant::burst(float time, cue::Burst::Type type, const Miniature& on, glm::vec3 colour,
                    float size) {
    at(time, [=, this, &on] {
        effects_.start(cue::Burst{type, on.chest(), size, {}, colour * 5.0F});
    });
}

void Pageant::bolt(float time, const Miniature& from, const Miniature& to, glm::vec3 colour,
                   bool forked) {
    at(time, [=, this, &from, &to] {
        effects_.start(
            cue::Discharge{from.wandTip(), to.chest(), 0.45F, 0.11F, forked, colour * 5.0F});
        effects_.start(
            cue::Glare{{to.chest() + glm::vec3(0.0F, 0.3F, 0.5F), colour * 5.0F, 3.5F}, 0.35F});
    });
    sound(time, Sound::Hex, 0.8F, forked ? 0.9F : 0.3F);
}

void Pageant::breathe(const Miniature& from, const Miniature& to, glm::vec3 colour) {
    constexpr int kPuffs = 10;
    for (int puff = 0; puff < kPuffs; ++puff) {
        at(0.55F * kCasting + 0.035F * puff, [=, this, &from, &to] {
            const glm::vec3 mouth = from.place(1.0F).apply({0.0F, 0.95F, 0.55F});
            effects_.start(cue::Burst{cue::Burst::Type::Motes, mouth, 0.5F,
                                      9.0F * (to.chest() - mouth), colour * 6.0F});
            effects_.start(cue::Discharge{mouth, to.chest() + 0.3F * scatter(random_), 0.12F, 0.16F,
                                          false, colour * 2.0F});
        });
    }
    at(kCasting, [=, this, &to] {
        effects_.start(cue::Glare{{to.chest() + kUp, colour * 8.0F, 4.0F}, 0.5F});
    });
    sound(0.4F * kCasting, Sound::Flames);
}

void Pageant::lob(const Miniature& from, const Miniature& to, glm::vec3 colour) {
    cue::Streak flask{{}, 0.12F, 0.03F, colour * 3.0F};
    for (int step = 0; step <= static_cast<int>(kCasting / kStep); ++step) {
        const float share = step * kStep / kCasting;
        flask.points.push_back(glm::mix(from.wandTip(), to.chest(), share) +
                               kUp * (0.55F * arc(share)));
    }
    effects_.start(flask_.emplace(std::move(flask)));
    sound(kCasting, Sound::Flask);
}

void Pageant::cry(float time, const Miniature& over, const std::string& text, glm::vec3 colour) {
    at(time, [=, this, &over] { cries_.push_back({over.chest(), text, colour}); });
}

void Pageant::celebrate(const Miniature& over, glm::vec3 colour, int rockets) {
    for (int rocket = 0; rocket < rockets; ++rocket) {
        const glm::vec3 offset = scatter(random_) * 1.3F + kUp * 1.4F;
        const glm::vec3 light = 6.0F * (rocket % 2 == 0 ? colour : glm::vec3(1.0F, 0.7F, 0.25F));
        at(0.2F * rocket, [=, this, &over] {
            for (const auto type : {cue::Burst::Type::Sparks, cue::Burst::Type::Motes})
                effects_.start(cue::Burst{type, over.chest() + offset, 1.0F, {}, light});
        });
    }
}

}  // namespace wc::scene
