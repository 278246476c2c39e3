#include "scene/playbill.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "match/stepping.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"
#include "scene/repertoire.hpp"
#include "scene/tableaux.hpp"
#include "script/spelling.hpp"

namespace wc::scene {
namespace {

constexpr std::array<std::string_view, 4> kGroups{"signatures", "mates", "specials", "pairings"};

std::string idOf(const PieceKind& kind) {
    std::string id = kind.name;
    for (char& letter : id) {
        const auto code = static_cast<unsigned char>(letter);
        if (code < 0x80) letter = std::isalnum(code) ? static_cast<char>(std::tolower(code)) : '-';
    }
    return id;
}

std::optional<Tableau> specialTableau(const VariantPtr& variant, const std::string& id,
                                      Random& random) {
    if (id == "castling") return moveOfType(variant, Move::Type::Castling, random);
    if (id == "en-passant") return moveOfType(variant, Move::Type::EnPassant, random);
    if (id == "promotion") return moveOfType(variant, Move::Type::Promotion, random);
    if (id == "stalemate") return stalemateIn(variant, random);
    for (std::size_t kind = 0; kind < variant->kinds.size(); ++kind) {
        if (variant->kinds[kind].royal) continue;
        if (auto check = checkBy(variant, static_cast<Kind>(kind), random)) return check;
    }
    return std::nullopt;
}

std::optional<Tableau> tableauFor(const VariantPtr& variant, const Billing& billing,
                                  Random& random) {
    if (billing.type == Billing::Type::Mate) return mateBy(variant, billing.attacker, random);
    if (billing.type == Billing::Type::Special) return specialTableau(variant, billing.id, random);
    return captureBy(variant, billing.attacker, billing.victim, random);
}

void addSpecials(const VariantPtr& variant, std::vector<Billing>& all) {
    const std::array<std::pair<const char*, const char*>, 6> specials{{
        {"castling", tr("Castling")},
        {"en-passant", tr("En passant")},
        {"promotion", tr("Promotion")},
        {"check", tr("Check")},
        {"stalemate", tr("Stalemate")},
        {"resignation", tr("Resignation")},
    }};
    for (const auto& [id, title] : specials) {
        Random random(0);
        if (specialTableau(variant, id, random)) all.push_back({Billing::Type::Special, id, title});
    }
}

}  // namespace

std::vector<Billing> playbill(const VariantPtr& variant, const std::filesystem::path& scripts) {
    const std::vector<Sketch> sketches = loadSketches(scripts, loadStaging(scripts));
    std::vector<Billing> all;
    addSpecials(variant, all);
    const std::vector<PieceKind>& kinds = variant->kinds;
    for (std::size_t first = 0; first < kinds.size(); ++first) {
        for (std::size_t second = 0; second < kinds.size(); ++second) {
            const auto attacker = static_cast<Kind>(first);
            const auto victim = static_cast<Kind>(second);
            const PieceKind& winner = kinds[attacker];
            const PieceKind& loser = kinds[victim];
            if ((winner.royal && loser.royal) || !canMeet(*variant, attacker, victim)) continue;
            if (loser.royal) {
                all.push_back({Billing::Type::Mate, "mate-" + idOf(winner),
                               tr("{} mates", tr(winner.name.c_str())), attacker, victim});
                continue;
            }
            all.push_back({Billing::Type::Pairing, idOf(winner) + "-" + idOf(loser),
                           tr("{} takes {}", tr(winner.name.c_str()), tr(loser.name.c_str())),
                           attacker, victim});
            for (const Sketch& sketch : sketches) {
                if (sketch.attacker != winner.statue || sketch.victim != loser.statue) continue;
                // Two kinds may share a statue.
                if (std::ranges::count(all, sketch.id, &Billing::id) > 0) continue;
                all.push_back({Billing::Type::Signature, sketch.id, tr(sketch.title.c_str()),
                               attacker, victim});
            }
        }
    }
    std::ranges::stable_sort(all, {}, &Billing::type);
    return all;
}

Exhibit exhibitOf(const VariantPtr& variant, const Billing& billing, std::uint64_t seed) {
    Random random(seed);
    std::optional<Tableau> tableau = tableauFor(variant, billing, random);
    if (!tableau) {
        throw InputError(
            tr("found no position of {} for \"{}\"", tr(variant->name.c_str()), billing.title));
    }
    Position& position = tableau->position;
    Exhibit exhibit{{position.pieces(), {}}, {}, {}, {}};
    if (billing.type == Billing::Type::Signature) exhibit.duel = billing.id;
    if (billing.type == Billing::Type::Pairing) exhibit.duel = kOrdinaryDuel;
    const bool special = billing.type == Billing::Type::Special;
    if (special && billing.id == "resignation") {
        exhibit.scene = {happening::Ended{{Side::White, "resignation"}}};
        return exhibit;
    }
    exhibit.scene = playMove(position, tableau->move);
    if (const auto outcome = position.outcome(); outcome && !position.hasLegalMove()) {
        exhibit.prelude = std::move(exhibit.scene);
        exhibit.scene = {happening::Ended{*outcome}};
    } else if (special && billing.id == "check") {
        exhibit.prelude = {exhibit.scene.front()};
        exhibit.scene = {exhibit.scene.back()};
    }
    return exhibit;
}

std::vector<Billing> pickBillings(const std::vector<Billing>& all,
                                  const std::vector<std::string>& names) {
    std::vector<std::string_view> known(kGroups.begin(), kGroups.end());
    for (const Billing& billing : all) known.emplace_back(billing.id);
    for (const std::string& name : names) {
        if (std::ranges::find(known, name) != known.end()) continue;
        const auto nearest = script::nearestWord(name, known);
        throw InputError(
            nearest ? tr("this variant has no scene \"{}\"; did you mean \"{}\"?", name, *nearest)
                    : tr("this variant has no scene \"{}\"; a name is like \"{}\"", name,
                         known.back()));
    }
    std::vector<Billing> picked;
    for (const Billing& billing : all) {
        const auto picks = [&](const std::string& name) {
            return name == billing.id || name == kGroups[static_cast<std::size_t>(billing.type)];
        };
        if (names.empty() || std::ranges::any_of(names, picks)) picked.push_back(billing);
    }
    return picked;
}

}  // namespace wc::scene
