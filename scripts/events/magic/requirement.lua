local show = require "show"

---@type Card
return {
    name = "Room of Requirement",
    text = "A door opens on each marked square that is empty, and a new pawn steps out for the nearer side.",
    foretell = function(game, spell)
        local pawn = game.letters(function(kind) return kind.pawn end):sub(1, 1)
        local doors = {}
        for _, square in ipairs(game.squares(game.half - 1)) do
            local empty = not game.at(square) and not game.at(game.mirror(square))
            if empty and game.may_stand(pawn, square) then doors[#doors + 1] = square end
        end
        if #doors > 0 then spell.add(pawn, game.pick(doors)) end
    end,
    scene = {
        colour = { 4, 2.6, 1.2 }, strikes = 1.1,
        each = show.all(show.times(2, function(leaf)
            local side = 2 * leaf - 3
            return { ribbon = 0.06, tail = 1.6, path = show.trace(0, 0.9, function(share)
                local arch = math.max(share - 0.55, 0) / 0.45
                return side * 0.42 * (1 - arch * arch), 1.7 * share, 0.2
            end) }
        end), { { glare = 2.5, path = show.stay(1, 2, 0, 0.9, 0.4) } }),
        sound = show.all({
            { "grind", seconds = 0.9, hertz = 150, gain = 0.6 },
            { "steel", at = 0.85, hertz = 620, seconds = 0.2 },
            { "tone", at = 0.95, seconds = 0.6, hertz = 520, to = 760, waver = 1.2, gain = 0.2 },
        }, show.tune("celesta", { 69, 76, 81 }, 1.2, 0.16)),
    },
}
