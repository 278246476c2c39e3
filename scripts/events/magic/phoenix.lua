local show = require "show"

local flight = show.spiral { from = 0, to = 2.8, turns = 1.25, radius = { 1.5, 0.8 }, height = { 2.2, 3.2 } }

---@type Card
return {
    name = "Phoenix",
    text = "The last pawn that each side lost rises again on the square where it began, if that is empty.",
    foretell = function(game, spell)
        local last = {}
        for _, piece in ipairs(game.fallen) do
            if piece.pawn then last[piece.side] = piece end
        end
        if last.white then spell.revive(last.white) end
        if last.black then spell.revive(last.black) end
    end,
    scene = {
        colour = { 4.5, 1.5, 0.25 }, strikes = 1.2,
        each = {
            { figure = "phoenix", size = 0.8, colour = { 1.6, 0.35, 0.06 }, spectral = 0.6, path = flight,
              clips = { { 0, "fly" } } },
            { burst = "motes", size = 0.15, every = 0.1, path = flight },
            { burst = "sparks", size = 0.3, every = 0.15, path = show.stay(1, 2, 0, 0.3, 0) },
            { glare = 3, path = show.stay(1.2, 2.4, 0, 1.5, 0) },
        },
        sound = show.all({
            { "tone", seconds = 0.7, hertz = 880, to = 1320, waver = 0.6, gain = 0.45 },
            { "tone", at = 0.7, seconds = 1, hertz = 1480, to = 1175, waver = 0.8, gain = 0.45 },
            { "whoosh", at = 0.8, seconds = 1.2, hertz = 700, gain = 0.7 },
        }, show.tune("celesta", { 74, 78, 81, 86, 90 }, 1.2, 0.14)),
    },
}
