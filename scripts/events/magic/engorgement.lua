local show = require "show"

---@type Card
return {
    name = "Engorgement Charm",
    text = "A pawn on the marked square in its own half swells into the least of the officers, for good.",
    foretell = function(game, spell)
        local least
        for _, kind in ipairs(game.kinds) do
            if kind.officer and kind.roams and (not least or kind.value < least.value) then least = kind end
        end
        -- Where each side has a pawn within reach.
        local square = game.choose(game.squares(game.half), function(square)
            local outwards = game.rank(square) <= game.half and -1 or 1
            for steps = 0, 2 do
                local behind = game.square(game.file(square), game.rank(square) + steps * outwards)
                local piece = behind and game.at(behind)
                if piece then return piece.pawn and (piece.side == "white") == (outwards < 0) and 1 or 0 end
            end
            return 0
        end)
        local pawns = game.letters(function(kind) return kind.pawn end)
        if square and least then spell.change(square, least.letter, { only = pawns, own = true }) end
    end,
    scene = {
        colour = { 4.2, 1.2, 1.8 }, strikes = 1,
        each = show.times(4, function(hoop)
            return { ribbon = 0.05, tail = 0.5, path = show.spiral {
                from = 0.22 * hoop - 0.2, to = 0.22 * hoop + 0.1, turns = 1,
                radius = { 0.15 * hoop + 0.1, 0.15 * hoop + 0.1 }, height = { 0.3 * hoop, 0.3 * hoop },
            } }
        end),
        sound = show.all(show.times(4, function(puff)
            local hertz = 420 - 70 * puff
            return { "tone", at = 0.24 * puff - 0.22, seconds = 0.24, hertz = hertz, to = hertz + 100 }
        end), { { "drum", at = 1 } }),
    },
}
