// What is seen and heard of each kind of happening.

#include <fmt/core.h>

#include "rules/text.hpp"
#include "scene/motion.hpp"
#include "scene/year/pageant.hpp"

namespace wc::scene {
namespace {

using Type = year::Happening::Type;
using Burst = cue::Burst::Type;
using year::kNone;

constexpr glm::vec3 kGold{1.0F, 0.72F, 0.2F};
constexpr glm::vec3 kRed{1.0F, 0.12F, 0.08F};
constexpr glm::vec3 kGreen{0.15F, 1.0F, 0.25F};
constexpr glm::vec3 kBlue{0.35F, 0.65F, 1.0F};
constexpr glm::vec3 kRiding{0.0F, 0.24F, 0.0F};
/// From the start of a spell to its landing.
constexpr float kCasting = 0.36F;

}  // namespace

float Pageant::actRoll(const year::Happening& it) {
    const auto purpose = static_cast<year::Throw>(it.value);
    const bool answers = dice_.size() == 1 && dice_.front().lane == Lane::Left;
    const Lane lane = purpose != year::Throw::Contest ? Lane::Whole
                      : answers                       ? Lane::Right
                                                      : Lane::Left;
    if (lane != Lane::Right) dice_.clear();
    Dice& dice = dice_.emplace_back(Dice{thrower_(it.steps, lane, random_.next()), it.steps,
                                         miniatures_.arena(*it.after), lane});
    if (purpose == year::Throw::Attack || purpose == year::Throw::Reroll)
        dice.hitsOn = resistanceFacing(*content_, *it.after, it.pawn);
    for (const DiceThrow::Clack& clack : dice.path.clacks)
        sound(clack.step * kStep, Sound::Rubble, 0.3F + 0.7F * clack.strength, 0.1F);
    landsAt_ = std::max(static_cast<float>(dice.path.steps.size()) * kStep - 0.15F, kStep);
    return landsAt_ + (lane == Lane::Left ? 0.0F : 0.45F);
}

float Pageant::actWalk(const year::Happening& it) {
    constexpr float kStride = 0.19F;
    std::vector<glm::vec3> way;
    for (const int square : it.steps) {
        way.push_back(placeOf(content_->squares[square]));
        sound(kStride * static_cast<float>(way.size()), Sound::Step, 0.3F, 0.1F);
    }
    landsAt_ = kStride * static_cast<float>(way.size());
    miniatures_.of(it.pawn).send(std::move(way), landsAt_, 0.3F);
    return landsAt_ + 0.1F;
}

float Pageant::actOnBoard(const year::Happening& it) {
    Miniature& pawn = miniatures_.of(it.pawn);
    switch (it.type) {
        case Type::Rolled:
            return actRoll(it);
        case Type::Walked:
            return actWalk(it);
        case Type::Lifted: {
            const auto why = static_cast<year::Lift>(it.value);
            if (it.after->fight) return 0.6F;
            const glm::vec3 colour = why == year::Lift::Portkey ? kBlue : kGreen;
            const bool quick = why == year::Lift::Placed || why == year::Lift::Event;
            const float flight = why == year::Lift::Placed ? 0.1F : quick ? 0.4F : 0.8F;
            if (why != year::Lift::Placed)
                pawn.send({placeOf(content_->squares[it.square])}, flight, 0.8F);
            for (int puff = 0; puff < 4; ++puff)
                burst(flight * puff / 3, Burst::Motes, pawn, colour, 0.7F);
            sound(0.0F, Sound::Sweep, 0.6F);
            return flight + 0.2F;
        }
        case Type::Took:
            sound(0.0F, Sound::Choose);
            cry(0.0F, pawn, tr(content_->objects[it.object].name.c_str()), kGold);
            return 0.6F;
        case Type::Put:
            miniatures_.objects[it.object].send({placeOf(content_->squares[it.square])}, 0.5F,
                                                0.6F);
            return 0.55F;
        case Type::UsedPower:
            burst(0.0F, Burst::Motes, pawn, kGold, 1.0F);
            sound(0.0F, Sound::Promote, 0.6F);
            cry(0.0F, pawn, tr(content_->objects[it.object].name.c_str()), kGold);
            return 0.8F;
        default:
            return 0.3F;
    }
}

float Pageant::actWithCards(const year::Happening& it) {
    Miniature& pawn = it.team == kNone ? miniatures_.of(it.pawn) : miniatures_.seekers[it.team];
    switch (it.type) {
        case Type::Drew:
        case Type::Robbed:
            card_ = it.card;
            sound(0.0F, Sound::Wing, 0.3F);
            return card_ == kNone ? 0.25F : 1.0F;
        case Type::Played:
        case Type::Examined: {
            card_ = it.card;
            const year::Card& card = content_->cards[it.card];
            if (card.use == year::Use::None) {
                sound(0.0F, Sound::Wing, 0.4F);
                return card.deck == year::Deck::Action || card.deck == year::Deck::Event ? 2.0F
                                                                                         : 1.2F;
            }
            if (card.use != year::Use::Attack) pawn.castAge = 0.0F;
            sound(0.0F, Sound::Cast, 0.6F);
            burst(0.3F, card.use == year::Use::Attack ? Burst::Gather : Burst::Motes, pawn,
                  colourOfCard(card), 1.0F);
            return 1.0F;
        }
        case Type::Points:
            cry(0.0F, pawn, fmt::format("{:+} ★", it.value), it.value < 0 ? kRed : kGold);
            sound(0.0F, it.value < 0 ? Sound::Refuse : Sound::Choose);
            return 0.5F;
        case Type::Life:
            cry(0.0F, pawn, fmt::format("{:+} ♥", it.value), it.value < 0 ? kRed : kGreen);
            if (it.value > 0) sound(0.0F, Sound::Mend, 0.4F);
            return 0.4F;
        case Type::Floo:
        case Type::Portkeys:
            cry(0.0F, pawn,
                it.type == Type::Floo ? tr("+{} Floo", it.value) : tr("+{} Portkey", it.value),
                kGreen);
            return 0.3F;
        default:
            return 0.2F;
    }
}

float Pageant::actBlow(const year::Happening& it) {
    Miniature& attacker = miniatures_.of(it.pawn);
    Miniature& victim = miniatures_.of(it.type == Type::Immune ? kNone : it.other);
    const year::Card* card = it.card == kNone ? nullptr : &content_->cards[it.card];
    const std::string& figure = it.after->fight->foe.figure;
    const bool bodily = it.pawn == kNone && it.after->fight->kind == year::Fight::Kind::Mission &&
                        figure != "wizard" && figure != "wraith" && figure != "dragon";
    const bool dark = it.pawn == kNone ? figure == "wizard" : it.after->pawns[it.pawn].deathEater;
    const glm::vec3 colour = card != nullptr      ? colourOfCard(*card)
                             : dark               ? kGreen
                             : it.pawn != kNone   ? glm::mix(colourOfSeat(it.pawn), kGold, 0.3F)
                             : figure == "dragon" ? glm::vec3(1.0F, 0.3F, 0.03F)
                                                  : kBlue;
    attacker.castAge = 0.0F;
    landsAt_ = kCasting;
    if (bodily) {
        const glm::vec3 home = attacker.now.at;
        attacker.send({glm::mix(home, victim.now.at, 0.4F), home}, 2.0F * kCasting, 0.25F);
        sound(0.15F, Sound::Swing);
    } else if (card != nullptr && card->deck == year::Deck::Potion) {
        cue::Streak flask{{}, 0.12F, 0.08F, colour * 4.0F};
        for (int step = 0; step <= static_cast<int>(kCasting / kStep); ++step) {
            const float share = step * kStep / kCasting;
            flask.points.push_back(glm::mix(attacker.wandTip(), victim.chest(), share) +
                                   kUp * (0.8F * arc(share)));
        }
        effects_.start(flask);
        sound(kCasting, Sound::Shatter, 0.4F, 0.05F);
    } else if (it.type != Type::Hit || it.value > 0) {
        bolt(kCasting - 0.05F, attacker, victim, colour, it.value >= 4 || dark);
    }
    if (it.type != Type::Hit) {
        burst(kCasting, Burst::Sparks, victim, kBlue, 0.7F);
        sound(kCasting, Sound::Parry);
        cry(kCasting, victim, it.type == Type::Blocked ? tr("Blocked") : tr("Immune"), kBlue);
    } else if (it.value == 0) {
        burst(kCasting, Burst::Puff, attacker, colour, 1.0F);
        cry(kCasting, victim, tr("No harm"), glm::vec3(0.8F));
    } else {
        at(kCasting, [&victim] { victim.hurtAge = 0.0F; });
        burst(kCasting, Burst::Sparks, victim, colour, 0.25F * it.value);
        burst(kCasting, Burst::Motes, victim, colour, 0.6F);
        sound(kCasting, bodily ? Sound::BlowCrush : Sound::BlowSear,
              std::min(0.3F + 0.15F * it.value, 1.0F));
        cry(kCasting, victim, fmt::format("-{}", it.value), kRed);
    }
    return 1.05F;
}

float Pageant::actInFight(const year::Happening& it) {
    switch (it.type) {
        case Type::FightBegan:
            dice_.clear();
            sound(0.0F, Sound::Check);
            return 1.5F;
        case Type::FightEnded:
            if (static_cast<year::Verdict>(it.value) == year::Verdict::Won)
                celebrate(miniatures_.of(it.pawn), kGold, 2);
            sound(0.1F, Sound::Land, 0.6F);
            return 1.2F;
        case Type::Completed:
            celebrate(miniatures_.of(it.pawn), colourOfSeat(it.pawn), 5);
            sound(0.0F, Sound::Promote);
            return 1.4F;
        case Type::Vanquished:
            burst(0.0F, Burst::Cloud, miniatures_.of(it.pawn), kGreen, 1.0F);
            return 0.6F;
        default:
            return actBlow(it);
    }
}

float Pageant::actInMatch(const year::Happening& it) {
    Miniatures& all = miniatures_;
    std::vector<glm::vec3> way;
    switch (it.type) {
        case Type::Flew:
        case Type::Stole:
            for (const int cell : it.steps) way.push_back(placeOfCell(cell) + kRiding);
            landsAt_ = 0.14F * static_cast<float>(way.size());
            all.fliers[it.value].send(way, landsAt_, 0.0F);
            sound(0.0F, Sound::Swing, 0.4F);
            if (it.type == Type::Stole) cry(0.1F, all.fliers[it.value], tr("Stolen!"), kGold);
            return landsAt_ + 0.2F;
        case Type::Passed:
        case Type::Restarted:
            all.quaffle.send({placeOfCell(it.square) + kRiding}, 0.35F, 0.5F);
            return 0.5F;
        case Type::Threw:
            all.fliers[it.value].castAge = 0.2F;
            all.bludgers[it.object].send({placeOfCell(it.square) + kRiding}, 0.3F, 0.0F);
            sound(0.0F, Sound::BlowCrush, 0.5F);
            return 0.45F;
        case Type::Dodged:
            all.fliers[it.value].send({all.fliers[it.value].now.at}, 0.5F, 0.9F);
            cry(0.0F, all.fliers[it.value], tr("Dodged"), kBlue);
            return 0.6F;
        case Type::Unseated:
            burst(0.0F, Burst::Sparks, all.fliers[it.value], kGold, 1.0F);
            cry(0.0F, all.fliers[it.value], tr("Out!"), kRed);
            sound(0.0F, Sound::Land);
            return 0.9F;
        case Type::Shot: {
            const glm::vec3 hoop =
                kPitchCentre + glm::vec3(it.team == 0 ? 5.9F : -5.9F, 1.5F, 0.0F);
            landsAt_ = 0.45F;
            all.quaffle.send(
                {it.value == 1 ? hoop : all.fliers[year::keeperOf(1 - it.team)].chest()}, landsAt_,
                0.4F);
            cry(landsAt_, all.quaffle, it.value == 1 ? tr("Goal!") : tr("Saved"),
                it.value == 1 ? kGold : kBlue);
            sound(landsAt_, it.value == 1 ? Sound::Promote : Sound::Parry, 0.7F);
            if (it.value == 1) burst(landsAt_, Burst::Motes, all.quaffle, kGold, 1.3F);
            return 1.2F;
        }
        case Type::Raced: {
            const int to = it.after->match->teams[it.team].seeker;
            for (int step = 1; step <= std::abs(it.value); ++step) {
                way.push_back(placeOnLap(to - it.value + (it.value > 0 ? step : -step)) + kRiding);
                burst(0.1F * step, Burst::Motes, all.seekers[it.team], kGold, 0.2F);
            }
            if (!way.empty())
                all.seekers[it.team].send(way, 0.1F * static_cast<float>(way.size()), 0.0F);
            sound(0.0F, Sound::Sweep, 0.6F);
            return 0.1F * static_cast<float>(way.size()) + 0.3F;
        }
        case Type::MatchEnded:
            celebrate(all.seekers[it.team], colourOfHouse(it.after->match->teams[it.team].house),
                      6);
            sound(0.0F, Sound::Promote);
            return 2.0F;
        case Type::MatchTurn:
            return 0.2F;
        default:
            sound(0.0F, Sound::Check, 0.6F);
            return 1.2F;
    }
}

float Pageant::actAtTheEnd(const year::Happening& it) {
    Miniature& pawn = miniatures_.of(it.pawn);
    if (it.type == Type::Struck) {
        const Miniature& horcrux = miniatures_.objects[it.object];
        pawn.castAge = 0.0F;
        landsAt_ = kCasting;
        burst(kCasting, Burst::Sparks, horcrux, kGreen, it.value == 1 ? 1.3F : 0.4F);
        sound(kCasting, it.value == 1 ? Sound::Shatter : Sound::Parry);
        cry(kCasting, pawn, it.value == 1 ? tr("Destroyed!") : tr("It holds"),
            it.value == 1 ? kGold : kRed);
        return 1.2F;
    }
    if (it.type == Type::Returned) {
        celebrate(pawn, kGreen, 6);
        sound(0.0F, Sound::Lightning);
        return 2.2F;
    }
    if (it.type == Type::Confronted) {
        miniatures_.showdown = {{.pawn = it.pawn}, {.pawn = it.other}};
        dice_.clear();
        sound(0.0F, Sound::Check);
        return 2.4F;
    }
    const std::vector<int>& winners = it.after->outcome->winners;
    for (year::Fighter& fighter : miniatures_.showdown) {
        const year::Fighter& other =
            miniatures_.showdown[&fighter == miniatures_.showdown.data() ? 1 : 0];
        if (it.after->pawns[fighter.pawn].side != winners.front()) {
            fighter.beaten = true;
            continue;
        }
        miniatures_.of(fighter.pawn).castAge = 0.2F;
        bolt(0.0F, miniatures_.of(fighter.pawn), miniatures_.of(other.pawn),
             fighter.pawn == year::kDarkSide ? kGreen : kRed, true);
    }
    sound(0.3F, winners.empty() ? Sound::Draw : Sound::Victory);
    for (const int side : it.after->setup.houseCup() ? winners : std::vector<int>())
        celebrate(miniatures_.of(it.after->members(side).front()), colourOfSeat(side), 8);
    return 2.0F;
}

}  // namespace wc::scene
