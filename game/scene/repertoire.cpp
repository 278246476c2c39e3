#include "scene/repertoire.hpp"

#include <algorithm>
#include <utility>

namespace wc::scene {

Repertoire::Pick Repertoire::pickDuel(const std::string& attacker, const std::string& victim,
                                      Random& random) {
    const std::string requested = std::exchange(requested_, {});
    const std::string last = std::exchange(last_[{attacker, victim}], {});
    std::vector<const Sketch*> fitting;
    for (const Sketch& sketch : sketches_) {
        if (sketch.isMate() || sketch.attacker != attacker || sketch.victim != victim) continue;
        if (requested.empty() ? sketch.id != last : sketch.id == requested)
            fitting.push_back(&sketch);
    }
    if (fitting.empty() || (requested.empty() && random.unit() >= chance_)) return {};
    const Sketch* sketch = fitting[random.below(static_cast<int>(fitting.size()))];
    last_[{attacker, victim}] = sketch->id;
    return {sketch, !requested.empty()};
}

const Sketch* Repertoire::mateBy(const std::string& attacker) const {
    const auto found = std::ranges::find_if(sketches_, [&](const Sketch& sketch) {
        return sketch.isMate() && sketch.attacker == attacker;
    });
    return found == sketches_.end() ? nullptr : &*found;
}

}  // namespace wc::scene
