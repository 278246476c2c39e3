#include "script/variant_loader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "rules/text.hpp"
#include "script/deck_loader.hpp"
#include "script/evaluate.hpp"
#include "script/source.hpp"
#include "script/spelling.hpp"
#include "script/variant_reader.hpp"
#include "script/variant_weights.hpp"

namespace wc {
namespace fs = std::filesystem;
namespace {

/// In Variant::source, this line starts the text of the variant that the one above is based on.
/// Saves hold it, so it can never change.
constexpr std::string_view kBaseMark = "\n--[[ wizardchess: the base of the variant above ]]\n";
constexpr std::size_t kMostBases = 8;
constexpr std::array<std::string_view, 5> kListedFirst{"chess", "xiangqi", "great", "chess960",
                                                       "hogwarts"};

void findScripts(const fs::path& folder, bool builtIn, std::vector<VariantEntry>& entries) {
    const auto first = static_cast<std::ptrdiff_t>(entries.size());
    for (const fs::path& file : script::scriptsIn(folder))
        entries.push_back({file.stem(), file, builtIn, nullptr, ""});
    std::ranges::sort(entries.begin() + first, entries.end(), {}, [](const VariantEntry& entry) {
        return std::pair{std::ranges::find(kListedFirst, entry.id), entry.id};
    });
}

std::vector<VariantEntry> findScripts(const Folders& folders) {
    std::vector<VariantEntry> entries;
    findScripts(folders.scripts() / "variants", true, entries);
    if (!folders.userData.empty()) findScripts(folders.userData / "variants", false, entries);
    return entries;
}

std::optional<fs::path> findById(const Folders& folders, std::string_view id) {
    const std::vector<VariantEntry> entries = findScripts(folders);
    const auto found = std::ranges::find(entries, id, &VariantEntry::id);
    return found != entries.end() ? std::optional(found->path) : std::nullopt;
}

std::string unknownVariant(const Folders& folders, std::string_view id) {
    const std::vector<VariantEntry> entries = findScripts(folders);
    std::vector<std::string_view> ids;
    ids.reserve(entries.size());
    for (const VariantEntry& entry : entries) ids.emplace_back(entry.id);
    id = id.substr(0, 200);
    if (const auto nearest = script::nearestWord(id, ids)) {
        return tr("unknown variant '{}'; did you mean '{}'?", id, *nearest);
    }
    return tr("unknown variant '{}'; the variants are {}", id,
              fmt::to_string(fmt::join(ids, ", ")));
}

/// A fault found in a base is the variant's own: it keeps something that no longer fits.
std::shared_ptr<Variant> readBlamingOwnFile(const std::vector<script::Node>& scripts,
                                            const std::string& name) {
    try {
        return script::readVariant(scripts);
    } catch (const script::ScriptError& error) {
        const script::Node* base = scripts.back().find("based_on");
        if (base == nullptr || std::string_view(error.what()).starts_with(name + ':')) throw;
        base->fail(tr("something kept from '{}' does not fit: {}", base->string(), error.what()));
    }
}

/// Its own, or else those of its nearest base. A save does not hold them, so none is no fault.
TunedWeights findWeights(const Folders& folders, const std::optional<fs::path>& own,
                         const std::vector<script::Node>& scripts) {
    std::vector<std::optional<fs::path>> owners{own};
    for (auto each = scripts.rbegin(); each != scripts.rend(); ++each) {
        if (const script::Node* base = each->find("based_on"))
            owners.push_back(findById(folders, base->string()));
    }
    for (const std::optional<fs::path>& owner : owners) {
        std::error_code ignored;
        if (owner && fs::is_regular_file(script::weightsPathFor(*owner), ignored)) {
            return script::readWeights(script::weightsPathFor(*owner));
        }
    }
    return {};
}

/// Without its deck. `home` is the script's own file, if it has one.
std::shared_ptr<Variant> compileRules(const std::string& text, const std::string& name,
                                      const std::optional<fs::path>& home, const Folders& folders) {
    // With no other module in reach, a variant's source needs nothing but the API, which is stable.
    const script::Options options{folders.scripts() / "api"};
    std::vector<script::Node> scripts;
    std::string source = text;
    std::string file = name;
    for (std::size_t begin = 0;;) {
        const std::size_t end = std::min(source.find(kBaseMark, begin), source.size());
        scripts.insert(scripts.begin(),
                       script::evaluateText(source.substr(begin, end - begin), file, options));
        const script::Node* base = scripts.front().find("based_on");
        if (base == nullptr) break;
        if (scripts.size() > kMostBases) {
            base->fail(tr("a variant cannot be based on itself, or on a chain of more than {}",
                          kMostBases));
        }
        file = base->string() + ".lua";
        if (end == source.size()) {
            const std::optional<fs::path> path = findById(folders, base->string());
            if (!path) base->fail(unknownVariant(folders, base->string()));
            file = *path;
            source.append(kBaseMark).append(script::readSource(*path));
        }
        begin = end + kBaseMark.size();
    }
    std::shared_ptr<Variant> variant = readBlamingOwnFile(scripts, name);
    const fs::path path(name);
    variant->id = path.extension() == ".lua" ? path.stem() : path.filename();
    variant->source = std::move(source);
    variant->weights = findWeights(folders, home ? home : findById(folders, variant->id), scripts);
    return variant;
}

std::shared_ptr<Variant> loadRules(const fs::path& file, const Folders& folders) {
    return compileRules(script::readSource(file), file, file, folders);
}

VariantPtr withOwnDeck(std::shared_ptr<Variant> variant, const Folders& folders) {
    if (variant->magicByScript) variant->deck = loadDeck(folders);
    return variant;
}

fs::path findByIdOrPath(const Folders& folders, std::string_view idOrPath) {
    fs::path path = findById(folders, idOrPath).value_or(idOrPath);
    std::error_code ignored;
    if (!path.has_parent_path() && !path.has_extension() && !fs::is_regular_file(path, ignored)) {
        throw InputError(unknownVariant(folders, idOrPath));
    }
    return path;
}

}  // namespace

VariantPtr compileVariant(const std::string& text, const std::string& name,
                          const Folders& folders) {
    return withOwnDeck(compileRules(text, name, std::nullopt, folders), folders);
}

VariantPtr loadVariant(const Folders& folders, std::string_view idOrPath) {
    return withOwnDeck(loadRules(findByIdOrPath(folders, idOrPath), folders), folders);
}

VariantPtr loadVariant(const Folders& folders, std::string_view idOrPath, const MagicWish& wish) {
    return withMagic(loadRules(findByIdOrPath(folders, idOrPath), folders), wish, folders);
}

VariantPtr loadInstalledVariant(const Folders& folders, std::string_view id) {
    const std::optional<fs::path> path = findById(folders, id);
    if (!path) throw InputError(unknownVariant(folders, id));
    return withOwnDeck(loadRules(*path, folders), folders);
}

std::vector<VariantEntry> listVariants(const Folders& folders) {
    std::vector<VariantEntry> entries = findScripts(folders);
    for (VariantEntry& entry : entries) {
        try {
            if (&*std::ranges::find(entries, entry.id, &VariantEntry::id) != &entry) {
                throw script::ScriptError(
                    entry.path.string(), 1,
                    tr("'{}' is the id of a built-in variant; rename the file", entry.id));
            }
            entry.variant = withOwnDeck(loadRules(entry.path, folders), folders);
        } catch (const InputError& error) {
            entry.error = error.what();
        }
    }
    return entries;
}

}  // namespace wc
