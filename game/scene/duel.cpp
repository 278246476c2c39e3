#include "scene/duel.hpp"

#include "scene/blows.hpp"
#include "scene/meeting.hpp"
#include "scene/motion.hpp"

namespace wc::scene {
namespace {

/// Nearer than this, there is no room to cast or to throw.
constexpr float kShortestRange = 1.35F;
constexpr float kClearShot = 0.5F;
constexpr float kClimb = 1.0F;
constexpr float kUsualReach = 1.0F;
constexpr float kQuickSpeed = 1.6F;
/// A victim steps no farther than this to strike first.
constexpr float kLongestLunge = 0.35F;
/// No better blow is looked for than one as awkward as this.
constexpr float kFairBlow = 1.3F;
constexpr float kFlourishSeconds = 1.15F;
constexpr float kExchangeSeconds = 0.6F;
/// The wind-up begins no sooner, or there would be no time to show who meets whom.
constexpr float kStandOffUntil = 1.55F;

Stance bracedIn(const Performer& performer) {
    Stance stance = performer.stance();
    stance.pose = performer.figure().braced;
    return stance;
}

class Duel {
public:
    Duel(Draft& draft, Performer& attacker, Performer& victim, const MoveEffect& effect,
         const DuelTerms& terms)
        : draft_(draft),
          attacker_(attacker),
          victim_(victim),
          effect_(effect),
          terms_(terms),
          pace_(terms.full ? draft.staging.full : draft.staging.quick),
          meeting_(draft, attacker, victim, effect.mover.from, effect.victim->square, pace_),
          beats_{attacker.id(), victim.id(), terms.turn} {}

    Beats write() {
        strike_ = chooseStrike();
        const bool stomps = strike_ == nullptr && (effect_.leaps || terms_.turn % 2 == 1);
        const bool fromAfar = stomps || (strike_ != nullptr && isRanged(strike_->blow));
        float reach = fromAfar ? std::clamp(glm::distance(meeting_.origin(), meeting_.spot()),
                                            kShortestRange, draft_.staging.range)
                               : kUsualReach;
        forward_ = chooseSide(reach);
        if (fromAfar && !stomps && !hasClearShot(reach)) {
            reach = kShortestRange;
            forward_ = chooseSide(reach);
        }
        if (strike_ != nullptr && !fromAfar) {
            closeWith();
        } else {
            if (terms_.full) meeting_.notice(forward_);
            standAt(fromAfar ? reach : attacker_.figure().girth + victim_.figure().girth + 0.3F);
        }
        guard_ = standOffPlace(attacker_.figure(), attacker_.figure().ready, aim_,
                               targetOf(victim_), forward_);
        meeting_.approach({guard_, aim_.heading}, effect_.leaps);

        const float arrived = attacker_.now();
        budget();
        beats_.windUp = attacker_.now();
        const Wound wound = strike_ != nullptr ? attack()
                            : stomps           ? stomp(draft_, attacker_, victim_, pace_.flight)
                                     : ram(draft_, attacker_, victim_, terms_.full ? 1.0F : 3.0F);
        if (strike_ == nullptr) beats_.hit = attacker_.now();
        beats_.wound = wound.point;
        victim_.waitUntil(beats_.hit);
        ruin(draft_, victim_, wound, hold(wound.blow));
        beats_.ruin = victim_.now();
        followThrough();
        if (terms_.full) meeting_.clearRing(arrived, beats_.ruin);
        if (slow_) meeting_.slowFall(beats_.ruin);
        beats_.advance = attacker_.now();
        meeting_.withdraw({effect_.mover.piece, effect_.mover.to});
        return beats_;
    }

private:
    const Strike* chooseStrike() const {
        const std::vector<Strike>& strikes = attacker_.figure().strikes;
        if (strikes.empty()) return nullptr;
        const bool hasRange = glm::distance(meeting_.origin(), meeting_.spot()) >= kShortestRange;
        for (std::size_t i = 0; i < strikes.size(); ++i) {
            const Strike& strike = strikes[(terms_.turn + i) % strikes.size()];
            if (hasRange || !isRanged(strike.blow)) return &strike;
        }
        return &strikes.front();
    }

    /// The direction of the attack: the way the attacker comes, unless others stand there.
    glm::vec3 chooseSide(float reach) const {
        const Route direct = meeting_.directRoute(effect_.leaps);
        const float natural = direct.headingAt(direct.length());
        glm::vec3 best = ahead(natural);
        float least = kNever;
        for (int notch = -12; notch < 12; ++notch) {
            const float turn = static_cast<float>(notch) * kPi / 12;
            const glm::vec3 forward = ahead(natural + turn);
            const glm::vec3 stand = meeting_.spot() - forward * reach;
            float cost = std::abs(turn) * (direct.airborne ? 0.3F : 0.8F);
            for (const Obstacle& other : meeting_.bystanders()) {
                cost += 4.0F * std::max(0.0F, 0.85F - floorDistance(other.position, stand));
            }
            cost += 4.0F * std::max(0.0F, kNarrowestPassage - clearance(meeting_.bystanders(),
                                                                        stand, meeting_.spot()));
            if (!direct.airborne &&
                clearance(meeting_.bystanders(), meeting_.origin(), stand) < kNarrowestPassage) {
                cost += 0.5F;
            }
            if (cost < least) {
                least = cost;
                best = forward;
            }
        }
        return best;
    }

    /// A ray needs a clear line all the way, and a missile only until it has climbed.
    bool hasClearShot(float reach) const {
        const glm::vec3 stand = meeting_.spot() - forward_ * reach;
        const float needed = strike_->blow == Blow::Missile ? kClimb : reach;
        return clearance(meeting_.bystanders(), stand, stand + forward_ * needed) >= kClearShot;
    }

    /// Aims a blow by hand. A victim whose lance or bow is in the way of it stands a little turned.
    void closeWith() {
        Stance stance = victim_.stance();
        const bool wakes = terms_.full && victim_.figure().clip("wake") != nullptr;
        float best = 0.0F;
        aim_.awkwardness = kNever;
        for (const float aside : {0.0F, 0.45F, -0.45F, 0.9F, -0.9F}) {
            if (wakes) {
                stance.pose = victim_.figure().ready;
                stance.heading = headingOf(-forward_) + aside;
            }
            const Aim aim =
                aimStrike(attacker_.figure(), *strike_, {victim_.figure(), stance}, forward_);
            if (aim.awkwardness + std::abs(aside) < aim_.awkwardness + std::abs(best)) {
                aim_ = aim;
                best = aside;
            }
            if (!wakes || aim_.awkwardness < kFairBlow + std::abs(aside)) break;
        }
        if (terms_.full) meeting_.notice(forward_, best);
    }

    void standAt(float distance) {
        aim_ = {meeting_.spot() - forward_ * distance, headingOf(forward_)};
        if (strike_ == nullptr) return;
        // The shot must leave from where it is seen to, so there is no giving ground later.
        const Pose casting = sample(*strike_->clip, strike_->release);
        for (const Stance& stance : {victim_.stance(), bracedIn(victim_)}) {
            aim_.position = standOffPlace(attacker_.figure(), casting, aim_,
                                          {victim_.figure(), stance}, forward_);
        }
    }

    /// Chooses the beats that there is time for.
    void budget() {
        if (!terms_.full) return;
        const Staging& staging = draft_.staging;
        const PieceKind& prize = draft_.cast.variant().kinds[effect_.victim->piece.kind];
        slow_ = prize.value >= staging.bigCapture;
        const float blow =
            strike_ != nullptr ? strike_->clip->duration + hold(strike_->blow) : 1.4F;
        const float rest = glm::distance(aim_.position, draft_.cast.centre(effect_.mover.to));
        float left = staging.longestDuel - terms_.spare - attacker_.now() - blow -
                     walkSeconds(pace_, rest) - pace_.settle - 0.3F;
        if (slow_) left -= 0.4F / staging.slowMotion - 0.4F;
        const auto afford = [&left](bool wanted, float seconds) {
            if (!wanted || seconds > left) return false;
            left -= seconds;
            return true;
        };
        const bool byHand = strike_ != nullptr && !isRanged(strike_->blow);
        exchange_ =
            afford(byHand && draft_.random.unit() < staging.exchangeChance, kExchangeSeconds);
        flourish_ = afford(true, kFlourishSeconds);
        const float early = kStandOffUntil - attacker_.now();
        if (!exchange_ && early > 0.1F && left > 0.1F) standOff(std::min(early, left));
    }

    /// They take each other's measure.
    void standOff(float seconds) {
        victim_.waitUntil(attacker_.now());
        for (Performer* fighter : {&attacker_, &victim_}) {
            const Figure& figure = fighter->figure();
            const auto loom = [&](float share, Stance& key) {
                const float stoop = (fighter == &attacker_ ? 0.16F : -0.12F) * ease(arc(share));
                key.pose = figure.ready;
                figure.turn(key.pose, figure.chest, glm::angleAxis(stoop, glm::vec3(1, 0, 0)));
            };
            fighter->act(seconds, loom, 0.15F);
        }
    }

    float hold(Blow blow) const {
        return draft_.staging.style(blow).hold * (terms_.full ? 1.0F : 0.4F);
    }

    Wound attack() {
        float from = terms_.full ? 0.0F : std::max(strike_->swing - 0.15F, 0.0F);
        if (exchange_ && !(draft_.random.below(2) == 0 && victimStrikesFirst())) from = parried();
        beats_.windUp = attacker_.now();
        if (isRanged(strike_->blow)) return shoot(from);

        swing(draft_, attacker_, *strike_, aim_, from, terms_.full ? 1.0F : kQuickSpeed);
        beats_.hit = attacker_.now();
        return woundBy(attacker_, *strike_, aim_, forward_);
    }

    Wound shoot(float from) {
        swing(draft_, attacker_, *strike_, aim_, from, terms_.full ? 1.0F : kQuickSpeed);
        if (terms_.full) {
            victim_.waitUntil(attacker_.now() - 0.4F);
            victim_.brace(0.3F);
        }
        const float level = victim_.heart().y;
        const glm::vec3 target = findWound(targetOf(victim_), forward_, level);
        const glm::vec3 muzzle = attacker_.locate(strike_->point, attacker_.now());
        beats_.hit = launch(draft_, attacker_, *strike_, target, hold(strike_->blow));
        return {strike_->blow, target, forward_, unitOr(target - muzzle, forward_)};
    }

    /// The first blow rings off the victim's guard and knocks it open. Gives the time in the clip
    /// from which the second one starts.
    float parried() {
        if (victim_.figure().clip("guard") == nullptr) return 0.0F;
        const Aim aim = aimStrike(attacker_.figure(), *strike_,
                                  {victim_.figure(), bracedIn(victim_)}, forward_);
        if (aim.awkwardness >= Aim::kClumsy) return 0.0F;
        swing(draft_, attacker_, *strike_, aim, 0.0F, 1.25F);
        const float met = attacker_.now();
        clash(draft_, aim.wound, forward_, met);
        victim_.waitUntil(met - 0.3F);
        victim_.brace(0.25F);
        victim_.waitUntil(met);
        victim_.stagger(forward_, 0.45F);

        const float again = strike_->swing * 0.7F;
        attacker_.waitUntil(met + 3 * kStep);
        recover(attacker_, *strike_, aim, again, 0.36F, guard_);
        attacker_.waitUntil(victim_.now() - (strike_->release - aim_.early - again) + kStep);
        return again;
    }

    /// The victim gets a blow in as the attacker comes up, which the attacker turns.
    bool victimStrikesFirst() {
        const Figure& defender = victim_.figure();
        const auto strike = std::ranges::find_if(
            defender.strikes, [](const Strike& each) { return !isRanged(each.blow); });
        if (strike == defender.strikes.end() || !attacker_.figure().clip("guard")) return false;
        const Aim aim =
            aimStrike(defender, *strike, {attacker_.figure(), bracedIn(attacker_)}, -forward_);
        if (glm::distance(aim.position, meeting_.spot()) > kLongestLunge ||
            aim.awkwardness >= Aim::kClumsy)
            return false;

        constexpr float kSpeed = 1.25F;
        const Stance open = victim_.stance();
        victim_.waitUntil(attacker_.now() + 0.25F - strike->release / kSpeed);
        swing(draft_, victim_, *strike, aim, 0.0F, kSpeed);
        const float met = victim_.now();
        clash(draft_, aim.wound, -forward_, met);
        attacker_.brace(std::min(met - attacker_.now(), 0.3F));
        attacker_.waitUntil(met);
        attacker_.reel(forward_ * -0.1F, 0.2F);
        victim_.waitUntil(met + 3 * kStep);
        recover(victim_, *strike, aim, strike->swing, 0.22F, meeting_.spot());
        victim_.act(0.25F, [&](float share, Stance& key) { key = mix(key, open, ease(share)); });
        attacker_.waitUntil(victim_.now() - strike_->release + aim_.early + kStep);
        return true;
    }

    void followThrough() {
        if (strike_ == nullptr) {
            attacker_.waitUntil(beats_.ruin);
            const float drop = attacker_.stance().position.y;
            attacker_.act(0.15F + 0.2F * drop, [&](float share, Stance& key) {
                key.position.y = drop * (1.0F - share * share);
                key.lean *= 1.0F - ease(share);
            });
            attacker_.sound(Sound::Land, 0.9F);
            if (terms_.full) attacker_.waitUntil(attacker_.now() + 0.45F);
        } else {
            if (strike_->blow != Blow::Missile) attacker_.waitUntil(beats_.ruin);
            const float met = strike_->release - aim_.early;
            const float left = strike_->clip->duration - met;
            const float until = met + (terms_.full ? left : std::min(left, 0.2F));
            recover(attacker_, *strike_, aim_, until, terms_.full ? left : 0.1F, aim_.position);
            attacker_.waitUntil(beats_.ruin + (terms_.full ? 0.7F : 0.0F));
        }
        if (!flourish_) return;
        beats_.flourish = attacker_.now();
        attacker_.celebrate(kFlourishSeconds);
    }

    Draft& draft_;
    Performer& attacker_;
    Performer& victim_;
    const MoveEffect& effect_;
    const DuelTerms& terms_;
    const Pace& pace_;
    Meeting meeting_;
    Beats beats_;
    const Strike* strike_ = nullptr;
    glm::vec3 forward_{0.0F};
    Aim aim_;
    glm::vec3 guard_{0.0F};
    bool slow_ = false;
    bool exchange_ = false;
    bool flourish_ = false;
};

}  // namespace

Beats writeDuel(Draft& draft, Performer& attacker, Performer& victim, const MoveEffect& effect,
                const DuelTerms& terms) {
    return Duel(draft, attacker, victim, effect, terms).write();
}

}  // namespace wc::scene
