#include "app/adviser.hpp"

#include <cmath>

#include "notation/piece_letters.hpp"
#include "rules/text.hpp"
#include "scene/space.hpp"

namespace wc::app {

void Adviser::lookAt(const Position& position) {
    position_ = std::make_unique<Position>(position);
    hintAsked_ = false;
    hint_.reset();
    hintText_.clear();
}

void Adviser::update(float seconds, bool barShown, bool wait) {
    constexpr float kEasingRate = 5.0F;
    const int ply = position_->plies();
    analyst_.want(barShown || hintAsked_ ? std::optional(ply) : std::nullopt, studyFrom_);
    if (wait) analyst_.finish();
    if (analyst_.collect()) ++revision_;

    // Until this position is appraised, the bar goes by the one before.
    for (int known = std::max(ply - 1, 0); known <= ply; ++known) {
        const std::optional<Appraisal>& appraisal = appraisals()[known];
        if (!appraisal) continue;
        evaluation_.text = appraisal->text();
        wantedShare_ = appraisal->prospects(Side::White);
        if (known == ply && seekingHint()) giveHint(*appraisal);
    }
    const float share = wait ? 1.0F : 1.0F - std::exp(-kEasingRate * seconds);
    evaluation_.whiteShare = std::lerp(evaluation_.whiteShare, wantedShare_, share);
}

void Adviser::giveHint(const Appraisal& appraisal) {
    hintAsked_ = false;
    if (appraisal.line.empty()) return;
    const Variant& variant = position_->variant();
    const Move move = appraisal.line.front();
    const Journey mover = position_->effectOf(move).mover;
    hint_ = mover;
    hintText_ = tr("Try {}: the {} from {} to {}.", shownSan(*position_, move),
                   tr(variant.kinds[mover.piece.kind].name.c_str()), variant.board.name(mover.from),
                   variant.board.name(mover.to));
}

void drawHint(scene::Frame& frame, const Board& board, const Journey& hint) {
    constexpr int kSegments = 24;
    constexpr float kFloor = 0.12F;
    frame.marks.push_back({scene::Mark::Type::Hint, hint.from});
    if (hint.from == hint.to) return;
    frame.marks.push_back({scene::Mark::Type::Hint, hint.to});

    const glm::vec3 from = scene::centreOf(board, hint.from);
    const glm::vec3 to = scene::centreOf(board, hint.to);
    const float height = 0.1F + 0.16F * glm::distance(from, to);
    const auto glow = static_cast<float>(0.85 + 0.15 * std::sin(frame.time * 4.0));
    scene::Beam arch{{}, 0.04F, {0.3F, 2.4F, 0.6F, glow}};
    for (int i = 0; i <= kSegments; ++i) {
        const float along = static_cast<float>(i) / kSegments;
        const float lift = kFloor + 4.0F * height * along * (1.0F - along);
        arch.points.push_back(glm::mix(from, to, along) + glm::vec3(0.0F, lift, 0.0F));
    }
    const glm::vec3 tip = arch.points.back();
    const glm::vec3 back = glm::normalize(from - to) * 0.3F;
    const glm::vec3 across = glm::normalize(glm::cross(to - from, glm::vec3(0, 1, 0))) * 0.19F;
    for (const float way : {-1.0F, 1.0F})
        frame.beams.push_back({{tip + back + across * way, tip}, arch.width, arch.colour});
    frame.beams.push_back(std::move(arch));
}

}  // namespace wc::app
