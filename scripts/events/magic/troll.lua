local show = require "show"

---@type Card
return {
    name = "Troll in the Dungeon",
    text = "A troll smashes whatever stands on the marked squares, unless it is a king.",
    foretell = function(game, spell)
        local square = game.choose(game.squares(2, game.half), function(square)
            local piece = game.at(square)
            return (not piece or piece.royal) and 0 or piece.officer and 3 or 2
        end)
        if square then spell.remove(square) end
    end,
    scene = {
        colour = { 0.13, 0.2, 0.08 }, strikes = 2.2,
        each = {
            { figure = "troll", size = 1.25, face = -90,
              path = { { 0, 1.1, -2.5, 0 }, { 0.5, 1.1, 0, 0 }, { 2.8, 1.1, 0, 0 }, { 3.3, 1.1, -2.5, 0 } },
              clips = { { 0, "rest" }, { 0.5, "roar" }, { 1.5, "smash" }, { 2.7, "rest" } } },
            { burst = "ring", size = 1, every = 2.8, path = show.stay(0.05, 2.9, 1.1, 0, 0) },
            { burst = "ring", size = 1.4, path = { { 2.2, 0, 0, 0 } } },
            { shake = 1.2, path = { { 2.2, 0, 0, 0 } } },
        },
        sound = {
            { "rumble", seconds = 0.9, hertz = 100 },
            { "tone", at = 0.55, seconds = 0.95, hertz = 105, to = 62, waver = 2.5 },
            { "noise", at = 0.55, seconds = 0.95, hertz = 620, to = 300, gain = 0.9 },
            { "whoosh", at = 1.9, seconds = 0.35, hertz = 500, gain = 0.6 },
            { "thud", at = 2.2, hertz = 48, seconds = 0.9 }, { "knock", at = 2.2, hertz = 130 },
        },
    },
}
