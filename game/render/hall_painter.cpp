#include "render/hall_painter.hpp"

#include <utility>

#include "render/sprites.hpp"
#include "rules/random.hpp"

namespace wc::render {
namespace {

void addFlame(Geometry& flames, const View& view, const Fire& fire, float presence) {
    // It leans back from a high eye, which would otherwise see it edge on.
    const glm::vec3 toEye = glm::normalize(view.eye - fire.position);
    const glm::vec3 up = glm::normalize(glm::vec3(0, 1, 0) + 0.7F * view.up());
    const glm::vec3 root = fire.position + toEye * (0.25F * fire.size) - up * (0.12F * fire.size);
    const float seed = fire.position.x * 0.37F + fire.position.z * 0.61F;
    for (const glm::vec2 corner : kQuadCorners) {
        const float rise = 0.5F + 0.5F * corner.y;
        const glm::vec3 point =
            root + fire.size * (view.right() * (0.62F * corner.x) + up * (1.9F * rise));
        flames.addVertex({{point, presence}, {corner.x, rise, seed, 0.0F}});
    }
    flames.closeQuad();
}

void addEmbers(Sprites& sprites, const Fire& fire, float time, int count, Random random) {
    for (int i = 0; i < count; ++i) {
        const float cycles = time * random.between(0.25F, 0.55F) + random.unit();
        const float age = glm::fract(cycles);
        Random flight = random.stream(static_cast<std::uint64_t>(std::abs(cycles)));
        const glm::vec3 drift{flight.between(-0.6F, 0.6F), flight.between(2.0F, 3.6F),
                              flight.between(-0.6F, 0.6F)};
        const float swirl = 7.0F * age + flight.between(0.0F, 6.0F);
        const glm::vec3 eddy = 0.14F * glm::vec3(std::sin(swirl), 0.0F, std::cos(1.3F * swirl));
        sprites.addGlow(fire.position + fire.size * (drift * age + eddy), 0.028F,
                        glm::vec3(7.0F, 1.8F, 0.25F) * (1.0F - age), 0.012F * drift);
    }
}

void addMotes(Sprites& sprites, const Hall& hall, const Shaft& shaft, float time, Random random) {
    constexpr float kHighest = 7.0F;
    const glm::vec3 perHeight = hall.toMoon / hall.toMoon.y;
    const glm::vec3 foot = shaft.from - perHeight * shaft.from.y;
    for (int i = 0; i < static_cast<int>(std::min(shaft.width, 8.0F) * 16.0F); ++i) {
        const float fall = glm::fract(random.unit() - time * random.between(0.002F, 0.01F));
        const float phase = time * random.between(0.1F, 0.4F) + random.between(0.0F, 6.0F);
        const glm::vec3 offset{random.between(-0.4F, 0.4F), 0.0F, random.between(-0.4F, 0.4F)};
        const glm::vec3 wander(std::sin(phase), 0.0F, std::cos(0.7F * phase));
        const float glint = 0.55F + 0.45F * std::sin(5.0F * phase);
        sprites.addGlow(
            foot + perHeight * (fall * kHighest) + offset * shaft.width + 0.25F * wander, 0.014F,
            hall.moonColour * (2.0F * glint * glint * fall * (1.0F - fall)));
    }
}

}  // namespace

HallPainter::HallPainter(Device& device, const Hall& hall)
    : stonework_(device.createMesh(hall.geometry)), presence_(hall.parts.size(), 1.0F) {}

void HallPainter::lookFrom(const glm::vec3& eye, const Hall& hall, const Board& board) {
    for (std::size_t i = 0; i < presence_.size(); ++i)
        presence_[i] = hall.parts[i].presence(eye, board);
}

void HallPainter::drawStonework(const Pass& pass) const {
    Program& solid = pass.program("hall");
    IndexRange run;
    for (std::size_t i = 0; i < presence_.size(); ++i) {
        if (presence_[i] <= 0.0F) continue;
        const std::vector<Storey>& storeys = pass.hall.parts[i].storeys;
        IndexRange seen;
        for (const Storey& storey : storeys) {
            if (!pass.sees(storey.box)) continue;
            if (seen.count == 0) seen.first = storey.indices.first;
            seen.count = storey.indices.first + storey.indices.count - seen.first;
        }
        if (seen.count == 0) continue;
        if (presence_[i] < 1.0F && pass.purpose == Purpose::Picture) {
            Program& dissolving = pass.program("hall", "DISSOLVING");
            dissolving.set("uPresence", presence_[i]);
            pass.device.draw(dissolving, stonework_, kSolid, seen);
        } else if (seen.first == run.first + run.count) {
            run.count += seen.count;
        } else {
            pass.device.draw(solid, stonework_, kSolid, std::exchange(run, seen));
        }
    }
    pass.device.draw(solid, stonework_, kSolid, run);
}

void HallPainter::rehearse(const Pass& pass) const {
    pass.device.draw(pass.program("hall"), stonework_, kSolid, IndexRange{0, 3});
    pass.device.draw(pass.program("hall", "DISSOLVING"), stonework_, kSolid, IndexRange{0, 3});
}

void HallPainter::drawFires(const Pass& pass) const {
    const bool low = pass.quality == Quality::Low;
    Geometry flames;
    Sprites glows(pass.view);
    for (std::size_t i = 0; i < presence_.size(); ++i) {
        if (presence_[i] <= 0.0F) continue;
        Random random(i);
        for (Fire fire : pass.hall.parts[i].fires) {
            fire.size *= std::max(pass.lighting.fires, 0.1F);
            addFlame(flames, pass.view, fire, presence_[i]);
            if (pass.purpose != Purpose::Picture) continue;
            const float time = pass.lighting.time;
            const glm::vec3 halo = glm::vec3(0.45F, 0.15F, 0.03F) * flicker(fire.position, time);
            glows.addGlow(fire.position + glm::vec3(0.0F, 0.45F * fire.size, 0.0F),
                          fire.size * (low ? 1.3F : 2.4F), halo * presence_[i]);
            addEmbers(glows, fire, time,
                      static_cast<int>(std::min(fire.size, 2.0F) * (low ? 6 : 18)),
                      Random(random.next()));
        }
    }
    pass.device.draw(pass.program("flame"), pass.device.stream(flames), kTranslucent);
    glows.draw(pass);
}

void HallPainter::drawMoonbeams(const Pass& pass) const {
    const Hall& hall = pass.hall;
    Geometry beams;
    Sprites motes(pass.view);
    Random random(5);
    for (const Shaft& shaft : hall.shafts) {
        const glm::vec3 foot = shaft.from - hall.toMoon * (shaft.from.y / hall.toMoon.y);
        const glm::vec3 across = glm::cross(hall.toMoon, pass.view.eye - foot);
        const float seed = random.unit();
        addMotes(motes, hall, shaft, pass.lighting.time, Random(random.next()));
        if (glm::length(across) < 1e-3F) continue;
        for (const glm::vec2 corner : kQuadCorners) {
            const float along = 0.5F + 0.5F * corner.y;
            const glm::vec3 point = glm::mix(shaft.from, foot, along) +
                                    glm::normalize(across) * (0.62F * shaft.width * corner.x);
            beams.addVertex({{point, shaft.strength}, {corner.x, along, seed, shaft.width}});
        }
        beams.closeQuad();
    }
    pass.device.draw(pass.program("moonbeam"), pass.device.stream(beams), kTranslucent);
    motes.draw(pass);
}

}  // namespace wc::render
