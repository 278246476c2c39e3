local show = require "show"

---@type Card
return {
    name = "Vanishing Cabinet",
    text = "In each half of the board, whatever stands on the two marked squares changes places. A king "
        .. "on one jams the doors.",
    foretell = function(game, spell)
        local function twin(square)
            return game.square(game.files + 1 - game.file(square), game.rank(square))
        end
        local function letter(square) return game.at(square) and game.at(square).letter end
        local square = game.choose(game.squares(1, game.half), function(square)
            local piece = game.at(square)
            local unlike = twin(square) and letter(square) ~= letter(twin(square))
            return piece and piece.royal and -9 or unlike and piece and piece.officer and 1 or 0
        end)
        if square then spell.swap { square, twin(square) } end
    end,
    scene = {
        colour = { 1.8, 1.2, 3.6 }, strikes = 0.8, travel = "fade",
        each = show.times(4, function(post)
            local x, z = post % 2 - 0.5, (post - 1) // 2 - 0.5
            return { ribbon = 0.05, tail = 1.4, path = {
                { 0, 0.9 * x, 0, 0.9 * z }, { 0.5, 0.9 * x, 1.8, 0.9 * z }, { 0.8, -0.9 * z, 1.8, 0.9 * x },
            } }
        end),
        sound = {
            { "tone", seconds = 0.6, hertz = 700, to = 430, waver = 1.5, gain = 0.25 },
            { "knock", at = 0.7, hertz = 190 },
            { "steel", at = 0.78, hertz = 900, seconds = 0.15, gain = 0.5 },
            { "noise", at = 0.8, seconds = 0.6, hertz = 2500, to = 200, gain = 0.6 },
            { "knock", at = 1.5, hertz = 240 },
        },
    },
}
