local show = require "show"

---@type Card
return {
    name = "Portkey",
    text = "A piece on the marked square in its own half is whisked to the one in the other half, if that is "
        .. "empty.",
    foretell = function(game, spell)
        local from = game.choose(game.squares(game.half - 1), function(square)
            local piece = game.at(square)
            return not piece and 1 or piece.roams and piece.officer and 2 or 0
        end)
        local to = from and game.choose(game.squares(game.ranks + 1 - game.half), function(square)
            local apart = math.abs(game.file(square) - game.file(from))
            return not game.at(square) and apart >= 2 and 1 or 0
        end)
        if to then spell.move(from, to, { own = true }) end
    end,
    scene = {
        colour = { 0.8, 1.6, 5 }, strikes = 0.9, travel = "fly",
        each = show.times(2, function(arm)
            return { ribbon = 0.06, tail = 0.45, path = show.spiral {
                from = 0, to = 1.7, turns = 5, phase = arm / 2, radius = { 0.1, 0.7 }, height = { 0, 2.2 },
            } }
        end),
        sound = {
            { "tone", seconds = 1.2, hertz = 180, to = 1500, waver = 3, gain = 0.4 },
            { "noise", seconds = 1.3, hertz = 400, to = 3500 },
            { "tone", at = 1.2, seconds = 0.7, hertz = 1500, to = 260, waver = 3, gain = 0.3 },
        },
    },
}
