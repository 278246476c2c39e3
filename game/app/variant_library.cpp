#include "app/variant_library.hpp"

#include <algorithm>
#include <utility>

#include "rules/error.hpp"

namespace wc::app {
namespace fs = std::filesystem;
namespace {

constexpr float kSecondsBetweenLooks = 0.5F;

bool sameRules(const VariantEntry& a, const VariantEntry& b) {
    return a.variant && b.variant ? a.variant->source == b.variant->source : a.error == b.error;
}

std::vector<VariantEntry> readAll(const Folders& folders, const std::vector<fs::path>& outsiders) {
    std::vector<VariantEntry> entries = listVariants(folders);
    for (const fs::path& script : outsiders) {
        const auto isThis = [&](const VariantEntry& entry) {
            std::error_code missing;
            return fs::equivalent(entry.path, script, missing);
        };
        if (std::ranges::any_of(entries, isThis)) continue;
        VariantEntry& entry = entries.emplace_back();
        entry.id = script.stem().string();
        entry.path = script;
        try {
            entry.variant = loadVariant(folders, script.string());
        } catch (const InputError& error) {
            entry.error = error.what();
        }
    }
    return entries;
}

}  // namespace

VariantLibrary::VariantLibrary(Folders folders) : folders_(std::move(folders)) {}

void VariantLibrary::watch(const fs::path& script) { outsiders_.push_back(fs::absolute(script)); }

VariantLibrary::Stamps VariantLibrary::stamps() const {
    std::vector<fs::path> files = outsiders_;
    std::error_code error;
    for (fs::directory_iterator next(folders_.userData / "variants", error);
         !error && next != fs::directory_iterator(); next.increment(error)) {
        files.push_back(next->path());
    }
    Stamps all;
    for (const fs::path& file : files)
        all[file] = {fs::last_write_time(file, error), fs::file_size(file, error)};
    return all;
}

std::vector<VariantLibrary::Change> VariantLibrary::update(float seconds, bool wait) {
    untilLook_ -= seconds;
    if ((untilLook_ <= 0.0F || wait) && errands_.idle()) {
        untilLook_ = kSecondsBetweenLooks;
        if (Stamps present = stamps(); present != read_) {
            read_ = std::move(present);
            read();
        }
    }
    errands_.collect(wait);
    return std::exchange(changes_, {});
}

void VariantLibrary::read() {
    errands_.run([this, outsiders = outsiders_] {
        return [this, entries = readAll(folders_, outsiders)] { adopt(entries); };
    });
}

void VariantLibrary::adopt(std::vector<VariantEntry> entries) {
    const bool first = entries_.empty();
    for (VariantEntry& entry : entries) {
        const auto old = std::ranges::find(entries_, entry.path, &VariantEntry::path);
        if (old != entries_.end() && sameRules(*old, entry)) {
            entry = *old;
        } else if (!first) {
            changes_.push_back({entry, lastGood_[entry.path]});
        }
        if (entry.variant) lastGood_[entry.path] = entry.variant;
    }
    entries_ = std::move(entries);
}

}  // namespace wc::app
