local show = require "show"

---@type Card
return {
    name = "Dementors' Chill",
    text = "Every pawn is frozen for two moves: it can neither move nor give check.",
    foretell = function(game, spell)
        for _, square in ipairs(game.everywhere) do
            if game.at(square) and game.at(square).pawn then
                local pawns = game.letters(function(kind) return kind.pawn end)
                return spell.freeze(game.everywhere, 2, { only = pawns })
            end
        end
    end,
    scene = {
        colour = { 0.07, 0.09, 0.15 }, strikes = 1.8,
        acts = show.all(show.times(3, function(which)
            return {
                figure = "spectre", size = 1.4, spectral = 0.8,
                clips = { { 0, "drift" }, { 1.2, "reach" }, { 2.2, "drift" } },
                path = show.spiral {
                    from = 0, to = 3.4, turns = 0.6, phase = which / 3,
                    radius = { 4.5, 2 }, height = { 1.6, 2.2 },
                },
            }
        end), { { gloom = 0.85, path = show.stay(0, 3.6, 0, 0, 0) } }),
        each = { { burst = "gather", size = 1, colour = { 1.2, 2.4, 4 }, path = { { 1.6, 0, 0.5, 0 } } } },
        sound = {
            { "noise", seconds = 1.8, hertz = 300, to = 1100 },
            { "noise", at = 1.7, seconds = 1.7, hertz = 900, to = 220 },
            { "strings", seconds = 3.2, hertz = show.pitch(38), gain = 0.5 },
            { "strings", at = 0.4, seconds = 2.8, hertz = show.pitch(39), gain = 0.4 },
            { "grains", at = 1.8, seconds = 1, hertz = 4000, to = 9000, gain = 0.3 },
        },
    },
}
