local show = require "show"

---@type Card
return {
    name = "Floo Fire",
    text = "Whatever stands on the two marked squares changes places. A king on either puts the fire out.",
    foretell = function(game, spell)
        local square = game.choose(game.squares(game.half - 1), function(square)
            local piece = game.at(square)
            return not piece and 1 or (piece.royal or not piece.roams and piece.officer) and 0 or 2
        end)
        if square then spell.swap { square, game.mirror(square) } end
    end,
    scene = {
        colour = { 0.4, 4.2, 1.3 }, strikes = 0.7, travel = "fade",
        each = show.all(show.times(5, function(tongue)
            return { ribbon = 0.16, tail = 0.5, path = show.spiral {
                from = 0.22 * tongue - 0.2, to = 0.22 * tongue + 0.5, turns = 0.7, phase = 0.38 * tongue,
                radius = { 0.42, 0.08 }, height = { 0, 2.1 },
            } }
        end), { { burst = "motes", size = 0.35, every = 0.15, path = show.stay(0, 1.6, 0, 0.3, 0) },
                { glare = 3, path = show.stay(0.2, 1.9, 0, 1.2, 0) } }),
        sound = {
            { "thud", hertz = 70, seconds = 0.4, gain = 0.7 }, { "whoosh", seconds = 1.1, hertz = 420 },
            { "grains", seconds = 1.8, hertz = 1200, to = 4500, gain = 0.5 },
            { "whoosh", at = 1, seconds = 0.8, hertz = 900, gain = 0.7 },
        },
    },
}
