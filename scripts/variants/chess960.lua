local variant = require "variant"

-- Where the knights stand among the five squares that the bishops and the queen leave.
local KNIGHTS = {
    { 1, 2 }, { 1, 3 }, { 1, 4 }, { 1, 5 }, { 2, 3 }, { 2, 4 }, { 2, 5 }, { 3, 4 }, { 3, 5 }, { 4, 5 },
}

-- The back rank with a standard number from 0 to 959; 518 is that of classical chess.
local function back_rank(number)
    local rank = { "R", "K", "R" }
    for _, place in ipairs(KNIGHTS[number // 96 + 1]) do table.insert(rank, place, "N") end
    table.insert(rank, number // 16 % 6 + 1, "Q")
    local light, dark = number % 4 * 2 + 2, number // 4 % 4 * 2 + 1
    table.insert(rank, math.min(light, dark), "B")
    table.insert(rank, math.max(light, dark), "B")
    return table.concat(rank)
end

local starts = {}
for number = 0, 959 do
    starts[number + 1] = variant.mirrored { back_rank(number), "PPPPPPPP", "8", "8" }
end

---@type Variant
return {
    name = "Chess960",
    summary = "Chess from one of 960 shuffled starts.",
    notes = {
        "The back rank is drawn by lot, with the bishops on unlike colours and the king between the "
            .. "rooks. Black mirrors White. All else is as in chess.",
        "Castling ends as it does in chess: king on g and rook on f, or king on c and rook on d. The "
            .. "squares that the two cross and end on must be free of other pieces, and the king may "
            .. "not start on, cross or end on an attacked square. To castle, move the king onto its rook.",
    },
    based_on = "chess",
    start = starts,
    castling = { shuffled = true },
}
