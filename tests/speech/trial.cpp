#include "speech/trial.hpp"

#include <algorithm>
#include <map>
#include <ostream>

#include "rules/text.hpp"
#include "script/variant_loader.hpp"
#include "speech/speaker.hpp"
#include "speech/utterances.hpp"
#include "voice/interpreter.hpp"

namespace wc::test {
namespace {

/// Seven, against eight voices, so that each voice meets each.
constexpr std::array kTrialVariants{"chess",    "xiangqi",  "chess",  "great",
                                    "chess960", "shatranj", "courier"};
constexpr std::array kSortNames{"legal", "illegal", "near miss", "unrelated"};
constexpr std::array kTypeNames{"silence",   "other speech", "illegal",   "play",
                                "ambiguous", "unsure",       "take back", "cancel"};

Tally judged(const Utterance& utterance, const voice::Understanding& understood) {
    using Type = voice::Understanding::Type;
    const bool acted = understood.type == Type::Play || understood.type == Type::TakeBack;
    const bool found = utterance.move ? std::ranges::count(understood.moves, *utterance.move) > 0
                                      : utterance.sort == Utterance::Sort::Legal &&
                                            understood.type == Type::TakeBack;
    return {1, acted && found ? 1 : 0, !acted && found ? 1 : 0, acted && !found ? 1 : 0};
}

void addTo(Tally& sum, const Tally& one) {
    sum = {sum.said + one.said, sum.right + one.right, sum.offered + one.offered,
           sum.wrong + one.wrong};
}

}  // namespace

TrialResult runTrial(std::uint64_t seed, int legal, int others, std::ostream& report) {
    using Sort = Utterance::Sort;
    constexpr std::array kOthers{Sort::Illegal, Sort::NearMiss, Sort::Unrelated};
    std::map<std::string, voice::Interpreter> interpreters;
    std::map<std::string, Tally> rows;
    TrialResult result;
    for (int i = 0; i < legal + others; ++i) {
        const std::string id = kTrialVariants[i % kTrialVariants.size()];
        if (!interpreters.contains(id))
            interpreters.try_emplace(id, voice::speechModel(), loadVariant(Folders::locate(), id));
        voice::Interpreter& interpreter = interpreters.at(id);
        const Speaker& speaker = kSpeakers[i % kSpeakers.size()];
        const Sort sort = i < legal ? Sort::Legal : kOthers[i % kOthers.size()];
        Random random = Random(seed).stream(i);
        const Utterance utterance = drawUtterance(sort, interpreter.variant(), random);
        const voice::Understanding understood =
            interpreter.understand(say(utterance.text, speaker), {utterance.position});

        const Tally one = judged(utterance, understood);
        const char* const sortName = kSortNames.at(static_cast<int>(sort));
        addTo(i < legal ? result.legal : result.others, one);
        addTo(rows[sortName], one);
        if (i < legal) {
            addTo(rows[fmt::format("legal, by {} {}", speaker.program, speaker.voice)], one);
            addTo(rows["legal, in " + id], one);
        }
        const char* const mark = one.wrong > 0                 ? "WRONG"
                                 : one.offered > 0             ? "asked"
                                 : i < legal && one.right == 0 ? "missed"
                                                               : "ok";
        report << fmt::format("{}\t{}\t{}\t{}\t{}\t{}: {}\n", mark, sortName, id, speaker.voice,
                              utterance.text, kTypeNames.at(static_cast<int>(understood.type)),
                              understood.heard);
    }
    constexpr const char* kRow = "{:<32}{:>7}{:>7}{:>7}{:>7}\n";
    report << '\n' << fmt::format(kRow, "", "said", "right", "asked", "wrong");
    for (const auto& [name, row] : rows)
        report << fmt::format(kRow, name, row.said, row.right, row.offered, row.wrong);
    return result;
}

}  // namespace wc::test
