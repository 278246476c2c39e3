---@type Variant
return {
    name = "Minixiangqi",
    summary = "Xiangqi on seven by seven, with no river and no defenders.",
    notes = {
        "There are no advisors and no elephants, and soldiers move sideways from the start.",
        "All else is as in Xiangqi: the generals may not face each other on an open file, a side with no "
            .. "legal move loses, and so does one that repeats a position by checking or chasing.",
    },
    based_on = "xiangqi",
    board = { files = 7, ranks = 7, river = false },
    zones = { palace = "c1-e3", home = "", across = "1-7" },
    start = "rcnkncr/p1ppp1p/7/7/7/P1PPP1P/RCNKNCR",
    without = "AB",
    pieces = {
        {
            letter = "P", zone = "2-7", value = 200,
            description = "Moves and captures one point forward or sideways.",
        },
    },
}
