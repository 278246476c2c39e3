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
            cue::Discharge{from.wandTip(), to.chest(), 0.35F, 0.05F, forked, colour * 5.0F});
        effects_.start(
            cue::Glare{{to.chest() + glm::vec3(0.0F, 0.3F, 0.5F), colour * 5.0F, 3.5F}, 0.35F});
    });
    sound(time, forked ? Sound::Lightning : Sound::Bolt, 0.6F);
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
