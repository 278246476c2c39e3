#include "learn/lesson.hpp"

#include <algorithm>
#include <map>

#include "learn/step_reader.hpp"
#include "rules/text.hpp"
#include "script/evaluate.hpp"
#include "script/source.hpp"
#include "script/spelling.hpp"
#include "script/variant_loader.hpp"
#include "script/variant_terms.hpp"

namespace wc::learn {
namespace fs = std::filesystem;
namespace {

constexpr int kAfterTheBuiltIn = 1000;
constexpr std::size_t kMostSteps = 200;

script::Node runScript(const fs::path& file, const Folders& folders) {
    return script::evaluateFile(file, {folders.scripts() / "api"});
}

fs::path scriptOf(const Folders& folders, const std::string& idOrPath) {
    fs::path path = idOrPath;
    if (path.has_parent_path() || path.extension() == ".lua") return path;
    std::vector<std::string> ids;
    for (const fs::path& file : script::scriptsOf(folders, "lessons")) {
        if (ids.emplace_back(file.stem()) == idOrPath) return file;
    }
    const std::string shown = idOrPath.substr(0, 80);
    if (const auto nearest = script::nearestWord(shown, {ids.begin(), ids.end()}))
        throw InputError(tr("there is no lesson '{}'; did you mean '{}'?", shown, *nearest));
    throw InputError(tr("there is no lesson '{}'", shown));
}

LessonEntry entryOf(const fs::path& file, const script::Node& node) {
    return {file,
            file.stem(),
            node["name"].string(),
            node.stringOr("course", ""),
            node.stringOr("summary", ""),
            node.integerOr("order", kAfterTheBuiltIn),
            static_cast<int>(node["steps"].items().size())};
}

/// Progress is kept by id, so two lessons may not share one.
void requireOwnId(const fs::path& file, const Folders& folders) {
    const fs::path builtIn = folders.scripts() / "lessons" / file.filename();
    std::error_code error;
    if (fs::exists(builtIn, error) &&
        fs::equivalent(file.parent_path(), folders.userData / "lessons", error)) {
        throw script::ScriptError(
            file.string(), 1,
            tr("'{}' is the id of a built-in lesson; rename the file", file.stem().string()));
    }
}

}  // namespace

std::vector<LessonEntry> listLessons(const Folders& folders) {
    std::vector<LessonEntry> entries;
    for (const fs::path& file : script::scriptsOf(folders, "lessons")) {
        try {
            requireOwnId(file, folders);
            entries.push_back(entryOf(file, runScript(file, folders)));
        } catch (const InputError&) {
            // Its mistake is told when it is chosen.
            entries.push_back({file, "", file.stem(), "", "", kAfterTheBuiltIn});
        }
    }
    std::ranges::stable_sort(entries, {}, &LessonEntry::order);
    std::map<std::string, std::size_t> places;
    for (const LessonEntry& entry : entries) places.emplace(entry.course, places.size());
    std::ranges::stable_sort(entries, {},
                             [&](const LessonEntry& entry) { return places[entry.course]; });
    return entries;
}

Lesson loadLesson(const Folders& folders, const std::string& idOrPath) {
    const fs::path file = scriptOf(folders, idOrPath);
    requireOwnId(file, folders);
    const script::Node node = runScript(file, folders);
    node.allowOnly({"name", "course", "summary", "order", "variant", "steps"});
    const LessonEntry entry = entryOf(file, node);
    const auto load = [&](const std::string& id) { return loadVariant(folders, id); };
    const script::Node* variant = node.find("variant");
    Lesson lesson{entry.id,
                  entry.name,
                  variant != nullptr ? script::blaming(*variant, load) : load("chess"),
                  {}};

    const std::vector<script::Node>& steps = node["steps"].items();
    if (steps.empty() || steps.size() > kMostSteps)
        node["steps"].fail(tr("a lesson has from 1 to {} steps", kMostSteps));
    StepReader reader(lesson.variant);
    for (const script::Node& step : steps) lesson.steps.push_back(reader.read(step));
    return lesson;
}

bool isLesson(const fs::path& file, const Folders& folders) {
    try {
        return runScript(file, folders).find("steps") != nullptr;
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace wc::learn
