#include "scene/castle.hpp"

#include "scene/motion.hpp"
#include "script/deck_loader.hpp"

namespace wc::scene {
namespace {

using Burst = cue::Burst::Type;

constexpr glm::vec3 kOmen{2.6F, 0.9F, 4.0F};

Transform turnedFor(Side side, const glm::vec3& position) {
    return {position, glm::angleAxis(side == Side::White ? 0.0F : kPi, kUp)};
}

SoundCue tuneCue(std::vector<TunePart> parts) {
    return {.position = kUp, .tune = std::make_shared<Tune>(Tune{std::move(parts), -11.0F})};
}

void mark(Draft& draft, const std::vector<Square>& squares, Burst type, float size, float time) {
    for (const Square square : squares) {
        draft.timeline.add(
            time, cue::Burst{type, draft.cast.centre(square) + kUp * 0.2F, size, kUp, kOmen});
    }
}

void foretell(Draft& draft, const happening::Foretold& foretold, Telling telling) {
    using enum TunePart::Voice;
    draft.timeline.add(0.0F, tuneCue({{Celesta, 0.0F, 0.5F, 587.3F},
                                      {Celesta, 0.16F, 0.5F, 830.6F},
                                      {Bell, 0.32F, 0.5F, 440.0F}}));
    if (isActed(telling)) mark(draft, foretold.squares, Burst::Motes, 0.3F, 0.0F);
}

void fizzle(Draft& draft, const happening::Conjured& conjured, Telling telling) {
    using enum TunePart::Voice;
    draft.timeline.add(0.0F, tuneCue({{Tone, 0.0F, 0.6F, 620.0F, 110.0F, 1.5F},
                                      {Grains, 0.1F, 0.6F, 2000.0F, 6000.0F}}));
    if (!isActed(telling)) return;
    mark(draft, conjured.squares, Burst::Sparks, 0.2F, 0.0F);
    mark(draft, conjured.squares, Burst::Puff, 2.0F, 0.4F);
}

}  // namespace

Castle::Castle(const Models& models, Random random)
    : random_(random), showman_(models), glamours_(models), riders_(models) {}

void Castle::furnish(const Variant& variant, const Folders& folders) {
    if (!variant.deck) return;
    for (const CardPtr& card : variant.deck->cards) {
        try {
            if (const auto scene = sceneOf(*card, folders)) scenes_[card->id] = readShow(*scene);
        } catch (const InputError& error) {
            report({error.what()});
        }
    }
}

void Castle::setAtmosphere(bool wanted, const Folders& folders) {
    wantsAtmosphere_ = wanted;
    if (!wanted) return showman_.stop(Showman::Billing::Atmosphere);
    if (!atmosphere_) report(atmosphere_.emplace(folders, random_.stream(1)).takeFaults());
}

void Castle::report(const std::vector<std::string>& faults) {
    for (const std::string& fault : faults) news_.emplace_back(happening::CardFailed{fault});
}

Transform Castle::viewersFrame() const { return turnedFor(viewer_, glm::vec3(0.0F)); }

void Castle::place(const happening::Placed& placed, const Cast& cast) {
    showman_.stop(Showman::Billing::Card);
    showman_.stop(Showman::Billing::Atmosphere);
    glamours_.reset(placed.charms, cast);
    riders_.seat({}, cast);
}

void Castle::conjure(Draft& draft, const happening::Conjured& conjured, Telling telling) {
    const auto known = scenes_.find(conjured.spell->card->id);
    const ShowPtr show = known != scenes_.end() ? known->second : plainShow();
    const float strikes = isActed(telling) ? show->strikes : 0.0F;
    if (isActed(telling)) {
        std::vector<Transform> marks;
        for (const Square square : conjured.squares) {
            const glm::vec3 centre = draft.cast.centre(square);
            marks.push_back(turnedFor(centre.z >= 0.0F ? Side::White : Side::Black, centre));
        }
        showman_.start(show, Showman::Billing::Card, {}, marks);
        // The game waits for the end of the scene.
        draft.timeline.add(std::max(show->seconds(), strikes), cue::Shake{0.0F});
    } else if (show->tune) {
        draft.timeline.add(0.0F, SoundCue{.position = kUp, .tune = show->tune});
    }
    workWonders(draft, conjured.wonders, *show, strikes, telling);
    glamours_.set(conjured.charms, draft.cast, draft.timeline, strikes);
}

std::optional<Timeline> Castle::compose(const Happening& happening, Cast& cast,
                                        const Staging& staging, Telling telling) {
    Draft draft{cast, staging, random_};
    if (const auto* foretold = std::get_if<happening::Foretold>(&happening)) {
        foretell(draft, *foretold, telling);
    } else if (const auto* conjured = std::get_if<happening::Conjured>(&happening)) {
        conjured->fizzle ? fizzle(draft, *conjured, telling) : conjure(draft, *conjured, telling);
    } else if (const auto* dispelled = std::get_if<happening::Dispelled>(&happening)) {
        workWonders(draft, dispelled->reverted, *plainShow(), 0.0F, telling);
        glamours_.set(dispelled->charms, cast, draft.timeline, 0.0F);
    } else if (!std::holds_alternative<happening::CardFailed>(happening)) {
        return std::nullopt;
    }
    news_.push_back(happening);
    return std::move(draft.timeline);
}

void Castle::witness(const Happening& happening, const Cast& cast, const Timeline& timeline,
                     std::optional<glm::vec3> heap) {
    if (const auto* moved = std::get_if<happening::Moved>(&happening)) {
        const MoveEffect& effect = moved->effect;
        glamours_.follow(effect, cast, timeline);
        if (effect.companion) {
            stir(Occasion::Castling, cast, cast.centre(effect.mover.to));
        } else if (heap && !effect.victim && !effect.promotion) {
            stir(Occasion::Rubble, cast, *heap);
        }
    } else if (const auto* taken = std::get_if<happening::TakenBack>(&happening)) {
        glamours_.set(taken->charms, cast, timeline, 0.0F);
        stir(Occasion::TakeBack, cast);
    } else if (const auto* checked = std::get_if<happening::Checked>(&happening)) {
        stir(Occasion::Check, cast, cast.centre(checked->king.square));
    } else if (const auto* promoted = std::get_if<happening::Promoted>(&happening)) {
        stir(Occasion::Promotion, cast, cast.centre(promoted->piece.square));
    } else if (std::holds_alternative<happening::DrawOffered>(happening)) {
        stir(Occasion::DrawOffer, cast);
    } else if (const auto* ended = std::get_if<happening::Ended>(&happening)) {
        const std::optional<Side> winner = ended->outcome.winner;
        if (winner) riders_.cheer(*winner, cast);
        const float home = cast.variant().board.ranks / 2.0F;
        stir(winner ? Occasion::Win : Occasion::Draw, cast,
             {0.0F, 0.0F, winner == Side::Black ? -home : home});
    }
}

void Castle::stir(Occasion occasion, const Cast& cast, const glm::vec3& place) {
    if (!wantsAtmosphere_ || !atmosphere_) return;
    const Board& board = cast.variant().board;
    const ShowPtr show = atmosphere_->answer(
        {occasion, time_, board.files, board.ranks, viewersFrame().inverse().apply(place)});
    if (show) showman_.start(show, Showman::Billing::Atmosphere, viewersFrame());
    report(atmosphere_->takeFaults());
}

std::vector<Effect> Castle::step(float seconds, const Cast& cast) {
    time_ += seconds;
    glamours_.step(seconds);
    riders_.step(seconds, cast);
    return showman_.step(seconds);
}

void Castle::draw(const Cast& cast, float blend, float lag, Frame& frame) const {
    glamours_.draw(cast, blend, frame);
    riders_.draw(cast, blend, frame);
    showman_.draw(cast.variant().board, lag, frame);
}

}  // namespace wc::scene
