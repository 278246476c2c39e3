// What is seen and heard of each kind of happening.

#include <fmt/core.h>

#include "rules/text.hpp"
#include "scene/motion.hpp"
#include "scene/year/manners.hpp"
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
        sound(clack.step * kStep, Sound::Die, 0.3F + 0.7F * clack.strength, random_.unit());
    landsAt_ = std::max(static_cast<float>(dice.path.steps.size()) * kStep - 0.15F, kStep);
    return landsAt_ + (lane == Lane::Left ? 0.0F : 0.45F);
}

float Pageant::actWalk(const year::Happening& it) {
    constexpr float kStride = 0.19F;
    std::vector<glm::vec3> way;
    for (const int square : it.steps) {
        way.push_back(placeOf(content_->squares[square]));
        sound(kStride * static_cast<float>(way.size()), Sound::Pawn, 0.7F, random_.unit());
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
            sound(0.0F, why == year::Lift::Placed                            ? Sound::Pawn
                        : why == year::Lift::Floo || why == year::Lift::Back ? Sound::Flames
                                                                             : Sound::Portkey);
            return flight + 0.2F;
        }
        case Type::Took:
            sound(0.0F, Sound::Trinket);
            cry(0.0F, pawn, tr(content_->objects[it.object].name.c_str()), kGold);
            return 0.6F;
        case Type::Put:
            miniatures_.objects[it.object].send({placeOf(content_->squares[it.square])}, 0.5F,
                                                0.6F);
            sound(0.5F, Sound::Pawn, 0.6F, 0.0F);
            return 0.55F;
        case Type::UsedPower:
            burst(0.0F, Burst::Motes, pawn, kGold, 1.0F);
            sound(0.0F, Sound::Cast);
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
            sound(0.0F, Sound::Card);
            return card_ == kNone ? 0.25F : 1.0F;
        case Type::Played:
        case Type::Examined: {
            card_ = it.card;
            const year::Card& card = content_->cards[it.card];
            if (card.use == year::Use::None) {
                sound(0.0F, Sound::Card);
                return card.deck == year::Deck::Action || card.deck == year::Deck::Event ? 2.0F
                                                                                         : 1.2F;
            }
            if (card.use != year::Use::Attack) pawn.castAge = 0.0F;
            sound(0.0F, Sound::Card);
            if (card.use != year::Use::Heal)
                sound(0.2F, card.use == year::Use::Shield ? Sound::Ward : Sound::Cast, 0.6F);
            burst(0.3F, card.use == year::Use::Attack ? Burst::Gather : Burst::Motes, pawn,
                  colourOfCard(card), 1.0F);
            return 1.0F;
        }
        case Type::Points:
            cry(0.0F, pawn, fmt::format("{:+} ★", it.value), it.value < 0 ? kRed : kGold);
            sound(0.0F, Sound::Gems, 0.8F, it.value < 0 ? 1.0F : 0.0F);
            return 0.5F;
        case Type::Life:
            cry(0.0F, pawn, fmt::format("{:+} ♥", it.value), it.value < 0 ? kRed : kGreen);
            sound(0.0F, it.value > 0 ? Sound::Heal : Sound::Sting, 0.6F);
            return 0.4F;
        case Type::Floo:
        case Type::Portkeys:
            cry(0.0F, pawn,
                it.type == Type::Floo ? tr("+{} Floo", it.value) : tr("+{} Portkey", it.value),
                kGreen);
            sound(0.0F, Sound::Trinket, 0.5F);
            return 0.3F;
        default:
            return 0.2F;
    }
}

float Pageant::actBlow(const year::Happening& it) {
    Miniature& attacker = miniatures_.of(it.pawn);
    Miniature& victim = miniatures_.of(it.type == Type::Immune ? kNone : it.other);
    const year::Card* card = it.card == kNone ? nullptr : &content_->cards[it.card];
    using Attack = FoeManner::Attack;
    const auto manner = it.pawn == kNone ? mannerOf(it.after->fight->foe.figure)
                        : it.after->pawns[it.pawn].deathEater
                            ? FoeManner{.attack = Attack::Curse, .colour = kGreen}
                            : FoeManner{.colour = glm::mix(colourOfSeat(it.pawn), kGold, 0.3F)};
    const bool bodily = manner.attack == Attack::Blow;
    const glm::vec3 colour = card != nullptr ? colourOfCard(*card) : bodily ? kGold : manner.colour;
    if (manner.voice) sound(0.0F, *manner.voice, 0.6F, manner.weight);
    attacker.castAge = 0.0F;
    landsAt_ = kCasting;
    follow(victim, 1.75F);
    if (bodily) {
        attacker.pounce(victim.now.at, 2.0F * kCasting);
        sound(0.15F, Sound::Swing);
    } else if (card != nullptr && card->deck == year::Deck::Potion) {
        lob(attacker, victim, colour);
    } else if (manner.attack == Attack::Breath) {
        breathe(attacker, victim, colour);
    } else if (it.type != Type::Hit || it.value > 0) {
        bolt(kCasting - 0.05F, attacker, victim, colour,
             it.value >= 4 || manner.attack == Attack::Curse);
    }
    if (it.type != Type::Hit) {
        burst(kCasting, Burst::Sparks, victim, kBlue, 0.7F);
        sound(kCasting, Sound::Ward, 1.0F, 0.9F);
        cry(kCasting, victim, it.type == Type::Blocked ? tr("Blocked") : tr("Immune"), kBlue);
    } else if (it.value == 0) {
        burst(kCasting, Burst::Puff, attacker, colour, 1.0F);
        cry(kCasting, victim, tr("No harm"), glm::vec3(0.8F));
    } else {
        at(kCasting, [=, this, &victim] {
            victim.hurtAge = 0.0F;
            effects_.start(cue::Glare{
                {victim.chest() + glm::vec3(0.0F, 0.2F, 0.7F), colour * 9.0F + 2.0F, 4.0F}, 0.3F});
        });
        burst(kCasting, Burst::Sparks, victim, colour, 0.5F + 0.2F * it.value);
        burst(kCasting, Burst::Motes, victim, colour, 1.0F);
        sound(kCasting, Sound::Sting, std::min(0.5F + 0.15F * it.value, 1.0F),
              bodily ? 1.0F : 0.2F);
        cry(kCasting, victim, fmt::format("-{}", it.value), kRed);
    }
    return 1.05F;
}

float Pageant::actInFight(const year::Happening& it) {
    switch (it.type) {
        case Type::FightBegan:
            dice_.clear();
            sound(0.0F, Sound::EnGarde);
            if (const auto manner = mannerOf(it.after->fight->foe.figure); manner.voice) {
                at(0.6F, [this] { miniatures_.foe.castAge = 0.0F; });
                sound(0.65F, *manner.voice, 1.0F, manner.weight);
            }
            return 1.6F;
        case Type::FightEnded:
            if (static_cast<year::Verdict>(it.value) == year::Verdict::Won)
                celebrate(miniatures_.of(it.pawn), kGold, 2);
            sound(0.1F, Sound::Pawn, 1.0F, 1.0F);
            return 1.2F;
        case Type::Completed:
            celebrate(miniatures_.of(it.pawn), colourOfSeat(it.pawn), 5);
            sound(0.0F, Sound::Promote);
            return 1.4F;
        case Type::Vanquished:
            burst(0.0F, Burst::Cloud, miniatures_.of(it.pawn), kGreen, 1.0F);
            sound(0.0F, Sound::Wail, 0.6F);
            return 0.6F;
        default:
            return actBlow(it);
    }
}

float Pageant::actRace(const year::Happening& it) {
    constexpr float kSquareSeconds = 0.13F;
    const year::Match::Team& team = it.after->match->teams[it.team];
    Miniature& seeker = miniatures_.seekers[it.team];
    const float seconds = kSquareSeconds * static_cast<float>(std::abs(it.value)) + 0.2F;
    cue::Streak wake{{}, 0.4F, 0.12F, colourOfHouse(team.house) * 3.0F};
    const int steps = static_cast<int>(seconds / kStep);
    for (int step = 1; step <= steps; ++step) {
        const float left = 1.0F - ease(static_cast<float>(step) / static_cast<float>(steps));
        wake.points.push_back(Miniatures::seekerAt(it.team, team.seeker - it.value * left) +
                              kUp * (0.7F * arc(left)));
        if (step % 5 == 0) burst(step * kStep, Burst::Motes, miniatures_.snitch, kGold, 0.25F);
    }
    if (it.value > 0) {
        seeker.send(wake.points, seconds, 0.0F);
        effects_.start(wake);
        follow(seeker, 4.6F);
    } else {
        seeker.hurtAge = 0.0F;
    }
    cry(0.5F * seconds, seeker, fmt::format("{:+}", it.value), it.value > 0 ? kGold : kRed);
    sound(0.0F, it.value > 0 ? Sound::Broom : Sound::Groan, 1.0F, std::min(seconds, 1.0F));
    sound(0.5F * seconds, Sound::Snitch);
    return seconds + 0.3F;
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
            sound(0.0F, Sound::Broom, 0.7F, std::min(landsAt_, 1.0F));
            if (it.type == Type::Stole) cry(0.1F, all.fliers[it.value], tr("Stolen!"), kGold);
            return landsAt_ + 0.2F;
        case Type::Passed:
        case Type::Restarted:
            all.quaffle.send({placeOfCell(it.square) + kRiding}, 0.35F, 0.5F);
            sound(0.35F, Sound::Pawn);
            return 0.5F;
        case Type::Threw:
            all.fliers[it.value].castAge = 0.2F;
            all.bludgers[it.object].send({placeOfCell(it.square) + kRiding}, 0.3F, 0.0F);
            sound(0.0F, Sound::Bludger);
            return 0.45F;
        case Type::Dodged:
            all.fliers[it.value].send({all.fliers[it.value].now.at}, 0.5F, 0.9F);
            cry(0.0F, all.fliers[it.value], tr("Dodged"), kBlue);
            sound(0.0F, Sound::Broom, 0.8F, 0.0F);
            return 0.6F;
        case Type::Unseated:
            burst(0.0F, Burst::Sparks, all.fliers[it.value], kGold, 1.0F);
            cry(0.0F, all.fliers[it.value], tr("Out!"), kRed);
            sound(0.0F, Sound::Sting, 1.0F, 1.0F);
            sound(0.1F, Sound::Groan);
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
            sound(0.0F, Sound::Swing, 0.6F);
            sound(landsAt_, it.value == 1 ? Sound::Cheer : Sound::Groan);
            if (it.value == 1) burst(landsAt_, Burst::Motes, all.quaffle, kGold, 1.3F);
            return 1.2F;
        }
        case Type::Raced:
            return actRace(it);
        case Type::MatchEnded:
            follow(all.seekers[it.team], 2.4F);
            celebrate(*star_, colourOfHouse(it.after->match->teams[it.team].house), 8);
            cry(0.4F, *star_, tr("The Snitch is caught!"), kGold);
            sound(0.0F, Sound::Whistle, 1.0F, 1.0F);
            sound(0.1F, Sound::Cheer, 1.0F, 1.0F);
            return 2.8F;
        case Type::MatchTurn:
            return 0.2F;
        default:
            sound(0.0F, Sound::Whistle);
            sound(0.3F, it.type == Type::RaceBegan ? Sound::Snitch : Sound::Cheer, 0.7F);
            return 1.4F;
    }
}

float Pageant::actAtTheEnd(const year::Happening& it) {
    Miniature& pawn = miniatures_.of(it.pawn);
    if (it.type == Type::Struck) {
        const Miniature& horcrux = miniatures_.objects[it.object];
        pawn.castAge = 0.0F;
        landsAt_ = kCasting;
        burst(kCasting, Burst::Sparks, horcrux, kGreen, it.value == 1 ? 1.3F : 0.4F);
        sound(kCasting, it.value == 1 ? Sound::Wail : Sound::Ward);
        sound(kCasting, Sound::Sting);
        cry(kCasting, pawn, it.value == 1 ? tr("Destroyed!") : tr("It holds"),
            it.value == 1 ? kGold : kRed);
        return 1.2F;
    }
    if (it.type == Type::Returned) {
        follow(pawn, 2.4F);
        celebrate(pawn, kGreen, 8);
        sound(0.4F, Sound::Hiss);
        sound(0.0F, Sound::Lightning);
        return 2.8F;
    }
    if (it.type == Type::Confronted) {
        miniatures_.showdown = {{.pawn = it.pawn}, {.pawn = it.other}};
        dice_.clear();
        sound(0.0F, Sound::EnGarde, 1.0F, 1.0F);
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
    if (it.after->setup.houseCup() && !winners.empty()) {
        dice_.clear();
        sound(0.5F, Sound::Cheer, 0.8F, 1.0F);
    }
    sound(0.3F, winners.empty() ? Sound::Draw : Sound::Victory);
    for (const int side : it.after->setup.houseCup() ? winners : std::vector<int>())
        celebrate(miniatures_.of(it.after->members(side).front()), colourOfSeat(side), 8);
    return 2.0F;
}

}  // namespace wc::scene
