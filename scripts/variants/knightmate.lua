---@type Variant
return {
    name = "Knightmate",
    summary = "Chess with a mounted king, guarded by two men who walk like kings.",
    notes = {
        "The king and the knights have changed moves. Castling is as in chess, and a pawn promotes to a "
            .. "queen, rook, bishop or guard. Only two lone kings are too little to win with.",
    },
    based_on = "chess",
    start = "rmbqkbmr/pppppppp/8/8/8/8/PPPPPPPP/RMBQKBMR",
    without = "N",
    pieces = {
        {
            letter = "K", statue = "knight", emblem = "♞", moves = { { leap = { 1, 2 } } },
            description = "Leaps as a knight does, to move or capture, and must be kept out of check.",
        },
        {
            letter = "M", name = "Guard", statue = "advisor", emblem = "✠", value = 300,
            description = "Moves and captures one square in any direction.",
            moves = { { leap = "any" } },
        },
        { letter = "P", promotion = { to = "QRBM" } },
    },
    insufficient = { alone = false, one_colour = false },
}
