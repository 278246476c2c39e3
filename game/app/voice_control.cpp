#include "app/voice_control.hpp"

#include <algorithm>

#include "rules/text.hpp"

namespace wc::app {
namespace {

using Understood = voice::Understanding::Type;

/// A key that sticks must not leave the microphone open.
constexpr int kLongestOrderSeconds = 10;
constexpr std::size_t kMostSamples = std::size_t{kLongestOrderSeconds} * voice::kSampleRate;

bool standsAt(const Playing& game, const std::optional<Position>& position) {
    const Position& now = game.match().position();
    return position && now.sharedVariant() == position->sharedVariant() &&
           now.hash() == position->hash() && now.plies() == position->plies();
}

std::string choiceLabel(const Position& position, Move move) {
    const Variant& variant = position.variant();
    const auto nameOfKind = [&](Kind kind) { return tr(variant.kinds[kind].name.c_str()); };
    if (move.type() == Move::Type::Castling) {
        return position.legalCastling(Wing::Short) == move ? tr("Castle kingside")
                                                           : tr("Castle queenside");
    }
    const MoveEffect effect = position.effectOf(move);
    const std::string way = variant.board.name(effect.mover.from) + (effect.victim ? "×" : "–") +
                            variant.board.name(effect.mover.to);
    return effect.promotion ? way + " = " + nameOfKind(*effect.promotion)
                            : nameOfKind(effect.mover.piece.kind) + (' ' + way);
}

}  // namespace

void VoiceControl::talk(bool held, const Playing* game) {
    if (std::exchange(held_, held) == held) return;
    if (!held) return finish(game);
    if (game == nullptr) return;
    voice::requireModel(voice::speechModel());
    microphone_ = microphones_();
    openFor_ = 0.0F;
}

void VoiceControl::finish(const Playing* game) {
    if (!microphone_) return;
    std::exchange(microphone_, nullptr)->drainInto(recording_);
    voice::Recording recording = std::exchange(recording_, {});
    recording.resize(std::min(recording.size(), kMostSamples));
    // The answer to earlier words is still to come, and these were said without knowing it.
    if (game == nullptr || understanding_.valid()) return;
    if (!standsAt(*game, position_)) dismiss();
    position_ = game->match().position();
    understanding_ =
        std::async(std::launch::async, [this, said = std::move(recording),
                                        situation = voice::Situation{*position_, question_.moves}] {
            const VariantPtr& variant = situation.position.sharedVariant();
            if (!interpreter_ || interpreter_->variant() != variant)
                interpreter_.emplace(voice::speechModel(), variant);
            return interpreter_->understand(said, situation);
        });
}

std::optional<VoiceControl::Reply> VoiceControl::update(float seconds, const Playing* game,
                                                        bool wait) {
    if (microphone_) {
        microphone_->drainInto(recording_);
        openFor_ += seconds;
        if (game == nullptr || recording_.size() >= kMostSamples || openFor_ > kLongestOrderSeconds)
            finish(game);
    }
    if (game == nullptr || !game->match().awaitsHuman() || !standsAt(*game, position_)) dismiss();
    if (!understanding_.valid() ||
        (!wait && understanding_.wait_for(std::chrono::seconds(0)) != std::future_status::ready))
        return std::nullopt;
    const voice::Understanding understood = understanding_.get();
    if (game == nullptr) return std::nullopt;
    return replyTo(understood, *game);
}

VoiceControl::Reply VoiceControl::replyTo(const voice::Understanding& understood,
                                          const Playing& game) {
    const auto refusal = [](std::string why) { return Reply{std::move(why), std::nullopt, true}; };
    const std::string& words = understood.heard;
    if (understood.type == Understood::Silence)
        return refusal(tr("Nothing was heard. Keep holding while you speak."));
    if (understood.type == Understood::OtherSpeech)
        return refusal(tr("That did not sound like a move. Try “knight to e5”."));

    dismiss();
    const std::string echo = tr("Heard “{}”.", words);
    if (understood.type == Understood::Cancel) return {echo};
    if (understood.type == Understood::TakeBack) {
        if (game.match().canTakeBack()) return {echo, input::Command::TakeBack};
        return refusal(tr("Heard “{}”, but there is no move to take back.", words));
    }
    if (game.match().outcome()) return refusal(tr("Heard “{}”, but the game is over.", words));
    if (!game.match().awaitsHuman() || !standsAt(game, position_))
        return refusal(tr("Heard “{}”, but it was not your turn.", words));
    if (understood.type == Understood::Illegal)
        return refusal(tr("Heard “{}”, which is not a legal move.", words));
    if (understood.type == Understood::Play)
        return {echo, input::PlayMove{understood.moves.front()}};
    question_ = understood;
    return {};
}

bool VoiceControl::dismiss() { return !std::exchange(question_, {}).moves.empty(); }

void VoiceControl::describe(ui::View& view) const {
    ui::VoiceView& shown = view.voice;
    shown.listening = listening();
    shown.understanding = understanding_.valid();
    shown.loudness = voice::latestLoudness(recording_);
    if (question_.moves.empty() || !position_) return;
    const std::string& words = question_.heard;
    shown.question = question_.type == Understood::Ambiguous
                         ? tr("Heard “{}”. Which move do you mean?", words)
                     : question_.moves.size() == 1
                         ? tr("That sounded like “{}”. Do you mean this move?", words)
                         : tr("That sounded like “{}”. Do you mean one of these?", words);
    for (const Move move : question_.moves)
        shown.choices.push_back({choiceLabel(*position_, move), move});
}

void VoiceControl::addMarks(std::vector<scene::Mark>& marks) const {
    using Type = scene::Mark::Type;
    if (!position_) return;
    for (const Move move : question_.moves) {
        const MoveEffect effect = position_->effectOf(move);
        for (const scene::Mark mark :
             {scene::Mark{Type::Chosen, effect.mover.from},
              scene::Mark{effect.victim ? Type::Capture : Type::Move, effect.mover.to}}) {
            const auto same = [&](const scene::Mark& other) {
                return other.type == mark.type && other.square == mark.square;
            };
            if (std::ranges::none_of(marks, same)) marks.push_back(mark);
        }
    }
}

}  // namespace wc::app
