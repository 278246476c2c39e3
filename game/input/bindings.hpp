#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "input/intent.hpp"
#include "input/key.hpp"

namespace wc::input {

/// What a key or a gamepad's button can be given to.
struct Shortcut {
    /// Where it works. Where two scopes meet, the earlier has the key.
    enum class Scope {
        Cursor,  ///< While the cursor is on the board.
        Record,  ///< A record, a showcase or the gallery.
        Play,    ///< A board that takes moves.
        Board,   ///< Any board.
        Help,    ///< Any board, and the choices within a game.
        Anywhere,
    };
    const char* id;
    const char* label;  ///< In English.
    Scope scope;
    Intent intent;
    Chord key;
    Key button = Key::Other;
};

const std::vector<Shortcut>& shortcuts();

/// The key and the gamepad's button of each of shortcuts(), as the player has chosen them.
class Bindings {
public:
    Bindings();

    const Chord& of(std::size_t shortcut, bool pad) const { return chords_.at(shortcut)[pad]; }
    /// By a shortcut's id.
    const Chord& of(std::string_view id, bool pad) const;
    /// Going back, and entering a typed move, keep their keys.
    static bool isFree(const Chord& chord);
    /// A shortcut that had the chord in the same places gets this one's old chord, and is returned.
    std::optional<std::size_t> bind(std::size_t shortcut, bool pad, const Chord& chord);
    /// As bind(), but disturbs no other.
    void set(std::size_t shortcut, bool pad, const Chord& chord) {
        chords_.at(shortcut)[pad] = chord;
    }

    bool operator==(const Bindings&) const = default;

private:
    std::vector<std::array<Chord, 2>> chords_;
};

}  // namespace wc::input
