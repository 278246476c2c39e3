local show = require "show"

---@type Card
return {
    name = "Petrification",
    text = "An officer on a marked square is frozen for three moves: it can neither move nor give check.",
    foretell = function(game, spell)
        local square = game.choose(game.squares(1, game.half), function(square)
            return game.at(square) and game.at(square).officer and 1 or 0
        end)
        local officers = game.letters(function(kind) return kind.officer end)
        if square then spell.freeze(square, 3, { only = officers }) end
    end,
    scene = {
        colour = { 1.2, 2.8, 4.5 }, strikes = 1.1,
        each = {
            { burst = "gather", size = 2.2, every = 0.08, path = show.stay(0, 1, 0, 0.7, 0) },
            { ribbon = 0.07, tail = 0.7, path = show.spiral {
                from = 0.3, to = 1.1, turns = 3, radius = { 0.55, 0.3 }, height = { 0.05, 1.6 },
            } },
            { bolt = 0.08, path = { { 1.05, 0, 5, 0 }, { 1.35, 0, 1, 0 } } },
            { burst = "sparks", size = 0.7, path = { { 1.1, 0, 0.9, 0 } } },
        },
        sound = show.all({
            { "noise", seconds = 1.1, hertz = 1500, to = 7000, gain = 0.5 },
            { "crack", at = 1.1, hertz = 4200 },
            { "steel", at = 1.1, hertz = 2100, seconds = 1.4, gain = 0.5 },
            { "grains", at = 1.1, seconds = 0.9, hertz = 3500, to = 9000, gain = 0.5 },
        }, show.tune("celesta", { 98, 93, 92, 86 }, 0.2, 0.2)),
    },
}
