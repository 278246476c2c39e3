#pragma once

#include "ui/kit.hpp"
#include "ui/view.hpp"

namespace wc::ui {

/// The file picker.
class OpenScreen {
public:
    /// Reads the folder again.
    void enter(const View& view);
    void draw(Kit& kit, const View& view);

private:
    struct Entry {
        bool isFile;
        std::string sortKey;
        std::filesystem::path path;
        // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy takes the hidden 0 for a pointer.
        auto operator<=>(const Entry&) const = default;
    };

    void visit(std::filesystem::path folder);
    void choose(Kit& kit, const std::filesystem::path& path);

    std::filesystem::path folder_;
    std::string typed_;
    std::string trouble_;
    std::vector<Entry> entries_;
};

/// The games of one file.
class GamesScreen {
public:
    void draw(Kit& kit, const std::shared_ptr<const GameList>& games);

private:
    std::shared_ptr<const GameList> games_;
    std::string query_;
    std::vector<std::size_t> matches_;
};

class SaveScreen {
public:
    void enter(const View& view);
    void draw(Kit& kit, const View& view);

private:
    std::string name_;
    int form_ = 0;
};

}  // namespace wc::ui
